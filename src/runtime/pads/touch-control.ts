import { el } from '../../dom/elements.js';
import { limitLength, type Point } from '../../math/point.js';

/** Screen pixels of travel for a full tilt. */
const TRAVEL = 40;

/** A round on-screen control that one finger holds and tilts. */
export class TouchControl {
  readonly root: HTMLElement;
  /** Up to 1 long, and missing while no finger is down. */
  tilt?: Point;
  #finger?: { id: number; origin: Point };

  /** A stick tilts from its centre. A button tilts from where it was pressed, so a tap on its rim is no tilt. */
  constructor(name: string, place: 'move' | 'jump' | 'fire' | 'action', onChange: () => void) {
    const kind = place === 'move' ? 'stick' : 'button';
    const attributes = {
      class: `fb-thumb fb-thumb-${place}`,
      role: 'button',
      'aria-label': name,
    };
    const root = (this.root = el('div', attributes, el('span', {}, kind === 'button' && name)));
    const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
      if (this.#finger?.id !== pointerId) return;
      const { x, y } = this.#finger.origin;
      this.#show(limitLength({ x: (clientX - x) / TRAVEL, y: (clientY - y) / TRAVEL }, 1));
      onChange();
    };
    root.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      if (this.#finger) return;
      const { left, top, width, height } = root.getBoundingClientRect();
      const center = { x: left + width / 2, y: top + height / 2 };
      this.#finger = {
        id: event.pointerId,
        origin: kind === 'stick' ? center : { x: event.clientX, y: event.clientY },
      };
      if (event.isTrusted) root.setPointerCapture(event.pointerId);
      follow(event);
    });
    root.addEventListener('pointermove', follow);
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
      root.addEventListener(type, ({ pointerId }) => this.#finger?.id === pointerId && this.release());
    root.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  release(): void {
    if (!this.#finger) return;
    this.#finger = undefined;
    this.#show(undefined);
  }

  #show(tilt: Point | undefined): void {
    this.tilt = tilt;
    this.root.classList.toggle('fb-held', !!tilt);
    for (const axis of ['x', 'y'] as const)
      this.root.style.setProperty(`--fb-${axis}`, String(tilt?.[axis] ?? 0));
  }
}
