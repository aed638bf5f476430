import { addStyles, el } from '../../dom/elements.js';
import type { Point } from '../../math/point.js';
import type { Action } from '../controls/actions.js';
import { heldOf } from '../controls/held-actions.js';
import type { Surface } from '../surface.js';
import { type Pad, stickAt } from './pad.js';
import styles from './pads.css?inline';
import { TouchControl } from './touch-control.js';

/** Which of the controls a scene has a use for. */
export type Shown = Record<'stick' | 'jump' | 'fire' | 'actions', boolean>;

/** The on-screen move stick, and the buttons for jump, fire and a game's actions. Dragging from the fire button aims. */
export class TouchPad {
  readonly #move: TouchControl;
  readonly #jump: TouchControl;
  readonly #fire: TouchControl;
  readonly #actions = new Map<Action, TouchControl>();

  constructor({ overlay, signal }: Surface, actions: readonly Action[], onChange: () => void) {
    this.#move = new TouchControl('Move', 'move', onChange);
    this.#jump = new TouchControl('Jump', 'jump', onChange);
    this.#fire = new TouchControl('Fire', 'fire', onChange);
    for (const action of actions)
      if (action.touch) this.#actions.set(action, new TouchControl(action.touch, 'action', onChange));
    const row = el('div', 'fb-actions', ...Array.from(this.#actions.values(), ({ root }) => root));
    const root = el('div', 'fb-pads', this.#move.root, this.#jump.root, this.#fire.root, row);
    addStyles(styles, signal);
    overlay.after(root);
    signal.addEventListener('abort', () => root.remove());
  }

  read(): Pad {
    const stickOf = ({ tilt }: TouchControl): Point | undefined => tilt && stickAt(tilt.x, tilt.y);
    return {
      move: stickOf(this.#move),
      aim: stickOf(this.#fire),
      jump: !!this.#jump.tilt,
      fire: !!this.#fire.tilt,
      actions: heldOf([...this.#actions.keys()], (action) => !!this.#actions.get(action)?.tilt),
    };
  }

  /** A control that goes away lets go. */
  show({ stick, jump, fire, actions }: Shown): void {
    const toggle = (control: TouchControl, shown: boolean): void => {
      control.root.toggleAttribute('hidden', !shown);
      if (!shown) control.release();
    };
    toggle(this.#move, stick);
    toggle(this.#jump, jump);
    toggle(this.#fire, fire);
    for (const control of this.#actions.values()) toggle(control, actions);
  }

  release(): void {
    for (const control of [this.#move, this.#jump, this.#fire, ...this.#actions.values()]) control.release();
  }
}
