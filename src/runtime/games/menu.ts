import { attempt } from '../../dom/attempt.js';
import { addStyles, button, el, rootOf } from '../../dom/elements.js';
import { svgIcon } from '../../dom/svg-icon.js';
import type { PlainRun } from '../run.js';
import type { GameParts, Runtime } from '../runtime.js';
import type { Resumed } from './autosave.js';
import { howToPlay } from './how-to-play.js';
import styles from './menu.css?inline';
import type { Progress } from './progress.js';

const ICONS = { pause: 'M8 5v14M16 5v14', fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5' };
/** In the standard gamepad layout. */
const BUTTONS = { a: 0, start: 9, earlier: [12, 14], later: [13, 15] };

type Choice = [label: string, act: () => void];

/** Insecure pages and frames without permission have no gamepads. */
function gamepads(): Gamepad[] {
  return attempt(() => navigator.getGamepads().filter((gamepad) => gamepad !== null)) ?? [];
}

/** The card that a game waits behind: at its start, after a reload and in a pause. Only a game with a `title` can be paused by it. */
export class Menu {
  readonly #root = el('div', 'fb-game-menu');
  #card?: HTMLElement;
  #held = new Set<number>();

  constructor(
    private readonly runtime: Runtime<PlainRun>,
    private readonly progress: Progress,
    private readonly title: string | undefined,
    private readonly parts: GameParts,
    private readonly newGame: () => void,
  ) {
    const { element, wholePage, signal } = runtime.surface;
    addStyles(styles, signal);
    element.append(this.#root);
    signal.addEventListener('abort', () => this.#root.remove());
    // Before the game's own listener, so that the key which starts the game also counts in it.
    (wholePage ? document.body : element).addEventListener('keydown', (event) => this.#key(event), {
      signal,
      capture: true,
    });
    if (title === undefined) return;
    // A match waits for nobody.
    const lookAway = (): void => void (progress.match || this.#pause());
    window.addEventListener('blur', lookAway, { signal });
    document.addEventListener('visibilitychange', lookAway, { signal });
    this.#addTools();
  }

  /** Call before the first frame. */
  greet(resumed: Resumed | undefined): void {
    const heading = this.title ?? 'Welcome back';
    if (!resumed) return this.#show(heading, '', [['Play', () => {}]]);
    const note = resumed === 'changed' ? 'The game has changed, so this level starts again.' : '';
    this.#show(heading, [this.#standing(), note].join(' ').trim(), [
      ['Continue', () => {}],
      ['New game', this.newGame],
    ]);
  }

  /** Call after each frame. */
  update(): void {
    if (!this.runtime.session.isPaused) this.#close();
    const { element, wholePage } = this.runtime.surface;
    const hasFocus = document.hasFocus() && (wholePage || element.matches(':focus-within'));
    const before = this.#held;
    const pressed = gamepads().flatMap(({ buttons }) =>
      buttons.flatMap((one, at) => (one.pressed ? at : [])),
    );
    this.#held = new Set(pressed);
    if (hasFocus) for (const at of this.#held) if (!before.has(at)) this.#press(at);
  }

  #addTools(): void {
    const { element, signal } = this.runtime.surface;
    const tool = (label: string, icon: string, act: () => unknown): HTMLElement => {
      const control = button('', act, { class: undefined, title: label, 'aria-label': label });
      control.append(svgIcon(icon));
      // The keys stay with the game, or Space would press the button again.
      control.addEventListener('mousedown', (event) => {
        event.preventDefault();
        element.focus({ preventScroll: true });
      });
      return control;
    };
    const isFull = (): boolean => rootOf(element).fullscreenElement === element;
    const fullScreen = tool('Full screen', ICONS.fullScreen, () =>
      isFull() ? document.exitFullscreen() : element.requestFullscreen(),
    );
    element.addEventListener('fullscreenchange', () => (fullScreen.ariaPressed = String(isFull())), {
      signal,
    });
    const pause = tool('Pause', ICONS.pause, () => this.#toggle());
    this.#root.append(el('div', 'fb-game-tools', !!document.fullscreenEnabled && fullScreen, pause));
  }

  #standing(): string {
    const { place, levels, score } = this.progress;
    const level = levels.length > 1 ? `Level ${place.level + 1} of ${levels.length}.` : '';
    return `${level} ${score ? `Score ${score.toLocaleString('en')}.` : ''}`.trim();
  }

  /** A game that is over has its own card, and one that its code has paused is that code's to resume. */
  #pause(): void {
    const { isPaused, simulation } = this.runtime.session;
    if (this.title === undefined || isPaused || simulation.outcome) return;
    const { match, levels } = this.progress;
    const mayRestart = !match || match.isOpener;
    const choices: Choice[] = [['Continue', () => {}]];
    if (mayRestart) choices.push(['Restart', () => this.progress.restart()]);
    if (mayRestart && levels.length > 1) choices.push(['New game', this.newGame]);
    this.#show(match ? 'The match goes on' : 'Paused', this.#standing(), choices);
  }

  #toggle(): void {
    if (this.#card) this.#resume();
    else this.#pause();
  }

  #show(heading: string, text: string, choices: Choice[]): void {
    const { session, actions } = this.runtime;
    const players = this.runtime.controls.seats?.count;
    session.pause();
    this.#close();
    const controls =
      this.title === undefined
        ? []
        : howToPlay(session.scene, actions, !!gamepads().length, players, this.parts);
    const buttonOf = ([label, act]: Choice): HTMLElement =>
      button(label, () => (this.#resume(), act()), { class: undefined });
    this.#card = el(
      'div',
      { class: 'fb-game-card', role: 'dialog', 'aria-label': heading },
      el('h2', {}, heading),
      !!text && el('p', {}, text),
      el('dl', {}, ...controls.flatMap(([does, how]) => [el('dt', {}, does), el('dd', {}, how)])),
      el('div', {}, ...choices.map(buttonOf)),
    );
    this.#root.prepend(this.#card);
  }

  #resume(): void {
    this.runtime.surface.element.focus({ preventScroll: true });
    this.runtime.session.resume();
    this.#close();
  }

  #close(): void {
    this.#card?.remove();
    this.#card = undefined;
  }

  #key(event: KeyboardEvent): void {
    const { code, repeat, ctrlKey, metaKey, altKey, target } = event;
    if (repeat || ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
    const isGameKey = this.runtime.controls.keyboard.isGameCode(code);
    const isOnControl = !!target.closest('input, textarea, select, [contenteditable]');
    if (isOnControl || (target.matches('button') && (code === 'Space' || code === 'Enter'))) return;
    // In the game it would add a player.
    if (this.#card && code === 'Enter' && !isGameKey) event.stopPropagation();
    if (code === 'Escape' || (code === 'KeyP' && !isGameKey)) this.#toggle();
    else if (this.#card && (isGameKey || code === 'Enter')) this.#resume();
  }

  /** The cross chooses among the card's buttons, and A presses one. */
  #press(at: number): void {
    if (at === BUTTONS.start) return this.#toggle();
    const choices = [...(this.#card?.querySelectorAll('button') ?? [])];
    const chosen = Math.max(
      choices.findIndex((choice) => choice.matches(':focus')),
      0,
    );
    const step = Number(BUTTONS.later.includes(at)) - Number(BUTTONS.earlier.includes(at));
    const choice = choices.at((chosen + step) % choices.length);
    if (step) choice?.focus();
    else if (at === BUTTONS.a) choice?.click();
  }
}
