import { rootOf } from '../../dom/elements.js';
import { isTouchScreen } from '../../dom/media.js';
import { hasRule, isKeyDriven } from '../../scene/parts.js';
import type { Input } from '../../rules/input.js';
import { valueOf } from '../../rules/snapshot.js';
import type { Action } from '../controls/actions.js';
import { handlingOf } from '../handling.js';
import type { Session } from '../session.js';
import type { Surface } from '../surface.js';
import { readGamepads } from './gamepad.js';
import { combine, mergePad, type Pad } from './pad.js';
import type { TouchPad } from './touch-pad.js';
import { Calibration } from './calibration.js';

/** Lets gamepads and on-screen controls play. */
export class Pads {
  /** Its code loads on a touch screen, or at the first touch. */
  #touch?: TouchPad;
  /** All that was held since the last tick, so that a tap shorter than a tick still counts. */
  #tapped: Pad = {};
  readonly #calibration = new Calibration();
  #wantsTouchPad = false;

  constructor(
    private readonly surface: Surface,
    private readonly session: Session,
    private readonly actions: readonly Action[],
  ) {
    const { scope, signal } = surface;
    window.addEventListener('blur', () => this.#release(), { signal });
    document.addEventListener('visibilitychange', () => this.#release(), { signal });
    const noticeTouch = ({ pointerType }: PointerEvent): void => {
      if (pointerType === 'touch') void this.#addTouchPad();
    };
    scope.addEventListener('pointerdown', noticeTouch, { capture: true, signal });
    if (isTouchScreen()) void this.#addTouchPad();
  }

  /** Whether a gamepad's Start button is down. */
  get isStartHeld(): boolean {
    return !!this.#readGamepads().start;
  }

  /** Adds what counts for one tick. */
  addTo(input: Input): Input {
    this.#sample();
    const pad = this.#tapped;
    this.#tapped = {};
    const { now } = this.session.moment;
    const id = this.session.players.at(0)?.origin.id;
    const player = id === undefined ? undefined : { x: valueOf(now, id, 'x'), y: valueOf(now, id, 'y') };
    return mergePad(input, pad, player, handlingOf(now.scene).aimsLevel);
  }

  /** Call after each frame. It shows the controls that the scene has a use for. */
  refresh(): void {
    const { scene, players, isLive, isEditing } = this.session;
    const playing = !isEditing;
    const canDrive = scene.joints.some(isKeyDriven);
    const hasPlayer = playing && players.length > 0;
    this.#touch?.show({
      stick: (hasPlayer && hasRule(scene, 'walk')) || (playing && canDrive),
      jump: hasPlayer && hasRule(scene, 'jump'),
      fire: hasPlayer && hasRule(scene, 'gun'),
      actions: playing,
    });
    // Gamepads send no events, so they are also read on the frames between ticks.
    if (isLive) this.#sample();
    else this.#tapped = {};
  }

  async #addTouchPad(): Promise<void> {
    if (this.#wantsTouchPad) return;
    this.#wantsTouchPad = true;
    const { TouchPad } = await import('./touch-pad.js');
    if (this.surface.signal.aborted) return;
    this.#touch = new TouchPad(this.surface, this.actions, () => this.session.isLive && this.#sample());
    this.refresh();
  }

  /** Of several games on a page, the one with the focus has the gamepads. */
  #readGamepads(): Pad {
    const { element } = this.surface;
    const focused = rootOf(element).activeElement?.closest('.fb-surface') ?? element;
    return focused === element ? readGamepads(this.#calibration, this.actions) : {};
  }

  #sample(): void {
    this.#tapped = combine(this.#tapped, combine(this.#readGamepads(), this.#touch?.read() ?? {}));
  }

  #release(): void {
    this.#touch?.release();
    this.#tapped = {};
  }
}
