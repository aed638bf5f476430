// Sets the start by a click on the map.
import { button, setAttribute, setText } from '../../dom/elements.js';
import type { App } from '../app.js';
import type { Gizmo } from '../../runtime/gizmo.js';
import { choose } from './choices.js';

export function startPicker(app: App): HTMLElement {
  const { shell, doc, gizmos, runtime, notices } = app;
  const isWaiting = (): boolean => gizmos.includes(gizmo);
  const stop = (): void => void (isWaiting() && gizmos.splice(gizmos.indexOf(gizmo), 1));
  const gizmo: Gizmo = {
    cursor: () => 'crosshair',
    // The other buttons still pan, so that a far place can be reached.
    press({ button, pane, screen }) {
      if (button !== 'left') return undefined;
      const { x, y } = runtime.rig.panes[pane].camera.screenToWorld(screen);
      return {
        end(_, cancelled): void {
          stop();
          try {
            if (!cancelled) choose(app, { start: { x: Math.round(x), y: Math.round(y) } });
          } catch (error) {
            notices.fail(error);
          }
        },
      };
    },
  };
  const toggle = button('', () => (isWaiting() ? stop() : void gizmos.unshift(gizmo)), {
    title: 'Then click where the player starts. Drag with the right button to look around first',
  });
  doc.opened.listen(stop);
  shell.root.addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), { signal: shell.signal });
  shell.watch(() => {
    if (isWaiting() && !toggle.offsetParent) stop();
    setText(toggle, isWaiting() ? 'Now click the map' : 'Set the start');
    setAttribute(toggle, 'aria-pressed', String(isWaiting()));
  });
  return toggle;
}
