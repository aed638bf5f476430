import { boundaryOf } from '../../camera/framing.js';
import type { Target } from '../../camera/options.js';
import { shapeBounds } from '../../geometry/shape.js';
import { clamp, limitLength, type Point, scale, subtract } from '../../math/point.js';
import { centerOf, contains, type Size } from '../../math/rect.js';
import { playersIn, shotsLeftIn } from '../../rules/readings.js';
import { isKeyDriven, shapeOf } from '../../scene/parts.js';
import { unitOf } from '../../scene/settings.js';
import type { SimEvent } from '../../rules/events.js';
import { type Moment, originIn, poseAt, type Snapshot } from '../../rules/snapshot.js';
import type { ScreenPointer } from '../controls/pointers.js';
import { actsIn } from '../handling.js';
import type { CameraRig, RigPane } from './camera-rig.js';
import { frameContent, frameShots, roomFor, showsContent } from './content.js';
import { lightEdges } from './pushed-edges.js';
import type { SplitScreen } from './split-screen.js';
import { Takeovers } from './takeovers.js';

/** Holding the target beyond the boundary scrolls at `gain` px/s for each pixel, up to `limit` px/s. */
const EDGE_SCROLL = { gain: 9, limit: 900 };
/** An impact at this many px/s shakes the view by one pixel. */
const IMPACT_PER_PIXEL = 350;
const STILL = { x: 0, y: 0 };

/** What the pointers are doing this frame. */
export type Pointing = {
  holds: Iterable<{ entity: number; pointer: ScreenPointer }>;
  /** Whether held bodies can move. If not, scrolling would leave them behind. */
  dragging: boolean;
  panning: boolean;
  aim?: Point;
};

type Followed = Target & Size & { id: number };

/** Bodies by id, or else what the game is about: whoever plays on this screen, or a slingshot's shots and targets. */
type Choice = number[] | 'game';

/** How the cameras get to a new target. */
export type CameraMove = 'cut' | 'ease';

/** Points a rig's cameras: whom they follow, and what they do while that body is held. */
export class Follower {
  /** The ids of the bodies that are followed. */
  followed: number[] = [];
  /** Where they were at the last update. */
  targets: Followed[] = [];
  /** Seconds that the cameras have run for. */
  time = 0;
  /** Whether a fling takes the camera from a player whose enemies still sleep. */
  followsFlings = false;
  #holding = false;
  /** What is followed while nothing has taken the camera over. */
  #chosen: Choice = [];
  #takeovers = new Takeovers();
  /** How things stood in the run that waits while its scene is edited. */
  #waiting?: { follow: number[]; chosen: Choice; takeovers: Takeovers };
  /** Where a view that followed nothing was, when a body took it over. */
  #restingPlace?: Point;
  #SplitScreen?: typeof SplitScreen;
  #hasAskedForSplit = false;

  constructor(
    private readonly rig: CameraRig,
    private readonly viewer: { readonly shownSlots: readonly number[] } = { shownSlots: [0] },
  ) {}

  /** The point that the first camera follows. */
  get subject(): Point | undefined {
    return this.rig.camera.inner.followed ?? this.targets.at(0);
  }

  /** Follows these bodies all through the run. */
  choose(ids: number[]): void {
    this.followed = this.#chosen = ids;
    this.#restingPlace = undefined;
    this.#takeovers = new Takeovers();
    this.rig.resume();
  }

  /** Ends the takeover that is on at this tick. */
  giveBack(tick: number): void {
    this.#takeovers.end(tick);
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

  /** Eases to the scene's own target, after that has changed. */
  followScene(moment: Moment): void {
    this.#start(moment, 'ease', true);
  }

  /** Stops following, for editing. If the scene's own target is out of sight, it goes there first. */
  letGo(moment: Moment): void {
    const waiting = { follow: this.rig.scene.follow, chosen: this.#chosen, takeovers: this.#takeovers };
    const first = this.#waiting ?? waiting;
    this.restart(moment, 'ease');
    const start = this.#targetsAt(moment).at(0);
    if (start && !contains(this.rig.camera.view, start)) this.rig.lookAt(start);
    this.followed = this.#chosen = [];
    this.#waiting = first;
  }

  /** Goes on with the run that editing interrupted. */
  goOn(moment: Moment): void {
    const waiting = this.#waiting;
    this.restart(moment, 'ease');
    if (waiting?.follow !== this.rig.scene.follow) return;
    this.#chosen = waiting.chosen;
    this.#takeovers = waiting.takeovers;
  }

  /** Call for every tick that is played, shown or not. A live one replaces what came after it. */
  noticeTick(events: readonly SimEvent[], now: Snapshot, isLive: boolean): void {
    const { followsFlings } = this;
    this.#takeovers.notice(events, now, isLive, {
      slots: this.viewer.shownSlots,
      usual: this.#usual(now),
      followsFlings,
    });
  }

  notice(events: readonly SimEvent[]): void {
    const { rig } = this;
    for (const event of events) {
      if (event.type === 'returned' && this.followed.includes(event.id)) rig.resume();
      if (event.type === 'respawn' && rig.camera.following) rig.resume();
      if (event.type === 'died' && rig.panes.some(({ camera }) => contains(camera.view, event)))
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

    const { rig } = this;
    const heldIn = hold && rig.cameraOf(hold.pointer);
    const isParty = this.targets.length > 1 && this.followed.join() === this.#players(moment.now).join();
    const follow = (pane: RigPane, targets: Target[]): void => {
      const { camera } = pane;
      const wasAt = camera.center;
      // Following a held body would move the pointer's world position, and the body would chase it for ever.
      const held = hold && camera === heldIn;
      if (held) camera.panBy(scale(this.#edgeScroll(pane, hold.pointer.screen), dragging ? -dt : 0));
      else if (panning && !camera.following) camera.panBy(STILL);
      camera.holdsGroup = isParty;
      camera.update(held ? [] : targets, dt);
      const pusher = camera.following || held ? (camera.inner.followed ?? targets.at(0)) : undefined;
      pane.pushed = lightEdges(pane.pushed, camera, wasAt, pusher, dt);
    };
    for (const pane of rig.wholePanes) follow(pane, this.targets);
    if (isParty && !rig.comparison) this.#allowSplit();
    rig.split?.update(this.targets, { dt, follow, maySplit: isParty, minZoom: rig.scene.camera.minZoom });
  }

  /** Resolves once the view can split between players. */
  async loadSplitScreen(): Promise<void> {
    this.#SplitScreen = (await import('./split-screen.js')).SplitScreen;
  }

  /** Until the code is there, or if it cannot be had, the view only zooms out. */
  #allowSplit(): void {
    if (this.#SplitScreen) this.rig.split ??= new this.#SplitScreen(this.rig.wholePanes[0]);
    else if (!this.#hasAskedForSplit) this.loadSplitScreen().catch(() => {});
    this.#hasAskedForSplit = true;
  }

  /** The scene's own target is the one it names, or else the players, or else what the keys drive. */
  #start(moment: Moment, move: CameraMove, mayStay: boolean): void {
    const { scene, wholePanes, camera } = this.rig;
    this.rig.split = undefined;
    const driven = scene.joints.find((joint) => joint.a && isKeyDriven(joint))?.a;
    const hasTarget = scene.follow.length || actsIn(scene).has('player') || !!shotsLeftIn(moment.now);
    const framing = hasTarget || driven ? undefined : frameContent(scene, camera.view);
    const fallback = driven ?? framing?.falling;
    this.choose(hasTarget || !fallback ? scene.follow : [fallback]);
    if (hasTarget && !scene.follow.length) this.#chosen = 'game';
    this.followed = this.#usual(moment.now);
    this.#holding = false;
    this.#waiting = undefined;
    const start = this.#targetsAt(moment).at(0);
    if (start ? move === 'ease' : mayStay && showsContent(scene, camera.view)) return;
    for (const pane of wholePanes) pane.camera.snapTo(start ?? framing?.center ?? centerOf(scene.bounds));
  }

  /** This screen's players. The dead count only once all are. */
  #players(now: Snapshot): number[] {
    const players = playersIn(now, this.viewer.shownSlots);
    const living = players.filter(({ state }) => state.hp > 0);
    return (living.length ? living : players).map(({ origin }) => origin.id);
  }

  /** What was chosen, or if that is gone, the players. The first player stands for this screen's, and several have the view to themselves. */
  #usual(now: Snapshot): number[] {
    const chosen = this.#chosen;
    if (chosen === 'game')
      return shotsLeftIn(now)
        ? frameShots(now, this.rig.wholePanes[0].area, this.rig.camera.inner.options.groupPadding)
        : this.#players(now);
    const first = now.players.find(({ state }) => state.slot === 0)?.origin.id;
    const players = this.#players(now);
    if (players.length > 1 && chosen.some((id) => id === first)) return players;
    const ids = chosen.flatMap((id) => (id === first ? players : originIn(now, id) ? [id] : []));
    return ids.length || !chosen.length ? [...new Set(ids)] : players;
  }

  /** Follows whatever had the camera at this moment, or else the usual. */
  #retarget({ now }: Moment): void {
    const taken = this.#takeovers.at(now.tick);
    const wanted = taken && originIn(now, taken) ? [taken] : this.#usual(now);
    if (wanted.join() === this.followed.join()) return;
    if (!this.followed.length) this.#restingPlace ??= this.rig.camera.center;
    if (!wanted.length && !taken) this.#goBackToRest();
    this.followed = wanted;
    this.rig.resume();
  }

  #goBackToRest(): void {
    const place = this.#restingPlace;
    if (place) for (const { camera } of this.rig.wholePanes) camera.snapTo(place);
    this.#restingPlace = undefined;
  }

  #targetsAt(moment: Moment, aim?: Point): Followed[] {
    const { scene } = moment.now;
    const isFramingShots = this.#chosen === 'game' && !!shotsLeftIn(moment.now);
    const aimer = playersIn(moment.now, this.viewer.shownSlots).at(0)?.origin.id;
    return this.followed.flatMap((id) => {
      const pose = poseAt(moment, id);
      const origin = originIn(moment.now, id);
      if (!pose || !origin) return [];
      const { width, height } = isFramingShots
        ? roomFor(origin, scene)
        : shapeBounds(shapeOf(origin, scene), pose);
      return [{ id, x: pose.x, y: pose.y, width, height, aim: id === aimer ? aim : undefined }];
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
