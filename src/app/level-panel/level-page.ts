import { button, el, setText } from '../../dom/elements.js';
import { FlingboxError, reasonOf } from '../../error.js';
import { reportOn, RULE_TEXTS } from '../../levels/report.js';
import type { MapLayer } from '../../scene/map.js';
import { checkChange } from '../../scene/parse.js';
import type { Scene } from '../../scene/scene.js';
import { sideViewGravity } from '../../scene/settings.js';
import { viewOf } from '../../scene/view.js';
import { type Field, Form } from '../../ui/form.js';
import type { Page } from '../../ui/panel.js';
import type { App } from '../app.js';
import { pickFiles } from '../files/file-drop.js';

/** Which rule made what solid, with the switches to change it. */
export function levelPage({ shell, doc, opener, notices }: App): Page {
  const summary = el('p');
  const layers = el('div', 'fb-switches');
  const form = new Form(shell.signal);
  const pick = (label: string, wholeFolder: boolean): HTMLElement =>
    button(label, () => pickFiles((files) => opener.openFiles(files), wholeFolder));

  /** The gravity that the side view last had, which it gets back. */
  let sideGravity: number | undefined;
  doc.opened.listen(() => (sideGravity = undefined));

  function restartWith(change: Partial<Scene>): void {
    const scene = { ...doc.scene, ...change };
    checkChange(doc.scene, scene);
    doc.restart(scene);
  }

  const view: Field<string> = {
    label: 'Seen from',
    choices: { above: 'Above', side: 'The side' },
    get: () => viewOf(doc.scene),
    set(value): void {
      sideGravity = doc.scene.gravity || sideGravity;
      restartWith({ gravity: value === 'side' ? (sideGravity ?? sideViewGravity(doc.scene)) : 0 });
    },
  };

  function layerSwitch(layer: MapLayer, at: number): HTMLElement[] {
    if (layer.type === 'image') return [];
    const input = el('input', { type: 'checkbox', checked: layer.solid });
    input.addEventListener('change', () => {
      const { map } = doc.scene;
      const changed = map?.layers.map((one, index) =>
        index === at ? { ...one, solid: input.checked } : one,
      );
      try {
        if (map && changed) restartWith({ map: { ...map, layers: changed } });
      } catch (error) {
        if (!(error instanceof FlingboxError)) throw error;
        input.checked = !input.checked;
        notices.show('info', `A scene cannot hold that: ${reasonOf(error)}.`);
      }
    });
    const reason = layer.reason ? `by ${layer.reason}` : `makes all its ${layer.type} solid`;
    return [el('label', {}, input, el('span', {}, layer.name || 'Unnamed'), el('small', {}, reason))];
  }

  let shown: unknown[] = [];
  return {
    content: [
      el('div', 'fb-row', pick('Open files…', false), pick('Open a folder…', true)),
      form.root,
      summary,
      layers,
    ],
    refresh(): void {
      const { scene } = doc;
      const { levels = [] } = opener.dropped?.bundle ?? {};
      const file: Field<string> = {
        label: 'File',
        choices: Object.fromEntries(levels.map((path) => [path, path])),
        get: () => opener.dropped?.path ?? '',
        set: (path) => opener.openDropped(path),
      };
      form.refresh(levels.join(), () => [
        { title: 'Level', open: true, rows: [levels.length > 1 && file, view] },
      ]);
      const parts = [scene.map?.tiles, scene.map?.layers, scene.tiles, scene.bodies];
      if (parts.every((part, at) => part === shown[at])) return;
      const { solidCells, solidObjects, rule } = reportOn(scene);
      setText(
        summary,
        `${solidCells} solid cells and ${solidObjects} solid objects. The rule: ${RULE_TEXTS[rule]}.`,
      );
      if (parts[0] !== shown[0])
        layers.replaceChildren(...(scene.map?.layers.flatMap(layerSwitch).reverse() ?? []));
      scene.map?.layers
        .filter((layer) => layer.type !== 'image')
        .reverse()
        .forEach(({ solid }, at) => (layers.querySelectorAll('input')[at].checked = solid));
      shown = parts;
    },
  };
}
