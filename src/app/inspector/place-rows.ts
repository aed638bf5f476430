import type { Editor } from '../../editor/editor.js';
import { bodyOf } from '../../editor/items.js';
import { placeExactly } from '../../editor/moves.js';
import type { SceneBody } from '../../scene/body.js';
import type { Field } from '../../ui/form.js';
import { ANY, DEGREES, plain, type Row, rowsOn } from './rows.js';

const SIZES = { width: 'Width (px)', height: 'Height (px)', radius: 'Radius (px)' };

function sizeRow(row: Row<SceneBody>, key: string, label: string): Field {
  return row(
    label,
    (one) => (one.kind === 'prop' ? Number(Reflect.get(one.shape, key)) : 0),
    (one, size) => (one.kind === 'prop' ? { ...one, shape: { ...one.shape, [key]: size } } : one),
    ANY,
  );
}

/** One body's place, angle and size. */
export function placeRows(editor: Editor, body: SceneBody): Field[] {
  const current = (): SceneBody => bodyOf(editor.scene, body.id) ?? body;
  const row = rowsOn(editor, current, (change) => placeExactly(editor.scene, change(current())));
  const place = [plain(row, 'x', 'x (px)', ANY), plain(row, 'y', 'y (px)', ANY)];
  if (body.kind !== 'prop') return place;
  const angle = row(
    'Angle (°)',
    (one) => one.angle * DEGREES,
    (one, value) => ({ ...one, angle: value / DEGREES }),
    ANY,
  );
  const sizes = Object.entries(SIZES).filter(([key]) => key in body.shape);
  return [...place, angle, ...sizes.map(([key, label]) => sizeRow(row, key, label))];
}
