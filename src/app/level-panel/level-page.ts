import { addStyles, button, el, setText } from '../../dom/elements.js';
import { levelFileBeside, stringifyLevelFile } from '../../levels/level-file/format.js';
import { tuningOf } from '../../levels/level-file/tuned-level.js';
import { fileNameOf } from '../../levels/paths.js';
import { reportOn } from '../../levels/report.js';
import { type View, viewOf } from '../../scene/view.js';
import { download } from '../../ui/download.js';
import { type Field, Form, type Section } from '../../ui/form.js';
import type { Page } from '../../ui/panel.js';
import type { App } from '../app.js';
import { pickFiles } from '../files/file-drop.js';
import { chooseView, levelOf } from './choices.js';
import styles from './level-page.css?inline';
import { mapSection } from './map-section.js';

function viewField(app: App): Field<View> {
  const { doc } = app;
  /** The gravity that the side view last had, which it gets back. */
  let sideGravity: number | undefined;
  doc.opened.listen(({ isReload }) => (sideGravity = isReload ? sideGravity : undefined));
  return {
    label: 'Seen from',
    choices: { above: 'Above', side: 'The side' },
    get: () => viewOf(doc.scene),
    set(view): void {
      sideGravity = doc.scene.gravity || sideGravity;
      chooseView(app, view, {}, sideGravity);
    },
  };
}

/** A map that came inside a link or a scene's file has lost its file's name, so the user is asked for it. */
function downloadRows(app: App): () => Section['rows'] {
  const { doc, opener } = app;
  let typedName: string | undefined;
  doc.opened.listen(() => (typedName = undefined));
  const knownPath = (): string | undefined =>
    opener.level?.source.kind === 'text map' ? opener.level.source.path : opener.files.map;
  const mapName = (): string =>
    fileNameOf(knownPath() ?? typedName ?? `${doc.scene.name}.${doc.scene.map?.levels ? 'ldtk' : 'tmx'}`);
  const nameField: Field<string> = {
    label: 'Map’s file',
    tip: 'The name by which the level file finds its map',
    isText: true,
    isWide: true,
    get: mapName,
    set: (name) => (typedName = name.trim() || undefined),
  };
  function run(): void {
    const { scene } = doc;
    const level = scene.map ? levelOf(app, scene.map) : opener.level;
    if (!level) return;
    download(levelFileBeside(mapName()), stringifyLevelFile(mapName(), tuningOf(level, scene)));
    doc.exported.announce();
  }
  return () =>
    knownPath() || doc.scene.map
      ? [
          !knownPath() && nameField,
          {
            label: 'Download the level file',
            tip: 'Your corrections and tuning, to keep beside the map',
            run,
          },
        ]
      : [];
}

/** A browser keeps no dropped file through a reload. */
function forgottenLevelsText({ opener: { dropped, files } }: App): string {
  const count = dropped ? 0 : files.otherLevels;
  if (!count) return '';
  const others = count > 1 ? `${count} other levels` : 'one other level';
  return `This came with ${others}, but only the open one is autosaved. Drop the files again to choose among them.`;
}

/** The name comes first, since a list cuts off the end. */
function titleOf(path: string): string {
  const name = fileNameOf(path);
  return name === path ? name : `${name} (${path.slice(0, -name.length - 1)})`;
}

/** What was guessed about the level and why, with the means to correct it. */
export function levelPage(app: App): Page {
  const { shell, doc, opener } = app;
  addStyles(styles, shell.signal);
  const summary = el('p');
  const name = el('p', 'fb-file-name');
  const forgotten = el('p');
  const form = new Form(shell.signal);
  const saving = new Form(shell.signal);
  const section = mapSection(app);
  const view = viewField(app);
  const savingRows = downloadRows(app);
  const pick = (label: string, wholeFolder: boolean): HTMLElement =>
    button(label, () => pickFiles((files) => opener.openFiles(files), wholeFolder));
  doc.opened.listen(() => [form, saving].forEach((one) => one.invalidate()));

  let counted: unknown[] = [];
  return {
    content: [
      section.readings,
      el('div', 'fb-row', pick('Open files…', false), pick('Open a folder…', true)),
      name,
      saving.root,
      forgotten,
      form.root,
      summary,
      section.root,
    ],
    refresh(): void {
      const { scene } = doc;
      const { levels = [] } = opener.dropped ?? {};
      const file: Field<string> = {
        label: 'File',
        isWide: true,
        choices: Object.fromEntries(levels.map((path) => [path, titleOf(path)])),
        get: () => opener.dropped?.path ?? '',
        set: (path) => opener.openDropped(path),
      };
      form.refresh(levels.join(), () => [{ rows: [levels.length > 1 && file, view] }]);
      setText(name, opener.dropped?.path ?? opener.files.map ?? '');
      name.hidden = !name.textContent;
      setText(forgotten, forgottenLevelsText(app));
      forgotten.hidden = !forgotten.textContent;
      saving.refresh('', () => [{ rows: savingRows() }]);
      section.refresh();
      const parts = [scene.map, scene.tiles, scene.bodies];
      if (parts.every((part, at) => part === counted[at])) return;
      counted = parts;
      const { solidCells, solidObjects } = reportOn(scene);
      setText(summary, `Solid cells: ${solidCells}. Solid objects: ${solidObjects}.`);
    },
  };
}
