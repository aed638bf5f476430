import type { Camera } from '../../camera/camera.js';
import { FLING_WINDOW, flingVelocity } from '../../math/fling.js';
import { clamp, type Point, scale } from '../../math/point.js';
import { type Pose, toLocal, toWorld } from '../../math/pose.js';
import type { Brush } from '../../render/art/brush.js';
import { drawTether } from '../../render/overlay/boundary.js';
import { canShoot } from '../../rules/readings.js';
import type { Origin } from '../../scene/origin.js';
import type { Input } from '../../rules/input.js';
import { poseAt } from '../../rules/snapshot.js';
import type { CameraRig } from '../rig/camera-rig.js';
import type { Session } from '../session.js';
import { pickActor, pickBody } from './picking.js';
import type { Gesture, ScreenPointer } from './pointers.js';

/** Screen pixels by which a press may miss a body. */
const SLACK = { mouse: 4, touch: 16 };
/** In milliseconds, as event times are. */
const WINDOW = FLING_WINDOW * 1000;
/** Milliseconds. A pointer that has been silent for this long is at rest, however slowly its events come. */
const REST = { least: 90, most: 280 };

/** A press lasts until a tick has seen its end, so a flick shorter than a tick still counts. */
type Press = { pointer: ScreenPointer; ended: boolean };
type Hold = Press & {
  id: number;
  entity: number;
  /** Where on the body it took hold. */
  anchor: Point;
  /** Where in the world it last pulled to. Until a tick has `seen` it, that is the anchor. */
  place: Point;
  seen: boolean;
  velocity?: Point;
};

/** In screen px/s. Event times measure it better than ticks, which come in bunches when frames are slow. */
function speedAlong(trail: ScreenPointer[], now: number): Point {
  const last = trail[trail.length - 1];
  const first = trail.findLast(({ time }) => last.time - time >= WINDOW) ?? trail[0];
  // Events come once a frame, so on a slow machine a moving pointer is silent for longer.
  const rest = clamp(3 * (last.time - (trail.at(-2) ?? last).time), REST.least, REST.most);
  if (now - last.time > rest) return { x: 0, y: 0 };
  return flingVelocity(first.screen, last.screen, (last.time - first.time) / 1000);
}

/** What pointers do to a running world: grab, fling and shoot. */
export class PointerInput {
  readonly #holds = new Set<Hold>();
  readonly #triggers = new Set<Press & { seen: boolean }>();
  #grabs = 0;

  constructor(
    private readonly session: Session,
    private readonly rig: CameraRig,
    private readonly isAllowed: (origin: Origin) => boolean = () => true,
  ) {}

  canGrab(origin: Origin): boolean {
    return !(origin.kind === 'prop' && origin.type === 'kinematic') && this.isAllowed(origin);
  }

  /** The bodies that are held now. */
  get holds(): Hold[] {
    return [...this.#holds].filter(({ ended }) => !ended);
  }

  /** What a press here would grab. Only a mouse's plain press shoots at characters, if there is a player to shoot. */
  grabbable(
    pointer: ScreenPointer,
    characters = pointer.button === 'right' ||
      pointer.shift ||
      pointer.touch ||
      !canShoot(this.session.moment.now),
  ): Origin | undefined {
    return pickActor(
      this.session.moment,
      this.rig.worldAt(pointer),
      this.#slackOf(pointer),
      (origin) => (origin.kind === 'prop' || characters) && this.canGrab(origin),
    );
  }

  /** The id of the body under a pointer, whether or not it can be grabbed. */
  bodyUnder(pointer: ScreenPointer): number | undefined {
    return pickBody(this.session.moment, this.rig.worldAt(pointer), this.#slackOf(pointer));
  }

  /** In world pixels. */
  #slackOf(pointer: ScreenPointer): number {
    return SLACK[pointer.touch ? 'touch' : 'mouse'] / this.rig.cameraOf(pointer).zoom;
  }

  press(pointer: ScreenPointer): Gesture | undefined {
    const target = this.grabbable(pointer);
    if (target) return this.#grab(pointer, target.id);
    if (pointer.button !== 'left') return undefined;
    const trigger = { pointer, ended: false, seen: false };
    this.#triggers.add(trigger);
    return {
      move: (next): void => void (trigger.pointer = next),
      end: (_, cancelled): void => {
        trigger.ended = true;
        if (trigger.seen || cancelled || this.session.isPaused) this.#triggers.delete(trigger);
      },
    };
  }

  clear(): void {
    this.#holds.clear();
    this.#triggers.clear();
  }

  /** What counts for one tick. */
  take(hover: ScreenPointer | undefined): Pick<Input, 'aim' | 'fire' | 'grabs'> {
    const aiming = [...this.#triggers].at(-1)?.pointer ?? hover;
    const fire = this.#triggers.size > 0;
    for (const trigger of this.#triggers) {
      trigger.seen = true;
      if (trigger.ended) this.#triggers.delete(trigger);
    }
    const grabs = [...this.#holds].map((hold): NonNullable<Input['grabs']>[number] => {
      const { id, entity, seen, ended, velocity } = hold;
      hold.seen = true;
      if (ended) this.#holds.delete(hold);
      else if (seen) hold.place = this.rig.worldAt(hold.pointer);
      return { id, ...hold.place, ...(!seen && { entity }), ...(velocity && { velocity }) };
    });
    return { aim: aiming && this.rig.worldAt(aiming), fire, grabs };
  }

  /** A line from each held body to its pointer. */
  drawTethers(brush: Brush, camera: Camera): void {
    for (const { entity, anchor, pointer } of this.holds) {
      const pose = poseAt(this.session.moment, entity);
      if (!pose) continue;
      drawTether(
        brush,
        camera.worldToScreen(toWorld(pose, anchor)),
        camera.worldToScreen(this.rig.worldAt(pointer)),
      );
    }
  }

  #grab(pointer: ScreenPointer, entity: number): Gesture {
    const { moment, remote } = this.session;
    const world = { ...(remote?.exact ?? moment), share: 1 };
    // The picture is a little behind the world, so the point is carried over to where the body really is.
    const [drawn, real] = [moment, world].map((when) => poseAt(when, entity) as Pose);
    const anchor = toLocal(drawn, this.rig.worldAt(pointer));
    const hold: Hold = {
      id: ++this.#grabs,
      entity,
      pointer,
      anchor,
      place: toWorld(real, anchor),
      seen: false,
      ended: false,
    };
    const trail = [pointer];
    this.#holds.add(hold);
    return {
      move: (next): void => {
        hold.pointer = next;
        // Browsers send no events from a pointer at rest, so the rest has to be cut out of the trail.
        const last = trail[trail.length - 1];
        if (next.time - last.time > REST.most)
          trail.splice(0, trail.length, { ...last, time: next.time - WINDOW });
        trail.push(next);
        while (trail.length > 2 && next.time - trail[1].time > WINDOW) trail.shift();
      },
      end: (last, cancelled): void => {
        const toWorldSpeed =
          cancelled || this.session.isPaused ? 0 : 1 / this.rig.cameraOf(last).zoom / this.session.speed;
        Object.assign(hold, { ended: true, velocity: scale(speedAlong(trail, last.time), toWorldSpeed) });
        // The view may move on before the next tick, so the place is fixed now. A paused body stays where it is.
        if (!this.session.isPaused && hold.seen) hold.place = this.rig.worldAt(hold.pointer);
        if (this.session.isPaused && !hold.seen) this.#holds.delete(hold);
      },
    };
  }
}
