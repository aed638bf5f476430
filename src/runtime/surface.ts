import { addStyles, bringStylesTo, el } from '../dom/elements.js';
import styles from './surface.css?inline';

/** Where on a page a scene runs. */
export type Surface = {
  /** It sets the size, and takes the focus. */
  element: HTMLElement;
  picture: HTMLCanvasElement;
  /** Lies over the picture, and takes the pointers. */
  overlay: HTMLCanvasElement;
  /** Keys count while the focus is inside this. */
  scope: HTMLElement;
  /** Whether the page is Flingbox's own. Keys then also count while nothing has the focus. */
  wholePage: boolean;
  /** Aborts when all is to be taken down. */
  signal: AbortSignal;
};

export type SurfaceOptions = Pick<Surface, 'signal'> & Partial<Pick<Surface, 'scope' | 'wholePage'>>;

/** Fills an element with the two canvases, behind what it holds already. */
export function createSurface(element: HTMLElement, options: SurfaceOptions): Surface {
  const { signal, scope = element, wholePage = false } = options;
  const picture = el('canvas', 'fb-picture');
  const overlay = el('canvas', 'fb-overlay');
  const hadTabIndex = element.hasAttribute('tabindex');
  bringStylesTo(element, signal);
  addStyles(styles, signal);
  if (!hadTabIndex) element.tabIndex = 0;
  element.classList.add('fb-surface');
  element.prepend(picture, overlay);
  signal.addEventListener('abort', () => {
    picture.remove();
    overlay.remove();
    element.classList.remove('fb-surface');
    if (!hadTabIndex) element.removeAttribute('tabindex');
  });
  return { element, picture, overlay, scope, wholePage, signal };
}
