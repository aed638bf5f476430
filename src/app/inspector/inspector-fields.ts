// The inspector's rows, for the selection and for the scene.
import type { Editor } from '../../editor/editor.js';
import { changeIn, place } from '../../editor/edits.js';
import { clamp } from '../../math/point.js';
import { colorOf } from '../../render/art/props.js';
import type { SceneBody, SceneProp } from '../../scene/body.js';
import type { SceneJoint } from '../../scene/joint.js';
import type { Scene, Spawner } from '../../scene/scene.js';
import { settingsOf, unitOf } from '../../scene/settings.js';
import { MAX_SUBSTEPS } from '../../scene/solver-limits.js';
import type { Field, Section } from '../../ui/form.js';

type Value = number | boolean | string;
type Extras = Pick<Field, 'range' | 'choices' | 'isText' | 'tip'>;
type Row<T> = <V extends Value>(
  label: string,
  get: (item: T) => V,
  set: (item: T, value: V) => T,
  extras?: Extras,
) => Field<V>;

const DEGREES = 180 / Math.PI;
const ANY: Extras = { range: [undefined, undefined, 1] };
const KEYS = { always: 'Always on', 'left-right': 'A and D, or ← →', 'up-down': 'W and S, or ↑ ↓' };

/** Rows that show the first of some items and change them all. `apply` gives the scene with a change made. */
function rowsOn<T>(
  editor: Editor,
  first: () => T | undefined,
  apply: (change: (item: T) => T) => Scene,
): Row<T> {
  const initial = first() as T;
  return (label, get, set, extras) => ({
    label,
    ...extras,
    get: () => get(first() ?? initial),
    set(value, done): void {
      editor.changeIfValid(apply((item) => set(item, value)));
      if (done) editor.finish();
    },
  });
}

function selectionRows<T extends { id: number }>(
  editor: Editor,
  list: 'bodies' | 'joints' | 'spawners',
  accept: (item: T) => boolean = () => true,
): Row<T> | undefined {
  const items = (): T[] => editor.scene[list] as unknown as T[];
  const first = (): T | undefined => items().find((item) => editor.selection.has(item.id) && accept(item));
  const apply = (change: (item: T) => T): Scene => ({
    ...editor.scene,
    [list]: changeIn(items(), editor.selection, (item) => (accept(item) ? change(item) : item)),
  });
  return first() && rowsOn(editor, first, apply);
}

function plain<T extends object>(row: Row<T>, key: keyof T, label: string, extras?: Extras): Field {
  return row(
    label,
    (item) => item[key] as Value,
    (item, value) => ({ ...item, [key]: value }),
    extras,
  );
}

function placeRows(editor: Editor, body: SceneBody): Field[] {
  const current = (): SceneBody => editor.scene.bodies.find(({ id }) => id === body.id) ?? body;
  const pose = rowsOn(editor, current, (change) =>
    place(editor.scene, editor.selection, () => change(current())),
  );
  const angle = pose(
    'Angle (°)',
    (one) => one.angle * DEGREES,
    (one, value) => ({ ...one, angle: value / DEGREES }),
    ANY,
  );
  const size = (key: 'width' | 'height' | 'radius', label: string): Field[] => {
    const read = (): number | undefined =>
      Object.entries((current() as SceneProp).shape ?? {}).find(([name]) => name === key)?.[1] as
        number | undefined;
    const stretch = (value: number): Scene => {
      const by = Math.max(value, 1) / (read() ?? 1);
      return place(editor.scene, editor.selection, (figure) => ({
        ...figure,
        stretch: { x: key === 'height' ? 1 : by, y: key === 'width' ? 1 : by },
      }));
    };
    const row = rowsOn(editor, read, (change) => stretch(change(0)));
    return read()
      ? [
          row(
            label,
            (value) => value,
            (_, value) => value,
            ANY,
          ),
        ]
      : [];
  };
  const sizes = [
    ...size('width', 'Width (px)'),
    ...size('height', 'Height (px)'),
    ...size('radius', 'Radius (px)'),
  ];
  return [
    plain(pose, 'x', 'x (px)', ANY),
    plain(pose, 'y', 'y (px)', ANY),
    ...(body.kind === 'prop' ? [angle, ...sizes] : []),
  ];
}

export function bodySection(editor: Editor, isEditing: boolean): Section | undefined {
  const body = selectionRows<SceneBody>(editor, 'bodies');
  const prop = selectionRows<SceneProp>(editor, 'bodies', ({ kind }) => kind === 'prop');
  const only =
    editor.selection.size === 1 ? editor.scene.bodies.find(({ id }) => editor.selection.has(id)) : undefined;
  const types = { dynamic: 'Dynamic', static: 'Static', platform: 'One-way platform', tree: 'Tree' };
  const material = prop && [
    isEditing && plain(prop, 'type', 'Type', { choices: types }),
    plain(prop, 'density', 'Density (kg/m²)', { range: [0.05, 20, 0.05] }),
    plain(prop, 'friction', 'Friction', { range: [0, 2, 0.01] }),
    plain(prop, 'bounce', 'Bounce', { range: [0, 1, 0.01] }),
    plain(prop, 'damping', 'Damping (1/s)', { range: [0, 10, 0.05] }),
    plain(prop, 'sensor', 'Sensor', { tip: 'A sensor stops nothing' }),
    prop('Colour', colorOf, (one, color) => ({ ...one, color })),
  ];
  return (
    body && {
      title: 'Body',
      open: true,
      rows: [
        plain(body, 'name', 'Name', { isText: true }),
        ...(material ?? []),
        ...(only && isEditing ? placeRows(editor, only) : []),
      ],
    }
  );
}

export function jointSection(editor: Editor): Section | undefined {
  const row = selectionRows<SceneJoint>(editor, 'joints');
  const joint = editor.scene.joints.find(({ id }) => editor.selection.has(id));
  if (!row || !joint) return undefined;
  const { type } = joint;
  const unit = unitOf(editor.scene);
  const [name, factor, reach] = type === 'slider' ? ['px', 1, 100 * unit] : ['°', DEGREES, Math.PI / 4];
  const scaled = (part: 'limits' | 'motor', key: string, label: string, by: number): Field | undefined =>
    joint[part] &&
    row(
      label,
      (one) => ((one[part] as Record<string, number> | undefined)?.[key] ?? 0) * by,
      (one, value) => (one[part] ? { ...one, [part]: { ...one[part], [key]: value / by } } : one),
      ANY,
    );
  const springy = type === 'spring' || type === 'wheel';
  const canLimit = type === 'hinge' || type === 'slider';
  const canDrive = type === 'hinge' || type === 'slider' || type === 'wheel';
  const newMotor = {
    speed: type === 'slider' ? 200 * unit : Math.PI,
    power: 1500 * unit,
    keys: 'always',
  } as const;
  const rows = [
    (type === 'spring' || type === 'rope') && plain(row, 'length', 'Length (px)', ANY),
    springy && plain(row, 'frequency', 'Stiffness (Hz)', { range: [0, 20, 0.1], tip: '0 is rigid' }),
    springy && plain(row, 'dampingRatio', 'Damping ratio', { range: [0, 1, 0.01] }),
    canLimit &&
      row(
        'Limits',
        (one) => !!one.limits,
        (one, on) => ({ ...one, limits: on ? { lower: -reach, upper: reach } : undefined }),
      ),
    scaled('limits', 'lower', `From (${name})`, factor),
    scaled('limits', 'upper', `To (${name})`, factor),
    canDrive &&
      row(
        'Motor',
        (one) => !!one.motor,
        (one, on) => ({ ...one, motor: on ? newMotor : undefined }),
      ),
    scaled('motor', 'speed', `Speed (${name}/s)`, factor),
    scaled('motor', 'power', 'Power (px/s²)', 1),
    joint.motor &&
      row(
        'Keys',
        (one) => one.motor?.keys ?? 'always',
        (one, keys) => ({ ...one, motor: one.motor && { ...one.motor, keys } }),
        { choices: KEYS },
      ),
  ];
  return { title: `Joint: ${type}`, open: true, rows };
}

export function spawnerSection(editor: Editor): Section | undefined {
  const row = selectionRows<Spawner>(editor, 'spawners');
  return (
    row && {
      title: 'Spawner',
      open: true,
      rows: [
        plain(row, 'every', 'Every (s)', { range: [0.1, 20, 0.1] }),
        plain(row, 'limit', 'Up to (enemies)', { range: [0, 200, 1] }),
      ],
    }
  );
}

export function sceneSections(editor: Editor, open: boolean): Section[] {
  const scene = rowsOn(
    editor,
    () => editor.scene,
    (change) => change(editor.scene),
  );
  const part = <Key extends 'player' | 'enemy' | 'bullet' | 'bounds'>(key: Key): Row<Scene[Key]> =>
    rowsOn(
      editor,
      () => editor.scene[key],
      (change) => ({ ...editor.scene, [key]: change(editor.scene[key]) }),
    );
  const player = part('player');
  const enemy = part('enemy');
  const bullet = part('bullet');
  const bounds = part('bounds');
  const upTo = (most: number, least = 0): Extras => ({
    range: [least, clamp(most * unitOf(editor.scene), 2, 1e5), unitOf(editor.scene) < 1 ? 0.1 : 1],
  });
  const character = <T extends Scene['player' | 'enemy']>(row: Row<T>): Field[] => [
    plain(row, 'radius', 'Radius (px)', upTo(64, 1)),
    plain(row, 'hp', 'Health (hp)', { range: [1, 500, 1] }),
    plain(row, 'speed', 'Speed (px/s)', upTo(900)),
  ];
  return [
    {
      title: 'Scene',
      open,
      rows: [
        plain(scene, 'name', 'Scene name', { isText: true }),
        plain(scene, 'gravity', 'Gravity (px/s²)', {
          ...upTo(4000),
          tip: 'At 0 the scene is seen from above',
        }),
        plain(bounds, 'width', 'Map width (px)', ANY),
        plain(bounds, 'height', 'Map height (px)', ANY),
        plain(scene, 'pixelsPerMeter', 'Scale (px/m)', { range: [1, 120, 0.5] }),
        plain(scene, 'floorFriction', 'Floor friction (1/s)', { range: [0, 10, 0.1] }),
        scene(
          'Quality (substeps)',
          (one) => settingsOf(one).substeps,
          (one, substeps) => ({ ...one, substeps }),
          {
            range: [1, MAX_SUBSTEPS, 1],
            tip: 'More steps in a tick hold chains and welds better, and cost as much more',
          },
        ),
        scene(
          'Bounce from (px/s)',
          (one) => settingsOf(one).bounceSpeed,
          (one, bounceSpeed) => ({ ...one, bounceSpeed }),
          { ...upTo(120), tip: 'Things that meet more slowly do not bounce' },
        ),
        plain(scene, 'peaceful', 'Peaceful'),
      ],
    },
    {
      title: 'Player',
      rows: [
        ...character(player),
        plain(player, 'jumpHeight', 'Side jump (px)', upTo(600)),
        plain(player, 'jumpSpeed', 'Hop (px/s)', upTo(1200)),
        plain(player, 'jumpGravity', 'Hop fall (px/s²)', upTo(4000, 1)),
      ],
    },
    {
      title: 'Enemies',
      rows: [
        ...character(enemy),
        plain(enemy, 'rangeX', 'Range x (px)', upTo(300)),
        plain(enemy, 'rangeY', 'Range y (px)', upTo(300)),
        plain(enemy, 'damage', 'Bite (hp/s)', { range: [0, 100, 0.5] }),
        plain(enemy, 'asleep', 'Wait for a move'),
      ],
    },
    {
      title: 'Bullets',
      rows: [
        plain(bullet, 'radius', 'Radius (px)', upTo(20, 0.5)),
        plain(bullet, 'speed', 'Speed (px/s)', upTo(3000, 1)),
        plain(bullet, 'interval', 'Interval (s)', { range: [0.02, 1, 0.01] }),
        plain(bullet, 'damage', 'Damage (hp)', { range: [0, 200, 1] }),
        plain(bullet, 'mass', 'Mass (kg)', { range: [0, 5, 0.05] }),
      ],
    },
  ];
}
