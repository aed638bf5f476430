import type { Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import { writeRuns } from '../../scene/map-cells.js';
import type { MapTile } from '../../scene/map.js';
import type { Block } from './cells.js';
import type { Layer } from './layers.js';
import { type Role, roleOf } from './marks.js';
import type { Palette, Tileset } from './palette.js';

/** `markers` are the cells, as columns and rows of the area, that stand for a player or an enemy. */
type PackedLayer = {
  rows: string[];
  tiles: MapTile[];
  filled: number;
  markers: (Point & { role: Role })[];
};

/** Lays a layer's blocks out over `area`, in cells, with the scene's own tile numbers. */
export function packLayer(
  source: Layer,
  blocks: Block[],
  area: Rect,
  palette: Palette,
  tilesets: Tileset[],
): PackedLayer {
  const cells = new Uint16Array(blocks.length ? area.width * area.height : 0);
  const kinds = new Map<number, { number: number; role?: Role }>();
  const packed: PackedLayer = { rows: [], tiles: [], filled: 0, markers: [] };
  let marksStart = source.names.some((name) => roleOf(name, false) === 'start');

  function kindOf(gid: number, column: number, row: number): { number: number; role?: Role } {
    const used = palette.use(gid, tilesets);
    if (!used)
      throw source.item.refuse(
        `unknown tile id ${gid & 0x0fffffff} at column ${column}, row ${row}: no tileset has it`,
      );
    // A tile in a one-way layer is one-way there only, so it gets an entry of its own.
    const tile: MapTile = source.oneWay ? { ...used.tile, type: 'platform' } : used.tile;
    const role = roleOf(used.className, false);
    const kind = {
      number: source.oneWay ? palette.tiles.push(tile) : used.index + 1,
      role: role === 'tree' ? undefined : role,
    };
    if (!kind.role) packed.tiles.push(tile);
    kinds.set(gid, kind);
    return kind;
  }

  for (const { x, y, width, gids } of blocks) {
    for (let at = 0; at < gids.length; at++) {
      if (!(gids[at] & 0x0fffffff)) continue;
      const column = x + (at % width);
      const row = y + Math.floor(at / width);
      const { number, role } = kinds.get(gids[at]) ?? kindOf(gids[at], column, row);
      packed.filled++;
      if (role || marksStart)
        packed.markers.push({ x: column - area.x, y: row - area.y, role: role ?? 'start' });
      marksStart = false;
      const isInside =
        column - area.x < area.width && row - area.y < area.height && column >= area.x && row >= area.y;
      if (isInside && !role) cells[(row - area.y) * area.width + column - area.x] = number;
    }
  }
  for (let start = 0; start < cells.length; start += area.width)
    packed.rows.push(writeRuns(cells.subarray(start, start + area.width)));
  return packed;
}
