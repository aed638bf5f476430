import { combine, type Pad, stickAt } from './pad.js';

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

function padOf({ axes, buttons, mapping }: Gamepad): Pad {
  const down = (name: keyof typeof BUTTONS): boolean => BUTTONS[name].some((at) => buttons.at(at)?.pressed);
  const cross = stickAt(
    Number(down('right')) - Number(down('left')),
    Number(down('down')) - Number(down('up')),
  );
  return {
    move: cross ?? stickAt(axes[0], axes[1]),
    // In other layouts these axes may be triggers, which rest at -1 and would fire for ever.
    aim: mapping === 'standard' ? stickAt(axes[2], axes[3]) : undefined,
    jump: down('jump'),
    fire: down('fire'),
  };
}

/** What all gamepads hold now. Without the focus, that is nothing. */
export function readGamepads(): Pad {
  return document.hasFocus() ? connected().map(padOf).reduce(combine, {}) : {};
}
