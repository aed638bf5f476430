// What makes a body part of a game: its act, its words and data, its picture and its path.
import type { Editor } from '../../editor/editor.js';
import { withField } from '../../editor/edits.js';
import type { Json } from '../../encoding/plain-data.js';
import { pathOf } from '../../editor/paths.js';
import { withAct } from '../../editor/tools/pieces.js';
import {
  ACT_FIELDS,
  type ActField,
  dataNameOf,
  flowOf,
  latches,
  numberOf,
  wordOf,
} from '../../scene/act-data.js';
import { type Act, ACTS, type BodyPath, type SceneBody, type SceneProp } from '../../scene/body.js';
import { isFixed } from '../../scene/parts.js';
import type { Scene } from '../../scene/scene.js';
import { unitOf } from '../../scene/settings.js';
import type { Field, Section } from '../../ui/form.js';
import { LARGEST_PICTURE } from '../editing/read-art.js';
import { ANY, dataRow, type Row, selectionRows, wordsRow } from './rows.js';

/** What the sections' buttons do. */
export type GameActions = { choosePicture(): void; drawPath(): void };

const TUNING: Record<ActField, [label: string, tip: string]> = {
  value: ['Score', 'What it adds to the score'],
  damage: ['Damage (hp)', 'For each touch'],
  speed: ['Throw (px/s)', 'Along its own up direction'],
  strength: ['Strength (kg px/s)', 'It breaks when one hit is harder than this'],
  by: ['Reached by', 'A name or a tag. Left empty, it is the player'],
  key: ['Key', 'A key opens the doors that have the same word here'],
  density: ['Liquid (kg/m²)', 'Its density. What is lighter than this floats'],
  drag: ['Drag (1/s)', 'How quickly it slows what is in it'],
  flow: ['Flow', 'The speed of its current'],
  latch: ['Stays on', 'Once pressed, it holds its doors open for good'],
  radius: ['Blast radius (px)', 'The blast fades to nothing at this distance'],
  impact: ['Set off at (px/s)', 'A hit that is faster than this sets it off'],
};
/** Where a field means something else for one act. */
const OWN_TUNING: Partial<Record<Act, Partial<typeof TUNING>>> = {
  conveyor: { speed: ['Belt speed (px/s)', 'Clockwise, or below 0 the other way'] },
  switch: { key: ['Key', 'It opens the doors that have the same word here'] },
  bomb: {
    speed: ['Blast speed (px/s)', 'What it gives to a body at its centre'],
    damage: ['Damage (hp)', 'At its centre'],
  },
};
const ACT_TITLES = Object.fromEntries(ACTS.map((act) => [act, act[0].toUpperCase() + act.slice(1)]));
/** Before the name of a picture in its list, where no name must pass for "None". */
const NAMED = ':';

function firstProp({ scene, selection }: Editor): SceneProp | undefined {
  return scene.bodies.find((body): body is SceneProp => selection.has(body.id) && body.kind === 'prop');
}

/** It changes whenever these sections need other rows. */
export function gameLayoutOf(editor: Editor): string {
  const prop = firstProp(editor);
  return JSON.stringify([prop?.acts, prop?.type, !!prop?.path, Object.keys(editor.scene.images ?? {})]);
}

function tuningRows(editor: Editor, act: Act | undefined): Field[] {
  const row = selectionRows<SceneProp>(editor, 'bodies', ({ acts }) => acts === act);
  if (!row || !act) return [];
  return ACT_FIELDS[act].flatMap((field) => {
    const [label, tip] = OWN_TUNING[act]?.[field] ?? TUNING[field];
    const set = (one: SceneProp, value: Json): SceneProp => {
      const data = withField(one.data ?? {}, dataNameOf(one, field), value === '' ? undefined : value);
      return withField(one, 'data', Object.keys(data).length ? data : undefined);
    };
    if (field === 'latch') return row(label, latches, (one, on) => set(one, on || ''), { tip });
    if (field === 'flow')
      return (['x', 'y'] as const).map((axis) =>
        row(
          `${label} ${axis} (px/s)`,
          (one) => flowOf(one)[axis],
          (one, speed) => set(one, { ...flowOf(one), [axis]: speed }),
          { ...ANY, tip },
        ),
      );
    return field === 'by' || field === 'key'
      ? row(label, (one) => wordOf(one, field), set, { isText: true, tip })
      : row(label, (one) => numberOf(one, field, editor.scene), set, { ...ANY, tip });
  });
}

function pictureRow(row: Row<SceneBody>, { images }: Scene): Field | undefined {
  if (!images) return undefined;
  const names = Object.fromEntries(Object.keys(images).map((name) => [NAMED + name, name]));
  return row(
    'Picture',
    ({ image }) => (image === undefined ? '' : NAMED + image),
    (one, value) => withField(one, 'image', value ? value.slice(NAMED.length) : undefined),
    { choices: { '': 'None', ...names }, tip: `Pictures are scaled down to ${LARGEST_PICTURE} px` },
  );
}

export function gameSection(editor: Editor, actions: GameActions): Section | undefined {
  const body = selectionRows<SceneBody>(editor, 'bodies');
  const prop = selectionRows<SceneProp>(editor, 'bodies', ({ kind }) => kind === 'prop');
  const first = firstProp(editor);
  if (!body) return undefined;
  const falls = !first || first.type === 'dynamic';
  const rows = [
    prop?.(
      'Acts as',
      (one): string => one.acts ?? '',
      (one, act) => withAct(one, (act || undefined) as Act | undefined),
      { choices: { '': 'Nothing', ...ACT_TITLES } },
    ),
    ...tuningRows(editor, first?.acts),
    wordsRow(body, 'tags', 'Tags', 'Words to find it by, with commas between them'),
    dataRow(body, 'Data (JSON)'),
    wordsRow(body, 'ignores', 'Passes through', 'Names or tags, with commas between them'),
    falls &&
      body(
        'Gravity scale',
        (one) => one.gravityScale ?? 1,
        (one, share) => withField(one, 'gravityScale', share === 1 ? undefined : share),
        { range: [-2, 4, 0.05], tip: 'The share of gravity that it feels' },
      ),
    first &&
      !isFixed(first) &&
      prop?.(
        'Upright',
        (one) => !!one.upright,
        (one, on) => withField(one, 'upright', on || undefined),
        { tip: 'It never turns' },
      ),
    first?.kind === 'prop' &&
      first.type === 'kinematic' &&
      prop?.(
        'One-way',
        (one) => !!one.oneWay,
        (one, on) => withField(one, 'oneWay', on || undefined),
        { tip: 'It is solid from above only' },
      ),
    first &&
      isFixed(first) &&
      prop?.(
        'Hidden',
        (one) => !!one.hidden,
        (one, on) => withField(one, 'hidden', on || undefined),
        { tip: 'It is not drawn' },
      ),
    pictureRow(body, editor.scene),
    { label: 'Choose a picture…', run: () => actions.choosePicture() },
  ];
  return { title: 'Game', open: true, rows };
}

export function pathSection(editor: Editor, actions: GameActions): Section | undefined {
  const first = firstProp(editor);
  if (first?.type !== 'kinematic') return undefined;
  const draw = { label: 'Draw a path', run: (): void => actions.drawPath() };
  const row = selectionRows<SceneProp>(editor, 'bodies', (body) => !!pathOf(body));
  if (!row || !first.path) return { title: 'Path', open: true, rows: [draw] };
  const changed = (one: SceneProp, change: Partial<BodyPath>): SceneProp => ({
    ...one,
    path: one.path && { ...one.path, ...change },
  });
  const shorten = (): void => {
    const bodies = editor.scene.bodies.map((body) => {
      const points = editor.selection.has(body.id) && pathOf(body)?.points.slice(0, -1);
      if (!points || body.kind !== 'prop') return body;
      return points.length ? changed(body, { points }) : withField(body, 'path', undefined);
    });
    editor.apply({ ...editor.scene, bodies });
  };
  const rows = [
    row(
      'Path speed (px/s)',
      (one) => one.path?.speed ?? 0,
      (one, speed) => changed(one, { speed }),
      { range: [0, Math.ceil(600 * unitOf(editor.scene)), 1] },
    ),
    row(
      'Pause (s)',
      (one) => one.path?.pause ?? 0,
      (one, pause) => changed(one, { pause }),
      { range: [0, 5, 0.1], tip: 'At each stop' },
    ),
    row(
      'Loop',
      (one) => !!one.path?.loop,
      (one, loop) => changed(one, { loop }),
      { tip: 'From the last point it goes straight back to its place' },
    ),
    draw,
    { label: 'Remove the last point', run: shorten },
  ];
  return { title: 'Path', open: true, rows };
}
