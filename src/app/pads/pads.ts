import { isSideView } from '../../scene/view.js';
import { playerOf } from '../../rules/readings.js';
import { valueOf } from '../../sim/snapshot.js';
import { addStyles, isTouchScreen } from '../../ui/dom.js';
import type { Shell } from '../../ui/shell.js';
import type { Game } from '../game.js';
import { readGamepads } from './gamepad.js';
import { combine, mergePad, type Pad } from './pad.js';
import styles from './pads.css?inline';
import { TouchPad } from './touch-pad.js';

/** Lets gamepads and on-screen controls play. */
export function addPads(shell: Shell, game: Game): void {
  const { root, signal } = shell;
  /** All that was held since the last tick, so that a tap shorter than a tick still counts. */
  let tapped: Pad = {};
  const sample = (): void => void (tapped = combine(tapped, combine(readGamepads(), touch.read())));
  const touch: TouchPad = new TouchPad(sample);
  addStyles(styles, signal);
  shell.overlay.after(touch.root);

  game.devices.push((input) => {
    sample();
    const pad = tapped;
    tapped = {};
    const { now } = game.session.moment;
    const id = playerOf(now)?.id;
    const player = id === undefined ? undefined : { x: valueOf(now, id, 'x'), y: valueOf(now, id, 'y') };
    return mergePad(input, pad, player, isSideView(now.scene));
  });

  const release = (): void => {
    touch.release();
    tapped = {};
  };
  window.addEventListener('blur', release, { signal });
  document.addEventListener('visibilitychange', release, { signal });

  let byTouch = isTouchScreen();
  root.addEventListener('pointerdown', ({ pointerType }) => (byTouch ||= pointerType === 'touch'), {
    capture: true,
  });
  shell.watch(() => {
    const { scene, moment, paused, editing } = game.session;
    const playing = byTouch && !editing;
    const canDrive = scene.joints.some(({ motor }) => motor && motor.keys !== 'always');
    const hasPlayer = playing && !!playerOf(moment.now);
    touch.show(hasPlayer || (playing && canDrive), hasPlayer);
    // Gamepads send no events, so they are also read on the frames between ticks.
    if (paused) tapped = {};
    else sample();
  });
}
