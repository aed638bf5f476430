// A line over the stage that says whether the level is being watched, and whether it is saved.
import { addStyles, button, el, setText } from '../../dom/elements.js';
import type { Shell } from '../../ui/shell.js';
import styles from './status-line.css?inline';

export type Status = {
  text: string;
  isTrouble?: boolean;
  action?: { label: string; run(): void };
};

export function addStatusLine(shell: Shell, statusNow: () => Status): void {
  addStyles(styles, shell.signal);
  const text = el('span', { role: 'status' });
  const action = button('', () => {
    shell.stage.focus();
    statusNow().action?.run();
  });
  const line = el('div', 'fb-card fb-served', text, action);
  shell.messages.prepend(line);
  shell.watch(() => {
    const status = statusNow();
    setText(text, status.text);
    setText(action, status.action?.label ?? '');
    action.toggleAttribute('hidden', !status.action);
    line.classList.toggle('fb-trouble', !!status.isTrouble);
  });
}
