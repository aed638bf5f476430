// What a Tiled map puts in the way, given its layers' switches.
import { add, type Point } from '../math/point.js';
import { boundsOf, cornersOf, type Rect } from '../math/rect.js';
import { Cell, type CellRange, forEachCell, type Grid, gridPoint } from '../tiles/grid.js';
import type { Piece, Terrain } from '../tiles/terrain.js';
import { cellReader, readRuns } from '../scene/map-cells.js';
import { isSolidIn, solidTypeIn } from '../scene/map-solids.js';
import type { MapLayer, MapTile, SceneMap, TileLayer } from '../scene/map.js';

/** A terrain that can follow a change of one cell, in place. `own` is that cell of the scene's own rows. */
export type LiveTerrain = Terrain & {
  update(column: number, row: number, own: number, layers: readonly MapLayer[]): void;
};

/** Pixels. Collision shapes are drawn by hand, so one this near to the cell's edge is meant to be on it. */
const HAND_SLIP = 0.5;

/** The tile's one shape, if that is an upright rectangle. */
function blockOf({ shapes }: MapTile, map: SceneMap): Rect | undefined {
  if (!shapes.length) return { x: 0, y: 0, width: map.cellWidth, height: map.cellHeight };
  const [{ points, closed }] = shapes;
  const box = boundsOf(points);
  const isCorner = ({ x, y }: Point): boolean =>
    points.some((point) => Math.abs(point.x - x) + Math.abs(point.y - y) < 1e-6);
  return shapes.length === 1 && closed && points.length === 4 && cornersOf(box).every(isCorner)
    ? box
    : undefined;
}

function withSlope(tile: MapTile): MapTile {
  if (tile.shapes.length || !tile.slope) return tile;
  return { ...tile, shapes: [{ points: tile.slope, closed: true, oneWay: false }] };
}

type SolidTile = {
  tile: MapTile;
  oneWay: boolean;
  block?: Rect;
  spansX: boolean;
  spansY: boolean;
  cell: number;
};

/** By the numbers in the layer's rows. Whole cells join the grid's merged outlines, and the rest become pieces. */
function solidTilesOf(layer: TileLayer, map: SceneMap): (SolidTile | undefined)[] {
  const spans = (start: number, size: number, cell: number): boolean =>
    Math.abs(start) < HAND_SLIP && Math.abs(start + size - cell) < HAND_SLIP;
  const solids = map.tiles.map((drawn, at) => {
    if (!isSolidIn(layer, drawn, drawn) || layer.acting?.includes(at + 1)) return undefined;
    const tile = withSlope(drawn);
    const block = blockOf(tile, map);
    const type = solidTypeIn(layer, tile);
    const oneWay = layer.oneWay ?? (type === 'platform' || (!!block && !!tile.shapes.at(0)?.oneWay));
    const spansX = !!block && spans(block.x, block.width, map.cellWidth);
    const spansY = !!block && spans(block.y, block.height, map.cellHeight);
    const whole = !layer.x && !layer.y && ((spansX && spansY) || type === 'tree');
    const cell = !whole ? Cell.shaped : oneWay ? Cell.platform : type === 'tree' ? Cell.tree : Cell.wall;
    return { tile, oneWay, block, spansX, spansY, cell };
  });
  return [undefined, ...solids];
}

function pieceReader(
  layer: TileLayer,
  solids: (SolidTile | undefined)[],
  map: SceneMap,
  tileAt: ReturnType<typeof cellReader>,
): Terrain['piecesIn'] {
  const cornerAt = (column: number, row: number): Point => add(gridPoint(map, column, row), layer);

  /** A row or column of like blocks is one long piece, so that nothing catches between them. */
  function joinedBlock(
    solid: SolidTile,
    block: Rect,
    column: number,
    row: number,
    range: CellRange,
  ): Piece[] {
    const matches = (dx: number, dy: number): boolean => {
      const other = solids[tileAt(column + dx, row + dy)];
      if (other?.cell !== Cell.shaped || !other.block || other.oneWay !== solid.oneWay) return false;
      return dy
        ? solid.spansY &&
            other.spansY &&
            other.block.x === block.x &&
            other.block.width === block.width &&
            !solid.spansX
        : solid.spansX && other.spansX && other.block.y === block.y && other.block.height === block.height;
    };
    if ((column > range.left && matches(-1, 0)) || (row > range.top && matches(0, -1))) return [];
    const reach = (dx: number, dy: number): number => {
      let steps = 0;
      while (matches(dx * (steps + 1), dy * (steps + 1))) steps++;
      return steps;
    };
    const first = add(cornerAt(column - reach(-1, 0), row - reach(0, -1)), block);
    const last = add(cornerAt(column + reach(1, 0), row + reach(0, 1)), {
      x: block.x + block.width,
      y: block.y + block.height,
    });
    return [{ points: cornersOf(boundsOf([first, last])), closed: true, oneWay: solid.oneWay }];
  }

  return (range) => {
    const pieces: Piece[] = [];
    forEachCell(range, (column, row) => {
      const solid = solids[tileAt(column, row)];
      if (solid?.cell !== Cell.shaped) return;
      if (solid.block) return void pieces.push(...joinedBlock(solid, solid.block, column, row, range));
      for (const { points, closed, oneWay } of solid.tile.shapes) {
        pieces.push({
          points: points.map((point) => add(point, cornerAt(column, row))),
          closed,
          oneWay: layer.oneWay ?? (oneWay || solid.oneWay),
        });
      }
    });
    return pieces;
  };
}

/** Where layers overlap, the cell that stops more wins. By `Cell` value. */
const STRENGTH = [0, 4, 3, 2, 1];

/** How far, in pixels, the shapes of any tile that this layer could hold stick out of their cell. Undefined if none has shapes. */
function overhangOf(layer: TileLayer, solids: (SolidTile | undefined)[], map: SceneMap): number | undefined {
  const shaped = solids.flatMap((solid) => (solid?.cell === Cell.shaped ? solid.tile : []));
  if (!shaped.length) return undefined;
  const corners = shaped.flatMap(({ shapes }) => shapes.flatMap(({ points }) => points));
  const { x, y, width, height } = boundsOf([{ x: 0, y: 0 }, ...corners]);
  const sticksOut = Math.max(-x, -y, x + width - map.cellWidth, y + height - map.cellHeight);
  return sticksOut + Math.max(Math.abs(layer.x), Math.abs(layer.y));
}

/** Adds the map's solid tiles to `grid`, which has the map's layout. */
export function terrainOfMap(map: SceneMap, grid: Grid): LiveTerrain {
  const strengthen = (at: number, cell: number = Cell.ground): void => {
    if (STRENGTH[cell] > STRENGTH[grid.cells[at]]) grid.cells[at] = cell;
  };
  const solidLayers = map.layers.flatMap((layer, index) => {
    if (layer.type !== 'tiles' || !layer.solid) return [];
    const solids = solidTilesOf(layer, map);
    layer.rows.forEach((text, row) => {
      readRuns(text, (tile, from, to) => {
        const cell = solids[tile]?.cell;
        for (let column = from; cell && column < to; column++) strengthen(row * grid.columns + column, cell);
      });
    });
    return {
      index,
      layer,
      solids,
      overhang: overhangOf(layer, solids, map),
      tileAt: cellReader(layer, map.columns),
    };
  });
  const withPieces = solidLayers.filter(({ overhang }) => overhang !== undefined);
  return {
    grid,
    // It goes by all tiles and not by those in use, so that no change of a tile alters it.
    overhang: Math.max(0, ...withPieces.map(({ overhang = 0 }) => overhang)),
    piecesIn: (range) =>
      withPieces.flatMap((solid) => pieceReader(solid.layer, solid.solids, map, solid.tileAt)(range)),
    update(column, row, own, layers): void {
      const at = row * grid.columns + column;
      grid.cells[at] = own;
      for (const solid of solidLayers) {
        const layer = layers[solid.index] as TileLayer;
        if (layer !== solid.layer) Object.assign(solid, { layer, tileAt: cellReader(layer, map.columns) });
        strengthen(at, solid.solids[solid.tileAt(column, row)]?.cell);
      }
    },
  };
}
