// What a game's own rules are, and what they can do.
import type { Json } from '../../encoding/plain-data.js';
import type { Point } from '../../math/point.js';
import type { RayHit } from '../../physics/ray-hit.js';
import type { NewBody } from '../../scene/body.js';
import type { Settings } from '../../scene/settings.js';
import type { Outcome } from '../../sim/events.js';
import type { Input } from '../../sim/input.js';
import type { RuleOver } from '../../sim/rule.js';
import type { Tile } from '../../terrain/tile-at.js';
import type { Entity } from '../entity.js';

/** In world pixels and seconds. All that it returns is a copy, and an id that no body has is left alone. */
export type RuleWorld = {
  /** Ticks done before this one. */
  readonly tick: number;
  readonly score: number;
  readonly outcome: Outcome | undefined;
  /** As they are now. */
  readonly settings: Required<Settings>;
  /** The scene's own. */
  readonly data: Record<string, Json>;
  get: (id: number) => Entity | undefined;
  /** By name, tag, act or kind, in any letter case. It finds the map's objects too. */
  find: (word: string) => Entity[];
  /** The topmost tile of the map at a point, or the one in the layer of that name. */
  tileAt: (point: Point, layer?: string) => Tile | undefined;
  /** What presses on a body, what it is inside, and what is inside it. */
  touching: (id: number) => Entity[];
  /** The first solid thing on a line. It sees no sensor, no bullet, and no shape that it starts in. */
  raycast: (from: Point, to: Point) => RayHit | undefined;
  /** From 0 up to 1. Each rule has its own sequence, which is the same in every run. */
  random: () => number;
  /** Returns the new body's id. */
  add: (body: NewBody) => number;
  /** A body, with its joints, or a joint alone. */
  remove: (id: number) => void;
  /** Puts a body's centre at a point, without passing what lies between. It keeps its velocity. */
  place: (id: number, point: Point) => void;
  setVelocity: (id: number, velocity: Point) => void;
  /** `impulse` is in kg px/s, and acts at the centre. */
  push: (id: number, impulse: Point) => void;
  setGravityScale: (id: number, scale: number) => void;
  /** For the player and enemies. */
  hurt: (id: number, hp: number) => void;
  /** Up to full health. It brings a dead player back. */
  heal: (id: number, hp: number) => void;
  /** Adds a `custom` event to this tick. */
  emit: (name: string, data?: Json) => void;
  addScore: (points: number) => void;
  /** The first outcome stands. The world runs on. */
  end: (outcome: Outcome) => void;
};

export type Rule<State = unknown> = RuleOver<RuleWorld, Input, State>;

/** Returns the rule as it is. It lets TypeScript infer the type of the state from `start`. */
export function defineRule<State = undefined>(rule: Rule<State>): Rule<State> {
  return rule;
}
