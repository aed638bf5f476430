import { add, clamp, distance, type Point, scale, subtract } from '../../math/point.js';
import { grow, type Rect } from '../../math/rect.js';
import { type Brush, dot, stroke } from '../../render/art/brush.js';
import { INK } from '../../render/art/palette.js';
import { drawTether } from '../../render/overlay/boundary.js';
import { shotsLeftIn } from '../../rules/readings.js';
import { arcOf, launchVelocity, LONGEST_PULL } from '../../rules/slingshot.js';
import { unitOf } from '../../scene/settings.js';
import type { Origin } from '../../scene/origin.js';
import type { Input } from '../../rules/input.js';
import { poseAt } from '../../rules/snapshot.js';
import { TICK } from '../../sim/tick.js';
import type { Gizmo } from '../gizmo.js';
import { isSlingshotGame } from '../handling.js';
import type { RigPane } from '../rig/camera-rig.js';
import { pointToTargets } from '../rig/target-arrows.js';
import type { Runtime } from '../runtime.js';
import type { Gesture, ScreenPointer } from './pointers.js';

const ARC_TICKS = 100;
/** Screen pixels. A finger slips by this much in a tap, and a pull that is brought back this near is called off. */
const TAP = 10;
/** Screen pixels at a pane's edge that a finger cannot count on reaching. */
const EDGE = 14;
/** A pull never counts for more than this many times its length. */
const MOST_GAIN = 4;
/** How fast keys and sticks change the aim: in radians a second, and in full pulls a second. */
const STEERING = { turn: 0.6, draw: 0.3 };

/** The end of a pull from `shot` to `hand`, lengthened so that the edge of `reach` is a `full` pull away at least. */
export function stretchedPull(shot: Point, hand: Point, reach: Rect, full: number): Point {
  const pull = subtract(hand, shot);
  const timesToEdge = Math.min(
    Math.abs((reach.x + (pull.x > 0 ? reach.width : 0) - shot.x) / pull.x),
    Math.abs((reach.y + (pull.y > 0 ? reach.height : 0) - shot.y) / pull.y),
  );
  return add(shot, scale(pull, clamp(full / (timesToEdge * distance(shot, hand)) || 1, 1, MOST_GAIN)));
}

/** Pulls a body back and launches it: with a pointer, or in a slingshot game with the keys or a gamepad. */
export class Slingshot implements Gizmo {
  #drag?: { origin: Origin; pointer: ScreenPointer };
  /** Where keys and sticks aim: radians up from the right, and a share of the longest pull. */
  readonly #aim = { angle: 0.5, power: 0.4 };
  /** The body that they have drawn back. */
  #drawn?: Origin;
  #wasPressed = false;
  /** The id of the body that was launched last. */
  #launched = 0;

  constructor(
    private readonly runtime: Runtime,
    private readonly isActive: () => boolean = () => true,
  ) {}

  cursor(pointer: ScreenPointer): string | undefined {
    if (!this.isActive()) return undefined;
    if (this.#drag) return 'grabbing';
    return this.#shotAt(pointer) ? 'grab' : 'default';
  }

  press(pointer: ScreenPointer): Gesture | undefined {
    const origin = this.isActive() && this.#shotAt(pointer);
    if (!origin) return undefined;
    const { session } = this.runtime;
    const drag = (this.#drag = { origin, pointer });
    this.#drawn = undefined;
    return {
      move: (next) => (drag.pointer = next),
      end: (_, cancelled): void => {
        this.#drag = undefined;
        const isPulled = !cancelled && distance(drag.pointer.screen, pointer.screen) > TAP;
        const launch = isPulled && this.#launch(origin, this.#pulledEnd(origin, drag.pointer));
        if (!launch) return;
        session.resume();
        this.runtime.send({ launch });
      },
    };
  }

  /** Adds to a tick's input. Moving aims, and jump or fire first draws a shot back and then lets it go. */
  steer(input: Input): Input {
    const { session } = this.runtime;
    const { jump, fire } = input;
    const { x, y } = input.move ?? { x: 0, y: 0 };
    const isPress = !!(jump || fire) && !this.#wasPressed;
    this.#wasPressed = !!(jump || fire);
    if (!this.isActive() || this.#drag || !isSlingshotGame(session.scene)) return input;
    const drawn = this.#drawn && this.#nextShot();
    this.#drawn = drawn ?? (x || y || isPress ? this.#nextShot() : undefined);
    if (!drawn) return input;
    const aim = this.#aim;
    aim.angle -= y * STEERING.turn * TICK;
    aim.power = clamp(aim.power + x * STEERING.draw * TICK, 0.05, 1);
    if (!isPress) return input;
    this.#drawn = undefined;
    return { ...input, launch: this.#launch(drawn, this.#aimedEnd(drawn)) };
  }

  draw(brush: Brush, pane: RigPane): void {
    const { camera } = pane;
    const { session, rig } = this.runtime;
    if (!session.isEditing && isSlingshotGame(session.scene)) pointToTargets(brush, pane, session.moment);
    const origin = this.#drag?.origin ?? this.#drawn;
    const pose = origin && this.isActive() && poseAt(session.moment, origin.id);
    if (!pose) return;
    const end = this.#drag ? this.#pulledEnd(origin, this.#drag.pointer) : this.#aimedEnd(origin);
    const hand = this.#drag ? rig.worldAt(this.#drag.pointer) : end;
    drawTether(brush, camera.worldToScreen(pose), camera.worldToScreen(hand));
    const arc = arcOf(
      pose,
      launchVelocity(pose, end, session.scene),
      session.scene,
      origin.kind === 'prop' ? origin.damping : 1,
      ARC_TICKS,
      origin.kind === 'bullet' ? 0 : origin.gravityScale,
    );
    arc.forEach((point, tick) => {
      if (tick % 3 !== 2) return;
      const { x, y } = camera.worldToScreen(point);
      dot(brush, '#fff', x, y, 4.5 - (2.5 * tick) / ARC_TICKS);
      stroke(brush, `${INK}90`, 1.5);
    });
  }

  /** Throwing the targets themselves would be no game. */
  #isShot(origin: Origin): boolean {
    const { moment, scene } = this.runtime.session;
    const waiting = shotsLeftIn(moment.now);
    return waiting?.includes(origin) ?? !(isSlingshotGame(scene) && origin.kind === 'prop' && origin.acts);
  }

  #shotAt(pointer: ScreenPointer): Origin | undefined {
    const origin = this.runtime.controls.pointerInput.grabbable(pointer, true);
    return origin && this.#isShot(origin) ? origin : undefined;
  }

  /** The first that waits. Where shots are not counted, they take turns. */
  #nextShot(): Origin | undefined {
    const { session, controls } = this.runtime;
    const shots = session.moment.now.cast.filter(
      (origin) => origin.kind === 'prop' && this.#isShot(origin) && controls.pointerInput.canGrab(origin),
    );
    const after = shotsLeftIn(session.moment.now) ? 0 : this.#launched;
    return shots.find(({ id }) => id > after) ?? shots.at(0);
  }

  /** Where a pointer holds the end of the band. If the pane has no room for a full pull that way, its edge counts as one. */
  #pulledEnd({ id }: Origin, pointer: ScreenPointer): Point {
    const { session, rig } = this.runtime;
    const hand = rig.worldAt(pointer);
    const shot = poseAt(session.moment, id);
    if (!shot || !isSlingshotGame(session.scene)) return hand;
    const { view, zoom } = rig.cameraOf(pointer);
    return stretchedPull(shot, hand, grow(view, -EDGE / zoom), LONGEST_PULL * unitOf(session.scene));
  }

  /** Where keys and sticks hold the end of the band. */
  #aimedEnd(origin: Origin): Point {
    const { moment, scene } = this.runtime.session;
    const { angle, power } = this.#aim;
    const back = { x: -Math.cos(angle), y: Math.sin(angle) };
    return add(poseAt(moment, origin.id) ?? origin, scale(back, power * LONGEST_PULL * unitOf(scene)));
  }

  /** The input that launches a body. Undefined if it has gone. */
  #launch({ id }: Origin, end: Point): Input['launch'] {
    const { session } = this.runtime;
    const pose = poseAt(session.moment, id);
    if (!pose) return undefined;
    const { x, y } = launchVelocity(pose, end, session.scene);
    this.#launched = id;
    return [{ entity: id, vx: Math.round(x), vy: Math.round(y) }];
  }
}
