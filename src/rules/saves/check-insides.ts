// Range checks for the second part of a save. Whether its rows fit together is for each table's own restore to find.
import * as z from 'zod/mini';
import { WHAT_IS_WHERE } from '../../physics/engine/tables/tables.js';
import { reachOf } from '../../geometry/shape.js';
import { between, listOf, wholeBetween } from '../../scene/fields.js';
import type { Origin } from '../../scene/origin.js';
import { shapeOf } from '../../scene/parts.js';
import { parseWith } from '../../scene/schema-errors.js';
import type { Settings } from '../../scene/settings.js';
import { checkRows, LARGEST, refuseUnless, type Tables } from './check-tables.js';
import { isInside } from './format.js';

/** Metres by which a body's box in the broad phase, or the start of its last move, can lie beyond its outline. */
const SLACK = 20;
/** A joint that is pulled apart can throw a body any distance in one step. Boxes of that length for all would meet in every pair. */
const MAX_THROWN = 50;
/** Impulses and forces grow with mass, so they can be far larger than places. */
const STRONGEST = 1e24;

const numbers = listOf(between(-STRONGEST, STRONGEST), 1_000_000);
const pairs = listOf(
  z.strictObject({ id: z.int(), other: z.int(), part: wholeBetween(-1, LARGEST) }),
  100_000,
);
const isWithin = (value: number, least: number, most: number): boolean => value >= least && value <= most;

/** What a table's rows are, unless they are lists of numbers. */
const SCHEMAS: Record<string, z.ZodMiniType | undefined> = {
  touches: pairs,
  'physics.motors': between(-1, 1),
  'physics.ticks': wholeBetween(0, 10_000),
  'physics.lostTurns': wholeBetween(-LARGEST, LARGEST),
  ...Object.fromEntries(
    ['movingSensors', 'changedAtRest', 'physics.chunks', 'physics.edges', 'physics.spinning'].map((name) => [
      name,
      z.literal(true),
    ]),
  ),
};

export function checkInsides(tables: Tables): void {
  const settings = tables.get('settings')?.get(0) as Settings;
  const thrown = new Set<number>();
  /** Whether a point in metres is about where a body is, or the body is one of the few thrown ones. The map's objects are fixed, and are built from the scene. */
  function isNear(key: number, x: number, y: number): boolean {
    const origin = tables.get('origins')?.get(key) as Origin | undefined;
    const [atX, atY] = (tables.get(WHAT_IS_WHERE)?.get(key) as number[] | undefined) ?? [];
    const reach = origin
      ? (2 * reachOf(shapeOf(origin, settings))) / settings.pixelsPerMeter + SLACK
      : LARGEST;
    const distance = Math.max(Math.abs(x - atX), Math.abs(y - atY));
    return distance <= reach || (distance <= LARGEST && thrown.add(key).size <= MAX_THROWN);
  }
  // The layouts are in physics/engine/tables/.
  const ranges: Record<string, ((row: number[], key: number) => boolean) | undefined> = {
    'physics.boxes': (row, key) => row.every((_, at) => at % 2 || isNear(key, row[at], row[at + 1])),
    'physics.sweeps': (row, key) => {
      const [x, y, sine, cosine] = row.slice(-7);
      return (
        row.slice(1, row.length % 7).every((value) => Math.abs(value) <= LARGEST) &&
        (row.length < 7 || (isNear(key, x, y) && Math.abs(sine * sine + cosine * cosine - 1) < 1e-6))
      );
    },
    'physics.tuning': ([, damping, spinDamping, gravityScale, ...fixtures]) =>
      damping >= 0 &&
      spinDamping >= 0 &&
      isWithin(gravityScale, -100, 100) &&
      fixtures.every((value, at) => at % 4 || value >= 0),
    'physics.contacts': (row) =>
      row[5] >= 0 &&
      isWithin(row[6], 0, LARGEST) &&
      row.slice(7, 15).every((value) => Math.abs(value) <= LARGEST),
    'physics.step': ([dt]) => dt === 0 || isWithin(dt, 1e-6, 1),
    'physics.grips': (row) => !(row[3] < 0) && row.slice(4).every((value) => Math.abs(value) <= LARGEST),
  };
  for (const name of [...tables.keys()].filter(isInside)) {
    checkRows(tables, name, (row, path, key) => {
      parseWith(SCHEMAS[name] ?? numbers, row, path);
      refuseUnless(ranges[name]?.(row as number[], key) ?? true, path, 'is out of range');
      return row;
    });
  }
}
