import { shapeBounds } from '../../geometry/shape.js';
import { add } from '../../math/point.js';
import { boundsOf, cornersOf, type Rect, type Size } from '../../math/rect.js';
import { CornerCount } from '../../scene/check-load.js';
import { MAX_CELLS } from '../../scene/fields.js';
import {
  type MapLayer,
  type MapObject,
  MAX_LAYER_CELLS,
  MAX_LAYERS,
  MAX_OBJECTS,
  type ObjectLayer,
  type SceneMap,
} from '../../scene/map.js';
import type { MapReading, Progress } from '../level.js';
import { plainRoleOf } from '../plain-roles.js';
import { propertiesOf, solidMark } from '../properties.js';
import type { ReadFile } from '../../encoding/text.js';
import { type Block, checkSize, readBlocks, usedCorners } from './cells.js';
import { colorOf, MapFiles } from './files.js';
import { type Fields, Item } from './item.js';
import { flattenLayers, type Layer } from './layers.js';
import { authored } from './marks.js';
import { ObjectReader } from './objects.js';
import { Palette, readTilesets } from './palette.js';
import { packLayer } from './tile-layers.js';

export { parseTiledXml } from './xml.js';

/** Cells of sky above an infinite map, which otherwise ends at its highest tile. */
const HEADROOM = 6;
const NOT_SOLID = { solid: false, which: 'all', reason: '' } as const;

type Content = { source: Layer; blocks: Block[]; layer: ObjectLayer };

function checkKind(map: Item): void {
  const type = map.text('type') || 'map';
  if (type === 'tileset' || type === 'template')
    throw map.refuse(`this is a Tiled ${type}. Open the map that uses it`);
  if (type !== 'map') throw map.refuse('not a Tiled map');
  const orientation = map.text('orientation') || 'orthogonal';
  if (orientation !== 'orthogonal')
    throw map.refuse(`the orientation "${orientation}" is not supported: only orthogonal maps are`);
  if (!map.flag('infinite')) checkSize(map, map.count('width', 1), map.count('height', 1));
}

/** In cells. An infinite map's `width` and `height` are not its bounds. */
function areaOf(map: Item, contents: Content[], cell: Size): Rect {
  if (!map.flag('infinite'))
    return { x: 0, y: 0, width: map.count('width', 1), height: map.count('height', 1) };
  const tiles = contents.flatMap(({ blocks, source: { offset } }) =>
    // The area holds a layer's cells, and also the place that its offset moves them to.
    blocks
      .flatMap(usedCorners)
      .flatMap((corner) => [
        corner,
        ...[Math.floor, Math.ceil].map((round) =>
          add(corner, { x: round(offset.x / cell.width), y: round(offset.y / cell.height) }),
        ),
      ]),
  );
  const matters = (object: MapObject, layer: ObjectLayer): boolean =>
    !tiles.length ||
    !!plainRoleOf({ object, layer }) ||
    ['bodytype', 'acts'].some((name) => propertiesOf(object).has(name)) ||
    !!object.solid ||
    !!object.type ||
    !!solidMark(propertiesOf(layer)) ||
    /collision|collider/i.test(layer.name);
  const objects = contents
    .flatMap(({ layer }) => layer.objects.filter((object) => matters(object, layer)))
    .flatMap((object) => (object.point ? [object] : cornersOf(shapeBounds(object.shape, object))))
    .map(({ x, y }) => ({ x: x / cell.width, y: y / cell.height }))
    .flatMap(({ x, y }) => [
      { x: Math.floor(x) - 1, y: Math.floor(y) - 1 },
      { x: Math.ceil(x) + 1, y: Math.ceil(y) + 1 },
    ]);
  const used =
    tiles.length + objects.length ? boundsOf([...tiles, ...objects]) : { x: 0, y: 0, width: 16, height: 16 };
  checkSize(map, used.width, used.height);
  const sky = Math.min(HEADROOM, MAX_CELLS - used.height);
  return { ...used, y: used.y - sky, height: used.height + sky };
}

function commonOf({
  item,
  names,
  visible,
  opacity,
  data,
  parallax,
}: Layer): Pick<MapLayer, 'name' | 'visible' | 'opacity' | 'parallax'> {
  return {
    name: names.join('/').slice(-200),
    ...authored(item.text('class'), data),
    visible,
    opacity,
    ...((parallax.x !== 1 || parallax.y !== 1) && { parallax }),
  };
}

export async function readTiledMap(
  fields: Fields,
  path: string,
  read: ReadFile,
  progress: Progress,
): Promise<MapReading> {
  const item = new Item(fields, path);
  checkKind(item);
  const cell = {
    width: item.count('tilewidth', 1, undefined, 4096),
    height: item.count('tileheight', 1, undefined, 4096),
  };
  const files = new MapFiles(read);
  const tilesets = await readTilesets(item.list('tilesets', 'tileset'), files);
  const palette = new Palette(files, cell, new CornerCount((cause) => item.refuse(cause)));
  const objectReader = new ObjectReader(files, palette, tilesets, cell);
  const sources = flattenLayers(item);
  const totals = { cells: 0, tiles: 0, objects: 0 };
  const within = (count: number, limit: number, what: string): void => {
    if (count > limit) throw item.refuse(`the map has more than the limit of ${limit} ${what}`);
  };
  within(sources.length, MAX_LAYERS, 'layers');

  const contents: Content[] = [];
  for (const source of sources) {
    await progress((0.5 * contents.length) / sources.length);
    const reserve = (cells: number): void =>
      within((totals.cells += cells), MAX_LAYER_CELLS, 'cells in all its layers');
    const blocks =
      source.item.text('type') === 'tilelayer' ? await readBlocks(source.item, item, reserve) : [];
    const objects = source.item.list('objects', 'object');
    within((totals.objects += objects.length), MAX_OBJECTS, 'objects');
    const layer: ObjectLayer = { type: 'objects', ...commonOf(source), ...NOT_SOLID, objects: [] };
    for (const object of objects) layer.objects.push(await objectReader.read(object, source.offset, layer));
    contents.push({ source, blocks, layer });
  }

  const area = areaOf(item, contents, cell);
  within(
    contents.filter(({ blocks }) => blocks.length).length * area.width * area.height,
    4 * MAX_LAYER_CELLS,
    'cells in all its layers',
  );
  const grid = {
    x: area.x * cell.width,
    y: area.y * cell.height,
    columns: area.width,
    rows: area.height,
    cellWidth: cell.width,
    cellHeight: cell.height,
  };
  const layers: MapLayer[] = [];
  for (const [at, content] of contents.entries()) {
    await progress(0.5 + (0.4 * at) / sources.length);
    const { source } = content;
    const common = commonOf(source);
    const [type, image] = [source.item.text('type'), files.image(source.item)];
    if (type === 'tilelayer') {
      const { rows, filled } = packLayer(source, content.blocks, area, palette, tilesets);
      totals.tiles += filled;
      layers.push({ type: 'tiles', ...common, ...NOT_SOLID, ...source.offset, rows });
    } else if (type === 'objectgroup') {
      layers.push(content.layer);
    } else if (image !== undefined) {
      layers.push({
        type: 'image',
        ...common,
        ...source.offset,
        image,
        repeatX: source.item.flag('repeatx'),
        repeatY: source.item.flag('repeaty'),
      });
    }
  }

  const warnings = await files.loadImages();
  await progress(0.95);
  const source = { tiles: totals.tiles, objects: totals.objects };
  const map: SceneMap = {
    ...grid,
    background: colorOf(item.text('backgroundcolor')),
    ...authored(item.text('class'), item.data()),
    rule: 'none',
    source,
    layers,
    tiles: palette.tiles,
    images: files.images,
  };
  return { map, warnings };
}
