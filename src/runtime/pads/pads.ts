import { addStyles } from '../../dom/elements.js';
import { isTouchScreen } from '../../dom/media.js';
import { playerOf } from '../../rules/readings.js';
import type { Input } from '../../sim/input.js';
import { valueOf } from '../../sim/snapshot.js';
import { handlingOf } from '../handling.js';
import type { Session } from '../session.js';
import type { Surface } from '../surface.js';
import { readGamepads } from './gamepad.js';
import { combine, mergePad, type Pad } from './pad.js';
import styles from './pads.css?inline';
import { TouchPad } from './touch-pad.js';
import { Trust } from './trust.js';

/** Lets gamepads and on-screen controls play. */
export class Pads {
  readonly #touch = new TouchPad(() => this.session.isLive && this.#sample());
  /** All that was held since the last tick, so that a tap shorter than a tick still counts. */
  #tapped: Pad = {};
  readonly #trust = new Trust();
  #byTouch = isTouchScreen();

  constructor(
    { scope, overlay, signal }: Surface,
    private readonly session: Session,
  ) {
    addStyles(styles, signal);
    overlay.after(this.#touch.root);
    signal.addEventListener('abort', () => this.#touch.root.remove());
    window.addEventListener('blur', () => this.#release(), { signal });
    document.addEventListener('visibilitychange', () => this.#release(), { signal });
    const noticeTouch = ({ pointerType }: PointerEvent): void => {
      this.#byTouch ||= pointerType === 'touch';
    };
    scope.addEventListener('pointerdown', noticeTouch, { capture: true, signal });
    this.refresh();
  }

  /** Adds what counts for one tick. */
  addTo(input: Input): Input {
    this.#sample();
    const pad = this.#tapped;
    this.#tapped = {};
    const { now } = this.session.moment;
    const id = playerOf(now)?.id;
    const player = id === undefined ? undefined : { x: valueOf(now, id, 'x'), y: valueOf(now, id, 'y') };
    return mergePad(input, pad, player, handlingOf(now.scene).aimsLevel);
  }

  /** Call after each frame. It shows the controls that the scene has a use for. */
  refresh(): void {
    const { scene, moment, isLive, isEditing } = this.session;
    const playing = this.#byTouch && !isEditing;
    const canDrive = scene.joints.some(({ motor }) => motor && motor.keys !== 'always');
    const hasPlayer = playing && !!playerOf(moment.now);
    this.#touch.show(hasPlayer || (playing && canDrive), hasPlayer);
    // Gamepads send no events, so they are also read on the frames between ticks.
    if (isLive) this.#sample();
    else this.#tapped = {};
  }

  #sample(): void {
    this.#tapped = combine(this.#tapped, combine(readGamepads(this.#trust), this.#touch.read()));
  }

  #release(): void {
    this.#touch.release();
    this.#tapped = {};
  }
}
