// All that a level file says about its map. What has a scene's fields is checked once it is joined to the map.
import * as z from 'zod/mini';
import { data, id, imageData, label, listOf, point } from '../../scene/fields.js';
import { choicesSchema } from '../../scene/map-choices.js';
import { MAX_BODIES } from '../../scene/scene.js';

/** One of the map's things by the name that `namesOfBodies` gives it, or an added body by its id. */
const reference = z.union([z.string(), id]);
const texts = z.array(z.string());

const editFields = {
  /** The scene's fields that differ from what the map gives. */
  settings: z.optional(data),
  follow: z.optional(listOf(reference, 1000)),
  removed: z.optional(listOf(z.string(), MAX_BODIES)),
  changed: z.optional(z.record(z.string(), data)),
  bodies: z.optional(listOf(data, MAX_BODIES)),
  joints: z.optional(listOf(data, 10_000)),
  spawners: z.optional(listOf(data, 1000)),
  /** Painted cells. `from` is the first one's top left corner. */
  painted: z.optional(z.strictObject({ from: point, size: z.number(), rows: texts })),
  images: z.optional(z.record(label, imageData)),
  /** What the map had in the fields that were changed, by which a later change to the map is known. */
  was: z.optional(
    z.strictObject({
      settings: z.optional(data),
      bodies: z.optional(z.record(z.string(), data)),
      rows: z.optional(texts),
    }),
  ),
};

const editsSchema = z.strictObject({ start: z.optional(point), ...editFields });

export const tuningFields = {
  choices: z.optional(choicesSchema),
  /** Proposed acts that were taken back, as in `class Coin`, so that no other part proposes them again. */
  declined: z.optional(texts),
  ...editFields,
  /** By name, the edits of an LDtk project's parts other than the first. */
  parts: z.optional(z.record(z.string(), editsSchema)),
};

export type Tuning = z.output<z.ZodMiniObject<typeof tuningFields>>;
/** What is particular to one level. */
export type Edits = z.output<typeof editsSchema>;
export type Reference = z.output<typeof reference>;
