// What a game's own rules are, and what they can do.
import type { Json } from '../../encoding/plain-data.js';
import type { Shape } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import type { RayHit } from '../../physics/ray-hit.js';
import type { NewBody } from '../../scene/body.js';
import type { JointSource, SceneJoint } from '../../scene/joint.js';
import type { Spawner } from '../../scene/scene.js';
import type { OwnSettings, Settings } from '../../scene/settings.js';
import type { RuleOver } from '../../sim/rule.js';
import type { Tile } from '../../terrain/tile-at.js';
import type { Controls } from '../characters/character.js';
import type { Entity } from '../entity.js';
import type { Announcement, Outcome, SimEvent } from '../events.js';
import type { RuleInput } from '../input.js';

/** Each lists ids, or words as `find` takes them. `wall`, `tree` and `platform` stand for tiles and fixed bodies of that type. */
export type RayOptions = { ignore?: readonly (number | string)[]; only?: readonly (number | string)[] };

/** A shape at a place in the world. */
export type Area = Point & { shape: Shape; angle?: number };

/** Something that touches a body. `normal` points from it at the body, unless one is a sensor. A tile has the id 0. */
export type Touching = Entity & { normal?: Point; tile?: Tile };

/** `speed` (px/s) and `damage` fall evenly to 0 at `radius`. `by` is the id of its cause, for the events. */
export type Blast = { radius: number; speed: number; damage?: number; by?: number };

/** `by` is the id of whoever shot it. */
export type NewBullet = { kind: 'bullet'; x: number; y: number; vx: number; vy: number; by?: number };

/** As in a scene, with no id. Anchors, a length and an angle that are left out hold the bodies as they now lie. */
export type NewJoint = Omit<JointSource, 'id' | 'anchorA' | 'anchorB'> & { anchorA?: Point; anchorB?: Point };

/** `from` and `to` are its ends in the world. `position` is a rope's, spring's or slider's pixels, or else the radians turned. */
export type Joint = SceneJoint & { from: Point; to: Point; position: number };

/** A motor keeps the fields that are left out. Null takes a motor or the limits away. */
export type JointChange = {
  length?: number;
  motor?: JointSource['motor'] | null;
  limits?: SceneJoint['limits'] | null;
};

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
  readonly bounds: Rect;
  readonly spawners: readonly Spawner[];
  /** Whether the scene's enemies and spawners still wait for a player to move. */
  readonly enemiesAsleep: boolean;
  get: (id: number) => Entity | undefined;
  /** By name, tag, act or kind, in any letter case. It finds the map's objects too. */
  find: (word: string) => Entity[];
  /** The topmost tile at a point, or the one in the layer of that name. */
  tileAt: (point: Point, layer?: string) => Tile | undefined;
  /** What presses on a body, what it is inside, and what is inside it: bodies in order of id, and then tiles. */
  touching: (id: number) => Touching[];
  /** The bodies and sensors whose outlines meet a shape, in order of id. */
  query: (area: Area) => Entity[];
  /** Whether a body has come to rest and sleeps, or is fixed. */
  isResting: (id: number) => boolean;
  /** By its id, or by its name in any letter case. */
  joint: (idOrName: number | string) => Joint | undefined;
  /** The first solid thing on a line. It sees no sensor, no bullet, and no shape that it starts in. */
  raycast: (from: Point, to: Point, options?: RayOptions) => RayHit | undefined;
  /** The direction in which a character should set out for a point. Undefined if there is no way. */
  pathTo: (id: number, point: Point) => Point | undefined;
  /** From 0 up to 1. Each rule has its own sequence, which is the same in every run. */
  random: () => number;
  /** Returns the new body's id. */
  add: (body: NewBody | NewBullet) => number;
  /** A body, with its joints, or a joint alone. */
  remove: (id: number) => void;
  /** Puts a body's centre at a point, without passing what lies between. It keeps its velocity. */
  place: (id: number, point: Point) => void;
  setVelocity: (id: number, velocity: Point) => void;
  /** `impulse` is in kg px/s, and acts at a point of the world, or else at the centre. */
  push: (id: number, impulse: Point, at?: Point) => void;
  /** A steady force for one tick, in kg px/s². Unlike a push in every tick, it lets a body come to rest. */
  applyForce: (id: number, force: Point, at?: Point) => void;
  /** For a moving prop, in radians a second. */
  setSpin: (id: number, spin: number) => void;
  /** Turns a prop about its centre, without passing what lies between. */
  setAngle: (id: number, angle: number) => void;
  setGravityScale: (id: number, scale: number) => void;
  /** Makes a prop a sensor, or solid again. */
  setSensor: (id: number, sensor: boolean) => void;
  /** Runs a prop's surface round it like a belt, clockwise, in px/s. */
  setSurfaceSpeed: (id: number, speed: number) => void;
  /** Sets these fields of a body's `data`, and keeps the others. One that is given as undefined goes. */
  setData: (id: number, data: Record<string, Json | undefined>) => void;
  /** Throws bodies away from a point, and hurts characters. Fixed solids shield what is behind them. */
  explode: (point: Point, blast: Blast) => void;
  /** Returns the new joint's id. */
  addJoint: (joint: NewJoint) => number;
  setJoint: (idOrName: number | string, change: JointChange) => void;
  /** `tile` is a class such as 'wall', a tile that `tileAt` gave, or its `index`. Null clears the cell. */
  setTile: (point: Point, tile: string | number | Tile | null, layer?: string) => void;
  /** In `before`: sets a character's controls for this tick. Those that it leaves out stay as the input or an earlier rule set them. */
  drive: (id: number, controls: Controls) => void;
  /** Changes one character's settings. One that is given as undefined goes back to the scene's. */
  configure: (id: number, settings: OwnSettings) => void;
  /** Puts a character back where it began, at rest. */
  returnToStart: (id: number) => void;
  /** For players and enemies. `by` is the id of what hurts it, for the events. */
  hurt: (id: number, hp: number, by?: number) => void;
  /** Up to full health. It brings a dead player back. */
  heal: (id: number, hp: number) => void;
  /**
   * Has a body's sprite sheet play a clip, until this is called with none. With `seconds`, the clip starts anew and
   * ends by itself.
   */
  animate: (id: number, clip?: string, seconds?: number) => void;
  /** Adds a `custom` event to this tick. */
  emit: (name: string, data?: Json) => void;
  /** Reports that a body's act took effect, for effects, sounds and other rules. */
  announce: (act: Announcement, id: number, by?: number) => void;
  addScore: (points: number) => void;
  /** The first outcome stands. The world runs on. */
  end: (outcome: Outcome) => void;
};

export type Rule<State = unknown> = RuleOver<RuleWorld, RuleInput, SimEvent, State>;

/** Returns the rule as it is. It lets TypeScript infer the type of the state from `start`. */
export function defineRule<State = undefined>(rule: Rule<State>): Rule<State> {
  return rule;
}
