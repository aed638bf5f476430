// Checks the first part of a save as a scene would be checked, and fills in what an older Flingbox left out.
import * as z from 'zod/mini';
import { findNonJson } from '../../encoding/plain-data.js';
import { DataError, type Path } from '../../error.js';
import { WHAT_IS_WHERE } from '../../physics/engine/tables/tables.js';
import { bodySchema, type SceneBody } from '../../scene/body.js';
import { checkBody, checkImage } from '../../scene/check-body.js';
import { checkCornerCount, checkLoad, MAX_OVERLAPS } from '../../scene/check-load.js';
import { checkIndex } from '../../scene/check-map.js';
import { between, id, wholeBetween } from '../../scene/fields.js';
import { liveJointSchema } from '../../scene/joint.js';
import { type Mode, MODES } from '../../physics/character/controller.js';
import { objectWithId } from '../../scene/map-objects.js';
import type { Origin } from '../../scene/origin.js';
import { isCharacter, isFixed, MAX_PLAYERS } from '../../scene/parts.js';
import { MAX_BODIES, type Scene } from '../../scene/scene.js';
import { parseWith } from '../../scene/schema-errors.js';
import { type Settings, settingsSchema } from '../../scene/settings.js';
import { rowOf, startingCharacter } from '../characters/character.js';
import type { GameState, GameWorld } from '../world.js';

/** Each table's rows by key, in the store's order. */
export type Tables = Map<string, Map<number, unknown>>;

/** As for what a rule passes. Past this, sums and squares would soon stop being finite. */
export const LARGEST = 1e9;
/** The boxes that each body of a packed pile overlaps. */
const NEIGHBOURS = 8;

const number = between(-LARGEST, LARGEST);
const bulletSchema = z.strictObject({
  id,
  kind: z.literal('bullet'),
  ...{ x: number, y: number, angle: number, vx: number, vy: number },
  by: z.optional(z.int()),
  hostile: z.optional(z.boolean()),
});
const objectSchema = z.partial(
  z.strictObject({
    x: number,
    y: number,
    angle: number,
    body: z.int(),
    data: z.record(z.string(), z.unknown()),
  }),
);
const motionSchema = z.tuple([number, number, number, number, number, number, wholeBetween(0, 1)]);
const blastedSchema = z.strictObject({
  type: z.literal('blasted'),
  ...{ id: z.int(), x: number, y: number, speed: number, impulse: z.number() },
  by: z.optional(z.int()),
});
const gameSchema = z.strictObject({
  tick: wholeBetween(0, 1e12),
  nextId: id,
  score: z.number(),
  outcome: z.optional(z.enum(['won', 'lost'])),
  hunting: wholeBetween(-1, 1e12),
  alarm: z.boolean(),
  draws: z.record(z.string(), wholeBetween(0, Number.MAX_SAFE_INTEGER)),
  blasted: z.optional(z.array(blastedSchema)),
  rules: z.record(z.string(), z.unknown()),
});

const tick = wholeBetween(0, 1e12);
const clipSchema = z.strictObject({
  mode: z.enum(MODES),
  modeSince: tick,
  chosen: z.optional(z.strictObject({ name: z.string(), since: tick, until: z.optional(tick) })),
});

const kindOf = (value: unknown): string =>
  Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value;

/** The stored value with the fields that only `full` has. The stored order stays, since the hash goes by it. */
function filled<T>(stored: unknown, full: T): T {
  if (kindOf(stored) !== 'object' || kindOf(full) !== 'object') return (stored ?? full) as T;
  const whole = { ...(stored as Record<string, unknown>) };
  for (const [name, field] of Object.entries(full as object)) whole[name] = filled(whole[name], field);
  return whole as T;
}

/** As `filled`, and refuses a field whose type is not that of the model's. */
function like<T>(stored: unknown, model: T, path: Path): T {
  if (stored !== undefined && model !== undefined && kindOf(stored) !== kindOf(model))
    throw new DataError(path, `must be of the type ${kindOf(model)}`);
  if (kindOf(model) === 'object' && stored)
    for (const [name, field] of Object.entries(model as object))
      like((stored as Record<string, unknown>)[name], field, [...path, name]);
  return filled(stored, model);
}

/** Replaces each row by what `check` returns. */
export function checkRows<Row>(
  tables: Tables,
  name: string,
  check: (row: unknown, path: Path, key: number) => Row,
): Map<number, Row> {
  const rows = tables.get(name) as Map<number, Row>;
  for (const [key, row] of rows) rows.set(key, check(row, [name, key], key));
  return rows;
}

export function refuseUnless(holds: unknown, path: Path, cause: string): void {
  if (!holds) throw new DataError(path, cause);
}

function onlyRow<Row extends object>(tables: Tables, name: string, schema: z.ZodMiniType<Row>): Row {
  const rows = checkRows(tables, name, (row, path) => filled(row, parseWith(schema, row, path)));
  refuseUnless(rows.size === 1 && rows.has(0), [name], 'must have one row');
  return rows.get(0) as Row;
}

function checkOrigins(tables: Tables, scene: Scene, { nextId }: GameState): Map<number, Origin> {
  const own = new Map(scene.bodies.map((body) => [body.id, body]));
  refuseUnless((tables.get('origins')?.size ?? 0) <= 2 * MAX_BODIES, ['origins'], 'has too many bodies');
  const origins = checkRows(tables, 'origins', (row, path, key): Origin => {
    if (row === own.get(key)) return row as Origin;
    const isBullet = (row as Origin | null)?.kind === 'bullet';
    const origin: Origin = filled(
      row,
      isBullet ? parseWith(bulletSchema, row, path) : parseWith(bodySchema, row, path),
    );
    refuseUnless(origin.id === key && key < nextId, path, 'has the wrong id');
    const first = own.get(key);
    refuseUnless(
      !first || (first.kind === origin.kind && isFixed(first) === isFixed(origin)),
      path,
      "is not the scene's kind of body",
    );
    return origin;
  });
  const bodies = [...origins.values()].filter((origin) => origin.kind !== 'bullet');
  checkCornerCount({ ...scene, bodies });
  for (const body of bodies.filter((one) => one !== own.get(one.id))) {
    const path = ['origins', body.id];
    checkBody(body, path);
    checkImage(body, scene, path);
    if (body.kind === 'prop') checkIndex(body.picture?.tile, scene.map?.tiles, [...path, 'picture']);
  }
  return origins;
}

function checkCharacters(tables: Tables, origins: Map<number, Origin>): void {
  const slots = new Set<number>();
  const states = checkRows(tables, 'characters', (row, path, key) => {
    const origin = origins.get(key);
    if (!origin || !isCharacter(origin)) throw new DataError(path, 'belongs to no player or enemy');
    const model = { ...startingCharacter(origin, 1, -1), mode: 'idle' as Mode };
    // Fields that this Flingbox no longer has are dropped.
    const stored = like(row, model, path) as Record<string, unknown>;
    const state = Object.fromEntries(Object.keys(model).map((name) => [name, stored[name]])) as typeof model;
    const { mode, slot, hp } = state;
    const isInRange = Object.values(state).every(
      (value) => typeof value !== 'number' || Math.abs(value) <= LARGEST,
    );
    refuseUnless(
      isInRange && hp >= 0 && MODES.includes(mode),
      path,
      'has a number or a mode that is out of range',
    );
    const isFree = Number.isInteger(slot) && slot >= 0 && slot < MAX_PLAYERS && !slots.has(slot);
    refuseUnless(origin.kind === 'player' ? isFree : slot === -1, [...path, 'slot'], 'is wrong or taken');
    slots.add(slot);
    return rowOf(state);
  });
  for (const origin of origins.values())
    refuseUnless(!isCharacter(origin) || states.has(origin.id), ['characters', origin.id], 'is missing');
}

/** A scene's limits, for the bodies where they now are. */
function checkPlaces(tables: Tables, scene: Scene, origins: Map<number, Origin>): void {
  const motions = checkRows(
    tables,
    WHAT_IS_WHERE,
    (row, path) => (parseWith(motionSchema, row, path), row as number[]),
  );
  const bodies = [...origins.values()].map((origin) => {
    const [x, y, angle] = motions.get(origin.id) ?? [];
    const { pixelsPerMeter: scale } = scene;
    return (x === undefined ? origin : { ...origin, x: x * scale, y: y * scale, angle }) as SceneBody;
  });
  checkLoad({ ...scene, bodies }, MAX_OVERLAPS + NEIGHBOURS * bodies.length);
}

/** `fresh` is a new world of the scene, and `ownStates` are the present states of the game's rules. */
export function checkWhatIsWhere(tables: Tables, fresh: GameWorld, ownStates: readonly unknown[]): void {
  const settings = onlyRow<Settings>(tables, 'settings', settingsSchema);
  const scene = { ...fresh.scene, ...settings };
  const game = onlyRow<GameState>(tables, 'game', gameSchema);
  const started = Object.entries(fresh.state.rules);
  game.rules = Object.fromEntries(
    started.map(([name, model]) => [name, stockState(name, game.rules[name], model)]),
  );
  const origins = checkOrigins(tables, scene, game);
  checkCharacters(tables, origins);
  checkPlaces(tables, scene, origins);
  const ownJoints = new Set<unknown>(scene.joints);
  checkRows(tables, 'joints', (row, path, key) => {
    const joint = ownJoints.has(row)
      ? (row as Scene['joints'][number])
      : filled(row, parseWith(liveJointSchema, row, path));
    const isThere = (end: number): boolean => origins.has(end) || !!objectWithId(scene.map, end);
    refuseUnless(joint.id === key && key < game.nextId && !origins.has(key), path, 'has the wrong id');
    refuseUnless(
      joint.a !== joint.b && isThere(joint.a ?? joint.b) && isThere(joint.b),
      path,
      'does not join two bodies',
    );
    return joint;
  });
  checkRows(tables, 'objects', (row, path, key) => {
    refuseUnless(objectWithId(scene.map, key), path, 'is no object of the map');
    return filled(row, parseWith(objectSchema, row, path));
  });
  for (const name of ['flung', 'anchors'])
    checkRows(
      tables,
      name,
      (row, path, key) => (refuseUnless(row === true && origins.has(key), path, 'is no body'), row),
    );
  checkRows(tables, 'surfaces', (row, path) => parseWith(number, row, path));
  checkRows(tables, 'tiles', (row, path, key) => {
    const { tiles } = fresh.bodies.parts;
    refuseUnless(tiles.canHold(tiles.placeOf(key).layer, row), path, 'is no tile of that layer');
    return row;
  });
  checkRows(tables, 'clips', (row, path) => filled(row, parseWith(clipSchema, row, path)));
  const states = checkRows(tables, 'rules', (row, path, key) => {
    refuseUnless(key < ownStates.length && !findNonJson(row), path, "is no rule's state");
    return row;
  });
  ownStates.forEach((state, at) =>
    refuseUnless(
      kindOf(states.get(at)) === kindOf(state),
      ['rules', at],
      `must be of the type ${kindOf(state)}`,
    ),
  );
}

/** A built-in rule that the save does not know starts afresh. */
function stockState(name: string, stored: unknown, started: unknown): unknown {
  if (stored === undefined) return started;
  const path = ['game', 'rules', name];
  refuseUnless(kindOf(stored) === kindOf(started) && !findNonJson(stored), path, "is not that rule's state");
  return stored;
}
