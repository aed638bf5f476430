import { rootOf } from '../../dom/elements.js';
import { isBuiltInCode } from '../../runtime/controls/keyboard.js';
import type { Surface } from '../../runtime/surface.js';

/** The stage shows its focus only to those who came by keyboard: it has the focus all through a game. */
export function addFocusRing({ element, overlay, signal }: Surface): void {
  const show = (shown: boolean): void => void element.classList.toggle('fb-tabbed-to', shown);
  const onKeyUp = ({ code }: KeyboardEvent): void => {
    if (code === 'Tab') show(rootOf(element).activeElement === element);
    else if (isBuiltInCode(code)) show(false);
  };
  window.addEventListener('keyup', onKeyUp, { signal });
  overlay.addEventListener('pointerdown', () => show(false), { signal });
}
