// The level file: the name of a map, and all that its user has chosen, tuned and added.
import * as z from 'zod/mini';
import { parseWith, refuseNewer } from '../../scene/schema-errors.js';
import { formatJson } from '../../scene/stringify.js';
import { fileNameOf } from '../paths.js';
import { withEditsInChosenPart } from './parts.js';
import { withoutEmpty } from './patch.js';
import { type Tuning, tuningFields } from './tuning.js';

export type { Tuning };

export const LEVEL_FORMAT = 'flingbox-level';
const LEVEL_VERSION = 2;

const fileSchema = z.strictObject({
  format: z.literal(LEVEL_FORMAT),
  version: z.literal([1, LEVEL_VERSION]),
  /** From the level file's folder. */
  map: z.string().check(z.minLength(1)),
  ...tuningFields,
});

export function parseLevelFile(source: unknown): { map: string; tuning: Tuning } {
  refuseNewer(source, 'level file', LEVEL_VERSION);
  const { map, version, ...fields } = parseWith(fileSchema, source);
  const tuning: Tuning = Object.fromEntries(Object.entries(fields).filter(([key]) => key !== 'format'));
  return { map, tuning: version === 1 && !tuning.parts ? withEditsInChosenPart(tuning) : tuning };
}

/** One tuning has one text, with the fields in the schema's order and no empty ones. */
export function stringifyLevelFile(map: string, tuning: Tuning): string {
  const file = parseWith(fileSchema, { format: LEVEL_FORMAT, version: LEVEL_VERSION, map, ...tuning });
  return `${formatJson(withoutEmpty(file))}\n`;
}

/** `maps/cave.tmx` has `maps/cave.flingbox.json`. */
export function levelFileBeside(mapPath: string): string {
  const name = fileNameOf(mapPath);
  return `${mapPath.slice(0, -name.length)}${name.replace(/\.[^.]*$/, '')}.flingbox.json`;
}
