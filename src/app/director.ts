import { shapeOf } from '../actors/cast.js';
import type { SimEvent } from '../actors/events.js';
import { Camera } from '../camera/camera.js';
import { boundaryOf, enclose, zoomToFit } from '../camera/framing.js';
import { type CameraSettings, DEFAULT_SETTINGS, type Target } from '../camera/options.js';
import { shapeBounds } from '../geometry/shape.js';
import { clamp, limitLength, type Point, scale } from '../math/point.js';
import { centerOf, type Rect, type Size } from '../math/rect.js';
import type { Pane } from '../render/world-renderer.js';
import type { Scene } from '../scene/scene.js';
import { type Moment, playerOf, poseAt } from '../sim/snapshot.js';
import { prefersReducedMotion } from '../ui/dom.js';
import type { Spot } from './pointers.js';

/** Seconds for the view to ease back, unless the scene says otherwise. */
const TRANSITION = 0.45;
/** Holding the target beyond the boundary scrolls at `gain` px/s for each pixel, up to `limit` px/s. */
const EDGE_SCROLL = { gain: 9, limit: 900 };
/** Screen pixels. A smaller stage starts zoomed out, to show enough of the world. */
const COMFORTABLE_WIDTH = 700;
/** Seconds for the light on a pushed edge to fade. */
const GLOW_TIME = 0.35;

export type Shot = Pane & {
  /** For the top, right, bottom and left edge of the inner boundary: how lately it was pushed, 0 to 1. */
  pushed: number[];
};

/** Points the camera: whom it follows, and what it does while that body is held. */
export class Director {
  shots: Shot[] = [];
  /** The ids of the bodies that are followed. */
  followed: number[] = [];
  /** Where they were at the last update, as one box. */
  subject?: Target & Size;
  #scene: Scene;
  #stage: Size = { width: 1, height: 1 };
  #pixelRatio = 1;
  #holding = false;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  get camera(): Camera {
    return this.shots[0].camera;
  }

  /** The scene's camera settings, with the rest filled in. */
  get settings(): CameraSettings {
    return { ...DEFAULT_SETTINGS, transition: TRANSITION, ...this.#scene.camera };
  }

  cameraOf({ pane }: Spot): Camera {
    return (this.shots.at(pane) ?? this.shots[0]).camera;
  }

  worldAt(spot: Spot): Point {
    return this.cameraOf(spot).screenToWorld(spot.screen);
  }

  /** Starts afresh with a new camera. */
  open(scene: Scene, moment: Moment): void {
    this.#scene = scene;
    this.shots = [
      {
        camera: new Camera({ viewport: this.#stage }),
        area: { x: 0, y: 0, ...this.#stage },
        pushed: [0, 0, 0, 0],
      },
    ];
    this.#configure();
    this.camera.zoomAt({ x: 0, y: 0 }, clamp(this.#stage.width / COMFORTABLE_WIDTH, 0.6, 1));
    this.restart(moment);
  }

  /** Cuts back to the scene's own target. */
  restart(moment: Moment): void {
    const player = playerOf(moment.now);
    this.followed = this.#scene.follow.length || !player ? this.#scene.follow : [player.id];
    this.#holding = false;
    const targets = this.#targets(moment);
    for (const { camera } of this.shots)
      camera.snapTo(targets.length ? enclose(targets) : centerOf(this.#scene.bounds));
  }

  setScene(scene: Scene): void {
    this.#scene = scene;
    this.#configure();
  }

  resize(stage: Size, pixelRatio: number): void {
    this.#stage = stage;
    this.#pixelRatio = pixelRatio;
    this.#configure();
  }

  follow(ids: number[]): void {
    this.followed = ids;
    this.resume();
  }

  resume(): void {
    for (const { camera } of this.shots) camera.resume();
  }

  notice(events: readonly SimEvent[], moment: Moment): void {
    for (const event of events) {
      if (event.type === 'returned' && this.followed.includes(event.id)) this.resume();
      if (event.type === 'grabbed' && !playerOf(moment.now) && !this.followed.includes(event.id))
        this.follow([event.id]);
    }
  }

  /** `holds` says which entity each pointer has. */
  update(moment: Moment, dt: number, holds: Iterable<{ entity: number; spot: Spot }>, aim?: Point): void {
    if (this.followed.some((id) => !poseAt(moment, id))) {
      const [left, player] = [this.followed.filter((id) => poseAt(moment, id)), playerOf(moment.now)];
      this.follow(left.length || !player ? left : [player.id]);
    }
    const targets = this.#targets(moment, aim);
    this.subject = targets.length ? enclose(targets) : undefined;
    const hold = [...holds].find(({ entity }) => this.followed.includes(entity));
    if (this.#holding && !hold) this.resume();
    this.#holding = !!hold;

    this.shots.forEach((shot, pane) => {
      const { camera } = shot;
      // Following a held body would move the pointer's world position, and the body would chase it for ever.
      const scroll = hold?.spot.pane === pane ? this.#edgeScroll(shot, hold.spot.screen) : undefined;
      const before = camera.center;
      if (scroll) camera.panBy(scale(scroll, -dt));
      camera.update(targets, dt);
      this.#lightEdges(shot, before, dt);
    });
  }

  #targets(moment: Moment, aim?: Point): Target[] {
    const { cast, scene } = moment.now;
    return this.followed.flatMap((id) => {
      const pose = poseAt(moment, id);
      const origin = cast.origins[cast.indexOf.get(id) ?? -1] ?? scene.bodies.find((body) => body.id === id);
      if (!pose) return [];
      const { width, height } = shapeBounds(shapeOf(origin, scene), pose);
      return [{ x: pose.x, y: pose.y, width, height, aim: origin.kind === 'player' ? aim : undefined }];
    });
  }

  #edgeScroll({ area }: Shot, pointer: Point): Point {
    const { x, y, width, height } = boundaryOf({ ...this.settings, mode: 'inner-boundary' }, area);
    const beyond = {
      x: pointer.x - clamp(pointer.x, x, x + width),
      y: pointer.y - clamp(pointer.y, y, y + height),
    };
    return limitLength(scale(beyond, EDGE_SCROLL.gain), EDGE_SCROLL.limit);
  }

  #lightEdges({ camera, pushed }: Shot, before: Point, dt: number): void {
    const { boundary, center, zoom } = camera;
    const at = this.subject && camera.worldToScreen(this.subject);
    const middle = centerOf(boundary);
    const [dx, dy] = [(center.x - before.x) * zoom, (center.y - before.y) * zoom];
    // An edge is pushed when the view moves its way with the target on its side.
    const pushes = at
      ? [
          [-dy, middle.y - at.y],
          [dx, at.x - middle.x],
          [dy, at.y - middle.y],
          [-dx, middle.x - at.x],
        ]
      : [];
    pushed.forEach((glow, edge) => {
      const isPushed = pushes.at(edge)?.every((amount) => amount > 0.05);
      pushed[edge] = isPushed ? 1 : Math.max(glow - dt / GLOW_TIME, 0);
    });
  }

  #configure(): void {
    const { bounds, camera: own } = this.#scene;
    const { settings } = this;
    for (const shot of this.shots) {
      const area: Rect = { x: 0, y: 0, ...this.#stage };
      const maxZoom = own.maxZoom ?? Math.max(settings.zoom * 6, settings.minZoom);
      const minZoom = own.minZoom ?? Math.min(settings.zoom / 3, zoomToFit(bounds, area, 0) * 0.9, maxZoom);
      const transition = prefersReducedMotion() ? Math.min(settings.transition, 0.15) : settings.transition;
      shot.area = area;
      shot.camera.configure({
        ...settings,
        transition,
        minZoom,
        maxZoom,
        bounds,
        viewport: area,
        pixelRatio: this.#pixelRatio,
      });
    }
  }
}
