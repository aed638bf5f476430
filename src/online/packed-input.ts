// One player's input as it travels: points in sixteenths of a pixel, and only the fields that changed.
import * as z from 'zod/mini';
import { isSameJson, withoutUndefined } from '../encoding/plain-data.js';
import type { Point } from '../math/point.js';
import { hasFewActions, playerFields, type PlayerInput } from '../rules/input.js';
import { listOf, wholeBetween } from '../scene/fields.js';

const STEPS_PER_PIXEL = 16;
const steps = wholeBetween(-1e9 * STEPS_PER_PIXEL, 1e9 * STEPS_PER_PIXEL);
const grabRest = z.strictObject(z.omit(playerFields.grabs.def.element, { id: true, x: true, y: true }).shape);

export const packedPoint = z.tuple([steps, steps]);
export type PackedPoint = z.output<typeof packedPoint>;

const fields = {
  ...playerFields,
  aim: packedPoint,
  grabs: listOf(z.tuple([z.number(), steps, steps, z.optional(grabRest)]), 64),
  actions: playerFields.actions.check(z.refine(hasFewActions, { error: 'must have fewer names' })),
  /** The fields that change the world, as JSON. Only a peer can check them, since that takes the world. */
  edits: z.string(),
};
type Field = keyof typeof fields;
type Fields = Partial<Record<Field, unknown>>;

export type PackedInput = { [Key in Field]?: z.output<(typeof fields)[Key]> };
/** The fields that differ from the tick before, with null for one that ended. */
export type Change = { [Key in Field]?: PackedInput[Key] | null };

export const changeSchema = z.strictObject(
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, z.nullish(field)])),
) as z.ZodMiniType<Change>;

/** These act in one tick only. */
const ONCE: Field[] = ['launch', 'join', 'leave', 'edits'];
const HELD = (Object.keys(fields) as Field[]).filter((name) => !ONCE.includes(name));

export function packPoint({ x, y }: Point): PackedPoint {
  // Adding 0 turns -0 into 0, as the encoding would.
  return [Math.round(x * STEPS_PER_PIXEL) + 0, Math.round(y * STEPS_PER_PIXEL) + 0];
}

export function unpackPoint([x, y]: PackedPoint): Point {
  return { x: x / STEPS_PER_PIXEL, y: y / STEPS_PER_PIXEL };
}

export function packInput({ aim, grabs, launch, ...rest }: PlayerInput, edits?: string): PackedInput {
  return withoutUndefined<PackedInput>({
    ...rest,
    aim: aim && packPoint(aim),
    grabs: grabs?.map(({ id, x, y, entity, velocity }) =>
      entity === undefined && !velocity
        ? [id, ...packPoint({ x, y })]
        : [id, ...packPoint({ x, y }), withoutUndefined({ entity, velocity })],
    ),
    launch: launch?.length ? launch : undefined,
    edits,
  });
}

export function unpackInput({ aim, grabs, ...rest }: PackedInput): PlayerInput {
  delete rest.edits;
  return {
    ...rest,
    ...(aim && { aim: unpackPoint(aim) }),
    ...(grabs && { grabs: grabs.map(([id, x, y, more]) => ({ id, ...unpackPoint([x, y]), ...more })) }),
  };
}

export function actsOnce(input: PackedInput): boolean {
  return ONCE.some((name) => name in input);
}

/** The next tick's input, if nothing changes. */
export function stillHeld(input: PackedInput): PackedInput {
  return actsOnce(input) ? applyChange(input, {}) : input;
}

/** The fields come in one order, so that equal inputs are the same JSON. */
export function applyChange(before: PackedInput, change: Change): PackedInput {
  const after: Fields = {};
  for (const name of HELD) {
    const given = change[name];
    const value = given === undefined ? before[name] : given;
    if (value !== undefined && value !== null) after[name] = value;
  }
  for (const name of ONCE)
    if (change[name] !== undefined && change[name] !== null) after[name] = change[name];
  return after as PackedInput;
}

/** With no `before`, the change gives `after` whatever was held. */
export function changeBetween(before: PackedInput | undefined, after: PackedInput): Change {
  const change: Fields = {};
  for (const name of HELD) {
    const value = after[name];
    // Most fields are absent from both, which takes no call to see.
    if (!before || (before[name] !== value && !isSameJson(before[name], value))) change[name] = value ?? null;
  }
  for (const name of ONCE) if (name in after) change[name] = after[name];
  return change as Change;
}

function pressesOf({ fire, jump, dash, actions = {}, grabs = [] }: PackedInput): unknown {
  const pressed = Object.keys(actions).filter((name) => actions[name]);
  return [!fire, !jump, !dash, pressed, grabs.map(([id, , , more]) => [id, more])];
}

/** Whether `later` can take the place of `earlier` with no press, grab, fling or edit lost. */
export function supersedes(later: PackedInput, earlier: PackedInput): boolean {
  return !actsOnce(earlier) && isSameJson(pressesOf(earlier), pressesOf(later));
}
