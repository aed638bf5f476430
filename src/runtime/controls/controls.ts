import type { Point } from '../../math/point.js';
import { canShoot } from '../../rules/readings.js';
import type { Origin } from '../../scene/origin.js';
import type { Input, PlayerInput } from '../../rules/input.js';
import { Pads } from '../pads/pads.js';
import type { CameraRig } from '../rig/camera-rig.js';
import type { Pointing } from '../rig/follower.js';
import type { Session } from '../session.js';
import type { Surface } from '../surface.js';
import type { Action } from './actions.js';
import { type Held, inputOf } from './held.js';
import { Keyboard } from './keyboard.js';
import { Panning } from './panning.js';
import { PointerInput } from './pointer-input.js';
import { type Gesture, Pointers, type ScreenPointer } from './pointers.js';
import type { Seats } from './seats.js';

/** How tools get at the devices before the game does. */
export type ControlHooks = {
  /** A key that no focused control needs. It may be a move key with Shift: to take that, prevent its default. */
  key?(event: KeyboardEvent): void;
  /** Returns whether it used the press up, so that nothing follows from it. */
  intercept?(pointer: ScreenPointer): boolean;
  /** Starts a gesture in place of the game's. A second finger can still turn it into a pinch. */
  press?(pointer: ScreenPointer): Gesture | undefined;
  /** While true, the left button does not grab or shoot. */
  hasTool?(): boolean;
  /** Whether pointers may take hold of a body. By default they may of any. */
  canGrab?(origin: Origin): boolean;
  /** While true, nothing pans or zooms, and the wheel is the page's. */
  isViewLocked?(): boolean;
  /** Gets each tick's input, and returns what is to count. */
  steer?(input: Input): Input;
  /** A cursor that wins over all others. */
  urgentCursor?(): string | undefined;
  /** The cursor for a place, while nothing is held or panned. */
  cursor?(pointer: ScreenPointer): string | undefined;
};

/** Pointer positions to a sixteenth of a pixel. The rest is noise that would fill a recording. */
function rounded({ aim, grabs, ...rest }: PlayerInput): PlayerInput {
  const round = ({ x, y }: Point): Point => ({ x: Math.round(x * 16) / 16, y: Math.round(y * 16) / 16 });
  return { ...rest, aim: aim && round(aim), grabs: grabs?.map((grab) => ({ ...grab, ...round(grab) })) };
}

/** Turns all the devices into one input for each tick, and decides what a press starts. */
export class Controls {
  hooks: ControlHooks = {};
  readonly keyboard: Keyboard;
  readonly pointers: Pointers;
  readonly pointerInput: PointerInput;
  readonly panning: Panning;
  readonly pads: Pads;
  /** Without them, all devices play the first of the session's slots. */
  seats?: Seats;
  /** Changes that wait for a tick, one for each. */
  #queued: Input[] = [];

  constructor(
    private readonly surface: Surface,
    private readonly session: Session,
    private readonly rig: CameraRig,
    actions: readonly Action[],
  ) {
    this.pointerInput = new PointerInput(session, rig, (origin) => this.hooks.canGrab?.(origin) ?? true);
    this.panning = new Panning(rig);
    this.keyboard = new Keyboard(surface, actions, {
      isEditing: () => session.isEditing,
      isStopped: () => !session.isLive && !session.isEditing,
      isPointing: () => this.pointers.busy,
      otherKey: (event) => this.hooks.key?.(event),
    });
    this.pointers = new Pointers(surface, {
      panes: () => rig.panes,
      press: (pointer) => this.#press(pointer),
      canZoom: () => !this.hooks.isViewLocked?.(),
      zoom: (pointer, factor) => rig.zoomBy(factor, pointer),
    });
    this.pads = new Pads(surface, session, actions);
  }

  get pointing(): Pointing {
    const { hover } = this.pointers;
    return {
      holds: this.pointerInput.holds,
      dragging: this.session.isLive,
      panning: this.panning.active,
      aim: hover && this.rig.worldAt(hover),
    };
  }

  queue(change: Input): void {
    // Of a slider's many changes between two ticks, only the last matters.
    const isSuperseded = (old: Input): boolean =>
      !old.launch && Object.keys(old).join() === Object.keys(change).join();
    this.#queued = [...this.#queued.filter((old) => !isSuperseded(old)), change];
  }

  /** What counts for one tick. */
  take(): Input {
    const { session, keyboard } = this;
    const held: Held = {
      codes: keyboard.take(session.isPaused),
      pointer: this.pointerInput.take(this.pointers.hover),
      ...this.pads.take(),
    };
    const [[, first], ...others] = Array.from(
      this.seats?.share(held) ?? [[session.slots[0], held] as const],
      ([slot, own]) => [slot, rounded(inputOf(own, slot, session.moment.now, keyboard))] as const,
    );
    const input: Input = { ...first, ...this.#queued.shift() };
    for (const [slot, own] of others) (input.players ??= [])[slot] = own;
    input.players &&= Array.from(input.players, (own) => own ?? {});
    return this.hooks.steer?.(input) ?? input;
  }

  /** Lets several people share the devices, and others join by a press. */
  async share(): Promise<Seats> {
    const { Seats } = await import('./seats.js');
    this.seats ??= new Seats(this.session, this.keyboard);
    this.seats.suit(this.session.scene);
    return this.seats;
  }

  /** Cancels the gestures under way, and forgets what waits for a tick. */
  reset(): void {
    this.pointers.cancelAll();
    this.#queued = [];
    this.keyboard.forgetTaps();
    this.pointerInput.clear();
  }

  /** Call after each frame. */
  refresh(): void {
    this.surface.overlay.style.cursor = this.#cursor();
    this.pads.refresh();
    this.rig.cover(this.pads.coveredIn(this.rig.size));
    this.pointers.followPanes();
  }

  #press(pointer: ScreenPointer): Gesture | undefined {
    const { hooks, panning } = this;
    if (hooks.isViewLocked?.()) return this.pointerInput.press(pointer);
    if (pointer.button === 'middle') return panning.pan(pointer);
    if (hooks.intercept?.(pointer)) return undefined;
    const start = (): Gesture | undefined => hooks.press?.(pointer) ?? this.#playOrPan(pointer);
    const mayPinch =
      pointer.touch && (panning.active || hooks.hasTool?.() || !this.pointerInput.grabbable(pointer));
    return mayPinch ? panning.touch(pointer, start) : start();
  }

  #playOrPan(pointer: ScreenPointer): Gesture | undefined {
    const { session, pointerInput, panning } = this;
    if (this.hooks.hasTool?.() && pointer.button === 'left') return panning.pan(pointer);
    if (session.isReplaying) return panning.pan(pointer);
    // With no player there is nothing to shoot with, so a drag on nothing moves the view.
    const plays = session.players.length || pointerInput.grabbable(pointer);
    return plays ? pointerInput.press(pointer) : panning.pan(pointer);
  }

  #cursor(): string {
    const { hooks, pointerInput } = this;
    const { hover, busy } = this.pointers;
    const urgent = hooks.urgentCursor?.();
    if (urgent) return urgent;
    if (this.panning.active) return 'move';
    if (pointerInput.holds.length) return 'grabbing';
    const claimed = hover && hooks.cursor?.(hover);
    if (claimed) return claimed;
    if (hover && !busy && pointerInput.grabbable(hover)) return 'grab';
    return canShoot(this.session.moment.now) ? 'crosshair' : 'default';
  }
}
