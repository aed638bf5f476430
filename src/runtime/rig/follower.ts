import { boundaryOf } from '../../camera/framing.js';
import type { Target } from '../../camera/options.js';
import { shapeBounds } from '../../geometry/shape.js';
import { clamp, length, limitLength, type Point, scale, subtract } from '../../math/point.js';
import { centerOf, contains, type Size } from '../../math/rect.js';
import { playerOf } from '../../rules/readings.js';
import { isKeyDriven, shapeOf } from '../../scene/parts.js';
import { unitOf } from '../../scene/settings.js';
import type { SimEvent } from '../../rules/events.js';
import { type Moment, originIn, poseAt, type Snapshot, valueOf } from '../../rules/snapshot.js';
import type { ScreenPointer } from '../controls/pointers.js';
import { isSlingshotGame } from '../handling.js';
import type { CameraRig, RigPane } from './camera-rig.js';
import { frameContent, showsContent } from './content.js';
import { lightEdges } from './pushed-edges.js';
import { Takeovers } from './takeovers.js';

/** Holding the target beyond the boundary scrolls at `gain` px/s for each pixel, up to `limit` px/s. */
const EDGE_SCROLL = { gain: 9, limit: 900 };
/** An impact at this many px/s shakes the view by one pixel. */
const IMPACT_PER_PIXEL = 350;
/** A shot is followed until it has been slower than `slow` px/s for `linger` ticks, or for `longest` ticks in all. */
const SHOT = { slow: 150, linger: 70, longest: 360 };
const STILL = { x: 0, y: 0 };

/** What the pointers are doing this frame. */
export type Pointing = {
  holds: Iterable<{ entity: number; pointer: ScreenPointer }>;
  /** Whether held bodies can move. If not, scrolling would leave them behind. */
  dragging: boolean;
  panning: boolean;
  aim?: Point;
};

/** How the cameras get to a new target. */
export type CameraMove = 'cut' | 'ease';

/** Points a rig's cameras: whom they follow, and what they do while that body is held. */
export class Follower {
  /** The ids of the bodies that are followed. */
  followed: number[] = [];
  /** Where they were at the last update. */
  targets: (Target & Size)[] = [];
  /** Seconds that the cameras have run for. */
  time = 0;
  #holding = false;
  /** What is followed while nothing has taken the camera over. */
  #chosen: number[] = [];
  readonly #takeovers = new Takeovers();
  /** The body that takes the camera at the next tick, or that it is given back then. */
  #next?: number | 'back';
  /** The ticks at which the last takeover began, and at which its body last moved fast. */
  #shot = { began: 0, lastFast: 0 };
  /** Where a view that followed nothing was, when a body took it over. */
  #restingPlace?: Point;

  constructor(private readonly rig: CameraRig) {}

  /** The point that the first camera follows. */
  get subject(): Point | undefined {
    return this.rig.camera.inner.followed ?? this.targets.at(0);
  }

  /** Follows these bodies all through the run. */
  choose(ids: number[]): void {
    this.followed = this.#chosen = ids;
    this.#restingPlace = undefined;
    this.#takeovers.forgetFrom(0);
    this.rig.resume();
  }

  /** Follows a body from the next tick on. Going back past that tick undoes it. */
  takeUp(id: number): void {
    this.#next = id;
  }

  /** Ends a takeover at the next tick. */
  giveBack(): void {
    this.#next ??= 'back';
  }

  isTakenOver(tick: number): boolean {
    return this.#takeovers.at(tick) !== undefined;
  }

  /** For new cameras, which the user has not pointed at anything yet. */
  open(moment: Moment): void {
    this.#start(moment, 'cut', false);
  }

  /** Goes back to the scene's own target. With none, it frames what is there, unless some of that is in view. */
  restart(moment: Moment, move: CameraMove = 'cut'): void {
    this.#goBackToRest();
    this.#start(moment, move, true);
  }

  /** Stops following, for editing. If the scene's own target is out of sight, it goes there first. */
  letGo(moment: Moment): void {
    this.restart(moment, 'ease');
    const start = this.#targetsAt(moment).at(0);
    if (start && !contains(this.rig.camera.view, start)) this.rig.lookAt(start);
    this.followed = this.#chosen = [];
  }

  /** Call for every tick that is played, shown or not. A live one replaces what came after it. */
  noticeTick(events: readonly SimEvent[], now: Snapshot, isLive: boolean): void {
    if (isLive) this.#takeovers.forgetFrom(now.tick);
    const grabbed = events.findLast(({ type }) => type === 'grabbed');
    const takesOver = grabbed?.type === 'grabbed' && !playerOf(now) && !this.#isInGroup(grabbed.id);
    const id = this.#next ?? (takesOver ? grabbed.id : undefined);
    this.#next = undefined;
    if (typeof id === 'number') {
      this.#takeovers.add(now.tick, id);
      this.#shot = { began: now.tick, lastFast: now.tick };
    } else if (isLive && (id === 'back' || this.#isShotSpent(now))) this.#takeovers.add(now.tick);
  }

  notice(events: readonly SimEvent[]): void {
    const { rig } = this;
    for (const event of events) {
      if (event.type === 'returned' && this.followed.includes(event.id)) rig.resume();
      if (event.type === 'respawn' && rig.camera.following) rig.resume();
      if (event.type === 'died' && contains(rig.camera.view, event))
        rig.shake(event.kind === 'player' ? 14 : 5);
      if (event.type === 'impact' && event.ids.some((id) => this.followed.includes(id)))
        rig.shake(event.speed / unitOf(rig.scene) / IMPACT_PER_PIXEL);
    }
  }

  update(moment: Moment, dt: number, { holds, dragging, panning, aim }: Pointing): void {
    this.#retarget(moment);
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
      if (held) camera.panBy(scale(this.#edgeScroll(pane, hold.pointer.screen), dragging ? -dt : 0));
      else if (panning && !camera.following) camera.panBy(STILL);
      camera.update(held ? [] : this.targets, dt);
      const pusher = camera.following || held ? this.subject : undefined;
      pane.pushed = lightEdges(pane.pushed, camera, wasAt, pusher, dt);
    });
  }

  /** The scene's own target is the one it names, or else the player, or else what the keys drive. */
  #start(moment: Moment, move: CameraMove, mayStay: boolean): void {
    const { scene, panes, camera } = this.rig;
    const driven = scene.joints.find((joint) => joint.a && isKeyDriven(joint))?.a;
    const usual = playerOf(moment.now)?.id ?? driven;
    const framing = scene.follow.length || usual ? undefined : frameContent(scene, camera.view);
    const fallback = usual ?? framing?.falling;
    this.choose(scene.follow.length || !fallback ? scene.follow : [fallback]);
    this.#holding = false;
    this.#next = undefined;
    const start = this.#targetsAt(moment).at(0);
    if (start ? move === 'ease' : mayStay && showsContent(scene, camera.view)) return;
    for (const pane of panes) pane.camera.snapTo(start ?? framing?.center ?? centerOf(scene.bounds));
  }

  /** The camera comes back for the next shot of a slingshot game, and to a player whose enemies are awake. */
  #isShotSpent(now: Snapshot): boolean {
    const id = this.#takeovers.at(now.tick);
    const isNeeded = playerOf(now) ? now.hunting >= 0 : isSlingshotGame(this.rig.scene);
    if (id === undefined || !isNeeded) return false;
    const speed = length(valueOf(now, id, 'vx'), valueOf(now, id, 'vy'));
    if (this.#holding) this.#shot.began = now.tick;
    if (this.#holding || speed > SHOT.slow * unitOf(now.scene)) this.#shot.lastFast = now.tick;
    return now.tick > Math.min(this.#shot.lastFast + SHOT.linger, this.#shot.began + SHOT.longest);
  }

  /** Grabbing one of a followed group keeps the group. */
  #isInGroup(id: number): boolean {
    return this.followed.length > 1 && this.followed.includes(id);
  }

  /** Follows whatever had the camera at this moment, or else what was chosen, or if that is gone, the player. */
  #retarget(moment: Moment): void {
    const taken = this.#takeovers.at(moment.now.tick);
    const player = this.#chosen.length ? playerOf(moment.now) : undefined;
    const wanted =
      [taken ? [taken] : [], this.#chosen, player ? [player.id] : []]
        .map((ids) => ids.filter((id) => poseAt(moment, id)))
        .find((ids) => ids.length) ?? [];
    if (wanted.join() === this.followed.join()) return;
    if (!this.followed.length) this.#restingPlace ??= this.rig.camera.center;
    if (!wanted.length && !taken) this.#goBackToRest();
    this.followed = wanted;
    this.rig.resume();
  }

  #goBackToRest(): void {
    const place = this.#restingPlace;
    if (place) for (const { camera } of this.rig.panes) camera.snapTo(place);
    this.#restingPlace = undefined;
  }

  #targetsAt(moment: Moment, aim?: Point): (Target & Size)[] {
    const { scene } = moment.now;
    return this.followed.flatMap((id) => {
      const pose = poseAt(moment, id);
      const origin = originIn(moment.now, id);
      if (!pose || !origin) return [];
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
