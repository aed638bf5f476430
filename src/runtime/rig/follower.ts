import { boundaryOf } from '../../camera/framing.js';
import type { Target } from '../../camera/options.js';
import { shapeBounds } from '../../geometry/shape.js';
import { clamp, limitLength, type Point, scale, subtract } from '../../math/point.js';
import { centerOf, contains, type Size } from '../../math/rect.js';
import { playerOf } from '../../rules/readings.js';
import { shapeOf } from '../../scene/body.js';
import { unitOf } from '../../scene/settings.js';
import type { SimEvent } from '../../sim/events.js';
import { type Moment, poseAt } from '../../sim/snapshot.js';
import type { ScreenPointer } from '../controls/pointers.js';
import type { CameraRig, RigPane } from './camera-rig.js';
import { lightEdges } from './pushed-edges.js';

/** Holding the target beyond the boundary scrolls at `gain` px/s for each pixel, up to `limit` px/s. */
const EDGE_SCROLL = { gain: 9, limit: 900 };
/** An impact at this many px/s shakes the view by one pixel. */
const IMPACT_PER_PIXEL = 350;
const STILL = { x: 0, y: 0 };

/** What the pointers are doing this frame. */
export type Pointing = {
  holds: Iterable<{ entity: number; pointer: ScreenPointer }>;
  panning: boolean;
  aim?: Point;
};

/** How the cameras get to a new target. */
export type Move = 'cut' | 'ease';

/** Points a rig's cameras: whom they follow, and what they do while that body is held. */
export class Follower {
  /** The ids of the bodies that are followed. */
  followed: number[] = [];
  /** Where they were at the last update. */
  targets: (Target & Size)[] = [];
  /** Seconds that the cameras have run for. */
  time = 0;
  #holding = false;

  constructor(private readonly rig: CameraRig) {}

  /** The point that the first camera follows. */
  get subject(): Point | undefined {
    return this.rig.camera.inner.followed ?? this.targets.at(0);
  }

  follow(ids: number[]): void {
    this.followed = ids;
    this.rig.resume();
  }

  /** Goes back to the scene's own target: the one it names, or else the player, or else what the keys drive. */
  restart(moment: Moment, move: Move = 'cut'): void {
    const { follow, joints, bounds } = this.rig.scene;
    const driven = joints.find(({ motor, a }) => a && motor && motor.keys !== 'always')?.a;
    const fallback = playerOf(moment.now)?.id ?? driven;
    this.followed = follow.length || !fallback ? follow : [fallback];
    this.#holding = false;
    if (move === 'ease') return this.rig.resume();
    const start = this.#targetsAt(moment).at(0) ?? centerOf(bounds);
    for (const { camera } of this.rig.panes) camera.snapTo(start);
  }

  /** Stops following, for editing. If the scene's own target is out of sight, it goes there first. */
  letGo(moment: Moment): void {
    this.restart(moment, 'ease');
    const start = this.#targetsAt(moment).at(0);
    if (start && !contains(this.rig.camera.view, start)) this.rig.lookAt(start);
    this.followed = [];
  }

  notice(events: readonly SimEvent[], moment: Moment): void {
    const { rig } = this;
    for (const event of events) {
      if (event.type === 'returned' && this.followed.includes(event.id)) rig.resume();
      if (event.type === 'grabbed' && !playerOf(moment.now) && !this.followed.includes(event.id))
        this.follow([event.id]);
      if (event.type === 'died' && contains(rig.camera.view, event))
        rig.shake(event.kind === 'player' ? 14 : 5);
      if (event.type === 'impact' && event.ids.some((id) => this.followed.includes(id)))
        rig.shake(event.speed / unitOf(rig.scene) / IMPACT_PER_PIXEL);
    }
  }

  update(moment: Moment, dt: number, { holds, panning, aim }: Pointing): void {
    this.#dropMissing(moment);
    this.time += dt;
    this.targets = this.#targetsAt(moment, aim);
    const hold = [...holds].find(({ entity }) => this.followed.includes(entity));
    if (this.#holding && !hold) this.rig.resume();
    this.#holding = !!hold;

    this.rig.panes.forEach((pane, at) => {
      const { camera } = pane;
      const wasAt = camera.center;
      // Following a held body would move the pointer's world position, and the body would chase it for ever.
      const held = hold?.pointer.pane === at;
      if (held) camera.panBy(scale(this.#edgeScroll(pane, hold.pointer.screen), -dt));
      else if (panning && !camera.following) camera.panBy(STILL);
      camera.update(held ? [] : this.targets, dt);
      const pusher = camera.following || held ? this.subject : undefined;
      pane.pushed = lightEdges(pane.pushed, camera, wasAt, pusher, dt);
    });
  }

  /** When all that was followed is gone, the player is followed instead. */
  #dropMissing(moment: Moment): void {
    const left = this.followed.filter((id) => poseAt(moment, id));
    if (left.length === this.followed.length) return;
    const player = playerOf(moment.now);
    this.follow(left.length || !player ? left : [player.id]);
  }

  #targetsAt(moment: Moment, aim?: Point): (Target & Size)[] {
    const { cast, scene } = moment.now;
    return this.followed.flatMap((id) => {
      const pose = poseAt(moment, id);
      if (!pose) return [];
      const origin = cast.origins[cast.indexOf.get(id) ?? -1] ?? scene.bodies.find((body) => body.id === id);
      const { width, height } = shapeBounds(shapeOf(origin, scene), pose);
      return [{ x: pose.x, y: pose.y, width, height, aim: origin.kind === 'player' ? aim : undefined }];
    });
  }

  #edgeScroll({ area }: RigPane, pointer: Point): Point {
    const { x, y, width, height } = boundaryOf({ ...this.rig.inForce, mode: 'inner-boundary' }, area);
    const beyond = subtract(pointer, {
      x: clamp(pointer.x, x, x + width),
      y: clamp(pointer.y, y, y + height),
    });
    return limitLength(scale(beyond, EDGE_SCROLL.gain), EDGE_SCROLL.limit);
  }
}
