import type { Command } from './command.js';
import { showDialog } from './dialog.js';
import { el } from '../dom/elements.js';
import type { Shell } from './shell.js';
import type { Tip } from './tips.js';
import { isTouchScreen } from '../dom/media.js';

const TOUCH: Tip[] = [
  ['Stick', 'Move, or drive'],
  ['Jump', 'Jump, over trees'],
  ['Fire', 'Shoot. Drag from it to aim'],
  ['Drag', 'Grab a prop, an enemy or the player, and let go to fling it'],
  ['Two fingers', 'Look around, and pinch to zoom'],
];
const PLAYING: Tip[] = [
  ['W A S D', 'Move. The arrows work too'],
  ['Space', 'Jump, over trees'],
  ['Click', 'Shoot at the pointer'],
  ['Drag', 'Grab a prop, and let go to fling it'],
  ['Right-drag', 'Grab enemies and the player. Or hold Shift'],
  ['Wheel', 'Zoom'],
  ['Middle-drag', 'Look around'],
  ['Drop a file', 'Open a map, a scene or a recording'],
  ['Gamepad', 'Left stick moves, right stick shoots, A jumps'],
  ['Escape', 'From any button or field, back to the game'],
];

export function showHelp(shell: Shell, commands: Record<string, Command[]>): void {
  const keyed = Object.entries(commands).map(([title, group]): [string, Tip[]] => [
    title,
    group.flatMap(({ key, label }, at): Tip[] =>
      key && group.findIndex((other) => other.label === label) === at ? [[key, label]] : [],
    ),
  ]);
  const gestures: Record<string, Tip[]> = isTouchScreen()
    ? { Touch: TOUCH, 'Keys and mouse': PLAYING }
    : { Playing: PLAYING };
  const sections = [...Object.entries(gestures), ...keyed].map(([title, tips]) => {
    const rows = tips.flatMap(([key, text]) => [
      el('dt', {}, el('kbd', {}, shell.labelOfKey(key))),
      el('dd', {}, text),
    ]);
    return el('section', {}, el('h3', {}, title), el('dl', {}, ...rows));
  });
  showDialog(shell, 'Controls', el('div', 'fb-help', ...sections));
}
