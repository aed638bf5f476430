import * as z from 'zod/mini';
import type { Controls } from '../actors/controls.js';
import type { Grab } from '../actors/flight.js';
import { listOf } from '../scene/fields.js';
import { parseWith } from '../scene/schema-errors.js';

/** What is held during one tick. */
export type Input = Controls & {
  /** A new id grabs what is under it, and a missing id lets go. */
  grabs?: Grab[];
};

const xy = { x: z.number().check(z.gte(-1e9), z.lte(1e9)), y: z.number().check(z.gte(-1e9), z.lte(1e9)) };

const inputSchema = z.partial(
  z.strictObject({
    move: z.object(xy),
    aim: z.object(xy),
    fire: z.boolean(),
    jump: z.boolean(),
    grabs: listOf(
      z.object({ id: z.number(), ...xy, entity: z.optional(z.number()), velocity: z.optional(z.object(xy)) }),
      64,
    ),
  }),
);

/** A checked copy. One number that is not a number would otherwise spread through the whole world. */
export function parseInput(input: unknown): Input {
  return parseWith(inputSchema, input, ['input']);
}
