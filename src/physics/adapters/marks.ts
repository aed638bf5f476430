// What the adapters know of a level's parts. In a caller's world, user data and filter bits are not theirs to use.
import type { Body, Fixture } from 'planck';
import type { Point } from '../../math/point.js';
import type { FixtureRole } from '../site.js';

/** A level's tiles, which are spread over many bodies. `isTreeAt` takes a point in metres. */
export type Tiles = { isTreeAt(point: Point): boolean };

/** Only a level's fixtures have one. */
export const roles = new WeakMap<Fixture, FixtureRole>();
export const tilesOf = new WeakMap<Body, Tiles>();
