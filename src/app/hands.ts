import type { Grab, Input } from '../sim/input.js';
import type { Origin } from '../sim/actor.js';
import { clamp, type Point, scale, subtract } from '../math/point.js';
import { type Pose, toLocal, toWorld } from '../math/pose.js';
import { poseAt } from '../sim/snapshot.js';
import type { Director } from './director.js';
import { pickActor } from './picking.js';
import type { Gesture, Spot } from './pointers.js';
import type { Session } from './session.js';

/** Screen pixels by which a press may miss a body. */
const SLACK = { mouse: 4, touch: 16 };
/** Milliseconds of the pointer's path that set the speed of a fling. */
const FLING_WINDOW = 50;
/** Milliseconds. A pointer that has been silent for this long is at rest, however slowly its events come. */
const REST = { least: 90, most: 280 };

/** A press lasts until a tick has seen its end, so a flick shorter than a tick still counts. */
type Press = { spot: Spot; ended: boolean };
/** `anchor` is where on the body it took hold, and `start` is that place in the world until a tick has seen it. */
type Hold = Press & { id: number; entity: number; anchor: Point; start?: Point; velocity?: Point };

/** In screen px/s. Event times measure it better than ticks, which come in bunches when frames are slow. */
function speedAlong(trail: Spot[], now: number): Point {
  const last = trail[trail.length - 1];
  const first = trail.findLast(({ time }) => last.time - time >= FLING_WINDOW) ?? trail[0];
  // Events come once a frame, so on a slow machine a moving pointer is silent for longer.
  const rest = clamp(3 * (last.time - (trail.at(-2) ?? last).time), REST.least, REST.most);
  if (now - last.time > rest || last.time === first.time) return { x: 0, y: 0 };
  return scale(subtract(last.screen, first.screen), 1000 / (last.time - first.time));
}

/** What pointers do to a running world: grab, fling and shoot. */
export class Hands {
  readonly holds = new Set<Hold>();
  readonly #triggers = new Set<Press & { seen: boolean }>();
  #grabs = 0;

  constructor(
    private readonly session: Session,
    private readonly director: Director,
  ) {}

  /** What a press here would grab. */
  grabbable(spot: Spot, characters = spot.button === 'right' || spot.shift): Origin | undefined {
    const slack = SLACK[spot.touch ? 'touch' : 'mouse'] / this.director.cameraOf(spot).zoom;
    return pickActor(
      this.session.moment,
      this.director.worldAt(spot),
      slack,
      ({ kind }) => characters || kind === 'prop',
    );
  }

  press(spot: Spot): Gesture | undefined {
    const target = this.grabbable(spot);
    if (target) return this.#grab(spot, target.id);
    if (spot.button !== 'left') return undefined;
    const trigger = { spot, ended: false, seen: false };
    this.#triggers.add(trigger);
    return {
      move: (next): void => void (trigger.spot = next),
      end: (_, cancelled): void => {
        trigger.ended = true;
        if (trigger.seen || cancelled || this.session.paused) this.#triggers.delete(trigger);
      },
    };
  }

  clear(): void {
    this.holds.clear();
    this.#triggers.clear();
  }

  /** What counts for one tick. */
  take(hover: Spot | undefined): Pick<Input, 'aim' | 'fire' | 'grabs'> {
    const aiming = [...this.#triggers].at(-1)?.spot ?? hover;
    const fire = this.#triggers.size > 0;
    for (const trigger of this.#triggers) {
      trigger.seen = true;
      if (trigger.ended) this.#triggers.delete(trigger);
    }
    const grabs = [...this.holds].map((hold): Grab => {
      const { id, entity, start, velocity } = hold;
      hold.start = undefined;
      if (hold.ended) this.holds.delete(hold);
      return {
        id,
        ...(start ? { ...start, entity } : this.director.worldAt(hold.spot)),
        ...(velocity && { velocity }),
      };
    });
    return { aim: aiming && this.director.worldAt(aiming), fire, grabs };
  }

  #grab(spot: Spot, entity: number): Gesture {
    const { moment } = this.session;
    // The picture is up to a tick behind the world, so the point is carried over to where the body really is.
    const [drawn, real] = [moment, { ...moment, share: 1 }].map((when) => poseAt(when, entity) as Pose);
    const anchor = toLocal(drawn, this.director.worldAt(spot));
    const hold: Hold = {
      id: ++this.#grabs,
      entity,
      spot,
      anchor,
      start: toWorld(real, anchor),
      ended: false,
    };
    const trail = [spot];
    this.holds.add(hold);
    return {
      move: (next): void => {
        hold.spot = next;
        // Browsers send no events from a pointer at rest, so the rest has to be cut out of the trail.
        const last = trail[trail.length - 1];
        if (next.time - last.time > REST.most)
          trail.splice(0, trail.length, { ...last, time: next.time - FLING_WINDOW });
        trail.push(next);
        while (trail.length > 2 && next.time - trail[1].time > FLING_WINDOW) trail.shift();
      },
      end: (last, cancelled): void => {
        const toWorld =
          cancelled || this.session.paused ? 0 : 1 / this.director.cameraOf(last).zoom / this.session.speed;
        Object.assign(hold, { ended: true, velocity: scale(speedAlong(trail, last.time), toWorld) });
        if (hold.start && this.session.paused) this.holds.delete(hold);
      },
    };
  }
}
