import { MAX_CORNERS } from '../../geometry/validity.js';
import { distance, type Point, subtract } from '../../math/point.js';
import { type Handle, handleAt, type Tool } from './handles.js';
import { moved, type Outline, outlineOf, type Pair, pivotOf, turned, type Which } from './outline.js';
import { PRESETS } from './presets.js';
import { judge, type Verdict } from './verdict.js';

/** An outline that is being drawn, and the one that it will replace. */
export type Sketch = { which: Which; points: Point[] };
type Drag = (to: Point) => void;

/** The polygon lab's state. Points and reaches are in the lab's own pixels. */
export class PolygonLab {
  tool: Tool = 'move';
  sketch?: Sketch;
  #gesture?: { before: Pair; drag?: Drag };
  readonly #earlier: Pair[] = [];
  #later: Pair[] = [];
  #judged?: { pair: Pair; verdict: Verdict };

  constructor(public pair: Pair = PRESETS[0].pair) {}

  /** The outlines without the gesture under way. */
  get settled(): Pair {
    return this.#gesture?.before ?? this.pair;
  }

  get verdict(): Verdict {
    if (this.#judged?.pair !== this.pair) this.#judged = { pair: this.pair, verdict: judge(this.pair) };
    return this.#judged.verdict;
  }

  /** It sits on B's first corner. */
  get marker(): Point {
    return this.pair[1].points[0];
  }

  get canFinish(): boolean {
    return (this.sketch?.points.length ?? 0) >= 3;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#later.length > 0;
  }

  load(pair: Pair): void {
    this.cancel();
    const before = this.pair;
    this.pair = pair;
    this.#keep(before);
  }

  /** Takes back a sketch's last corner, or else the last gesture, drawing or preset. */
  undo(): void {
    if (this.sketch?.points.pop()) return;
    if (this.sketch ?? this.#gesture) this.cancel();
    else this.#travel(this.#earlier, this.#later);
  }

  redo(): void {
    if (!this.sketch && !this.#gesture) this.#travel(this.#later, this.#earlier);
  }

  use(tool: Tool): void {
    this.cancel();
    this.tool = tool;
  }

  startSketch(which: Which): void {
    this.use('move');
    this.sketch = { which, points: [] };
  }

  finishSketch(): void {
    if (!this.sketch || !this.canFinish) return;
    const { which, points } = this.sketch;
    const before = this.pair;
    this.#set(which, outlineOf(points, which));
    this.#keep(before);
    this.sketch = this.#gesture = undefined;
  }

  /** `reach` is how far a press may miss a handle. */
  press(point: Point, reach: number): void {
    const before = this.pair;
    if (this.sketch) return this.#sketchFrom(this.sketch, point, reach);
    const handle = handleAt(before, this.tool, point, reach);
    if (!handle && this.tool === 'move') {
      this.#gesture = { before, drag: (to) => this.#set(1, moved(this.pair[1], subtract(to, this.marker))) };
      this.drag(point);
    } else if (handle && this.tool === 'remove') {
      this.#gesture = { before };
      this.#removeCorner(handle);
    } else if (handle) {
      this.#gesture = { before, drag: this.#grab(handle, point) };
    }
  }

  drag(to: Point): void {
    this.#gesture?.drag?.(to);
  }

  release(): void {
    if (this.#gesture) this.#keep(this.#gesture.before);
    this.#gesture = undefined;
  }

  /** Takes back the gesture under way, and gives up any sketch. */
  cancel(): void {
    this.pair = this.settled;
    this.sketch = this.#gesture = undefined;
  }

  /** Moves B. */
  nudge(by: Point): void {
    const before = this.pair;
    this.#set(1, moved(before[1], by));
    if (!this.#gesture) this.#keep(before);
  }

  #keep(before: Pair): void {
    if (before === this.pair) return;
    this.#earlier.push(before);
    this.#later = [];
  }

  #travel(from: Pair[], to: Pair[]): void {
    const pair = from.pop();
    if (!pair) return;
    to.push(this.pair);
    this.pair = pair;
  }

  #set(which: Which, outline: Outline): void {
    this.pair = which ? [this.pair[0], outline] : [outline, this.pair[1]];
  }

  #splice(which: Which, index: number, count: number, ...corners: Point[]): void {
    const points = [...this.pair[which].points];
    points.splice(index, count, ...corners);
    this.#set(which, { ...this.pair[which], points });
  }

  #removeCorner({ which, index }: Handle): void {
    if (this.pair[which].points.length > 3) this.#splice(which, index, 1);
  }

  #grab({ kind, which, index, at }: Handle, from: Point): Drag | undefined {
    const start = this.pair[which];
    if (kind === 'corner') return (to) => this.#splice(which, index, 1, to);
    if (kind === 'grip') return (to) => this.#set(which, moved(start, subtract(to, from)));
    if (kind === 'knob') {
      const pivot = pivotOf(start);
      const bearing = ({ x, y }: Point): number => Math.atan2(y - pivot.y, x - pivot.x);
      return (to) => this.#set(which, turned(start, bearing(to) - bearing(from)));
    }
    if (start.points.length >= MAX_CORNERS) return undefined;
    this.#splice(which, index + 1, 0, at);
    return (to) => this.#splice(which, index + 1, 1, to);
  }

  /** A press places one corner and a drag leaves a trail of them. Either closes the outline at its start. */
  #sketchFrom({ points }: Sketch, from: Point, reach: number): void {
    const drag: Drag = (to) => {
      const last = points.at(-1);
      if (this.canFinish && distance(to, points[0]) <= reach) this.finishSketch();
      else if (points.length < MAX_CORNERS && (!last || distance(to, last) > reach)) points.push(to);
    };
    this.#gesture = { before: this.pair, drag };
    drag(from);
  }
}
