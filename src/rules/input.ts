import * as z from 'zod/mini';
import { withoutUndefined } from '../encoding/plain-data.js';
import { DataError, type Path } from '../error.js';
import { centerOf } from '../math/rect.js';
import { materialFields, propSchema, type SceneProp } from '../scene/body.js';
import { checkBody, checkImage } from '../scene/check-body.js';
import { checkCornerCount, checkLoad } from '../scene/check-load.js';
import { between, id, label, listOf } from '../scene/fields.js';
import { MAX_PLAYERS } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { parseWith } from '../scene/schema-errors.js';
import { ownSettingsSchema, type Settings, settingsIn, settingsSchema } from '../scene/settings.js';

/** Names in one input's `actions`. */
const MAX_ACTIONS = 256;

const number = between(-1e9, 1e9);
const point = z.object({ x: number, y: number });

/** All that one person controls. */
export const playerFields = {
  /** A direction. A length above 1 counts as 1. It also drives motors that are bound to keys. */
  move: point,
  /** A point in world pixels. Without one, the player keeps facing the way it did. */
  aim: point,
  fire: z.boolean(),
  jump: z.boolean(),
  dash: z.boolean(),
  /** A new id grabs `entity`, or else what is under it. A missing id lets go, at its last `velocity` if it gave one. */
  grabs: listOf(
    z.object({
      id: z.number(),
      x: number,
      y: number,
      entity: z.optional(z.number()),
      velocity: z.optional(point),
    }),
    64,
  ),
  /** For a game's own rules to read. */
  actions: z.record(label, z.union([z.boolean(), number])),
  /** Once: flings entities, in px/s. */
  launch: listOf(z.strictObject({ entity: z.number(), vx: number, vy: number }), 64),
  /** Once: gives this slot a player, if it has none and the scene has any. */
  join: z.boolean(),
  /** Once: takes this slot's player out of the world. */
  leave: z.boolean(),
};
const playerSchema = z.partial(z.strictObject(playerFields));

const inputSchema = z.partial(
  z.strictObject({
    ...playerFields,
    /** By slot. The fields above are slot 0's, unless its entry here has them too. */
    players: listOf(z.optional(z.nullable(playerSchema)), MAX_PLAYERS),
    /** Once: removes bodies or joints. */
    remove: listOf(z.number(), 1000),
    /** Once: puts the centres of bodies at points. */
    place: listOf(z.strictObject({ entity: z.number(), x: number, y: number }), 1000),
    /** Once: replaces the settings that characters have of their own. */
    configure: listOf(z.strictObject({ entity: z.number(), settings: ownSettingsSchema }), 50_000),
    /** Once: drops props into the world. */
    add: listOf(z.omit(propSchema, { id: true, kind: true, type: true, picture: true, path: true }), 1000),
    /** Once: changes what props are made of. What is left out goes back to its default. */
    materials: listOf(z.strictObject({ id, ...materialFields }), 50_000),
  }),
);

/** Null gives a setting of `player`, `enemy` or `bullet` its default back. */
type SettingsChange = {
  [Key in keyof Settings]?: Settings[Key] extends object
    ? { [Name in keyof Settings[Key]]?: Settings[Key][Name] | null }
    : Settings[Key];
};

/** What is held during one tick, and what changes in it. `settings` changes those of the scene that it names. */
export type Input = z.input<typeof inputSchema> & { settings?: SettingsChange };
/** What one person holds and does in a tick. */
export type PlayerInput = z.input<typeof playerSchema>;
/** An input as rules get it. `players` always has slot 0, whose fields are also the plain ones. */
export type RuleInput = Omit<Input, 'players'> & { players: PlayerInput[] };
export type TickInput = Omit<z.output<typeof inputSchema>, 'players'> & {
  players: PlayerInput[];
  settings?: Settings;
};

function checkAdded(props: NonNullable<TickInput['add']>, current: Scene): void {
  const bodies = props.map((prop): SceneProp => ({ ...prop, id: 1, kind: 'prop', type: 'dynamic' }));
  checkCornerCount({ ...current, bodies });
  bodies.forEach((body, at) => {
    checkBody(body, ['input', 'add', at]);
    checkImage(body, current, ['input', 'add', at]);
  });
  checkLoad({ ...current, bodies });
}

function checkConfigured(changes: NonNullable<TickInput['configure']>, current: Scene): void {
  const at = { id: 1, kind: 'enemy', name: '', ...centerOf(current.bounds), angle: 0, vx: 0, vy: 0 } as const;
  for (const { settings } of changes) checkLoad({ ...current, bodies: [{ ...at, settings }] });
}

const GROUPS = ['player', 'enemy', 'bullet'] as const;

/** A copy of a change that holds only what it names. */
function plainChange(change: SettingsChange): SettingsChange {
  const plain: Record<string, unknown> = withoutUndefined(change);
  for (const key of GROUPS) if (typeof plain[key] === 'object') plain[key] = withoutUndefined(change[key]);
  return plain;
}

function changedSettings(current: Settings, change: SettingsChange): Settings {
  const merged: Record<string, unknown> = { ...settingsIn(current), ...change };
  for (const key of GROUPS)
    if (typeof merged[key] === 'object')
      merged[key] = Object.fromEntries(
        Object.entries({ ...current[key], ...change[key] }).filter(([, value]) => value !== null),
      );
  return parseWith(settingsSchema, merged, ['input', 'settings']);
}

function withPlayers(fields: z.output<typeof inputSchema>): TickInput {
  const { move, aim, fire, jump, dash, grabs, actions, launch, join, leave, players } = fields;
  const plain = { move, aim, fire, jump, dash, grabs, actions, launch, join, leave };
  if (!players) return { ...fields, players: [plain] };
  const own = withoutUndefined(players[0] ?? {});
  return {
    ...fields,
    ...own,
    players: [{ ...plain, ...own }, ...Array.from(players.slice(1), (one) => one ?? {})],
  };
}

export function hasFewActions(actions: object): boolean {
  return Object.keys(actions).length <= MAX_ACTIONS;
}

/** A record's names are counted first, since the schema would look at each of them. */
function checkActionCount(player: PlayerInput | null | undefined, path: Path): void {
  if (player?.actions && !hasFewActions(player.actions))
    throw new DataError([...path, 'actions'], `must have at most ${MAX_ACTIONS} names`);
}

/**
 * `plain` is the input as JSON can hold it. One number that is not a number would spread through the whole world.
 * The scene is asked for only by an input that changes it.
 */
export function parseInput(
  input: Input,
  world: { readonly scene: Scene },
): { checked: TickInput; plain: Input } {
  const { settings, ...rest } = input ?? {};
  checkActionCount(rest, ['input']);
  if (Array.isArray(rest.players))
    rest.players
      .slice(0, MAX_PLAYERS)
      .forEach((one, slot) => checkActionCount(one, ['input', 'players', slot]));
  const fields = parseWith(inputSchema, rest, ['input']);
  if (fields.add) checkAdded(fields.add, world.scene);
  if (fields.configure) checkConfigured(fields.configure, world.scene);
  if (!settings) return { checked: withPlayers(fields), plain: fields };
  const change = plainChange(settings);
  const changed = changedSettings(world.scene, change);
  checkLoad({ ...world.scene, ...changed });
  return { checked: { ...withPlayers(fields), settings: changed }, plain: { ...fields, settings: change } };
}
