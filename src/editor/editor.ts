import { FlingboxError, reasonOf } from '../error.js';
import type { Shape } from '../geometry/shape.js';
import type { OutlineFault } from '../geometry/validity.js';
import { clamp, type Point } from '../math/point.js';
import type { Rect } from '../math/rect.js';
import { MAX_COORDINATE } from '../scene/fields.js';
import { isSpan } from '../scene/parts.js';
import { layoutOf } from '../scene/layout.js';
import { checkChange } from '../scene/parse.js';
import type { Scene } from '../scene/scene.js';
import { Clipboard } from './clipboard.js';
import { addBody, remove, tidyPoint } from './edits.js';
import { differForUndo, History, type Step, withFeelOf } from './history.js';
import { withoutDroppedImages } from './images.js';
import { figuresOf } from './items.js';

/** In world pixels. `slack` is the world size of a few screen pixels. */
export type Pointer = Point & { shift: boolean; slack: number };

/** What a press has started. */
export type Drag = { move(pointer: Pointer): void; end?(pointer: Pointer): void };
export type Tool = (editor: Editor, pointer: Pointer) => Drag | undefined;

export type NewProp = Point & { shape: Shape };

/** The running world. What is drawn into it is no part of the scene, and so has an undo of its own. */
export type Playground = {
  drop(prop: NewProp): void;
  /** Whether the latest step is a drop, and not a change to the scene. */
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
};

/** Where the scene lives. */
export type Host = {
  scene: Scene;
  /** While the scene runs, this takes new props in place of it. */
  playground?: Playground;
  /** The part of the world that shows. */
  view?: Rect;
  lookAt?(point: Point): void;
  /** Tells the user why a change was not made as asked. */
  tell?(message: string): void;
};

/** What a gesture shows before it is part of the scene. */
type Sketch = { prop?: NewProp; area?: Rect; path?: Point[]; fault?: OutlineFault; isFreehand?: boolean };
type Gesture = { before: Step; sketch: Sketch; drag?: Drag; pointer?: Pointer };

/** The selection, the gesture in progress, and undo. One gesture is one step, and every scene that it makes is sound. */
export class Editor {
  selection: ReadonlySet<number> = new Set();
  sketch: Sketch = {};
  snapping = false;
  readonly clipboard: Clipboard = new Clipboard(this);
  #history = new History();
  /** The scene as the last step left it. */
  #settled: Scene;
  #gesture?: Gesture;
  #undoneSketches: Sketch[] = [];

  constructor(readonly host: Host) {
    this.#settled = host.scene;
  }

  get scene(): Scene {
    return this.host.scene;
  }

  /** The scenes that undo leads to, the latest first. */
  get pastScenes(): Scene[] {
    return this.#history.past.map(({ scene }) => scene).reverse();
  }

  get canUndo(): boolean {
    if (this.host.playground?.canUndo) return true;
    return this.#history.past.length > 0 || !!this.sketch.path || differForUndo(this.#settled, this.scene);
  }

  get canRedo(): boolean {
    if (this.#undoneSketches.length || this.host.playground?.canRedo) return true;
    return this.#history.future.length > 0 && !this.sketch.path && !differForUndo(this.#settled, this.scene);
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
    const gesture = this.#begin();
    gesture.pointer = pointer;
    this.#reporting(() => (gesture.drag = tool(this, pointer)));
  }

  move(pointer: Pointer): void {
    if (this.#gesture?.pointer) this.#gesture.pointer = pointer;
    this.#reporting(() => this.#gesture?.drag?.move(pointer));
  }

  release(pointer: Pointer): void {
    this.#reporting(() => this.#gesture?.drag?.end?.(pointer));
    this.finish();
  }

  /** Ends a press that is still down, as if it were released where it last was. */
  letGo(): void {
    if (this.#gesture?.pointer) this.release(this.#gesture.pointer);
  }

  /** Shows a scene as part of the present gesture, or of a new one. The user is told if it is refused. */
  change(scene: Scene | undefined, selection?: Iterable<number>): void {
    this.#reporting(() => {
      if (scene) this.#show(scene);
      if (selection) this.selection = new Set(selection);
    });
  }

  /** For a form's value. It throws a refusal, so that the form can show the reason. `done` ends the step. */
  enter(scene: Scene, done: boolean): void {
    try {
      this.#show(scene);
    } finally {
      if (done) this.finish();
    }
  }

  /** Ends the gesture, as one step if it changed anything. So does a change that was made outside the editor. */
  finish(): void {
    const before = this.#gesture?.before ?? { scene: this.#settled, selection: this.selection };
    this.#gesture = undefined;
    this.#settled = this.scene;
    if (differForUndo(before.scene, this.scene)) this.#history.add(before);
  }

  /** A whole step at once. */
  apply(scene: Scene, selection: Iterable<number> = this.selection): void {
    this.cancel();
    this.change(scene, selection);
    this.finish();
  }

  addProp(prop: NewProp): void {
    this.#reporting(() => {
      const scene = addBody(this.scene, { kind: 'prop', ...prop });
      const { playground } = this.host;
      if (!playground) return this.change(scene, [scene.bodies[scene.bodies.length - 1].id]);
      checkChange(this.scene, scene);
      playground.drop(prop);
    });
  }

  /** Takes back the press in progress, but not the corners placed before it. Returns whether there was one. */
  cancelGesture(): boolean {
    const gesture = this.#gesture;
    if (!gesture) return false;
    this.#gesture = undefined;
    this.sketch = gesture.sketch;
    this.#restore(gesture.before);
    return true;
  }

  /** Takes back the gesture and the sketch in progress. Returns whether there was either. */
  cancel(): boolean {
    const wasBusy = this.cancelGesture() || !!this.sketch.path;
    this.sketch = {};
    this.#undoneSketches = [];
    return wasBusy;
  }

  /** While corners are being placed, each is a step. */
  undo(): void {
    if (this.cancelGesture()) return;
    this.finish();
    const { path, isFreehand } = this.sketch;
    if (!path) {
      this.#undoneSketches = [];
      if (this.host.playground?.canUndo) return this.host.playground.undo();
      return this.#restore(this.#history.back(this.#step()));
    }
    this.#undoneSketches.push(this.sketch);
    this.sketch = path.length > 1 && !isFreehand ? { path: path.slice(0, -1) } : {};
  }

  redo(): void {
    if (this.cancelGesture()) return;
    this.finish();
    const sketch = this.#undoneSketches.pop();
    if (sketch) this.sketch = sketch;
    else if (this.sketch.path) return;
    else if (this.host.playground?.canRedo) this.host.playground.redo();
    else this.#restore(this.#history.forward(this.#step()));
  }

  /** For another scene. */
  forget(): void {
    this.#history = new History();
    this.#settled = this.scene;
    this.#gesture = undefined;
    this.clipboard.leaveScene();
    this.selection = new Set();
    this.cancel();
  }

  selectAll(): void {
    this.selection = new Set(
      [...figuresOf(this.scene), ...this.scene.joints.filter(isSpan)].map(({ id }) => id),
    );
  }

  removeSelection(): void {
    this.cancel();
    if (this.selection.size) this.apply(remove(this.scene, this.selection), []);
  }

  #begin(): Gesture {
    if (this.#gesture) return this.#gesture;
    this.finish();
    this.#undoneSketches = [];
    return (this.#gesture = { before: this.#step(), sketch: this.sketch });
  }

  #show(scene: Scene): void {
    this.#begin();
    if (scene === this.scene) return;
    checkChange(this.scene, scene);
    this.host.scene = withoutDroppedImages(this.scene, scene);
  }

  #reporting(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
      this.host.tell?.(`A scene cannot hold that: ${reasonOf(error)}.`);
    }
  }

  #step(): Step {
    return { scene: this.scene, selection: this.selection };
  }

  #restore(step: Step | undefined): void {
    if (!step) return;
    if (step.scene !== this.scene) this.host.scene = withFeelOf(this.scene, step.scene);
    this.#settled = this.scene;
    this.selection = step.selection;
  }
}
