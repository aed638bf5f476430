import { shapeOf } from '../scene/body.js';
import type { SimEvent } from '../sim/events.js';
import { Camera } from '../camera/camera.js';
import { boundaryOf, zoomToFit } from '../camera/framing.js';
import { type CameraOptions, type CameraSettings, DEFAULT_SETTINGS, type Target } from '../camera/options.js';
import { shapeBounds } from '../geometry/shape.js';
import { clamp, limitLength, type Point, scale, subtract } from '../math/point.js';
import { centerOf, contains, type Rect, type Size } from '../math/rect.js';
import { isSideView } from '../scene/view.js';
import { unitOf } from '../scene/settings.js';
import type { Pane } from '../render/world-renderer.js';
import type { Scene } from '../scene/scene.js';
import { type Moment, poseAt } from '../sim/snapshot.js';
import { playerOf } from '../rules/readings.js';
import { prefersReducedMotion } from '../ui/dom.js';
import type { Spot } from './pointers.js';
import { lightEdges } from './pushed-edges.js';

/** What the app's camera does unless the scene says otherwise. */
const APP_SETTINGS = { ...DEFAULT_SETTINGS, transition: 0.45, resumeAfter: 3 };
/** Holding the target beyond the boundary scrolls at `gain` px/s for each pixel, up to `limit` px/s. */
const EDGE_SCROLL = { gain: 9, limit: 900 };
/** Screen pixels. A smaller stage starts zoomed out, to show enough of the world. */
const COMFORTABLE_WIDTH = 700;
/** An impact at this many px/s shakes the view by one pixel. */
const IMPACT_PER_PIXEL = 350;
const STILL = { x: 0, y: 0 };

/** `pushed` lights the top, right, bottom and left edge of the inner boundary. */
export type Shot = Pane & { pushed: number[] };

/** The second camera of a split screen. With no settings of its own it is the first in the other mode. */
type Rival = { title?: string; settings?: Scene['camera'] };

/** What the pointers are doing this frame. */
type Handling = { holds: Iterable<{ entity: number; spot: Spot }>; panning: boolean; aim?: Point };

/** Points the cameras: whom they follow, and what they do while that body is held. */
export class Director {
  shots: Shot[] = [];
  rival?: Rival;
  /** The ids of the bodies that are followed. */
  followed: number[] = [];
  /** Where they were at the last update. */
  targets: (Target & Size)[] = [];
  /** Seconds that the cameras have run for. */
  time = 0;
  /** The size that the panes share. */
  stage: Size = { width: 2, height: 2 };
  #scene: Scene;
  #pixelRatio = 1;
  #holding = false;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  get camera(): Camera {
    return this.shots[0].camera;
  }

  /** The point that the camera follows. */
  get subject(): Point | undefined {
    return this.camera.inner.followed ?? this.targets.at(0);
  }

  /** The scene's camera settings, with the rest filled in. */
  get settings(): CameraSettings {
    return this.#filledIn(this.#scene.camera);
  }

  /** The index of the room that the camera is in, or -1. */
  get room(): number {
    const [{ room }, { rooms, useRooms }] = [this.camera.inner, this.settings];
    return useRooms && room < rooms.length ? room : -1;
  }

  /** The settings with those of the present room laid over them. */
  get inForce(): CameraSettings {
    return { ...this.settings, ...this.settings.rooms[this.room]?.settings };
  }

  /** All that the first camera was made with. */
  get options(): CameraOptions {
    return {
      ...this.settings,
      bounds: this.#scene.bounds,
      viewport: this.shots[0].area,
      pixelRatio: this.#pixelRatio,
    };
  }

  cameraOf({ pane }: Spot): Camera {
    return (this.shots.at(pane) ?? this.shots[0]).camera;
  }

  worldAt(spot: Spot): Point {
    return this.cameraOf(spot).screenToWorld(spot.screen);
  }

  /** Starts afresh with new cameras. */
  open(scene: Scene, moment: Moment): void {
    this.#scene = scene;
    this.shots = [];
    this.rival &&= {};
    this.#configure();
    // Seen from the side, it goes no further out than the map is tall.
    const filling = isSideView(scene) ? this.stage.height / scene.bounds.height / this.camera.zoom : 0;
    const zoom = clamp(Math.max(this.stage.width / COMFORTABLE_WIDTH, filling), 0.6, 1);
    for (const { camera } of this.shots) camera.zoomAt(STILL, zoom);
    this.restart(moment);
  }

  /** Stops following, for editing. If the scene's own target is out of sight, it goes there first. */
  letGo(moment: Moment): void {
    this.restart(moment, 'ease');
    const start = this.#targetsAt(moment).at(0);
    if (start && !contains(this.camera.view, start)) this.lookAt(start);
    this.followed = [];
  }

  /** Goes back to the scene's own target: the one it names, or else the player, or else what the keys drive. */
  restart(moment: Moment, how: 'cut' | 'ease' = 'cut'): void {
    const { follow, joints } = this.#scene;
    const driven = joints.find(({ motor, a }) => a && motor && motor.keys !== 'always')?.a;
    const fallback = playerOf(moment.now)?.id ?? driven;
    this.followed = follow.length || !fallback ? follow : [fallback];
    this.#holding = false;
    if (how === 'ease') return this.resume();
    const start = this.#targetsAt(moment).at(0) ?? centerOf(this.#scene.bounds);
    for (const { camera } of this.shots) camera.snapTo(start);
  }

  setScene(scene: Scene): void {
    // The room under the target may have changed, and that would otherwise show as a jump.
    if (scene.camera.rooms !== this.#scene.camera.rooms && this.camera.following) this.resume();
    this.#scene = scene;
    this.#configure();
  }

  resize(stage: Size, pixelRatio: number): void {
    this.stage = stage;
    this.#pixelRatio = pixelRatio;
    this.#configure();
  }

  /** Splits the screen, or with no rival joins it again. */
  compare(rival: Rival | undefined): void {
    this.rival = rival;
    this.#configure();
  }

  follow(ids: number[]): void {
    this.followed = ids;
    this.resume();
  }

  resume(): void {
    for (const { camera } of this.shots) camera.resume();
  }

  lookAt(point: Point): void {
    for (const { camera } of this.shots) camera.panBy(scale(subtract(camera.center, point), camera.zoom));
  }

  shake(strength: number): void {
    if (!prefersReducedMotion()) for (const { camera } of this.shots) camera.shake(strength);
  }

  notice(events: readonly SimEvent[], moment: Moment): void {
    for (const event of events) {
      if (event.type === 'returned' && this.followed.includes(event.id)) this.resume();
      if (event.type === 'grabbed' && !playerOf(moment.now) && !this.followed.includes(event.id))
        this.follow([event.id]);
      if (event.type === 'died' && contains(this.camera.view, event))
        this.shake(event.kind === 'player' ? 14 : 5);
      if (event.type === 'impact' && event.ids.some((id) => this.followed.includes(id))) {
        this.shake(event.speed / unitOf(this.#scene) / IMPACT_PER_PIXEL);
      }
    }
  }

  update(moment: Moment, dt: number, { holds, panning, aim }: Handling): void {
    if (this.followed.some((id) => !poseAt(moment, id))) {
      const [left, player] = [this.followed.filter((id) => poseAt(moment, id)), playerOf(moment.now)];
      this.follow(left.length || !player ? left : [player.id]);
    }
    this.time += dt;
    this.targets = this.#targetsAt(moment, aim);
    const hold = [...holds].find(({ entity }) => this.followed.includes(entity));
    if (this.#holding && !hold) this.resume();
    this.#holding = !!hold;

    this.shots.forEach((shot, pane) => {
      const { camera } = shot;
      const wasAt = camera.center;
      // Following a held body would move the pointer's world position, and the body would chase it for ever.
      const held = hold?.spot.pane === pane;
      if (held) camera.panBy(scale(this.#edgeScroll(shot, hold.spot.screen), -dt));
      else if (panning && !camera.following) camera.panBy(STILL);
      camera.update(held ? [] : this.targets, dt);
      shot.pushed = lightEdges(
        shot.pushed,
        camera,
        wasAt,
        camera.following || held ? this.subject : undefined,
        dt,
      );
    });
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

  #edgeScroll({ area }: Shot, pointer: Point): Point {
    const { x, y, width, height } = boundaryOf({ ...this.inForce, mode: 'inner-boundary' }, area);
    const beyond = subtract(pointer, {
      x: clamp(pointer.x, x, x + width),
      y: clamp(pointer.y, y, y + height),
    });
    return limitLength(scale(beyond, EDGE_SCROLL.gain), EDGE_SCROLL.limit);
  }

  /** Unless the scene sets limits, the wheel reaches from the whole map to a close-up. */
  #filledIn(own: Scene['camera']): CameraSettings {
    const zoom = own.zoom ?? 1;
    const maxZoom = own.maxZoom ?? Math.max(Math.ceil(zoom * 6), own.minZoom ?? 0);
    const wholeMap = Math.min(zoom / 3, zoomToFit(this.#scene.bounds, this.stage, 0) * 0.9);
    return { ...APP_SETTINGS, minZoom: Math.min(Number(wholeMap.toPrecision(2)), maxZoom), maxZoom, ...own };
  }

  #areas(): Rect[] {
    const { width, height } = this.stage;
    if (!this.rival) return [{ x: 0, y: 0, width, height }];
    const [x, y] = width >= height ? [Math.floor(width / 2), 0] : [0, Math.floor(height / 2)];
    return [
      { x: 0, y: 0, width: x || width, height: y || height },
      { x, y, width: width - x, height: height - y },
    ];
  }

  #configure(): void {
    const { bounds, camera: own } = this.#scene;
    const otherMode = { ...own, mode: own.mode === 'centered' ? 'inner-boundary' : 'centered' } as const;
    this.shots = this.#areas().map((area, pane) => {
      const settings = this.#filledIn(pane ? (this.rival?.settings ?? otherMode) : own);
      if (prefersReducedMotion()) settings.transition = Math.min(settings.transition, 0.15);
      const options = { ...settings, bounds, viewport: area, pixelRatio: this.#pixelRatio };
      const old = this.shots.at(pane);
      const camera = old?.camera ?? new Camera(options);
      camera.configure(options);
      if (!old && this.shots.length) {
        camera.zoomAt(STILL, this.camera.inner.userZoom);
        camera.snapTo(this.subject ?? this.camera.center);
      }
      return { camera, area, pushed: old?.pushed ?? [0, 0, 0, 0] };
    });
  }
}
