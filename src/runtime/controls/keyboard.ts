import type { Point } from '../../math/point.js';
import type { Surface } from '../surface.js';

/** By position, so that they work on any layout. */
const GAME_KEYS = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  jump: ['Space'],
};
const GAME_CODES = new Set(Object.values(GAME_KEYS).flat());

export function isGameCode(code: string): boolean {
  return GAME_CODES.has(code);
}

/** Whether the focused control has a use of its own for this key. */
function belongsTo(target: Element, { code }: KeyboardEvent): boolean {
  if (target.closest('dialog, :popover-open')) return true;
  if (code === 'Escape') return false;
  if (target.closest('textarea, select, [contenteditable]')) return true;
  if (target.matches('input:not([type=checkbox], [type=range])')) return true;
  if (code === 'Space' || code === 'Enter') return target.matches('button, summary, a, [type=checkbox]');
  return code.startsWith('Arrow') && target.matches('input, [role=slider], [role=tab]');
}

export class Keyboard {
  readonly #held = new Set<string>();
  /** Pressed since the last tick, so that a tap shorter than a tick still counts. */
  readonly #tapped = new Set<string>();

  /** `onOtherKey` gets the keys that neither the game nor a focused control has a use for. */
  constructor({ element, scope, wholePage, signal }: Surface, onOtherKey: (event: KeyboardEvent) => void) {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { target, code } = event;
      if (
        !(target instanceof Element) ||
        !(scope.contains(target) || (wholePage && target === document.body))
      )
        return;
      if (belongsTo(target, event)) return;
      const isGameKey = isGameCode(code) && !event.ctrlKey && !event.metaKey && !event.altKey;
      if ((isGameKey || code === 'Escape') && !element.contains(target)) {
        // Back to playing, or Space would press the button that still has the focus.
        element.focus({ preventScroll: true });
        if (!isGameKey && scope.contains(target)) return;
      }
      if (isGameKey) {
        event.preventDefault();
        this.#held.add(code);
        if (!event.repeat) this.#tapped.add(code);
        return;
      }
      // A Mac sends no key-up for keys that are let go while Command is down.
      if (event.metaKey) this.releaseAll();
      onOtherKey(event);
    };
    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('keyup', ({ code }) => this.#held.delete(code), { signal });
    window.addEventListener('blur', () => this.releaseAll(), { signal });
    document.addEventListener('visibilitychange', () => this.releaseAll(), { signal });
    element.addEventListener('blur', () => this.releaseAll(), { signal });
  }

  releaseAll(): void {
    this.#held.clear();
    this.#tapped.clear();
  }

  /** What counts for one tick. */
  take(): { move: Point; jump: boolean } {
    const down = (codes: string[]): number =>
      Number(codes.some((code) => this.#held.has(code) || this.#tapped.has(code)));
    const move = {
      x: down(GAME_KEYS.right) - down(GAME_KEYS.left),
      y: down(GAME_KEYS.down) - down(GAME_KEYS.up),
    };
    const jump = down(GAME_KEYS.jump) > 0;
    this.#tapped.clear();
    return { move, jump };
  }
}
