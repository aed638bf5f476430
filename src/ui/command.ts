import type { Point } from '../math/point.js';
import { el, rootOf, setAttribute } from '../dom/elements.js';
import { icon, type IconName } from './icons.js';
import type { Shell } from './shell.js';

/** One thing that a user can do, by a button or a key. */
export type Command = {
  label: string;
  /** One word that stands for the label where room is short. */
  word?: string;
  /** What it does, where the label leaves a doubt. */
  tip?: string;
  icon: IconName;
  /** Such as `C`, `Escape` or `Ctrl+Shift+Z`. It goes by the letter, not the key's position. */
  key?: string;
  /** Whether holding the key repeats it. */
  repeats?: boolean;
  run(): void;
  /** Makes it a switch. */
  isOn?(): boolean;
  /** When it is false, the button is dimmed and the key does nothing. */
  isEnabled?(): boolean;
  /** A reason dims the button and takes the place of its tip. A press still reaches `run`, which tells it to a finger. */
  whyOff?(): string | undefined;
  /** What the button shows, where that changes with the state. */
  face?(): Pick<Command, 'label' | 'word' | 'icon'>;
};

/** The direction of each arrow key, with y down. */
export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** How a key press is written in `Command.key`. */
export function keyNameOf(event: KeyboardEvent): string {
  // On a layout with no Latin letters, the key's place on a US keyboard stands in.
  const foreign = /^\P{ASCII}$/u.test(event.key) && /^Key/.test(event.code);
  const typed = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // AZERTY has its digits under Shift, with the minus on the 6. Dvorak has its comma on a move key, so that needs Shift.
  const digit =
    typed === '-' || typed === '+' || typed === '?' ? undefined : /^Digit(\d)/.exec(event.code)?.[1];
  const comma = typed === '<' && event.code === 'KeyW' ? ',' : undefined;
  const key = foreign ? event.code.slice(3) : (digit ?? comma ?? typed);
  const control = event.ctrlKey || event.metaKey;
  return `${event.altKey ? 'Alt+' : ''}${control ? 'Ctrl+' : ''}${control && event.shiftKey ? 'Shift+' : ''}${key}`;
}

export function commandButton(
  shell: Shell,
  command: Command,
  style: 'icon' | 'text' = 'icon',
): HTMLButtonElement {
  const button = el('button', { type: 'button', class: `fb-button fb-${style}-button` });
  button.addEventListener('click', (event) => {
    // After a mouse click the keys go back to the game, or Space would press the button again.
    if (event.detail > 0) shell.stage.focus();
    command.run();
  });
  shell.watch(() => {
    const face = command.face?.() ?? command;
    const name = command.key ? `${face.label} (${shell.labelOfKey(command.key)})` : face.label;
    const whyOff = command.whyOff?.();
    const tip = whyOff ?? command.tip;
    const title = tip ? `${name}\n${tip}` : name;
    if (title !== button.title) {
      button.replaceChildren(icon(face.icon), el('span', 'fb-label', face.label));
      button.title = title;
      button.ariaDisabled = whyOff ? 'true' : null;
      button.dataset.word = face.word ?? face.label;
      button.setAttribute('aria-label', face.label);
    }
    if (command.isOn) setAttribute(button, 'aria-pressed', String(command.isOn()));
    const disabled = command.isEnabled?.() === false;
    if (disabled && rootOf(button).activeElement === button) shell.stage.focus();
    button.toggleAttribute('disabled', disabled);
  });
  return button;
}
