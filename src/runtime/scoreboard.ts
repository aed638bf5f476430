import { addStyles, button, el } from '../dom/elements.js';
import { createBrush } from '../render/art/brush.js';
import { EMBLEM_SIZE, paintKey } from '../render/art/emblems.js';
import { keyColor } from '../render/art/key-color.js';
import { playerColor } from '../render/art/palette.js';
import styles from './scoreboard.css?inline';
import type { Standing } from './standing.js';
import type { Surface } from './surface.js';

const TITLES = { won: 'You won!', lost: 'Game over' };

function keyIcon(key: string): HTMLElement {
  const brush = createBrush(2 * EMBLEM_SIZE, 2 * EMBLEM_SIZE);
  brush.setTransform(2, 0, 0, 2, EMBLEM_SIZE, EMBLEM_SIZE);
  paintKey(brush, keyColor(key));
  return Object.assign(brush.canvas, { role: 'img', ariaLabel: `Key ${key}`.trim() });
}

function playerChip({ slot, isAlive, keys }: NonNullable<Standing['players']>[number]): HTMLElement {
  const number = el('b', {}, String(slot + 1));
  number.style.background = playerColor(slot);
  const name = `Player ${slot + 1}${isAlive ? '' : ', out'}`;
  const attributes = { class: `fb-player${isAlive ? '' : ' fb-out'}`, role: 'group', 'aria-label': name };
  return el('span', attributes, number, ...keys.map(keyIcon));
}

/** The score, the held keys, and the card at the end of a game. */
export class Scoreboard {
  readonly #score = el('div', { class: 'fb-score', role: 'group', 'aria-label': 'Score', hidden: true });
  readonly #ending = el('div', { class: 'fb-ending', role: 'alert', hidden: true });
  readonly #title = el('h2');
  readonly #text = el('p');
  readonly #button: HTMLElement;
  #shown = '';

  constructor({ element, overlay, signal }: Surface, restart: () => void) {
    const again = (): void => {
      restart();
      element.focus();
    };
    addStyles(styles, signal);
    this.#button = button('Restart', again, { class: undefined });
    this.#ending.append(this.#title, this.#text, this.#button);
    overlay.after(this.#score, this.#ending);
    signal.addEventListener('abort', () => [this.#score, this.#ending].forEach((part) => part.remove()));
  }

  /** `restartKey` is the name of a key that does what the button does. */
  show(standing: Standing, restartKey?: string): void {
    const shown = JSON.stringify([standing, restartKey]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const { level, score, targets, shots, keys, players = [], outcome, isGuest } = standing;
    const points = score === undefined ? '' : `Score ${score.toLocaleString('en')}`;
    const count = (name: string, left?: number): string => (left === undefined ? '' : `${name} ${left}`);
    const place = level ? `Level ${level.number}/${level.of}` : '';
    const texts = [place, points, count('Targets', targets), count('Shots', shots)].filter((text) => text);
    this.#score.replaceChildren(
      ...texts.map((text) => el('span', {}, text)),
      ...keys.map(keyIcon),
      ...players.map(playerChip),
    );
    this.#score.hidden = !this.#score.firstChild;
    this.#ending.hidden = !outcome;
    this.#ending.classList.toggle('fb-won', outcome === 'won');
    const won = outcome === 'won' ? level : undefined;
    const goesOn = !!won && won.number < won.of;
    this.#button.hidden = goesOn || !!isGuest;
    this.#button.textContent = this.#button.title = won ? 'Play again' : 'Restart';
    const title = outcome === 'lost' && shots === 0 ? 'Out of shots' : outcome ? TITLES[outcome] : '';
    this.#title.textContent = goesOn ? `Level ${won.number} complete` : title;
    const again = restartKey ? `Press ${restartKey} to go again.` : 'Have another go.';
    const advice = isGuest ? 'Whoever opened the room can start it again.' : again;
    this.#text.textContent = goesOn ? points : points ? `${points}. ${advice}` : advice;
  }
}
