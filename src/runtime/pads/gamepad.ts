import { combine, type Pad, stickAt } from './pad.js';
import type { Trust } from './trust.js';

/** In the standard layout. */
const BUTTONS = { jump: [0, 4, 6], fire: [2, 5, 7], up: [12], down: [13], left: [14], right: [15] };

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // Insecure pages and frames without permission have no gamepads.
    return [];
  }
}

/** `now` is in milliseconds. */
export function padOf({ index, id, axes, buttons, mapping }: Gamepad, trust: Trust, now: number): Pad {
  const isStandard = mapping === 'standard';
  const read = (control: string, value = 0): number =>
    isStandard ? value : trust.read(`${index} ${id} ${control}`, value, now);
  const down = (name: keyof typeof BUTTONS): number =>
    Math.max(...BUTTONS[name].map((at) => read(`button ${at}`, Number(buttons.at(at)?.pressed ?? 0))));
  const pad = {
    move: stickAt(read('x', axes[0]), read('y', axes[1])),
    jump: !!down('jump'),
    fire: !!down('fire'),
  };
  // Other layouts agree on no more than the first stick.
  if (!isStandard) return pad;
  const cross = stickAt(down('right') - down('left'), down('down') - down('up'));
  return { ...pad, move: cross ?? pad.move, aim: stickAt(axes[2], axes[3]) };
}

/** What all gamepads hold now. Without the focus, that is nothing. */
export function readGamepads(trust: Trust): Pad {
  const gamepads = document.hasFocus() ? connected() : [];
  return gamepads.map((gamepad) => padOf(gamepad, trust, performance.now())).reduce(combine, {});
}
