// What the user has said about a map. It beats what the file says, and every guess.
import * as z from 'zod/mini';
import { ACTS } from './body.js';
import { point } from './fields.js';

/** A `moving` thing is a platform that follows a line. */
const actChoice = z.enum([...ACTS, 'moving', 'enemy', 'none']);
export const kindChoice = z.enum(['solid', 'open']);
export const showSchema = z.enum(['shown', 'hidden', 'front']);

export const choicesSchema = z.strictObject({
  /** One of the map's `parts`. The reader takes this choice, so a change needs the project's files again. */
  part: z.optional(z.string()),
  view: z.optional(z.enum(['side', 'above'])),
  start: z.optional(point),
  /** By the names that `layerKeys` gives. */
  layers: z.optional(
    z.record(
      z.string(),
      z.strictObject({
        solid: z.optional(z.enum(['solid', 'one-way', 'none'])),
        show: z.optional(showSchema),
        acts: z.optional(actChoice),
      }),
    ),
  ),
  /** By an object's or a tile's class. An object that has none goes by its name, or by a property such as `isLethal`. */
  classes: z.optional(z.record(z.string(), actChoice)),
  /** By the names that `kindOf` gives. It beats the choice for a layer. */
  kinds: z.optional(z.record(z.string(), kindChoice)),
});

export type MapChoices = z.output<typeof choicesSchema>;

/** A name for each layer that survives adding and moving other layers. A repeated name gets a count: "Walls (2)". */
export function layerKeys(layers: { name: string }[]): string[] {
  const seen = new Map<string, number>();
  return layers.map(({ name }) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}
