import { el } from '../dom/elements.js';
import type { Shell } from './shell.js';
import { isTouchScreen } from '../dom/media.js';

/** What to press, and what it does. With an empty key the text stands alone. */
export type Tip = readonly [string, string];

/** What each press is called on a touch screen. Tips for any other are left out there. */
const BY_TOUCH: Record<string, string | undefined> = {
  '': '',
  Click: 'Tap',
  Drag: 'Drag',
  Wheel: 'Pinch',
  Stick: 'Stick',
  Button: 'Button',
  V: 'Return',
};

function forDevice(tips: Tip[]): Tip[] {
  if (!isTouchScreen()) return tips;
  return tips.flatMap(([key, text]): Tip[] => (BY_TOUCH[key] === undefined ? [] : [[BY_TOUCH[key], text]]));
}

/** A line of tips that follows the state. No tips hide the line. */
export function hintLine(shell: Shell, tips: () => Tip[]): HTMLElement {
  const line = el('div', 'fb-card fb-hint');
  let shown: string | undefined;
  shell.watch(() => {
    const wanted = forDevice(tips()).map(([key, text]) => [shell.labelOfKey(key), text]);
    if (shown === wanted.join()) return;
    shown = wanted.join();
    line.hidden = wanted.length === 0;
    line.replaceChildren(...wanted.map(([key, text]) => el('span', {}, !!key && el('kbd', {}, key), text)));
  });
  return line;
}
