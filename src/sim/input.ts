import * as z from 'zod/mini';
import { DataError } from '../error.js';
import { materialFields, propSchema, type SceneProp } from '../scene/body.js';
import { checkBody, checkImage } from '../scene/check-body.js';
import { checkCornerCount, checkLoad } from '../scene/check-load.js';
import { between, id, label, listOf } from '../scene/fields.js';
import type { Scene } from '../scene/scene.js';
import { parseWith } from '../scene/schema-errors.js';
import { type Settings, settingsOf, settingsSchema } from '../scene/settings.js';

/** Names in one input's `actions`. */
const MAX_ACTIONS = 256;

const number = between(-1e9, 1e9);
const point = z.object({ x: number, y: number });

const inputSchema = z.partial(
  z.strictObject({
    /** A direction. A length above 1 counts as 1. It also drives motors that are bound to keys. */
    move: point,
    /** A point in world pixels. Without one, the player keeps facing the way it did. */
    aim: point,
    fire: z.boolean(),
    jump: z.boolean(),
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
    /** Once: removes bodies or joints. */
    remove: listOf(z.number(), 1000),
    /** Once: puts the centres of bodies at points. */
    place: listOf(z.strictObject({ entity: z.number(), x: number, y: number }), 1000),
    /** Once: sets entities flying, in px/s. */
    launch: listOf(z.strictObject({ entity: z.number(), vx: number, vy: number }), 64),
    /** Once: drops props into the world. */
    add: listOf(z.omit(propSchema, { id: true, kind: true, type: true, picture: true, path: true }), 1000),
    /** Once: changes what props are made of. What is left out goes back to its default. */
    materials: listOf(z.strictObject({ id, ...materialFields }), 50_000),
    /** Once: builds the world anew from its own state, as resuming from a rewind does. */
    rebuild: z.boolean(),
  }),
);

type SettingsChange = { [Key in keyof Settings]?: Partial<Settings[Key]> };

/** What is held during one tick, and what changes in it. `settings` changes those of the scene that it names. */
export type Input = z.input<typeof inputSchema> & { settings?: SettingsChange };
/** A pointer that is down, in world pixels. */
export type Grab = NonNullable<Input['grabs']>[number];
export type CheckedInput = z.output<typeof inputSchema> & { settings?: Settings };

function checkAdded(props: NonNullable<CheckedInput['add']>, current: Scene): void {
  const bodies = props.map((prop): SceneProp => ({ ...prop, id: 1, kind: 'prop', type: 'dynamic' }));
  checkCornerCount({ ...current, bodies });
  bodies.forEach((body, at) => {
    checkBody(body, ['input', 'add', at]);
    checkImage(body, current, ['input', 'add', at]);
  });
  checkLoad({ ...current, bodies });
}

const GROUPS = ['player', 'enemy', 'bullet'] as const;

/** A field that is undefined names nothing. */
function named<T extends object>(fields: T | undefined): Partial<T> {
  return Object.fromEntries(
    Object.entries(fields ?? {}).filter(([, value]) => value !== undefined),
  ) as Partial<T>;
}

/** A copy of a change that holds only what it names. */
function plainChange(change: SettingsChange): SettingsChange {
  const plain: Record<string, unknown> = named(change);
  for (const key of GROUPS) if (typeof plain[key] === 'object') plain[key] = named(change[key]);
  return plain;
}

function changedSettings(current: Settings, change: SettingsChange): Settings {
  const { substeps, bounceSpeed } = current;
  const merged: Record<string, unknown> = { ...settingsOf(current), substeps, bounceSpeed, ...change };
  for (const key of GROUPS)
    if (typeof merged[key] === 'object') merged[key] = { ...current[key], ...change[key] };
  return parseWith(settingsSchema, merged, ['input', 'settings']);
}

/** `plain` is the input as JSON can hold it. One number that is not a number would spread through the whole world. */
export function parseInput(input: Input, current: Scene): { checked: CheckedInput; plain: Input } {
  const { settings, ...rest } = input ?? {};
  if (rest.actions && Object.keys(rest.actions).length > MAX_ACTIONS)
    throw new DataError(['input', 'actions'], `must have at most ${MAX_ACTIONS} names`);
  const fields = parseWith(inputSchema, rest, ['input']);
  if (fields.add) checkAdded(fields.add, current);
  if (!settings) return { checked: fields, plain: fields };
  const change = plainChange(settings);
  const changed = changedSettings(current, change);
  checkLoad({ ...current, ...changed });
  return { checked: { ...fields, settings: changed }, plain: { ...fields, settings: change } };
}
