import { Camera } from '../../camera/camera.js';
import type { CameraOptions, CameraSettings, Sides } from '../../camera/options.js';
import { prefersReducedMotion } from '../../dom/media.js';
import { type Point, scale, subtract } from '../../math/point.js';
import { centerOf, type Rect, type Size } from '../../math/rect.js';
import type { Scene } from '../../scene/scene.js';
import type { ScreenPointer } from '../controls/pointers.js';
import type { RigPane } from './pushed-edges.js';
import { optionsFor, startingZoom } from './settings.js';
import type { SplitScreen } from './split-screen.js';

export type { RigPane };

/** The second camera of a split screen. With no settings of its own it is the first in the other mode. */
export type Comparison = { title?: string; settings?: Scene['camera'] };

/** A room that has a mode of its own gets the other one too, or both panes would be alike there. */
function inOtherMode(own: Scene['camera']): Scene['camera'] {
  const other = (mode: unknown): CameraSettings['mode'] =>
    mode === 'centered' ? 'inner-boundary' : 'centered';
  const rooms = own.rooms?.map((room) =>
    room.settings?.mode ? { ...room, settings: { ...room.settings, mode: other(room.settings.mode) } } : room,
  );
  return { ...own, mode: other(own.mode), ...(rooms && { rooms }) };
}

/** The cameras, one for each pane, and their settings. A `Follower` points them. */
export class CameraRig {
  /** One, or two for a comparison. */
  wholePanes: RigPane[] = [];
  /** It cuts the one pane up while several players are far apart. */
  split?: SplitScreen;
  comparison?: Comparison;
  /** The size that the panes share. */
  size: Size = { width: 2, height: 2 };
  #scene: Scene;
  #pixelRatio = 1;
  #startingZoom = 1;
  /** The zoom by hand with which the editor was left, as a factor. */
  #editingZoom = 1;
  /** For each camera, the options that it was last to have, and its own copies of those that it was given. */
  readonly #applied = new WeakMap<Camera, { options: CameraOptions; held: Partial<CameraOptions> }>();

  constructor(scene: Scene) {
    this.#scene = scene;
    this.open(scene);
  }

  get scene(): Scene {
    return this.#scene;
  }

  /** What shows. */
  get panes(): RigPane[] {
    return this.split?.panes() ?? this.wholePanes;
  }

  get cameras(): Camera[] {
    return [...this.wholePanes.map(({ camera }) => camera), ...(this.split?.cameras ?? [])];
  }

  /** It follows everybody, also while the screen is split between players. */
  get camera(): Camera {
    return this.wholePanes[0].camera;
  }

  /** The scene's camera settings, with the rest filled in. */
  get settings(): CameraSettings {
    return this.#optionsFor(this.#scene.camera, this.#areas()[0]);
  }

  /** The same, as they would be if the screen were not split. */
  get wholeSettings(): CameraSettings {
    return this.#optionsFor(this.#scene.camera, { x: 0, y: 0, ...this.size });
  }

  /** The index of the room that the camera is in, or -1. */
  get room(): number {
    const { room } = this.camera.inner;
    const { rooms, useRooms } = this.settings;
    return useRooms && room < rooms.length ? room : -1;
  }

  /** The settings with those of the present room laid over them. */
  get inForce(): CameraSettings {
    return { ...this.settings, ...this.settings.rooms[this.room]?.settings };
  }

  /** The part of the world that the first camera would show if the screen were not split. */
  get wholeView(): Rect {
    const { zoom, center } = this.camera;
    const camera = new Camera({ viewport: this.size, bounds: this.#scene.bounds, zoom });
    camera.snapTo(center);
    return camera.view;
  }

  cameraOf({ pane }: ScreenPointer): Camera {
    return (this.panes.at(pane) ?? this.panes[0]).camera;
  }

  worldAt(pointer: ScreenPointer): Point {
    return this.cameraOf(pointer).screenToWorld(pointer.screen);
  }

  /** Starts afresh with new cameras. */
  open(scene: Scene): void {
    this.#scene = scene;
    this.wholePanes = [];
    this.split = undefined;
    this.comparison &&= {};
    this.#editingZoom = 1;
    this.#startingZoom = startingZoom(scene, this.size);
    this.#configure();
  }

  setScene(scene: Scene): void {
    // The room under the target may have changed, and that would otherwise show as a jump.
    if (scene.camera.rooms !== this.#scene.camera.rooms && this.camera.following) this.resume();
    this.#scene = scene;
    this.#configure();
  }

  resize(size: Size, pixelRatio: number): void {
    this.size = size;
    this.#pixelRatio = pixelRatio;
    this.#configure();
  }

  /** Splits the screen, or with no comparison joins it again. A new camera starts on `subject`. */
  compare(comparison: Comparison | undefined, subject: Point | undefined): void {
    this.comparison = comparison;
    this.split = undefined;
    this.#configure(subject);
  }

  resume(): void {
    for (const camera of this.cameras) camera.resume();
  }

  lookAt(point: Point): void {
    for (const camera of this.cameras) camera.panBy(scale(subtract(camera.center, point), camera.zoom));
  }

  /**
   * Zooms the view and leaves the scene alone, so that looking around never changes the game. The world under the
   * pointer stays where it is, and in a pane with no pointer the middle does.
   */
  zoomBy(factor: number, pointer?: Pick<ScreenPointer, 'pane' | 'screen'>): void {
    this.wholePanes.forEach(({ camera, area }, at) =>
      camera.zoomAt(
        at === pointer?.pane && this.panes[at].camera === camera
          ? pointer.screen
          : centerOf({ ...area, x: 0, y: 0 }),
        factor,
      ),
    );
  }

  /** Goes back to the zoom that was last used for editing, if there was one. */
  enterEditor(): void {
    if (this.#editingZoom !== 1) this.#setUserZoom(this.#editingZoom);
  }

  /** Goes back to the scene's own zoom, so that the game is played as it will ship. */
  leaveEditor(): void {
    this.#editingZoom = this.camera.userZoom;
    this.#setUserZoom(1);
  }

  /** Keeps the target clear of controls that lie along the edges. A pane has those of the edges that it reaches. */
  cover(edges: Partial<Sides<number>>): void {
    const { width, height } = this.size;
    for (const { camera, area } of this.wholePanes)
      camera.covered = {
        left: area.x ? 0 : edges.left,
        right: area.x + area.width < width ? 0 : edges.right,
        bottom: area.y + area.height < height ? 0 : edges.bottom,
      };
  }

  shake(strength: number): void {
    if (!prefersReducedMotion()) for (const camera of this.cameras) camera.shake(strength);
  }

  #setUserZoom(factor: number): void {
    for (const { camera } of this.wholePanes) camera.userZoom = factor;
    this.#configure();
  }

  #optionsFor(camera: Scene['camera'], area: Rect): CameraSettings & CameraOptions {
    return optionsFor({ ...this.#scene, camera }, this.#startingZoom, area);
  }

  /** What a game has set on its camera stays, through a resize or a restart, until the scene sets something else. */
  #apply(camera: Camera, options: CameraOptions, own: Scene['camera']): void {
    const last = this.#applied.get(camera);
    const keys = (Object.keys(options) as (keyof CameraOptions)[]).filter(
      (key) =>
        !last ||
        camera.inner.options[key] === last.held[key] ||
        (key in own && JSON.stringify(options[key]) !== JSON.stringify(last.options[key])),
    );
    const pick = (from: CameraOptions): Partial<CameraOptions> =>
      Object.fromEntries(keys.map((key) => [key, from[key]]));
    camera.configure(pick(options));
    this.#applied.set(camera, { options, held: { ...last?.held, ...pick(camera.inner.options) } });
  }

  #areas(): Rect[] {
    const { width, height } = this.size;
    if (!this.comparison) return [{ x: 0, y: 0, width, height }];
    const [x, y] = width >= height ? [Math.floor(width / 2), 0] : [0, Math.floor(height / 2)];
    return [
      { x: 0, y: 0, width: x || width, height: y || height },
      { x, y, width: width - x, height: height - y },
    ];
  }

  #configure(subject?: Point): void {
    const own = this.#scene.camera;
    this.wholePanes = this.#areas().map((area, at) => {
      const settings = at ? (this.comparison?.settings ?? inOtherMode(own)) : own;
      const options = { ...this.#optionsFor(settings, area), pixelRatio: this.#pixelRatio };
      if (prefersReducedMotion()) options.transition = Math.min(options.transition, 0.15);
      const old = this.wholePanes.at(at);
      const camera = old?.camera ?? new Camera(options);
      this.#apply(camera, options, settings);
      if (!old && this.wholePanes.length) {
        camera.userZoom = this.camera.userZoom;
        camera.snapTo(subject ?? this.camera.center);
      }
      return { camera, area, pushed: old?.pushed ?? [0, 0, 0, 0] };
    });
    if (this.split) this.split.pane = this.wholePanes[0];
  }
}
