import type { Point } from '../math/point.js';
import { el, setAttribute } from '../dom/elements.js';
import { icon, type IconName } from './icons.js';
import type { Shell } from './shell.js';

/** One thing that a user can do, by a button or a key. */
export type Command = {
  label: string;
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
  /** What the button shows, where that changes with the state. */
  face?(): { label: string; icon: IconName };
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
  const key = foreign ? event.code.slice(3) : typed;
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
  let shown: string | undefined;
  shell.watch(() => {
    const face = command.face?.() ?? command;
    if (face.label !== shown) {
      shown = face.label;
      button.replaceChildren(icon(face.icon), el('span', 'fb-label', face.label));
      button.title = command.key ? `${face.label} (${command.key})` : face.label;
      button.setAttribute('aria-label', face.label);
    }
    if (command.isOn) setAttribute(button, 'aria-pressed', String(command.isOn()));
    const disabled = command.isEnabled?.() === false;
    if (disabled && document.activeElement === button) shell.stage.focus();
    button.toggleAttribute('disabled', disabled);
  });
  return button;
}
