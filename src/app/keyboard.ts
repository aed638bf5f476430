import type { Point } from '../math/point.js';
import { type Command, keyNameOf } from '../ui/command.js';
import type { Shell } from '../ui/shell.js';

/** By position, so that they work on any layout. */
const GAME_KEYS = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  jump: ['Space'],
};
const GAME_CODES = new Set(Object.values(GAME_KEYS).flat());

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

  /** With `wholePage`, keys count even while nothing has the focus. */
  constructor(shell: Shell, commands: () => Command[], wholePage: boolean) {
    const { root, stage, signal } = shell;
    const onKeyDown = (event: KeyboardEvent): void => {
      const { target, code } = event;
      if (!(target instanceof Element) || !(root.contains(target) || (wholePage && target === document.body)))
        return;
      if (belongsTo(target, event)) return;
      const isGameKey = GAME_CODES.has(code) && !event.ctrlKey && !event.metaKey && !event.altKey;
      if ((isGameKey || code === 'Escape') && !stage.contains(target)) {
        // Back to playing, or Space would press the button that still has the focus.
        stage.focus({ preventScroll: true });
        if (!isGameKey && root.contains(target)) return;
      }
      if (isGameKey) {
        event.preventDefault();
        this.#held.add(code);
        if (!event.repeat) this.#tapped.add(code);
        return;
      }
      // A Mac sends no key-up for keys that are let go while Command is down.
      if (event.metaKey) this.releaseAll();
      const name = keyNameOf(event);
      const command = commands().find((one) => one.key === name && one.isEnabled?.() !== false);
      if (!command) return;
      event.preventDefault();
      if (!event.repeat || command.repeats) command.run();
    };
    const onKeyUp = ({ code }: KeyboardEvent): void => {
      this.#held.delete(code);
      // The stage shows its focus only to those who came by keyboard: it has the focus all through a game.
      if (code === 'Tab') stage.classList.toggle('fb-tabbed-to', document.activeElement === stage);
      else if (GAME_CODES.has(code)) stage.classList.remove('fb-tabbed-to');
    };
    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('keyup', onKeyUp, { signal });
    window.addEventListener('blur', () => this.releaseAll(), { signal });
    document.addEventListener('visibilitychange', () => this.releaseAll(), { signal });
    stage.addEventListener('blur', () => this.releaseAll(), { signal });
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
