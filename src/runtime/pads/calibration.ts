import { DEAD_ZONE } from './pad.js';

/** Milliseconds for which a control must stay where it is before that counts as its resting place. */
const SETTLES = { middle: 300, elsewhere: 10_000 };
/** Less travel than this is noise. */
const NOISE = 0.05;

type Control = { value: number; since: number; trusted: boolean };

/**
 * On a gamepad of unknown layout, any axis may be a pedal or a throttle and any button a switch.
 * Those rest away from 0, and would play for ever. This reads them as 0.
 */
export class Calibration {
  readonly #controls = new Map<string, Control>();

  /** `name` tells the controls of all gamepads apart, and `now` is in milliseconds. `isPush` counts when a control is first seen. */
  read(name: string, value: number, now: number, isPush: boolean): number {
    const inMiddle = Math.abs(value) <= DEAD_ZONE;
    const control = this.#controls.get(name) ?? { value, since: now, trusted: inMiddle || isPush };
    this.#controls.set(name, control);
    if (Math.abs(value - control.value) > NOISE) Object.assign(control, { value, since: now });
    if (now - control.since >= SETTLES[inMiddle ? 'middle' : 'elsewhere']) control.trusted = inMiddle;
    return control.trusted ? value : 0;
  }
}
