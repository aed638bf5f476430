// The buttons after which a click on the map makes a choice: where the start is, and what is solid.
import { button, setAttribute, setText } from '../../dom/elements.js';
import { kindAt } from '../../levels/kinds.js';
import type { Point } from '../../math/point.js';
import type { Gizmo } from '../../runtime/gizmo.js';
import type { Scene } from '../../scene/scene.js';
import type { App } from '../app.js';
import { choose, chooseForKind, chooseForLayer } from './choices.js';
import { solidsPainter } from './paint-solids.js';

type Picker = {
  label: string;
  waitingLabel: string;
  tip: string;
  /** Whether it goes on taking clicks until it is switched off. */
  repeats?: boolean;
  pick(point: Point): void;
  draw?: Gizmo['draw'];
};

export function pickers(app: App): HTMLElement[] {
  const { shell, doc, gizmos, runtime, notices } = app;
  let waiting: Picker | undefined;
  const stop = (): void => (waiting = undefined);
  const gizmo: Gizmo = {
    cursor: () => waiting && 'crosshair',
    draw: (brush, pane) => waiting?.draw?.(brush, pane),
    // The other buttons still pan, so that a far place can be reached.
    press({ button, pane, screen }) {
      const picker = waiting;
      if (!picker || button !== 'left') return undefined;
      const point = runtime.rig.panes[pane].camera.screenToWorld(screen);
      return {
        end(_, cancelled): void {
          if (!picker.repeats) stop();
          try {
            if (!cancelled) picker.pick(point);
          } catch (error) {
            notices.fail(error);
          }
        },
      };
    },
  };
  gizmos.unshift(gizmo);
  doc.opened.listen(({ isReload }) => isReload || stop());
  shell.root.addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), { signal: shell.signal });

  return [startPicker(app), solidPicker(app)].map((picker) => {
    function toggleWaiting(): void {
      waiting = waiting === picker ? undefined : picker;
      // The editor's tools may have come before it since.
      gizmos.unshift(...gizmos.splice(gizmos.indexOf(gizmo), 1));
    }
    const toggle = button('', toggleWaiting, { title: picker.tip });
    shell.watch(() => {
      if (waiting === picker && !toggle.offsetParent) stop();
      setText(toggle, waiting === picker ? picker.waitingLabel : picker.label);
      setAttribute(toggle, 'aria-pressed', String(waiting === picker));
    });
    return toggle;
  });
}

function startPicker(app: App): Picker {
  return {
    label: 'Set the start',
    waitingLabel: 'Now click the map',
    tip: 'Then click where the player starts. Drag with the right button to look around first',
    pick: ({ x, y }) => choose(app, { start: { x: Math.round(x), y: Math.round(y) } }),
  };
}

function solidPicker(app: App): Picker {
  const { doc, notices } = app;
  let painted: { scene: Scene; paint: ReturnType<typeof solidsPainter> } | undefined;
  return {
    label: 'Pick solids',
    waitingLabel: 'Done picking',
    tip: 'Shows what is solid in red. Click a tile or an object to make all of its kind solid or open',
    repeats: true,
    pick(point): void {
      const hit = doc.scene.map && kindAt(doc.scene.map, point);
      if (!hit) return void notices.show('info', 'The map has no tile or object there.');
      if (hit.kind) chooseForKind(app, hit.kind, hit.isSolid ? 'open' : 'solid');
      else chooseForLayer(app, hit.layer, { solid: hit.isSolid ? 'none' : 'solid' });
    },
    draw(brush, { camera }): void {
      if (painted?.scene !== doc.scene) painted = { scene: doc.scene, paint: solidsPainter(doc.scene) };
      const origin = camera.worldToScreen({ x: 0, y: 0 });
      brush.save();
      brush.transform(camera.zoom, 0, 0, camera.zoom, origin.x, origin.y);
      painted.paint(brush, camera.view);
      brush.restore();
    },
  };
}
