import { button, el } from '../dom/elements.js';
import { icon } from './icons.js';
import type { Shell } from './shell.js';

/** A modal sheet that Escape, its button or a click beside it closes. */
export function showDialog(shell: Pick<Shell, 'root'>, title: string, ...content: Node[]): HTMLDialogElement {
  const close = button('', () => dialog.close(), {
    class: 'fb-button fb-icon-button',
    'aria-label': 'Close',
    title: 'Close (Escape)',
  });
  close.append(icon('close'));
  const header = el('header', {}, el('h2', {}, title), close);
  const dialog = el(
    'dialog',
    { class: 'fb-dialog', 'aria-label': title, closedby: 'any' },
    header,
    ...content,
  );
  dialog.addEventListener('close', () => dialog.remove());
  shell.root.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A card in the middle of the stage. */
export function centerCard(title: string, text: string, ...more: Node[]): HTMLElement {
  return el(
    'div',
    'fb-center',
    el('div', { class: 'fb-card', role: 'alert' }, el('h2', {}, title), el('p', {}, text), ...more),
  );
}
