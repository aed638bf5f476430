import { FlingboxError } from '../error.js';
import { checkCornerCount, checkLoad } from '../scene/check-load.js';
import { parseScene } from '../scene/parse.js';
import type { Shape } from '../geometry/shape.js';
import type { OutlineFault } from '../geometry/validity.js';
import { clamp, type Point } from '../math/point.js';
import type { Rect } from '../math/rect.js';
import { MAX_COORDINATE } from '../scene/fields.js';
import type { Scene } from '../scene/scene.js';
import { layoutOf } from '../scene/layout.js';
import { addBody, paste, remove, tidyPoint } from './edits.js';
import { figuresOf } from './items.js';

/** In world pixels. `slack` is the world size of a few screen pixels. */
export type Pointer = Point & { shift: boolean; slack: number };

/** What a press has started. */
export type Drag = { move(pointer: Pointer): void; end?(pointer: Pointer): void };
export type Tool = (editor: Editor, pointer: Pointer) => Drag | undefined;

export type NewProp = Point & { shape: Shape };

/** Where the scene lives. While it runs, `drop` takes new props in place of the scene. `refuse` hears why a change was not made. */
export type Host = { scene: Scene; drop?: (prop: NewProp) => void; refuse?: (cause: string) => void };

/** What a gesture shows before it is part of the scene. */
type Sketch = { prop?: NewProp; area?: Rect; path?: Point[]; fault?: OutlineFault };

type Step = { scene: Scene; selection: ReadonlySet<number> };

const MAX_STEPS = 500;

/** The selection, the gesture in progress, and undo. One gesture is one step. */
export class Editor {
  selection: ReadonlySet<number> = new Set();
  sketch: Sketch = {};
  snapping = false;
  #undo: Step[] = [];
  #redo: Step[] = [];
  #gesture?: { before: Step; drag?: Drag };
  #copied?: Step & { pastes: number };

  constructor(readonly host: Host) {}

  get scene(): Scene {
    return this.host.scene;
  }

  get canUndo(): boolean {
    return this.#undo.length > 0 || !!this.sketch.path;
  }

  get canRedo(): boolean {
    return this.#redo.length > 0;
  }

  /** A quarter of a tile. */
  get gridSize(): number {
    return (this.scene.map?.cellWidth ?? this.scene.tiles?.size ?? layoutOf(this.scene).cellWidth) / 4;
  }

  snap(point: Point): Point {
    const size = this.snapping ? this.gridSize : 0;
    const onGrid = (value: number): number =>
      clamp(size ? Math.round(value / size) * size : value, -MAX_COORDINATE / 2, MAX_COORDINATE / 2);
    return tidyPoint({ x: onGrid(point.x), y: onGrid(point.y) });
  }

  press(tool: Tool, pointer: Pointer): void {
    this.finish();
    const gesture: { before: Step; drag?: Drag } = (this.#gesture = { before: this.#step() });
    gesture.drag = tool(this, pointer);
  }

  move(pointer: Pointer): void {
    this.#gesture?.drag?.move(pointer);
  }

  release(pointer: Pointer): void {
    this.#gesture?.drag?.end?.(pointer);
    this.finish();
  }

  /** Shows a scene as part of the present gesture, or of a new one. */
  change(scene: Scene | undefined): void {
    this.#gesture ??= { before: this.#step() };
    if (scene && this.#fits(scene)) this.host.scene = scene;
  }

  /** A scene past a limit could be neither played nor opened again. */
  #fits(scene: Scene): boolean {
    try {
      checkCornerCount(scene);
      checkLoad(scene);
      return true;
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
      this.host.refuse?.(error.message);
      return false;
    }
  }

  /** For typed values. One that a scene cannot hold is ignored, so that every scene saved can be opened. */
  changeIfValid(scene: Scene): void {
    try {
      parseScene({
        ...scene,
        map: undefined,
        tiles: undefined,
        bodies: scene.bodies.map((body) => (body.kind === 'prop' ? { ...body, picture: undefined } : body)),
      });
    } catch (error) {
      if (error instanceof FlingboxError) return;
      throw error;
    }
    this.change(scene);
  }

  /** Ends the gesture, as one step if it changed anything. */
  finish(): void {
    const before = this.#gesture?.before;
    this.#gesture = undefined;
    if (!before || before.scene === this.scene) return;
    this.#undo = [...this.#undo.slice(1 - MAX_STEPS), before];
    this.#redo = [];
  }

  /** A whole step at once. */
  apply(scene: Scene, selection: Iterable<number> = this.selection): void {
    this.cancel();
    this.change(scene);
    this.selection = new Set(selection);
    this.finish();
  }

  addProp(prop: NewProp): void {
    const scene = addBody(this.scene, { kind: 'prop', ...prop });
    if (!this.#fits(scene)) return;
    if (this.host.drop) return this.host.drop(prop);
    this.change(scene);
    this.selection = new Set([this.scene.bodies[this.scene.bodies.length - 1].id]);
  }

  /** Takes back the gesture or the sketch in progress. Returns whether there was one. */
  cancel(): boolean {
    const wasBusy = !!this.#gesture || !!this.sketch.path;
    if (this.#gesture) this.#restore(this.#gesture.before);
    this.#gesture = undefined;
    this.sketch = {};
    return wasBusy;
  }

  undo(): void {
    this.#travel(this.#undo, this.#redo);
  }

  redo(): void {
    this.#travel(this.#redo, this.#undo);
  }

  /** For another scene. What was copied can still be pasted into it. */
  forget(): void {
    this.#undo = [];
    this.#redo = [];
    this.#gesture = undefined;
    this.sketch = {};
    this.selection = new Set();
  }

  selectAll(): void {
    this.selection = new Set(figuresOf(this.scene).map(({ id }) => id));
  }

  removeSelection(): void {
    this.cancel();
    if (this.selection.size) this.apply(remove(this.scene, this.selection), []);
  }

  copy(): void {
    this.#copied = { ...this.#step(), pastes: 0 };
  }

  paste(): void {
    if (this.#copied) this.#pasteFrom(this.#copied, ++this.#copied.pastes);
  }

  duplicate(): void {
    this.cancel();
    this.#pasteFrom(this.#step(), 1);
  }

  #pasteFrom({ scene, selection }: Step, times: number): void {
    this.cancel();
    const offset = 2 * this.gridSize * times;
    const [pasted, ids] = paste(this.scene, scene, selection, { x: offset, y: offset });
    if (ids.length) this.apply(pasted, ids);
  }

  #step(): Step {
    return { scene: this.scene, selection: this.selection };
  }

  #travel(from: Step[], to: Step[]): void {
    const step = this.cancel() ? undefined : from.pop();
    if (!step) return;
    to.push(this.#step());
    this.#restore(step);
  }

  /** The camera's feel stays outside undo. Its rooms are part of the level, so they do not. */
  #restore({ scene, selection }: Step): void {
    const { rooms, ...feel } = this.scene.camera;
    const camera =
      rooms === scene.camera.rooms
        ? this.scene.camera
        : { ...feel, ...(scene.camera.rooms && { rooms: scene.camera.rooms }) };
    if (scene !== this.scene) this.host.scene = camera === scene.camera ? scene : { ...scene, camera };
    this.selection = selection;
  }
}
