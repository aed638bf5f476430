// The level file: the name of a map, and all that its user has chosen, tuned and added.
import * as z from 'zod/mini';
import { data, id, imageData, label, listOf, point } from '../../scene/fields.js';
import { choicesSchema } from '../../scene/map-choices.js';
import { MAX_BODIES } from '../../scene/scene.js';
import { parseWith, refuseNewer } from '../../scene/schema-errors.js';
import { formatJson } from '../../scene/stringify.js';
import { fileNameOf } from '../paths.js';

export const LEVEL_FORMAT = 'flingbox-level';
const LEVEL_VERSION = 1;

/** One of the map's things by the name that `namesOfBodies` gives it, or an added body by its id. */
const reference = z.union([z.string(), id]);

/** What has a scene's fields is checked by the scene's schema, once it is joined to the map. */
const fileSchema = z.strictObject({
  format: z.literal(LEVEL_FORMAT),
  version: z.literal(LEVEL_VERSION),
  /** From the level file's folder. */
  map: z.string().check(z.minLength(1)),
  choices: z.optional(choicesSchema),
  /** The scene's fields that differ from what the map gives. */
  settings: z.optional(data),
  follow: z.optional(listOf(reference, 1000)),
  removed: z.optional(listOf(z.string(), MAX_BODIES)),
  changed: z.optional(z.record(z.string(), data)),
  bodies: z.optional(listOf(data, MAX_BODIES)),
  joints: z.optional(listOf(data, 10_000)),
  spawners: z.optional(listOf(data, 1000)),
  /** Painted cells. `from` is the first one's top left corner. */
  painted: z.optional(z.strictObject({ from: point, size: z.number(), rows: z.array(z.string()) })),
  images: z.optional(z.record(label, imageData)),
});

type LevelFile = z.output<typeof fileSchema>;
/** All that a level file says about its map. */
export type Tuning = Omit<LevelFile, 'format' | 'version' | 'map'>;
export type Reference = z.output<typeof reference>;

export function parseLevelFile(source: unknown): { map: string; tuning: Tuning } {
  refuseNewer(source, 'level file', LEVEL_VERSION);
  const { map, ...fields } = parseWith(fileSchema, source);
  const tuning = Object.entries(fields).filter(([key]) => key !== 'format' && key !== 'version');
  return { map, tuning: Object.fromEntries(tuning) };
}

/** One tuning has one text, with the fields in the schema's order and no empty ones. */
export function stringifyLevelFile(map: string, tuning: Tuning): string {
  const file = parseWith(fileSchema, { format: LEVEL_FORMAT, version: LEVEL_VERSION, map, ...tuning });
  const isUsed = (value: unknown): boolean => !['[]', '{}'].includes(JSON.stringify(value));
  return `${formatJson(Object.fromEntries(Object.entries(file).filter(([, value]) => isUsed(value))))}\n`;
}

/** `maps/cave.tmx` has `maps/cave.flingbox.json`. */
export function levelFileBeside(mapPath: string): string {
  const name = fileNameOf(mapPath);
  return `${mapPath.slice(0, -name.length)}${name.replace(/\.[^.]*$/, '')}.flingbox.json`;
}
