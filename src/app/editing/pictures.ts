// A user's picture or sprite sheet, from its files onto bodies.
import { el } from '../../dom/elements.js';
import type { Editor } from '../../editor/editor.js';
import { type Art, withImage } from '../../editor/images.js';
import { bodiesAt, bodyOf } from '../../editor/items.js';
import { sceneOfMoment } from '../../editor/scenes.js';
import { FlingboxError } from '../../error.js';
import { fileNameOf } from '../../levels/paths.js';
import type { App } from '../app.js';
import type { NamedFile } from '../files/bundle.js';
import { missingImagesOf } from '../files/missing-images.js';
import { readArt } from './read-art.js';

const TOPIC = 'picture';

async function putPicture(
  app: App,
  editor: Editor,
  ids: ReadonlySet<number>,
  files: NamedFile[],
): Promise<void> {
  const { original } = app.doc;
  const { name, art, guess } = await readArt(files);
  const put = (chosen: Art): void => {
    app.notices.clear(TOPIC);
    // The ids mean other things in a scene that was opened meanwhile.
    if (app.doc.original !== original || !editor.scene.bodies.some(({ id }) => ids.has(id))) return;
    editor.apply(withImage(editor.scene, ids, name, chosen), ids);
  };
  put(art);
  if (guess) app.notices.show('info', guess.note, { label: guess.label, run: () => put(guess.other) }, TOPIC);
}

/** Asks for a picture, or a sheet's two files, for the selected bodies. */
export function choosePicture(app: App, editor: Editor): void {
  const { selection } = editor;
  const input = el('input', { type: 'file', accept: 'image/*,.json', multiple: true });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])].map((file) => ({ path: file.name, file }));
    if (files.length) app.notices.follow(putPicture(app, editor, selection, files));
  });
  input.click();
}

/** It goes to the body that it lands on, or else to the selected ones. A picture that the open map is missing goes to the map. */
export async function dropPicture(
  app: App,
  editor: Editor,
  files: NamedFile[],
  at: MouseEvent,
): Promise<unknown> {
  const { session, rig, controls } = app.runtime;
  const nameOf = (path: string): string => fileNameOf(path).toLowerCase();
  const missing = [...(app.opener.dropped?.missing ?? []), ...missingImagesOf(app.doc.scene)];
  if (missing.some((path) => nameOf(path) === nameOf(files[0].path))) return app.opener.openFiles(files);
  const point = rig.worldAt(controls.pointers.pointerOf(at));
  const showing = session.isEditing ? editor.scene : sceneOfMoment(editor.scene, session.moment.now);
  const body = bodiesAt(showing, point, editor.gridSize / 2).find(({ id }) => bodyOf(editor.scene, id));
  const ids = !body || editor.selection.has(body.id) ? editor.selection : new Set([body.id]);
  if (!editor.scene.bodies.some(({ id }) => ids.has(id)))
    throw new FlingboxError(`${files[0].path}: drop a picture on a body, to take the place of its art.`);
  return putPicture(app, editor, ids, files);
}
