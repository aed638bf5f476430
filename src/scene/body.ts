import * as z from 'zod/mini';
import { MAX_CORNERS } from '../geometry/validity.js';
import {
  between,
  color,
  coordinate,
  data,
  extent,
  flag,
  id,
  label,
  listOf,
  point,
  setting,
  wholeBetween,
  words,
} from './fields.js';
import { ownSettingsSchema } from './settings.js';

const outline = listOf(point, MAX_CORNERS).check(z.minLength(3));

export const shapeSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('circle'), radius: extent }),
  z.strictObject({ type: z.literal('box'), width: extent, height: extent }),
  z.strictObject({ type: z.literal('polygon'), points: outline }),
  z.strictObject({ type: z.literal('compound'), parts: listOf(outline, 100).check(z.minLength(1)) }),
  z.strictObject({ type: z.literal('line'), points: listOf(point, 10 * MAX_CORNERS).check(z.minLength(2)) }),
]);

/** A map's tile by its index, centred on a body. */
export const pictureSchema = z.strictObject({
  tile: wholeBetween(0, 1e6),
  width: extent,
  height: extent,
  opacity: z.optional(between(0, 1)),
  /** Multiplies its colours. */
  tint: z.optional(color),
});

const placed = {
  name: z._default(label, ''),
  x: coordinate,
  y: coordinate,
  /** Radians, clockwise. */
  angle: setting(0, -1e9, 1e9),
  /** Starting speed in px/s. */
  vx: setting(0, -1e6, 1e6),
  vy: setting(0, -1e6, 1e6),
};

/** What any body may have. Each is left out unless it is used. */
const traits = {
  tags: z.optional(words),
  data: z.optional(data),
  /** The share of gravity that it feels. */
  gravityScale: z.optional(between(-100, 100)),
  /** The names or tags of the bodies that it passes through. */
  ignores: z.optional(words),
  /** One of the scene's `images`, drawn in place of the usual art. */
  image: z.optional(label),
};

export const ACTS = [
  'pickup',
  'hazard',
  'checkpoint',
  'goal',
  'key',
  'door',
  'ladder',
  'spring',
  'breakable',
  'target',
  'water',
  'conveyor',
  'switch',
  'bomb',
] as const;

const pathSchema = z.strictObject({
  /** In world pixels. The body goes from its place through them, and back. */
  points: listOf(point, 1000).check(z.minLength(1)),
  /** px/s. */
  speed: between(0, 100_000),
  /** Seconds that it waits at each point, and on coming back to its place. */
  pause: z.optional(between(0, 3600)),
  /** From the last point it goes straight back to its place. */
  loop: z.optional(z.boolean()),
});

const characterSchema = z.strictObject({
  id,
  kind: z.enum(['player', 'enemy']),
  ...placed,
  /** Starting health, if not the full amount. */
  hp: z.optional(z.number().check(z.gte(0), z.lte(1e6))),
  /** In place of the scene's `player` or `enemy`, for this body alone. */
  settings: z.optional(ownSettingsSchema),
  ...traits,
});

/** What a prop is made of. These can change while it runs. */
export const materialFields = {
  name: placed.name,
  /** kg/m². */
  density: setting(1, 0.001, 1000),
  friction: setting(0.5, 0, 10),
  /** The share of its speed that it keeps in a bounce. */
  bounce: setting(0.1, 0, 1),
  /** Per second, on top of the floor's friction. */
  damping: setting(0, 0, 100),
  /** A sensor touches things but stops nothing. */
  sensor: flag(),
  color: z.optional(color),
};

export const propSchema = z.strictObject({
  id,
  kind: z.literal('prop'),
  /** A `kinematic` one moves only as it is told, and the last three never. A `platform` is solid from above only, and a `tree` can be jumped. */
  type: z._default(z.enum(['dynamic', 'kinematic', 'static', 'platform', 'tree']), 'dynamic'),
  shape: shapeSchema,
  ...placed,
  /** Radians a second. */
  spin: setting(0, -1000, 1000),
  ...materialFields,
  /** A tile of the scene's `map` to draw in place of the shape. */
  picture: z.optional(pictureSchema),
  ...traits,
  /** A ready-made behaviour, which `data` tunes. */
  acts: z.optional(z.enum(ACTS)),
  /** Whether it is left undrawn, as over a map's own art. For a body that never moves. */
  hidden: z.optional(z.boolean()),
  /** Whether it never turns. */
  upright: z.optional(z.boolean()),
  /** For a kinematic body. */
  path: z.optional(pathSchema),
  /** Whether a kinematic body is solid from above only. */
  oneWay: z.optional(z.boolean()),
});

export const bodySchema = z.discriminatedUnion('kind', [characterSchema, propSchema]);

/** As loose bodies, these would only fall or drift away. */
const FIXED_ACTS: readonly unknown[] = ['water', 'conveyor', 'switch'] satisfies Act[];

export const isFixedByDefault = ({ acts }: SceneProp): boolean => FIXED_ACTS.includes(acts);

/** Call it on a body that has just been parsed from `written`: the schema cannot let one field's default depend on another. */
export function fillInType(body: SceneBody, written: object): void {
  if (body.kind === 'prop' && isFixedByDefault(body))
    body.type = (written as Partial<SceneProp>).type ?? 'static';
}

export type SceneCharacter = z.output<typeof characterSchema>;
export type SceneProp = z.output<typeof propSchema>;
export type SceneBody = SceneCharacter | SceneProp;
/** A body as it may be written, with no id. With no `kind` it is a prop. */
export type NewBody =
  | (Omit<z.input<typeof propSchema>, 'id' | 'kind'> & { kind?: 'prop' })
  | Omit<z.input<typeof characterSchema>, 'id'>;
export type Act = (typeof ACTS)[number];
export type BodyPath = z.output<typeof pathSchema>;
