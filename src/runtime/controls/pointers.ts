import { clamp, type Point, subtract } from '../../math/point.js';
import { contains } from '../../math/rect.js';
import type { Pane } from '../../render/world-renderer.js';
import type { Surface } from '../surface.js';

/** A pointer at one instant. It keeps its place on the screen, since the world moves under it. */
export type ScreenPointer = {
  /** In the pane's screen pixels. */
  screen: Point;
  pane: number;
  /** Milliseconds. */
  time: number;
  button: 'left' | 'middle' | 'right';
  shift: boolean;
  touch: boolean;
};

/** What a press has started. It is cancelled when the pointer or the focus is lost. */
export type Gesture = {
  move?(pointer: ScreenPointer): void;
  end(pointer: ScreenPointer, cancelled: boolean): void;
};

type PointerHandlers = {
  panes(): readonly Pane[];
  press(pointer: ScreenPointer): Gesture | undefined;
  canZoom(): boolean;
  zoom(pointer: ScreenPointer, factor: number): void;
};

const BUTTONS = ['left', 'middle', 'right'] as const;
const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
/** Zoom doubles with this many pixels of wheel travel. */
const WHEEL_OCTAVE = 500;
/** Pixels for each `deltaMode`: pixels, lines, pages. */
const WHEEL_UNITS = [1, 33, 400];

/** Turns mouse, pen and touch events into gestures. */
export class Pointers {
  /** Where the mouse or pen last was over the picture. */
  hover?: ScreenPointer;
  readonly #active = new Map<number, { gesture: Gesture; pointer: ScreenPointer }>();
  /** The last event of each pointer that is down, and of the one that hovers. */
  readonly #lastEvents = new Map<number, PointerEvent>();
  #paneCount = 1;

  constructor(
    private readonly surface: Surface,
    private readonly handlers: PointerHandlers,
  ) {
    const { overlay, signal } = surface;
    overlay.addEventListener('pointerdown', (event) => this.#down(event), { signal });
    overlay.addEventListener('pointermove', (event) => this.#move(event), { signal });
    overlay.addEventListener('pointerup', (event) => this.#finish(event.pointerId, event), { signal });
    for (const type of ['pointercancel', 'lostpointercapture'] as const) {
      overlay.addEventListener(type, (event) => this.#finish(event.pointerId), { signal });
    }
    overlay.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    overlay.addEventListener('wheel', (event) => this.#wheel(event), { signal, passive: false });
    window.addEventListener('blur', () => this.cancelAll(), { signal });
    // Shift may go down or up while the mouse lies still.
    const noteShift = ({ shiftKey }: KeyboardEvent): void => {
      this.hover &&= { ...this.hover, shift: shiftKey };
    };
    for (const type of ['keydown', 'keyup'] as const)
      window.addEventListener(type, noteShift, { signal, capture: true });
  }

  get busy(): boolean {
    return this.#active.size > 0;
  }

  /** Call after each frame. A pointer at rest sends no event when the view splits or joins under it. */
  followPanes(): void {
    const { length } = this.handlers.panes();
    if (length !== this.#paneCount) for (const event of this.#lastEvents.values()) this.#place(event);
    this.#paneCount = length;
  }

  cancelAll(): void {
    for (const id of [...this.#active.keys()]) this.#finish(id);
  }

  /** A gesture stays with the pane and the button that it started with. */
  pointerOf(event: MouseEvent, start?: ScreenPointer): ScreenPointer {
    const { overlay } = this.surface;
    // The ratio covers a host page that scales the picture with a transform.
    const box = overlay.getBoundingClientRect();
    const ratio = Math.abs(box.width - overlay.clientWidth) < 1 ? 1 : overlay.clientWidth / box.width;
    const point = { x: (event.clientX - box.left) * ratio, y: (event.clientY - box.top) * ratio };
    const panes = this.handlers.panes();
    const under = panes.findIndex(({ area }) => contains(area, point));
    const pane = Math.min(start?.pane ?? Math.max(under, 0), panes.length - 1);
    return {
      screen: subtract(point, panes[pane].area),
      pane,
      time: event.timeStamp,
      button: start?.button ?? BUTTONS[event.button] ?? 'left',
      shift: event.shiftKey,
      touch: 'pointerType' in event && event.pointerType === 'touch',
    };
  }

  #down(event: PointerEvent): void {
    if (event.button > 2) return;
    event.preventDefault();
    this.surface.element.focus({ preventScroll: true });
    this.#finish(event.pointerId);
    const pointer = this.pointerOf(event);
    this.hover = pointer.touch ? undefined : pointer;
    const gesture = this.handlers.press(pointer);
    if (!gesture) return;
    this.#lastEvents.set(event.pointerId, event);
    this.#active.set(event.pointerId, { gesture, pointer });
    if (event.isTrusted) this.surface.overlay.setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const active = this.#active.get(event.pointerId);
    // While another button stays down, letting go of this one comes as a move.
    if (
      active &&
      event.button >= 0 &&
      event.isTrusted &&
      !(event.buttons & BUTTON_BITS[active.pointer.button])
    )
      this.#finish(event.pointerId, event);
    this.#place(event);
  }

  #place(event: PointerEvent): void {
    const active = this.#active.get(event.pointerId);
    const pointer = this.pointerOf(event, active?.pointer);
    if (!pointer.touch) this.hover = pointer;
    if (active || !pointer.touch) this.#lastEvents.set(event.pointerId, event);
    if (!active) return;
    active.pointer = pointer;
    active.gesture.move?.(pointer);
  }

  #finish(id: number, release?: PointerEvent): void {
    const active = this.#active.get(id);
    this.#active.delete(id);
    if (active?.pointer.touch) this.#lastEvents.delete(id);
    active?.gesture.end(release ? this.pointerOf(release, active.pointer) : active.pointer, !release);
  }

  #wheel(event: WheelEvent): void {
    if (!this.handlers.canZoom()) return;
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl, in far smaller steps.
    const pixels = event.deltaY * WHEEL_UNITS[event.deltaMode] * (event.ctrlKey ? 5 : 1);
    this.handlers.zoom(this.pointerOf(event), 2 ** clamp(-pixels / WHEEL_OCTAVE, -2, 2));
  }
}
