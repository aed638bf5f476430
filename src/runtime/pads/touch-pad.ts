import { el } from '../../dom/elements.js';
import type { Point } from '../../math/point.js';
import { type Pad, stickAt } from './pad.js';
import { Thumb } from './thumb.js';

/** The on-screen move stick, jump button and fire button. Dragging from the fire button aims. */
export class TouchPad {
  readonly root: HTMLElement;
  readonly #move: Thumb;
  readonly #jump: Thumb;
  readonly #fire: Thumb;

  constructor(onChange: () => void) {
    this.#move = new Thumb('Move', 'stick', onChange);
    this.#jump = new Thumb('Jump', 'button', onChange);
    this.#fire = new Thumb('Fire', 'button', onChange);
    this.root = el('div', 'fb-pads', this.#move.root, this.#jump.root, this.#fire.root);
  }

  read(): Pad {
    const stickOf = ({ tilt }: Thumb): Point | undefined => tilt && stickAt(tilt.x, tilt.y);
    return {
      move: stickOf(this.#move),
      aim: stickOf(this.#fire),
      jump: !!this.#jump.tilt,
      fire: !!this.#fire.tilt,
    };
  }

  /** A control that goes away lets go. */
  show(stick: boolean, buttons: boolean): void {
    for (const thumb of [this.#move, this.#jump, this.#fire]) {
      const shown = thumb === this.#move ? stick : buttons;
      thumb.root.toggleAttribute('hidden', !shown);
      if (!shown) thumb.release();
    }
  }

  release(): void {
    for (const thumb of [this.#move, this.#jump, this.#fire]) thumb.release();
  }
}
