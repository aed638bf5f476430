// How the selected body's picture is cut into frames and clips.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { imageMeta } from 'image-meta';
import { framesOf } from '../../animation/frames.js';
import { clipsOfRows } from '../../animation/guess-grid.js';
import type { Editor } from '../../editor/editor.js';
import { withField } from '../../editor/edits.js';
import { withSheet } from '../../editor/images.js';
import { readClips, writeClips } from '../../editor/typed-values.js';
import { FlingboxError } from '../../error.js';
import type { Size } from '../../math/rect.js';
import type { SpriteSheet } from '../../scene/sheet.js';
import type { Field, Section } from '../../ui/form.js';
import { rowsOn } from './rows.js';

function pictureOf({ scene, selection }: Editor): string | undefined {
  return scene.bodies.find(({ id }) => selection.has(id))?.image;
}

/** It changes whenever the section needs other rows. */
export function sheetLayoutOf(editor: Editor): string {
  const name = pictureOf(editor);
  const sheet = editor.scene.sheets?.[name ?? ''];
  return [name, !!sheet, !!sheet?.frames].join();
}

function sizeOf(data: string): Size {
  try {
    return imageMeta(fromBase64(data.slice(data.indexOf(',') + 1)));
  } catch {
    throw new FlingboxError('this picture is damaged. Choose it again');
  }
}

/** The frames get other numbers, so the clips start afresh. */
function withGrid(sheet: SpriteSheet, frame: Size, picture: Size): SpriteSheet {
  const frames = framesOf({ frame }, picture);
  const columns = frames.filter(({ y }) => y === frames[0].y).length;
  return { ...sheet, frame, clips: clipsOfRows(columns, [...frames.keys()]) };
}

export function sheetSection(editor: Editor): Section | undefined {
  const name = pictureOf(editor);
  if (name === undefined) return undefined;
  const picture = (): Size => sizeOf(editor.scene.images?.[name] ?? '');
  /** Empty for a picture that is shown whole. */
  const current = (): SpriteSheet => editor.scene.sheets?.[name] ?? {};
  const row = rowsOn(editor, current, (change) => {
    const sheet = change(current());
    const isCut = !!(sheet.frame ?? sheet.frames);
    if (isCut) framesOf(sheet, picture());
    return withSheet(editor.scene, name, isCut ? sheet : undefined);
  });
  const sideRow = (side: keyof Size): Field =>
    row(
      `Frame ${side} (px)`,
      ({ frame }) => frame?.[side] ?? 0,
      (sheet, pixels) => {
        const { width, height } = picture();
        const frame = { width, height, ...sheet.frame, [side]: Math.round(pixels) };
        return pixels >= 1 ? withGrid(sheet, frame, { width, height }) : {};
      },
      { range: [0, undefined, 1], tip: 'Cuts the picture into a grid. With 0 it is shown whole' },
    );
  const { frame, frames } = current();
  const isCut = !!(frame ?? frames);
  const rows = [
    ...(frames ? [] : [sideRow('width'), sideRow('height')]),
    isCut &&
      row(
        'Clips',
        ({ clips }) => writeClips(clips),
        (sheet, text) => ({ ...sheet, clips: readClips(text, sheet.clips) }),
        {
          isText: true,
          keepsRefused: true,
          tip: 'Such as "idle: 0-3; run: 4-7". A clip named after a mode plays by itself',
        },
      ),
    isCut &&
      row(
        'Frames a second',
        ({ clips = {} }) => Object.values(clips).at(0)?.fps ?? 0,
        (sheet, fps) => {
          const clips = Object.entries(sheet.clips ?? {}).map(
            ([key, clip]) => [key, withField(clip, 'fps', fps || undefined)] as const,
          );
          return { ...sheet, clips: Object.fromEntries(clips) };
        },
        { range: [0, 30, 1], tip: 'With 0, each frame lasts as the sheet says, or else a tenth of a second' },
      ),
    isCut &&
      row(
        'Scale',
        ({ scale = 0 }) => scale,
        (sheet, scale) => withField(sheet, 'scale', scale || undefined),
        { range: [0, 8, 0.25], tip: 'World pixels for each of the picture’s. With 0 it fits the body' },
      ),
  ];
  return { title: 'Animation', open: true, rows };
}
