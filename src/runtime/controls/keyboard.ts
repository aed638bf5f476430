import { isSaveKey } from '../../dom/keys.js';
import type { Point } from '../../math/point.js';
import type { Input } from '../../rules/input.js';
import type { Surface } from '../surface.js';
import type { Action } from './actions.js';
import { heldOf } from './held-actions.js';
import { KeyLayout } from './key-layout.js';

/** By position, so that they work on any layout. */
const GAME_KEYS = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  jump: ['Space'],
};
const GAME_CODES = new Set(Object.values(GAME_KEYS).flat());
/** They are never kept from the page or the tools, which have their own uses for Shift. */
const DASH_KEYS = ['ShiftLeft', 'ShiftRight'];
/** For two on one keyboard, of whom at most one has the mouse. */
const FIRE_KEYS = ['KeyG', 'Slash'];
const SECOND_JUMP = 'Enter';
export const SHARED_KEYS = [...FIRE_KEYS, SECOND_JUMP];

type Keys = { move: Point; jump: boolean; fire: boolean; dash: boolean; actions: Input['actions'] };

export function isBuiltInCode(code: string): boolean {
  return GAME_CODES.has(code);
}

/** Whether the focused control has a use of its own for this key. */
function belongsTo(target: Element, event: KeyboardEvent): boolean {
  const { code } = event;
  if (target.closest('dialog, :popover-open')) return true;
  if (code === 'Escape' || isSaveKey(event)) return false;
  if (target.closest('textarea, select, [contenteditable]')) return true;
  if (target.matches('input:not([type=checkbox], [type=range])')) return true;
  if (code === 'Space' || code === 'Enter') return target.matches('button, summary, a, [type=checkbox]');
  return code.startsWith('Arrow') && target.matches('input, [role=slider], [role=tab]');
}

type KeyHandlers = {
  /** Whether the scene is being edited, so that the keys of a game's actions are free for shortcuts. */
  isEditing(): boolean;
  /** Whether no tick is about to take what is pressed. */
  isStopped(): boolean;
  /** Whether a pointer is down, so that Shift is held for its sake. */
  isPointing(): boolean;
  /** Gets the keys that neither the game nor a focused control has a use for. */
  otherKey(event: KeyboardEvent): void;
};

export class Keyboard {
  readonly layout: KeyLayout;
  /** More keys that are the game's while it runs, where several may play. */
  sharedCodes: readonly string[] = [];
  /** The codes of the game's own actions. Those keys lose their built-in meaning. */
  readonly #bound: string[];
  readonly #held = new Set<string>();
  /** Pressed since the last tick, so that a tap shorter than a tick still counts. */
  readonly #tapped = new Set<string>();
  /** Pressed while the world stood still. These count only for a single step. */
  readonly #tappedEarly = new Set<string>();

  constructor(
    private readonly surface: Surface,
    private readonly actions: readonly Action[],
    private readonly handlers: KeyHandlers,
  ) {
    this.#bound = actions.flatMap(({ keys }) => keys);
    this.layout = new KeyLayout(this.#bound);
    const { element, scope, wholePage, signal } = surface;
    // From the window, a target inside a shadow root cannot be seen.
    (wholePage ? document.body : scope).addEventListener('keydown', (event) => this.#down(event), { signal });
    window.addEventListener('keyup', ({ code }) => this.#held.delete(code), { signal, capture: true });
    window.addEventListener('blur', () => this.releaseAll(), { signal });
    document.addEventListener('visibilitychange', () => this.releaseAll(), { signal });
    element.addEventListener('blur', () => this.releaseAll(), { signal });
    void this.layout.ask(navigator);
  }

  /** Whether a game's own action has the key. */
  isBound(code: string): boolean {
    return this.#bound.includes(code);
  }

  isGameCode(code: string): boolean {
    const isShared = this.sharedCodes.includes(code) && !this.handlers.isStopped();
    return isBuiltInCode(code) || ((isShared || this.#bound.includes(code)) && !this.handlers.isEditing());
  }

  releaseAll(): void {
    this.#held.clear();
    this.forgetTaps();
  }

  forgetTaps(): void {
    this.#tapped.clear();
    this.#tappedEarly.clear();
  }

  /** The codes of the keys that count for one tick. */
  take(isSingleStep = false): string[] {
    const pressed = [...this.#held, ...this.#tapped, ...(isSingleStep ? this.#tappedEarly : [])];
    this.forgetTaps();
    return pressed;
  }

  read(pressed: string[]): Keys {
    const down = (codes: string[]): number =>
      Number(codes.some((code) => pressed.includes(code) && !this.#bound.includes(code)));
    return {
      move: { x: down(GAME_KEYS.right) - down(GAME_KEYS.left), y: down(GAME_KEYS.down) - down(GAME_KEYS.up) },
      jump: !!down([...GAME_KEYS.jump, SECOND_JUMP]),
      fire: !!down(FIRE_KEYS),
      dash: !!down(DASH_KEYS),
      actions: heldOf(this.actions, ({ keys }) => keys.some((code) => pressed.includes(code))),
    };
  }

  #down(event: KeyboardEvent): void {
    const { element, scope } = this.surface;
    const { target, code } = event;
    if (!(target instanceof Element) || !(scope.contains(target) || target === document.body)) return;
    if (belongsTo(target, event)) return;
    const isGameKey = this.isGameCode(code) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if ((isGameKey || code === 'Escape') && !element.contains(target)) {
      // Back to playing, or Space would press the button that still has the focus.
      element.focus({ preventScroll: true });
      if (!isGameKey && scope.contains(target)) return;
    }
    if (isGameKey) return this.#gameKeyDown(event);
    if (DASH_KEYS.includes(code) && !this.handlers.isPointing()) this.#press(event);
    // A Mac sends no key-up for keys that are let go while Command is down.
    if (event.metaKey) this.releaseAll();
    this.handlers.otherKey(event);
  }

  #gameKeyDown(event: KeyboardEvent): void {
    const { code, key, shiftKey } = event;
    const { handlers } = this;
    if (!shiftKey) this.layout.learn(code, key);
    // Other layouts have a shortcut's letter on a move key, as AZERTY has Q. Shift reaches it, but not in mid-action.
    else if (
      /^(Key|Slash)/.test(code) &&
      [...this.#held].every((held) => this.#isDashKey(held)) &&
      !handlers.isPointing()
    ) {
      handlers.otherKey(event);
      if (event.defaultPrevented) return;
    }
    event.preventDefault();
    this.#press(event);
  }

  #isDashKey(code: string): boolean {
    return DASH_KEYS.includes(code) && !this.#bound.includes(code);
  }

  #press({ code, repeat }: KeyboardEvent): void {
    // An Enter that closed a card and is still down is no press to join by.
    if (repeat && this.sharedCodes.includes(code)) return;
    this.#held.add(code);
    if (!repeat) (this.handlers.isStopped() ? this.#tappedEarly : this.#tapped).add(code);
  }
}
