// Painted and rule-made tiles. They can share a cell or lie between cells, so each is cut along the grid, and
// a cell holds the stack of its pieces. That keeps one layer, in LDtk's drawing order.
import { add } from '../../math/point.js';
import { MAX_PATCHES, type MapTile, type Patch, type TileLayer } from '../../scene/map.js';
import type { Item } from '../item.js';
import { shiftOf } from './grid.js';
import { lookOf } from './layers.js';
import { MAX_ALL_PATCHES, tileOf } from './palette.js';
import { clip } from './patches.js';
import { type Instance, NOT_SOLID, type Reading, type WorldLayer } from './reading.js';
import { SparseRows } from './sparse-rows.js';
import { numbersOf, shareIn, solidityOf } from './values.js';

/** Pieces of tiles, summed over one layer. */
const MAX_PIECES = 2_000_000;

type Notes = Pick<MapTile, 'class' | 'data'>;
/** Equal stacks are one object: `next` holds those that are this one and a piece more. */
type Stack = { below?: Stack; patch?: Patch; notes?: Notes; height: number; next: Map<string, Stack> };

/** In world pixels, cut off at their level's edge. */
function* patchesOf(
  { item, level, corner, step }: Instance,
  definition: Item | undefined,
  reading: Reading,
): Generator<{ patch: Patch; notes?: Notes }> {
  const tiles = [...item.list('autoLayerTiles', 'tile'), ...item.list('gridTiles', 'tile')];
  // LDtk keeps the tiles of a layer whose tileset was deleted, and draws none.
  if (!tiles.length || !item.has('__tilesetDefUid')) return;
  const tileset = reading.definitions.tileset(item, '__tilesetDefUid');
  const image = reading.definitions.imageOf(tileset);
  const { width, height } = tileset;
  const left = corner.x + Math.round(shareIn(definition, 'tilePivotX', 0) * (step - width));
  const top = corner.y + Math.round(shareIn(definition, 'tilePivotY', 0) * (step - height));
  reading.source.tiles += tiles.length;
  for (const tile of tiles) {
    const [x, y] = numbersOf(tile, 'px', 2);
    const [cropX, cropY] = numbersOf(tile, 'src', 2);
    const opacity = shareIn(tile, 'a', 1);
    const patch: Patch = {
      image,
      crop: [cropX, cropY, width, height],
      flip: tile.count('f', 0, 0, 3),
      x: left + x,
      y: top + y,
      width,
      height,
      ...(opacity < 1 && { opacity }),
    };
    const shown = clip(patch, level);
    if (shown)
      yield { patch: { ...shown, ...add(shown, level) }, notes: tileset.notes.get(tile.number('t', -1)) };
  }
}

function tileOfStack(top: Stack, cell: number): MapTile {
  const patches: Patch[] = [];
  const notes: Notes = {};
  for (let stack: Stack | undefined = top; stack?.patch; stack = stack.below) {
    patches.unshift(stack.patch);
    notes.class ??= stack.notes?.class;
    if (stack.notes?.data) notes.data = { ...stack.notes.data, ...notes.data };
  }
  return { ...tileOf(patches, { width: cell, height: cell }), ...notes, ...solidityOf(notes) };
}

/** Undefined for a layer with no tiles. */
export function readTiles(layer: WorldLayer, reading: Reading): TileLayer | undefined {
  const { grid, palette } = reading;
  const cell = grid.cellWidth;
  const shift = shiftOf(layer, grid);
  const origin = { x: grid.x + shift.x, y: grid.y + shift.y };
  const empty: Stack = { height: 0, next: new Map() };
  const stacks = new Map<number, Stack>();
  let pieces = 0;
  let differentPieces = 0;

  function lay(patch: Patch, notes: Notes | undefined, user: Item): void {
    const [x, y] = [patch.x - origin.x, patch.y - origin.y];
    const [left, top] = [Math.max(Math.floor(x / cell), 0), Math.max(Math.floor(y / cell), 0)];
    const right = Math.min(Math.ceil((x + patch.width) / cell), grid.columns);
    const bottom = Math.min(Math.ceil((y + patch.height) / cell), grid.rows);
    const count = Math.max(right - left, 0) * Math.max(bottom - top, 0);
    reading.reserve(count);
    pieces += count;
    if (pieces > MAX_PIECES) throw user.refuse(`the tiles cover more than the limit of ${MAX_PIECES} cells`);
    const look = `${patch.image} ${patch.crop.join()} ${patch.flip} ${patch.opacity}`;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const below = stacks.get(row * grid.columns + column) ?? empty;
        const key = `${look} ${x - column * cell} ${y - row * cell}`;
        let stack = below.next.get(key);
        if (!stack) {
          const box = { x: origin.x + column * cell, y: origin.y + row * cell, width: cell, height: cell };
          const piece = clip(patch, box);
          if (!piece) continue;
          if (below.height === MAX_PATCHES)
            throw user.refuse(`one cell holds more than the limit of ${MAX_PATCHES} tiles`);
          if (++differentPieces > MAX_ALL_PATCHES)
            throw user.refuse(`the stacks have more than the limit of ${MAX_ALL_PATCHES} pieces`);
          stack = { below, patch: piece, notes, height: below.height + 1, next: new Map() };
          below.next.set(key, stack);
        }
        stacks.set(row * grid.columns + column, stack);
      }
    }
  }

  for (const instance of layer.instances)
    for (const { patch, notes } of patchesOf(instance, layer.definition, reading))
      lay(patch, notes, instance.item);
  if (!stacks.size) return undefined;

  const [{ item }] = layer.instances;
  const cells = new SparseRows(grid);
  const numbers = new Map<Stack, number>();
  for (const [at, stack] of stacks) {
    const number = numbers.get(stack) ?? palette.use(tileOfStack(stack, cell), item) + 1;
    numbers.set(stack, number);
    cells.fill(at % grid.columns, Math.floor(at / grid.columns), 1, number);
  }
  return {
    type: 'tiles',
    name: layer.name,
    origin: item.text('__type') === 'Tiles' ? undefined : 'rules',
    ...lookOf(layer),
    ...NOT_SOLID,
    ...shift,
    rows: cells.write(),
  };
}
