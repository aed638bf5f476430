import { rootOf } from '../../dom/elements.js';
import { isTouchScreen } from '../../dom/media.js';
import { hasRule, isKeyDriven } from '../../scene/parts.js';
import type { Sides } from '../../camera/options.js';
import type { Size } from '../../math/rect.js';
import type { Action } from '../controls/actions.js';
import { canDash } from '../handling.js';
import type { Session } from '../session.js';
import type { Surface } from '../surface.js';
import { readGamepads } from './gamepad.js';
import { combine, type Pad } from './pad.js';
import type { TouchPad } from './touch-pad.js';
import { Calibration } from './calibration.js';

type Tapped = { gamepads: Map<number, Pad>; touch: Pad };

/** Lets gamepads and on-screen controls play. */
export class Pads {
  /** Whether a game's own rules need the stick. */
  rulesReadMove = false;
  /** Its code loads on a touch screen, or at the first touch. */
  #touch?: TouchPad;
  /** All that was held since the last tick, so that a tap shorter than a tick still counts. */
  #tapped: Tapped = { gamepads: new Map(), touch: {} };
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
    return [...this.#readGamepads().values()].some(({ start }) => start);
  }

  /** What counts for one tick. */
  take(): Tapped {
    this.#sample();
    const tapped = this.#tapped;
    this.#forgetTaps();
    return tapped;
  }

  /** The screen pixels that the on-screen controls take at each edge of a stage. */
  coveredIn(stage: Size): Partial<Sides<number>> {
    return this.#touch?.coveredIn(stage) ?? {};
  }

  /** Call after each frame. It shows the controls that the scene has a use for. */
  refresh(): void {
    const { scene, moment, players, isLive, isEditing } = this.session;
    const playing = !isEditing;
    const canDrive = this.rulesReadMove || scene.joints.some(isKeyDriven);
    const hasPlayer = playing && players.length > 0;
    this.#touch?.show({
      stick: (hasPlayer && hasRule(scene, 'walk')) || (playing && canDrive),
      jump: hasPlayer && hasRule(scene, 'jump'),
      fire: hasPlayer && hasRule(scene, 'gun'),
      dash: hasPlayer && canDash(moment.now.scene, players[0].origin),
      actions: playing,
    });
    // Gamepads send no events, so they are also read on the frames between ticks.
    if (isLive) this.#sample();
    else this.#forgetTaps();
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
  #readGamepads(): Map<number, Pad> {
    const { element } = this.surface;
    const focused = rootOf(element).activeElement?.closest('.fb-surface') ?? element;
    return focused === element ? readGamepads(this.#calibration, this.actions) : new Map<number, Pad>();
  }

  #sample(): void {
    const { gamepads, touch } = this.#tapped;
    for (const [index, pad] of this.#readGamepads())
      gamepads.set(index, combine(gamepads.get(index) ?? {}, pad));
    this.#tapped.touch = combine(touch, this.#touch?.read() ?? {});
  }

  #forgetTaps(): void {
    this.#tapped = { gamepads: new Map(), touch: {} };
  }

  #release(): void {
    this.#touch?.release();
    this.#forgetTaps();
  }
}
