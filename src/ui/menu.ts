import { type Command, commandButton } from './command.js';
import { el } from '../dom/elements.js';
import { icon } from './icons.js';
import type { Shell } from './shell.js';

/** A button that drops a list of commands, with a line between their groups. */
export function createMenu(shell: Shell, label: string, groups: Command[][]): HTMLElement {
  const list = el('div', { class: 'fb-menu', popover: 'auto' });
  const opener = el(
    'button',
    {
      type: 'button',
      class: 'fb-button fb-text-button',
      'aria-label': label,
      title: label,
      'data-word': label,
    },
    icon('more'),
    el('span', 'fb-label', label),
  );
  opener.popoverTargetElement = list;
  const items = (): HTMLElement[] => [...list.querySelectorAll<HTMLElement>('button:enabled')];
  list.addEventListener('beforetoggle', () => {
    const { left, bottom } = opener.getBoundingClientRect();
    Object.assign(list.style, {
      left: `${Math.max(Math.min(left, innerWidth - 290), 4)}px`,
      top: `${bottom + 6}px`,
      maxHeight: `${innerHeight - bottom - 14}px`,
    });
  });
  list.addEventListener('toggle', () => list.matches(':popover-open') && items().at(0)?.focus());
  list.addEventListener('keydown', (event) => {
    const step = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
    if (!step) return;
    event.preventDefault();
    const all = items();
    all.at((all.findIndex((item) => item === event.target) + step) % all.length)?.focus();
  });
  list.addEventListener('click', () => list.hidePopover(), { capture: true });
  for (const group of groups) {
    if (list.firstChild) list.append(el('hr'));
    for (const command of group)
      list.appendChild(commandButton(shell, command, 'text')).dataset.key = command.key ?? '';
  }
  return el('div', {}, opener, list);
}
