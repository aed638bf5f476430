import {
  type Body,
  Box,
  Chain,
  Circle,
  type Fixture,
  type FixtureOpt,
  type Shape as PlanckShape,
} from 'planck';
import { FlingboxError } from '../error.js';
import { convexPieces } from '../geometry/convex-pieces.js';
import { checkCorners } from '../geometry/overlap.js';
import { outlinesOf, type Shape } from '../geometry/shape.js';
import { describeFault, findOutlineFault } from '../geometry/validity.js';
import { distance, nearestOnSegment, type Point } from '../math/point.js';
import { checkOptions } from '../options.js';
import { checkUnits, checkUnlocked, FIXTURE_OPTIONS } from './checks.js';
import { createPolygon } from './true-mass.js';
import type { Units } from './units.js';

/** planck silently drops any more. */
const MAX_PIECE_CORNERS = 12;
/** Metres. planck merges corners nearer than this, and makes a 2 m box if fewer than three are left. */
const WELD_DISTANCE = 0.0026;
/** Metres. Corners this flat can send planck's hull search round for ever. */
const FLAT_CORNER = 1e-9;

/** Drops the corners that planck cannot tell apart from their neighbours. */
function soundCorners(piece: Point[]): Point[] {
  const corners = [...piece];
  for (let at = 0; at < corners.length && corners.length >= 3; at++) {
    const [corner, next] = [corners[at], corners[(at + 1) % corners.length]];
    const flat = distance(corner, nearestOnSegment(corner, corners.at(at - 1) ?? next, next)) < FLAT_CORNER;
    if (!flat && corners.every((other) => other === corner || distance(corner, other) >= WELD_DISTANCE))
      continue;
    corners.splice(at, 1);
    at = -1;
  }
  return corners;
}

function piecesOf(units: Units, outline: readonly Point[]): PlanckShape[] {
  return convexPieces(outline, MAX_PIECE_CORNERS)
    .map((piece) => soundCorners(piece.map((corner) => units.toMeters(corner))))
    .filter((corners) => corners.length >= 3)
    .map((corners) => createPolygon(corners));
}

function addAll(body: Body, shapes: PlanckShape[], options: FixtureOpt): Fixture[] {
  // planck works the mass out anew for each fixture that has a density, so the density goes on last.
  const fixtures = shapes.map((shape) => body.createFixture(shape, { ...options, density: 0 }));
  for (const fixture of fixtures) fixture.setDensity(options.density ?? 0);
  if (options.density) body.resetMassData();
  return fixtures;
}

/**
 * Gives a body any simple outline of up to 1,000 corners, convex or not, with its true mass and centre.
 * The outline is in pixels, about the body's position.
 */
export function addPolygonFixtures(
  body: Body,
  units: Units,
  outline: Point[],
  options: FixtureOpt = {},
): Fixture[] {
  checkUnits(units, 'add fixtures');
  checkOptions('addPolygonFixtures', options, FIXTURE_OPTIONS);
  checkCorners(outline, 'outline');
  checkUnlocked(body.getWorld(), 'add fixtures');
  const fault = findOutlineFault(outline);
  if (fault) throw new FlingboxError(describeFault(fault));
  const fixtures = addAll(body, piecesOf(units, outline), options);
  if (!fixtures.length) throw new FlingboxError('the outline is too small for planck at this scale');
  return fixtures;
}

/** For shapes that have already been checked. */
export function planckShapesOf(units: Units, shape: Shape): PlanckShape[] {
  if (shape.type === 'circle') return [new Circle(units.toMeters(shape.radius))];
  if (shape.type === 'box')
    return [new Box(units.toMeters(shape.width / 2), units.toMeters(shape.height / 2))];
  if (shape.type !== 'line') return outlinesOf(shape).flatMap((outline) => piecesOf(units, outline));
  const path: Point[] = [];
  for (const point of shape.points.map((corner) => units.toMeters(corner))) {
    if (!path.length || distance(point, path[path.length - 1]) >= 2 * WELD_DISTANCE) path.push(point);
  }
  return path.length >= 2 ? [new Chain(path)] : [];
}

export function addShape(body: Body, units: Units, shape: Shape, options: FixtureOpt): void {
  addAll(body, planckShapesOf(units, shape), options);
}
