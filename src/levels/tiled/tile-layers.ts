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
    return used ? used.index + 1 : 0;
  }

  /** Returns where it met a tile id that has no number yet, or -1 at the end. Kept apart from the waiting, it runs faster. */
  function layOut({ x, y, width, gids }: Block, from: number): number {
    let lastGid = 0;
    let number: number | undefined = 0;
    for (let at = from; at < gids.length; at++) {
      const gid = gids[at];
      if (!(gid & 0x0fffffff)) continue;
      if (gid !== lastGid) number = numbers.get((lastGid = gid));
      if (number === undefined) return at;
      packed.filled++;
      const column = x + (at % width) - area.x;
      const row = y + Math.floor(at / width) - area.y;
      if (column >= 0 && row >= 0 && column < area.width && row < area.height)
        cells[row * area.width + column] = number;
    }
    return -1;
  }

  for (const block of blocks) {
    const { x, y, width, gids } = block;
    for (let at = layOut(block, 0); at >= 0; at = layOut(block, at))
      numbers.set(gids[at], await numberOf(gids[at], x + (at % width), y + Math.floor(at / width)));
  }
  for (let start = 0; start < cells.length; start += area.width)
    packed.rows.push(writeRuns(cells.subarray(start, start + area.width)));
  return packed;
}
