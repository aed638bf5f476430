import { add, clamp, type Point, scale, subtract } from '../math/point.js';
import { contains, type Rect } from '../math/rect.js';
import * as check from './check.js';
import { AXES, centerRange, Follower } from './follower.js';
import { boundaryOf, chooseRoom, enclose, type Rules } from './framing.js';
import {
  type CameraOptions,
  type CameraSettings,
  DEFAULT_SETTINGS,
  type Room,
  type Target,
} from './options.js';
import { Shake } from './shake.js';

/** What is left of the old view during a change: an offset and a zoom factor that fade away. */
type Blend = { offset: Point; factor: number; elapsed: number };

/** Follows a target through a world in pixels, y down. It knows no renderer, and never moves the target. */
export class Camera {
  /** @internal The product of `zoomAt` calls, kept apart from the `zoom` option so that it also acts in rooms. */
  userZoom = 1;
  /** @internal */
  covered: Rules['covered'];
  /** @internal */
  holdsGroup = false;
  #options: CameraSettings & CameraOptions;
  #follower = new Follower();
  #shake = new Shake();
  #center: Point;
  #zoom = 1;
  #room = -1;
  /** How many targets the last update framed. */
  #framed = 0;
  #blend?: Blend;
  #blendNext = false;
  /** Seconds since the last manual pan, while following is paused. */
  #paused?: number;

  constructor(options: CameraOptions) {
    this.#options = check.withOptions({ ...DEFAULT_SETTINGS } as CameraSettings & CameraOptions, options);
    this.#center = scale(this.#middle(), 1 / this.#options.zoom);
    this.#place(this.#center);
  }

  /** The middle of the view, in world pixels. */
  get center(): Point {
    return { ...this.#center };
  }

  /** The zoom in force, with rooms, speed, groups and `zoomAt` counted in. */
  get zoom(): number {
    return this.#zoom;
  }

  /** The part of the world that is on screen. */
  get view(): Rect {
    const { width, height } = this.#options.viewport;
    return { ...this.screenToWorld({ x: 0, y: 0 }), width: width / this.#zoom, height: height / this.#zoom };
  }

  /** The inner boundary in screen pixels. In centered mode it is the middle point. */
  get boundary(): Rect {
    return boundaryOf(this.#rules(), this.#options.viewport);
  }

  /** False from a manual pan until following resumes. */
  get following(): boolean {
    return this.#paused === undefined;
  }

  /** @internal What the lab shows of the camera's workings. */
  get inner(): { room: number; followed?: Point; options: CameraSettings & CameraOptions; rules: Rules } {
    return { options: this.#options, rules: this.#rules(), room: this.#room, followed: this.#follower.last };
  }

  /** For drawing: move by x and y, then scale. Only this holds the shake and the pixel snapping. */
  get transform(): Point & { scale: number } {
    const { pixelSnap, pixelRatio = 1, seed } = this.#options;
    const origin = this.worldToScreen({ x: 0, y: 0 });
    const shake = this.#shake.offset(seed);
    const [x, y] = AXES.map((pair) => {
      const [axis] = pair;
      const [low, high] = this.#centerRange(pair);
      const roomTo = (end: number): number => (this.#center[axis] - end) * this.#zoom;
      const shaken = origin[axis] + clamp(shake[axis], roomTo(high), roomTo(low));
      return pixelSnap ? Math.round(shaken * pixelRatio) / pixelRatio : shaken;
    });
    return { x, y, scale: this.#zoom };
  }

  screenToWorld(point: Point): Point {
    return add(this.#center, scale(subtract(point, this.#middle()), 1 / this.#zoom));
  }

  worldToScreen(point: Point): Point {
    return add(this.#middle(), scale(subtract(point, this.#center), this.#zoom));
  }

  /** Changes the given options. If one is bad, it throws and changes none. `bounds: undefined` removes them. */
  configure(options: Partial<CameraOptions>): void {
    const { mode, zoom } = this.#options;
    this.#options = check.withOptions(this.#options, options);
    if (mode !== this.#options.mode) this.#blendNext = true;
    if (options.zoom && zoom !== options.zoom) this.userZoom = 1;
    this.#show();
  }

  /** Cuts to a place and forgets the target's past. */
  snapTo(point: Point): void {
    check.point(point, 'point');
    this.#follower = new Follower();
    this.#room = chooseRoom(this.#rooms(), -1, point, 0);
    this.#framed = 0;
    this.#blend = this.#paused = undefined;
    this.#blendNext = false;
    this.#place(point);
  }

  /** Call once a frame, `dt` seconds after the last. A list is framed as a group; an empty one holds still. */
  update(target: Target | Target[], dt: number): void {
    const targets = [target].flat().map((one) => check.target(one, 'target') as Target);
    check.amount(dt, 'dt');
    const { resumeAfter, transition } = this.#options;
    this.#shake.advance(dt);
    if (this.#paused !== undefined && (this.#paused += dt) >= resumeAfter && resumeAfter) this.resume();

    if (this.following && targets.length) this.#follow(targets, dt);
    else this.#follower.last = undefined;

    if (this.#blend && this.following && (this.#blend.elapsed += dt) >= transition) this.#blend = undefined;
    this.#show();
  }

  /** Eases to the next target over `transition`. Call it after a pan, a change of target or a teleport. */
  resume(): void {
    this.#paused = this.#follower.last = undefined;
    this.#blendNext = true;
  }

  /** Drags the picture by screen pixels, and pauses following. */
  panBy(pixels: Point): void {
    check.point(pixels, 'pixels');
    this.#paused = 0;
    this.#place(subtract(this.#center, scale(pixels, 1 / this.#zoom)));
  }

  /** Multiplies the zoom, within its limits, and keeps the world under a screen point where it is. */
  zoomAt(point: Point, factor: number): void {
    check.point(point, 'point');
    check.positive(factor, 'factor');
    const anchor = this.screenToWorld(point);
    const { zoom, minZoom, maxZoom } = this.#rules();
    this.userZoom *= clamp(clamp(zoom, minZoom, maxZoom) * factor, minZoom, maxZoom) / zoom;
    this.#show();
    this.#place(add(this.#center, subtract(anchor, this.screenToWorld(point))));
  }

  /** Shakes `transform` by up to `strength` screen pixels, never past the bounds, dying away over `duration` seconds. */
  shake(strength: number, duration = 0.3): void {
    check.amount(strength, 'strength');
    check.positive(duration, 'duration');
    this.#shake.start(strength * this.#options.shakeScale, duration);
  }

  #follow(targets: Target[], dt: number): void {
    const rooms = this.#rooms();
    const follower = this.#follower;
    const room = chooseRoom(rooms, this.#room, targets[0], this.#options.roomSlack);
    // The first target chooses the room, and those outside it are left out of the group.
    const group = targets.filter((one, at) => !at || room < 0 || contains(rooms[room], one));
    if (this.#framed && this.#framed !== group.length) this.resume();
    const changed = this.#blendNext || room !== this.#room;
    this.#room = room;
    this.#framed = group.length;
    this.#blendNext = false;
    const whole = enclose(group);
    const rules = this.#rules();
    if (changed && rules.transition) {
      // Take the whole change at the frame's start, and keep the difference to fade out.
      follower.follow({ ...whole, ...follower.last }, group.length > 1, 0, rules);
      const offset = subtract(this.#center, follower.center);
      this.#blend = { offset, factor: this.#zoom / follower.zoom(rules), elapsed: 0 };
    }
    follower.follow(whole, group.length > 1, dt, rules);
  }

  /** By the bounds, whatever room it is in. */
  #centerRange(pair: (typeof AXES)[number]): [number, number] {
    const { bounds, viewport } = this.#options;
    return centerRange({ bounds, viewport, covered: this.covered }, pair, this.#zoom);
  }

  #rooms(): Room[] {
    return this.#options.useRooms ? this.#options.rooms : [];
  }

  #middle(): Point {
    return { x: this.#options.viewport.width / 2, y: this.#options.viewport.height / 2 };
  }

  #rules(): Rules {
    const room = this.#rooms()[this.#room] as Room | undefined;
    const rules = { ...this.#options, ...room?.settings, covered: this.covered, holdsGroup: this.holdsGroup };
    // A manual pan may leave the room.
    if (room && this.following) rules.bounds = room;
    rules.zoom *= this.userZoom;
    return rules;
  }

  /** The share of a blend that is still to fade, from 1 to 0. */
  #blendLeft(): number {
    const done = this.#blend ? Math.min(this.#blend.elapsed / this.#options.transition || 0, 1) : 1;
    return 1 - done * done * (3 - 2 * done);
  }

  #place(center: Point): void {
    // A pan takes over from a blend, or the blend's offset would shift the reach of the pan.
    if (this.#blend && !this.following) this.#blend.offset = { x: 0, y: 0 };
    const offset = this.#blend ? scale(this.#blend.offset, this.#blendLeft()) : { x: 0, y: 0 };
    this.#follower.moveTo(subtract(center, offset), this.#rules());
    this.#show();
  }

  #show(): void {
    const { offset, factor } = this.#blend ?? { offset: { x: 0, y: 0 }, factor: 1 };
    const left = this.#blendLeft();
    this.#zoom = this.#follower.zoom(this.#rules()) * factor ** left;
    for (const pair of AXES) {
      const [axis] = pair;
      const wanted = this.#follower.center[axis] + offset[axis] * left;
      this.#center[axis] = clamp(wanted, ...this.#centerRange(pair));
    }
  }
}
