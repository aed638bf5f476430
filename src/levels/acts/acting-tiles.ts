// Turns the tiles that act into objects: one for each coin, and one for a whole pool of lava.
import type { Shape } from '../../geometry/shape.js';
import { add, subtract } from '../../math/point.js';
import { boundsOf, centerOf, type Rect } from '../../math/rect.js';
import { readRuns, writeRuns } from '../../scene/map-cells.js';
import { isShown } from '../../scene/map-shown.js';
import type { MapObject, MapTile, SceneMap, TileLayer } from '../../scene/map.js';
import { gridPoint } from '../../tiles/grid.js';
import { tileCounts } from '../guess/things.js';
import { hasPicture } from './own-art.js';
import { isLasting, type Part, type PartOf } from './parts.js';

/** An object, or some tiles, with a part to play. `isPainted` says that its layer goes on drawing it. */
export type Acting = { object: MapObject; part: Part; isPainted?: boolean };

/** Cells with the same `sort` merge. `block` is what acts, from the cell's corner. */
type Kind = { tile: MapTile; index: number; part: Part; block: Rect; isPainted: boolean; sort?: string };
type Patch = { kind: Kind; left: number; top: number; right: number; bottom: number };

/** Pixels. Collision shapes are drawn by hand, so one this near to the cell's size is meant to have it. */
const HAND_SLIP = 1;
/** Of a cell: the radius of a coin or a key that has no picture. */
const STOCK_RADIUS = 0.35;

function kindOf(map: SceneMap, layer: TileLayer, index: number, part: Part): Kind {
  const tile = map.tiles[index];
  const corners =
    part.as === 'ladder' || part.as === 'water' ? [] : tile.shapes.flatMap(({ points }) => points);
  const drawn = corners.length ? boundsOf(corners) : undefined;
  const cell = { x: 0, y: 0, width: map.cellWidth, height: map.cellHeight };
  const block = drawn?.width && drawn.height ? drawn : cell;
  const hasArt = hasPicture(map, tile);
  const merges =
    isLasting(part) || (!hasArt && (part.as === 'door' || part.as === 'switch' || part.as === 'moving'));
  const sort = merges ? JSON.stringify([part.as, tile.class, tile.data, block]) : undefined;
  return { tile, index, part, block, isPainted: isLasting(part) && hasArt && isShown(layer), sort };
}

/** Rectangles of like cells. Undefined if there are more than `most`. */
function patchesOf(
  map: SceneMap,
  layer: TileLayer,
  kinds: (Kind | undefined)[],
  most: number,
): Patch[] | undefined {
  const patches: Patch[] = [];
  let above = new Map<number, Patch>();
  for (const [top, text] of layer.rows.entries()) {
    const runs: Patch[] = [];
    readRuns(text, (number, from, to) => {
      const kind = kinds[number];
      for (let left = from; kind && left < to; left++) {
        const last = runs.at(-1);
        const spans = kind.sort && kind.block.width > map.cellWidth - HAND_SLIP;
        if (spans && last?.right === left && last.kind.sort === kind.sort) last.right++;
        else runs.push({ kind, left, top, right: left + 1, bottom: top + 1 });
      }
    });
    const row = new Map<number, Patch>();
    for (const run of runs) {
      const over = above.get(run.left);
      const spans = run.kind.sort && run.kind.block.height > map.cellHeight - HAND_SLIP;
      const joins = spans && over?.right === run.right && over.kind.sort === run.kind.sort;
      if (joins) over.bottom++;
      else patches.push(run);
      row.set(run.left, joins ? over : run);
    }
    above = row;
    if (patches.length > most) return undefined;
  }
  return patches;
}

/** About the centre of the tile's picture. */
function shapeOfTile(tile: MapTile): Shape {
  const parts = tile.shapes
    .filter(({ closed }) => closed)
    .map(({ points }) => points.map((point) => subtract(point, centerOf(tile))));
  return parts.length ? { type: 'compound', parts } : { type: 'box', width: tile.width, height: tile.height };
}

function objectOf(map: SceneMap, layer: TileLayer, { kind, left, top, right, bottom }: Patch): MapObject {
  const { tile, block, part } = kind;
  const corner = add(gridPoint(map, left, top), layer);
  const authored = { class: tile.class, data: tile.data, angle: 0 };
  if (!kind.sort && hasPicture(map, tile)) {
    const picture = { tile: kind.index, width: tile.width, height: tile.height };
    return { ...authored, ...add(corner, centerOf(tile)), shape: shapeOfTile(tile), picture };
  }
  const width = (right - left - 1) * map.cellWidth + block.width;
  const height = (bottom - top - 1) * map.cellHeight + block.height;
  const shape: Shape =
    part.as === 'pickup' || part.as === 'key' || part.as === 'bomb'
      ? { type: 'circle', radius: STOCK_RADIUS * Math.min(map.cellWidth, map.cellHeight) }
      : { type: 'box', width, height };
  return { ...authored, ...centerOf({ ...add(corner, block), width, height }), shape };
}

/** Takes the tiles that bodies will show out of the layer, and leaves the other acting ones there only to be drawn. */
function handOver(map: SceneMap, layer: TileLayer, kinds: (Kind | undefined)[], used: Set<number>): void {
  const painted = [...used].filter((number) => kinds[number]?.isPainted);
  if (painted.length) layer.acting = painted;
  if (painted.length === used.size) return;
  layer.fileRows = layer.rows;
  layer.rows = layer.rows.map((text) => {
    const cells = new Uint16Array(map.columns);
    readRuns(text, (number, from, to) => (kinds[number]?.isPainted ?? true) && cells.fill(number, from, to));
    return writeRuns(cells);
  });
}

/** Changes the layer to suit. Undefined, with the layer left as it is, if there would be more than `most`. */
export function actingTilesOf(
  map: SceneMap,
  layer: TileLayer,
  partOf: PartOf,
  most: number,
): Acting[] | undefined {
  const kinds: (Kind | undefined)[] = [];
  const counts = tileCounts(map, layer);
  const used = new Set(map.tiles.flatMap((tile, at) => (counts.has(tile) ? at + 1 : [])));
  for (const number of used) {
    const tile = map.tiles[number - 1];
    const part = partOf(tile, layer);
    // The cells of a tile that marks a character are objects already.
    if (!part || part.as === 'none' || (part.as === 'enemy' && tile.guessed === 'marker'))
      used.delete(number);
    else kinds[number] = kindOf(map, layer, number - 1, part);
  }
  if (!used.size) return [];
  const patches = patchesOf(map, layer, kinds, most);
  if (patches) handOver(map, layer, kinds, used);
  return patches?.map((patch) => ({
    object: objectOf(map, layer, patch),
    part: patch.kind.part,
    isPainted: patch.kind.isPainted,
  }));
}
