import { addStyles, button, el } from '../dom/elements.js';
import styles from './scoreboard.css?inline';
import type { Surface } from './surface.js';

/** Says why a game has stopped. The caller removes the card. */
export function showFailure({ element, signal }: Surface, message: string, restart: () => void): HTMLElement {
  const again = (): void => {
    restart();
    element.focus();
  };
  const card = el(
    'div',
    { class: 'fb-ending', role: 'alert' },
    el('h2', {}, 'The game stopped'),
    el('p', {}, message),
    button('Restart', again, { class: undefined }),
  );
  addStyles(styles, signal);
  signal.addEventListener('abort', () => card.remove());
  return element.appendChild(card);
}
