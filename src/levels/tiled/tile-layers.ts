import type { Rect } from '../../math/rect.js';
import { writeRuns } from '../../scene/map-cells.js';
import type { Block } from './cells.js';
import type { Layer } from './layers.js';
import type { Palette } from './palette.js';
import type { Tileset } from './tilesets.js';

type PackedLayer = { rows: string[]; filled: number };

/** Lays a layer's blocks out over `area`, in cells, with the scene's own tile numbers. */
export async function packLayer(
  source: Layer,
  blocks: Block[],
  area: Rect,
  palette: Palette,
  tilesets: Tileset[],
): Promise<PackedLayer> {
  const cells = new Uint16Array(blocks.length ? area.width * area.height : 0);
  const numbers = new Map<number, number>();
  const packed: PackedLayer = { rows: [], filled: 0 };

  /** 0 for a tile that its tileset no longer has. */
  async function numberOf(gid: number, column: number, row: number): Promise<number> {
    const used = await palette.use(gid, tilesets, (cause) =>
      source.item.refuse(`${cause}, at column ${column}, row ${row}`),
    );
    const number = used ? used.index + 1 : 0;
    numbers.set(gid, number);
    return number;
  }

  for (const { x, y, width, gids } of blocks) {
    for (let at = 0; at < gids.length; at++) {
      if (!(gids[at] & 0x0fffffff)) continue;
      const column = x + (at % width);
      const row = y + Math.floor(at / width);
      const number = numbers.get(gids[at]) ?? (await numberOf(gids[at], column, row));
      packed.filled++;
      const isInside =
        column - area.x < area.width && row - area.y < area.height && column >= area.x && row >= area.y;
      if (isInside) cells[(row - area.y) * area.width + column - area.x] = number;
    }
  }
  for (let start = 0; start < cells.length; start += area.width)
    packed.rows.push(writeRuns(cells.subarray(start, start + area.width)));
  return packed;
}
