import { Camera } from '../../camera/camera.js';
import { zoomToFit } from '../../camera/framing.js';
import { type CameraOptions, type CameraSettings, DEFAULT_SETTINGS } from '../../camera/options.js';
import { prefersReducedMotion } from '../../dom/media.js';
import { clamp, type Point, scale, subtract } from '../../math/point.js';
import { centerOf, type Rect, type Size } from '../../math/rect.js';
import type { Pane } from '../../render/world-renderer.js';
import type { Scene } from '../../scene/scene.js';
import type { ScreenPointer } from '../controls/pointers.js';
import { handlingOf } from '../handling.js';

/** What the camera does unless the scene says otherwise. */
const BASE_SETTINGS = { ...DEFAULT_SETTINGS, transition: 0.45, resumeAfter: 3 };
/** Screen pixels. A narrower picture starts zoomed out, to show enough of the world. */
const COMFORTABLE_WIDTH = 700;
const CORNER = { x: 0, y: 0 };

/** `pushed` lights the top, right, bottom and left edge of the inner boundary. */
export type RigPane = Pane & { pushed: number[] };

/** The second camera of a split screen. With no settings of its own it is the first in the other mode. */
type Comparison = { title?: string; settings?: Scene['camera'] };

/** The cameras, one for each pane, and their settings. A `Follower` points them. */
export class CameraRig {
  panes: RigPane[] = [];
  comparison?: Comparison;
  /** The size that the panes share. */
  size: Size = { width: 2, height: 2 };
  #scene: Scene;
  #pixelRatio = 1;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.open(scene);
  }

  get scene(): Scene {
    return this.#scene;
  }

  get camera(): Camera {
    return this.panes[0].camera;
  }

  /** The scene's camera settings, with the rest filled in. */
  get settings(): CameraSettings {
    return this.#filledIn(this.#scene.camera);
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

  /** All that the first camera was made with. */
  get options(): CameraOptions {
    return this.#optionsFor(this.settings, this.panes[0].area);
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
    this.panes = [];
    this.comparison &&= {};
    this.#configure();
    const { width, height } = this.size;
    const filling = handlingOf(scene).fillsHeight ? height / scene.bounds.height / this.camera.zoom : 0;
    const zoom = clamp(Math.max(width / COMFORTABLE_WIDTH, filling), 0.6, 1);
    for (const { camera } of this.panes) camera.zoomAt(CORNER, zoom);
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
    this.#configure(subject);
  }

  resume(): void {
    for (const { camera } of this.panes) camera.resume();
  }

  lookAt(point: Point): void {
    for (const { camera } of this.panes) camera.panBy(scale(subtract(camera.center, point), camera.zoom));
  }

  /** About the middle of each pane. */
  zoomBy(factor: number): void {
    for (const { camera, area } of this.panes) camera.zoomAt(centerOf({ ...area, ...CORNER }), factor);
  }

  shake(strength: number): void {
    if (!prefersReducedMotion()) for (const { camera } of this.panes) camera.shake(strength);
  }

  /** Unless the scene sets limits, the wheel reaches from the whole map to a close-up. */
  #filledIn(own: Scene['camera']): CameraSettings {
    const zoom = own.zoom ?? 1;
    const maxZoom = own.maxZoom ?? Math.max(Math.ceil(zoom * 6), own.minZoom ?? 0);
    const wholeMap = Math.min(zoom / 3, zoomToFit(this.#scene.bounds, this.size, 0) * 0.9);
    return { ...BASE_SETTINGS, minZoom: Math.min(Number(wholeMap.toPrecision(2)), maxZoom), maxZoom, ...own };
  }

  #optionsFor(settings: CameraSettings, viewport: Rect): CameraOptions {
    return { ...settings, bounds: this.#scene.bounds, viewport, pixelRatio: this.#pixelRatio };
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
    const otherMode = { ...own, mode: own.mode === 'centered' ? 'inner-boundary' : 'centered' } as const;
    this.panes = this.#areas().map((area, at) => {
      const settings = this.#filledIn(at ? (this.comparison?.settings ?? otherMode) : own);
      if (prefersReducedMotion()) settings.transition = Math.min(settings.transition, 0.15);
      const options = this.#optionsFor(settings, area);
      const old = this.panes.at(at);
      const camera = old?.camera ?? new Camera(options);
      camera.configure(options);
      if (!old && this.panes.length) {
        camera.zoomAt(CORNER, this.camera.inner.userZoom);
        camera.snapTo(subject ?? this.camera.center);
      }
      return { camera, area, pushed: old?.pushed ?? [0, 0, 0, 0] };
    });
  }
}
