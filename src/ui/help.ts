import type { Command } from './command.js';
import { showDialog } from './dialog.js';
import { el } from './dom.js';
import type { Shell } from './shell.js';

/** What to press, and what it does. */
export type Tip = readonly [string, string];

const GESTURES: Record<string, Tip[]> = {
  Playing: [
    ['W A S D', 'Move. The arrows work too'],
    ['Space', 'Jump, over trees'],
    ['Click', 'Shoot at the pointer'],
    ['Drag', 'Grab a prop, and let go to fling it'],
    ['Right-drag', 'Grab enemies and the player. Or hold Shift'],
    ['Wheel', 'Zoom. Or pinch'],
    ['Middle-drag', 'Look around. Or drag with two fingers'],
    ['Drop a file', 'Open a map, a scene or a recording'],
    ['Gamepad', 'Left stick moves, right stick shoots, A jumps'],
  ],
};

export function showHelp(shell: Shell, commands: Record<string, Command[]>): void {
  const keyed = Object.entries(commands).map(([title, group]): [string, Tip[]] => [
    title,
    group.flatMap(({ key, label }, at): Tip[] =>
      key && group.findIndex((other) => other.label === label) === at ? [[key, label]] : [],
    ),
  ]);
  const sections = [...Object.entries(GESTURES), ...keyed].map(([title, tips]) => {
    const rows = tips.flatMap(([key, text]) => [el('dt', {}, el('kbd', {}, key)), el('dd', {}, text)]);
    return el('section', {}, el('h3', {}, title), el('dl', {}, ...rows));
  });
  showDialog(shell, 'Controls', el('div', 'fb-help', ...sections));
}

/** A line of tips that follows the state. An empty key shows the text alone, and no tips hide the line. */
export function hintLine(shell: Shell, tips: () => Tip[]): HTMLElement {
  const line = el('div', 'fb-card fb-hint');
  let shown: string | undefined;
  shell.watch(() => {
    const wanted = tips();
    if (shown === wanted.join()) return;
    shown = wanted.join();
    line.hidden = wanted.length === 0;
    line.replaceChildren(...wanted.map(([key, text]) => el('span', {}, !!key && el('kbd', {}, key), text)));
  });
  return line;
}
