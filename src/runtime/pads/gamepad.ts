import type { Action } from '../controls/actions.js';
import { heldOf } from '../controls/held-actions.js';
import { type Pad, stickAt } from './pad.js';
import type { Calibration } from './calibration.js';

/** In the standard layout. */
const BUTTONS = {
  jump: [0, 4, 6],
  fire: [2, 5, 7],
  dash: [1, 3],
  select: [8],
  start: [9],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
};

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // Insecure pages and frames without permission have no gamepads.
    return [];
  }
}

/** `now` is in milliseconds. */
export function padOf(
  { index, id, axes, buttons, mapping }: Gamepad,
  calibration: Calibration,
  now: number,
  actions: readonly Action[] = [],
): Pad {
  const isStandard = mapping === 'standard';
  // A browser shows a gamepad only once it is used. So if one control alone is off its rest then, that is a push.
  const isPush = buttons.filter(({ pressed }) => pressed).length + Number(!!stickAt(axes[0], axes[1])) === 1;
  const read = (control: string, value = 0): number =>
    isStandard ? value : calibration.read(`${index} ${id} ${control}`, value, now, isPush);
  const pressed = (at: number): number => read(`button ${at}`, Number(buttons.at(at)?.pressed ?? 0));
  const isFree = (at: number): boolean => !actions.some((action) => action.buttons.includes(at));
  const down = (name: keyof typeof BUTTONS): number =>
    Math.max(0, ...BUTTONS[name].filter(isFree).map(pressed));
  const pad = {
    move: stickAt(read('x', axes[0]), read('y', axes[1])),
    jump: !!down('jump'),
    fire: !!down('fire'),
    dash: !!down('dash') || undefined,
    select: !!down('select') || undefined,
    start: !!down('start') || undefined,
    actions: heldOf(actions, (action) => action.buttons.some(pressed)),
  };
  // Other layouts agree on no more than the first stick.
  if (!isStandard) return pad;
  const cross = stickAt(down('right') - down('left'), down('down') - down('up'));
  return { ...pad, move: cross ?? pad.move, aim: stickAt(axes[2], axes[3]) };
}

/** What each gamepad holds now, by its index. Without the focus there are none. */
export function readGamepads(calibration: Calibration, actions: readonly Action[]): Map<number, Pad> {
  const gamepads = document.hasFocus() ? connected() : [];
  return new Map(
    gamepads.map((gamepad) => [gamepad.index, padOf(gamepad, calibration, performance.now(), actions)]),
  );
}
