import { el } from '../../dom/elements.js';
import { clamp, type Point, scale } from '../../math/point.js';
import { ARROWS } from '../../ui/command.js';
import { handleAt } from './handles.js';
import type { PolygonLab } from './lab.js';
import { type Hover, paintLab } from './paint.js';
import { fitView, toLab, type View } from './view.js';

/** Screen pixels by which a press may miss a handle. */
const REACH = { mouse: 14, touch: 22 };

/** The lab's canvas, and the pointers and keys that work on it. */
export class Board {
  readonly canvas = el('canvas', {
    tabindex: 0,
    role: 'application',
    'aria-label': 'Two outlines. The arrow keys move B',
  });
  #view?: View;
  #hover?: Point;
  /** The one pointer that is down. Further fingers are ignored. */
  #pointer?: number;
  /** What the picture was last made from. A lab at rest is not painted again. */
  #painted: unknown[] = [];

  constructor(
    private readonly lab: PolygonLab,
    signal: AbortSignal,
  ) {
    const { canvas } = this;
    canvas.addEventListener('pointerdown', (event) => this.#down(event));
    canvas.addEventListener('pointermove', (event) => this.#move(event));
    canvas.addEventListener('pointerleave', () => (this.#hover = undefined));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      canvas.addEventListener(type, ({ pointerId }) => {
        if (pointerId === this.#pointer) this.#lift(type === 'pointercancel');
      });
    }
    canvas.addEventListener('contextrestored', () => (this.#painted = []));

    window.addEventListener('blur', () => this.#lift(true), { signal });
  }

  /** Brings both outlines into view at the next paint. */
  refit(): void {
    this.#view = undefined;
  }

  paint(): void {
    const { canvas, lab } = this;
    const brush = canvas.getContext('2d');
    const view = this.#fitted();
    const state = [
      view,
      devicePixelRatio,
      this.#hover,
      lab.pair,
      lab.tool,
      lab.sketch,
      lab.sketch?.points.length,
    ];
    if (!brush || !view.zoom || state.every((part, at) => part === this.#painted[at])) return;
    this.#painted = state;
    const [width, height] = [view.width, view.height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    brush.setTransform(width / view.width, 0, 0, height / view.height, 0, 0);
    const point = this.#hover;
    const hover: Hover | undefined = point && {
      point,
      handle: lab.sketch
        ? undefined
        : handleAt(lab.pair, lab.tool, toLab(view, point), REACH.mouse / view.zoom),
    };
    canvas.style.cursor = hover?.handle ? 'pointer' : 'crosshair';
    paintLab(brush, view, lab, hover);
  }

  /** The view holds still between resizes, so that nothing slides from under a pointer. */
  #fitted(): View {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (this.#view?.width !== width || this.#view.height !== height)
      this.#view = fitView({ width, height }, this.lab.pair);
    return this.#view;
  }

  /** Held inside the canvas, so that nothing can be dragged out of reach. */
  #pointOf({ offsetX, offsetY }: PointerEvent): Point {
    const { width, height } = this.#fitted();
    return { x: clamp(offsetX, 0, width), y: clamp(offsetY, 0, height) };
  }

  #down(event: PointerEvent): void {
    if (event.button !== 0 || this.#pointer !== undefined) return;
    this.#pointer = event.pointerId;
    if (event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
    this.canvas.focus({ preventScroll: true });
    const view = this.#fitted();
    const reach = REACH[event.pointerType === 'touch' ? 'touch' : 'mouse'] / view.zoom;
    this.lab.press(toLab(view, this.#pointOf(event)), reach);
  }

  #move(event: PointerEvent): void {
    const point = this.#pointOf(event);
    this.#hover = event.pointerType === 'touch' ? undefined : point;
    if (event.pointerId === this.#pointer) this.lab.drag(toLab(this.#fitted(), point));
  }

  /** A lost pointer takes its drag back, but does not cost a whole sketch. */
  #lift(lost: boolean): void {
    this.#pointer = undefined;
    if (lost && !this.lab.sketch) this.lab.cancel();
    else this.lab.release();
  }

  key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const step = event.shiftKey ? 10 : 1;
    if (event.key === 'Enter') this.lab.finishSketch();
    if (!arrow || this.lab.sketch) return;
    event.preventDefault();
    this.lab.nudge(scale(arrow, step));
  }
}
