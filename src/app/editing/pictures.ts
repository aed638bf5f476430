// A user's picture, from a file onto bodies.
import { toBase64 } from '@exodus/bytes/base64.js';
import { el } from '../../dom/elements.js';
import type { Editor } from '../../editor/editor.js';
import { withImage } from '../../editor/images.js';
import { bodiesAt, bodyOf } from '../../editor/items.js';
import { sceneOfMoment } from '../../editor/scenes.js';
import { checkFileSize } from '../../encoding/text.js';
import { FlingboxError } from '../../error.js';
import { fileNameOf } from '../../levels/paths.js';
import type { App } from '../app.js';
import type { NamedFile } from '../files/bundle.js';
import { missingImagesOf } from '../files/missing-images.js';

/** Pixels along the longer side. */
export const LARGEST_PICTURE = 256;

async function readPicture({ path, file }: NamedFile): Promise<string> {
  checkFileSize(path, file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const image = el('img', { src: `data:${file.type};base64,${toBase64(bytes)}` });
  await image.decode().catch(() => {
    throw new FlingboxError(`${path}: this browser cannot read it as a picture. Try a PNG or a JPEG`);
  });
  const share = Math.min(LARGEST_PICTURE / Math.max(image.width, image.height), 1);
  const [width, height] = [image.width, image.height].map((side) => Math.max(Math.round(side * share), 1));
  const canvas = Object.assign(el('canvas'), { width, height });
  const brush = canvas.getContext('2d') as CanvasRenderingContext2D;
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(image, 0, 0, width, height);
  // Pixel art stays exact. What had to be scaled is packed harder, so that it may still fit in a link.
  return canvas.toDataURL(share < 1 ? 'image/webp' : 'image/png', 0.85);
}

async function putPicture(
  app: App,
  editor: Editor,
  ids: ReadonlySet<number>,
  file: NamedFile,
): Promise<void> {
  const { original } = app.doc;
  const data = await readPicture(file);
  // The ids mean other things in a scene that was opened meanwhile.
  if (app.doc.original !== original || !editor.scene.bodies.some(({ id }) => ids.has(id))) return;
  editor.apply(withImage(editor.scene, ids, fileNameOf(file.path), data), ids);
}

/** Asks for a picture for the selected bodies. */
export function choosePicture(app: App, editor: Editor): void {
  const { selection } = editor;
  const input = el('input', { type: 'file', accept: 'image/*' });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file) app.notices.follow(putPicture(app, editor, selection, { path: file.name, file }));
  });
  input.click();
}

/** A picture that the open map is missing goes to the map, wherever it lands. */
export async function dropPicture(
  app: App,
  editor: Editor,
  file: NamedFile,
  at: MouseEvent,
): Promise<unknown> {
  const { session, rig, controls } = app.runtime;
  const nameOf = (path: string): string => fileNameOf(path).toLowerCase();
  const missing = [...(app.opener.dropped?.missing ?? []), ...missingImagesOf(app.doc.scene)];
  if (missing.some((path) => nameOf(path) === nameOf(file.path))) return app.opener.openFiles([file]);
  const point = rig.worldAt(controls.pointers.pointerOf(at));
  const showing = session.isEditing ? editor.scene : sceneOfMoment(editor.scene, session.moment.now);
  const body = bodiesAt(showing, point, editor.gridSize / 2).find(({ id }) => bodyOf(editor.scene, id));
  if (!body) throw new FlingboxError(`${file.path}: drop a picture on a body, to take the place of its art.`);
  return putPicture(app, editor, editor.selection.has(body.id) ? editor.selection : new Set([body.id]), file);
}
