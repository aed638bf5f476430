import * as z from 'zod/mini';
import { between, flag, setting, wholeBetween } from './fields.js';
import { MAX_SUBSTEPS, STEP_SAG, stepsForSag } from './solver-limits.js';

const seconds = z.optional(between(0, 3600));
const speed = z.optional(between(0, 100_000));

/** What players and enemies can both be given. docs/characters.md says what each does, and what holds without it. */
const moves = {
  /** Pixels. Above twice the radius, the character is an upright capsule. */
  height: z.optional(between(0.2, 20_000)),
  /** px/s². */
  acceleration: z.optional(between(0.001, 1e9)),
  airControl: z.optional(between(0, 1)),
  coyoteTime: seconds,
  jumpBuffer: seconds,
  airJumps: z.optional(wholeBetween(0, 1e6)),
  wallSlide: speed,
  wallJump: z.optional(z.boolean()),
  dash: z.optional(
    z.strictObject({
      distance: z.optional(between(0, 1e6)),
      time: z.optional(between(0.001, 60)),
      cooldown: seconds,
    }),
  ),
  maxFall: speed,
  /** Pixels. */
  cornerCorrection: z.optional(between(0, 10_000)),
  stomp: z.optional(z.boolean()),
  invulnerable: seconds,
  knockback: speed,
};

export const MOVE_SETTINGS = Object.keys(moves) as (keyof typeof moves)[];

const player = z.strictObject({
  radius: setting(22, 0.1, 10_000),
  hp: setting(100, 1, 1e6),
  /** px/s. */
  speed: setting(240, 0, 100_000),
  /** In top-down view: how fast a jump starts to rise, in px/s. */
  jumpSpeed: setting(500, 0, 100_000),
  /** In top-down view: what pulls a jump back down, in px/s². */
  jumpGravity: setting(1200, 1, 1e6),
  /** In side view: how high a full jump goes, in pixels. */
  jumpHeight: setting(210, 0, 1e6),
  ...moves,
});

const enemy = z.strictObject({
  radius: setting(22, 0.1, 10_000),
  hp: setting(100, 1, 1e6),
  /** px/s. */
  speed: setting(90, 0, 100_000),
  /** An enemy stops and bites while it is nearer than both of these, in pixels between centres. */
  rangeX: setting(60, 0, 100_000),
  rangeY: setting(60, 0, 100_000),
  /** hp a second. */
  damage: setting(5, 0, 1e6),
  /** Whether enemies and spawners keep still until the player first moves, or hits one. */
  asleep: flag(),
  /** Left out, it is `chase`. */
  behaviour: z.optional(z.enum(['chase', 'patrol', 'still'])),
  /** Seconds between shots at the nearest player in sight. Left out, it never shoots. */
  shootEvery: z.optional(between(0.01, 3600)),
  /** The hp that a stomp takes from it. Left out, a stomp kills it. */
  stompDamage: z.optional(between(0, 1e6)),
  ...moves,
});

const bullet = z.strictObject({
  radius: setting(5, 0.01, 1000),
  /** px/s. */
  speed: setting(900, 1, 100_000),
  /** Seconds between shots. */
  interval: setting(0.1, 0.01, 60),
  /** hp. */
  damage: setting(25, 0, 1e6),
  /** kg. It sets how hard a hit pushes a prop. */
  mass: setting(0.4, 0, 1000),
});

type Overrides<Shape> = {
  [Key in keyof Shape]: Shape[Key] extends z.ZodMiniDefault<infer Inner>
    ? z.ZodMiniOptional<Inner>
    : Shape[Key];
};

/** The same fields without their defaults. */
function overridesOf<Shape extends Record<string, z.ZodMiniType>>(shape: Shape): Overrides<Shape> {
  const fields = Object.entries(shape).map(([name, field]) => [
    name,
    field instanceof z.ZodMiniDefault ? z.optional(field.def.innerType) : field,
  ]);
  return Object.fromEntries(fields) as Overrides<Shape>;
}

/** What one body may have in place of the scene's `player` or `enemy`. */
export const ownSettingsSchema = z.strictObject(overridesOf({ ...player.shape, ...enemy.shape }));
export const ENEMY_ONLY = Object.keys(enemy.shape).filter((name) => !(name in player.shape));

/** The part of a scene that can change while it runs. */
export const settingsSchema = z.strictObject({
  /** px/s², downwards. At 0 the scene is seen from above, and otherwise from the side. */
  gravity: setting(0, 0, 1e6),
  /** planck suits bodies of 0.1 to 10 m, and caps speed at 120 m/s. */
  pixelsPerMeter: setting(30, 0.1, 10_000),
  /** In top-down view: how quickly loose bodies slow down, per second. */
  floorFriction: setting(1.6, 0, 100),
  /** The physics' steps in each tick, 1 if left out. More hold joints and stacks better, and cost as much more. */
  substeps: z.optional(wholeBetween(1, MAX_SUBSTEPS)),
  /** px/s. Things that meet more slowly do not bounce. Left out, it is 1 m/s. */
  bounceSpeed: z.optional(between(0, 100_000)),
  /** Turns damage to the player off. */
  peaceful: flag(),
  player: z.prefault(player, {}),
  enemy: z.prefault(enemy, {}),
  bullet: z.prefault(bullet, {}),
});

export type Settings = z.output<typeof settingsSchema>;
/** All the settings of one player or enemy. */
export type CharacterSettings = Settings['player'] & Settings['enemy'];
export type OwnSettings = z.output<typeof ownSettingsSchema>;

/** How large a scene's things are: 1 in a standard scene, and 0.25 in one scaled for 16 px tiles. */
export function unitOf({ pixelsPerMeter }: Settings): number {
  return pixelsPerMeter / 30;
}

/** The gravity that a scene gets when it turns to side view. */
export function sideViewGravity(settings: Settings): number {
  return Math.min(1800 * unitOf(settings), 1e6);
}

/** The default settings with every length scaled, so that a map with smaller or larger tiles plays the same. */
export function scaledSettings(unit: number): Settings {
  const settings = settingsSchema.parse({});
  const { player, enemy, bullet } = settings;
  settings.pixelsPerMeter *= unit;
  for (const key of ['radius', 'speed', 'jumpSpeed', 'jumpGravity', 'jumpHeight'] as const)
    player[key] *= unit;
  for (const key of ['radius', 'speed', 'rangeX', 'rangeY'] as const) enemy[key] *= unit;
  for (const key of ['radius', 'speed'] as const) bullet[key] *= unit;
  return settings;
}

/** Only the settings of a scene, with those that it leaves out filled in. */
export function settingsOf(scene: Settings): Required<Settings> {
  const { gravity, pixelsPerMeter, floorFriction, peaceful, player, enemy, bullet } = scene;
  const { substeps = 1, bounceSpeed = pixelsPerMeter } = scene;
  return { gravity, pixelsPerMeter, floorFriction, substeps, bounceSpeed, peaceful, player, enemy, bullet };
}

/** Only the settings of a scene, with those that it leaves out still left out. */
export function settingsIn(scene: Settings): Settings {
  return { ...settingsOf(scene), substeps: scene.substeps, bounceSpeed: scene.bounceSpeed };
}

/** The steps of a tick: as many as the scene asks for, or more if its gravity needs them. */
export function substepsOf({ substeps = 1, gravity, pixelsPerMeter }: Settings): number {
  return Math.max(substeps, stepsForSag(gravity / pixelsPerMeter, STEP_SAG));
}
