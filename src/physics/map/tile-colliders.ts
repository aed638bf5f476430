import { type Body, Edge, type FixtureOpt, type World } from 'planck';
import { FlingboxError } from '../../error.js';
import { checkOptions } from '../../options.js';
import { type OutlineEdge, traceOutline } from '../../tiles/outline.js';
import { checkPositive, checkUnits, checkUnlocked, FIXTURE_OPTIONS } from '../checks.js';
import type { Units } from '../units.js';

export type TileMap = {
  columns: number;
  rows: number;
  /** Pixels. */
  tileSize: number;
  /** Only asked about cells in the map. */
  isSolid: (column: number, row: number) => boolean;
};

export function addEdges(body: Body, units: Units, edges: OutlineEdge[], options: FixtureOpt): void {
  for (const { before, from, to, after } of edges) {
    const edge = new Edge(units.toMeters(from), units.toMeters(to));
    // Knowing its neighbours, an edge lets a box slide across its ends without catching.
    edge.setPrevVertex(units.toMeters(before));
    edge.setNextVertex(units.toMeters(after));
    body.createFixture(edge, options);
  }
}

/** One static body that holds the merged outlines of a map's solid tiles, so nothing catches on a seam. */
export function createTileColliders(
  world: World,
  units: Units,
  map: TileMap,
  options: FixtureOpt = {},
): Body {
  checkUnits(units, 'create tile colliders');
  checkOptions('createTileColliders: map', map, ['columns', 'rows', 'tileSize', 'isSolid']);
  checkOptions('createTileColliders', options, FIXTURE_OPTIONS);
  const { columns, rows, tileSize } = map;
  checkPositive(tileSize, 'tileSize');
  for (const [name, count] of Object.entries({ columns, rows })) {
    if (!Number.isInteger(count) || count < 0)
      throw new FlingboxError(`${name} must be a whole number, not ${count}`);
  }
  checkUnlocked(world, 'create tile colliders');
  const edges = traceOutline(
    { x: 0, y: 0, columns, rows, cellWidth: tileSize, cellHeight: tileSize },
    { left: 0, top: 0, right: columns, bottom: rows },
    (column, row) => column >= 0 && row >= 0 && column < columns && row < rows && map.isSolid(column, row),
  );
  const body = world.createBody();
  addEdges(body, units, edges, options);
  return body;
}
