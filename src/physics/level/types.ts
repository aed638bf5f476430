import type { Body, Joint } from 'planck';
import type { Json } from '../../encoding/plain-data.js';
import type { Shape } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import type { Act } from '../../scene/body.js';
import type { Units } from '../units.js';

export type AddSceneOptions = {
  /** Pixels by which the whole scene is moved. */
  offset?: Point;
  /** Builds the player and enemies as upright dynamic circles. Without it they are places, with no fixture. */
  characters?: boolean;
  /** For every fixture, in place of planck's default filter. */
  filter?: { filterCategoryBits?: number; filterMaskBits?: number; filterGroupIndex?: number };
  /** Whether tiles are built only near dynamic bodies. By default they are on a map of over 128 x 128 cells. */
  stream?: boolean;
};

/** What a level knows of one of its bodies. */
export type BodyInfo = {
  /** As in the scene. It is 0 for tiles. */
  readonly id: number;
  /** A `marker` is a map's object that is not solid. `tiles` covers the map's edges too. */
  readonly kind: 'prop' | 'player' | 'enemy' | 'marker' | 'tiles';
  readonly name: string;
  readonly tags: readonly string[];
  readonly data: Readonly<Record<string, Json>>;
  readonly acts?: Act;
  /** In pixels, about the body's position. Tiles have none. */
  readonly shape?: Shape;
};

/** `at` is in pixels. */
export type BrokenJoint = { id: number; name: string; at: Point };

/** A scene that has been built into a caller's world. */
export type WorldLevel = {
  readonly units: Units;
  /** In pixels: where the scene's player stands, clear of anything solid. With no player, the middle of the map. */
  readonly start: Point;
  /** In pixels. */
  readonly bounds: Rect;
  /** The scene's, in px/s². The world's own is left alone. */
  readonly gravity: Point;
  /** The joints that broke in the last step. */
  readonly broken: readonly BrokenJoint[];
  /** All that are still in the world, but for the tiles. */
  bodies(): Body[];
  /** By name, tag or act, or `player` or `enemy`, in any letter case. */
  find(word: string): Body[];
  /** Undefined for a body that is not this level's. */
  about(body: Body): BodyInfo | undefined;
  /** By name, in any letter case. Undefined once it has broken. */
  joint(name: string): Joint | undefined;
  /** Call it before each step. It moves bodies along their paths, and `move` drives motors that are bound to keys. */
  update(dt: number, controls?: { move?: Point }): void;
  /** On a streamed map, builds the tiles in a rectangle of pixels now, as for a ray. They last for at least this step. */
  cover(area: Rect): void;
  /** Takes out every body, joint and listener that it put in. */
  destroy(): void;
};
