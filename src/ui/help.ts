import type { Command } from './command.js';
import { showDialog } from './dialog.js';
import { el } from '../dom/elements.js';
import type { Shell } from './shell.js';
import type { Tip } from './tips.js';

/** `gestures` are what no command stands for, by heading. */
export function showHelp(
  shell: Shell,
  gestures: Record<string, Tip[]>,
  commands: Record<string, Command[]>,
): void {
  const keyed = Object.entries(commands).map(([title, group]): [string, Tip[]] => [
    title,
    group.flatMap(({ key, label }, at): Tip[] =>
      key && group.findIndex((other) => other.label === label) === at ? [[key, label]] : [],
    ),
  ]);
  const sections = [...Object.entries(gestures), ...keyed].map(([title, tips]) => {
    const rows = tips.flatMap(([key, text]) => [
      el('dt', {}, el('kbd', {}, shell.labelOfKey(key))),
      el('dd', {}, text),
    ]);
    return el('section', {}, el('h3', {}, title), el('dl', {}, ...rows));
  });
  showDialog(shell, 'Controls', el('div', 'fb-help', ...sections));
}
