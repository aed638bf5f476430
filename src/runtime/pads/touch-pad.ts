import type { Sides } from '../../camera/options.js';
import { addStyles, el } from '../../dom/elements.js';
import type { Point } from '../../math/point.js';
import type { Size } from '../../math/rect.js';
import type { Action } from '../controls/actions.js';
import { heldOf } from '../controls/held-actions.js';
import type { Surface } from '../surface.js';
import { type Pad, stickAt } from './pad.js';
import styles from './pads.css?inline';
import { TouchControl } from './touch-control.js';

/** Which of the controls a scene has a use for. */
export type Shown = Record<'stick' | 'jump' | 'fire' | 'dash' | 'actions', boolean>;

/** The on-screen move stick, and the buttons for jump, fire, dash and a game's actions. Dragging from the fire button aims. */
export class TouchPad {
  readonly #stage: HTMLElement;
  readonly #move: TouchControl;
  readonly #jump: TouchControl;
  readonly #fire: TouchControl;
  readonly #dash: TouchControl;
  readonly #actions = new Map<Action, TouchControl>();
  #shown = '';
  /** Measuring needs a layout, so it is kept for as long as the stage and the controls stay the same. */
  #covered = { key: '', edges: {} };

  constructor({ overlay, signal }: Surface, actions: readonly Action[], onChange: () => void) {
    this.#stage = overlay;
    this.#move = new TouchControl('Move', 'move', onChange);
    this.#jump = new TouchControl('Jump', 'jump', onChange);
    this.#fire = new TouchControl('Fire', 'fire', onChange);
    this.#dash = new TouchControl('Dash', 'action', onChange);
    for (const action of actions)
      if (action.touch) this.#actions.set(action, new TouchControl(action.touch, 'action', onChange));
    const row = el(
      'div',
      'fb-actions',
      this.#dash.root,
      ...Array.from(this.#actions.values(), ({ root }) => root),
    );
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
      dash: !!this.#dash.tilt,
      actions: heldOf([...this.#actions.keys()], (action) => !!this.#actions.get(action)?.tilt),
    };
  }

  /** A control that goes away lets go. */
  show({ stick, jump, fire, dash, actions }: Shown): void {
    this.#shown = [stick, jump, fire, dash, actions].join();
    const toggle = (control: TouchControl, shown: boolean): void => {
      control.root.toggleAttribute('hidden', !shown);
      if (!shown) control.release();
    };
    toggle(this.#move, stick);
    toggle(this.#jump, jump);
    toggle(this.#fire, fire);
    toggle(this.#dash, dash && ![...this.#actions.keys()].some(({ name }) => name === 'dash'));
    for (const control of this.#actions.values()) toggle(control, actions);
  }

  release(): void {
    for (const control of [this.#move, ...this.#buttons()]) control.release();
  }

  /** A strip along the foot of the stage, or one at each side, whichever takes less of it. */
  coveredIn({ width, height }: Size): Partial<Sides<number>> {
    const key = [width, height, this.#shown].join();
    if (key === this.#covered.key) return this.#covered.edges;
    const stage = this.#stage.getBoundingClientRect();
    const reach = (controls: TouchControl[], from: (box: DOMRect) => number): number =>
      Math.max(
        0,
        ...controls.filter(({ root }) => !root.hidden).map(({ root }) => from(root.getBoundingClientRect())),
      );
    const bottom = reach([this.#move, ...this.#buttons()], ({ top }) => stage.bottom - top);
    const left = reach([this.#move], ({ right }) => right - stage.left);
    const right = reach(this.#buttons(), ({ left }) => stage.right - left);
    this.#covered = { key, edges: bottom / height < (left + right) / width ? { bottom } : { left, right } };
    return this.#covered.edges;
  }

  #buttons(): TouchControl[] {
    return [this.#jump, this.#fire, this.#dash, ...this.#actions.values()];
  }
}
