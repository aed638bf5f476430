import { CornerCount } from '../../scene/check-load.js';
import {
  type MapLayer,
  MAX_LAYER_CELLS,
  MAX_LAYERS,
  MAX_OBJECTS,
  type ObjectLayer,
  type SceneMap,
} from '../../scene/map.js';
import type { MapReading, Progress } from '../level.js';
import type { ReadFile } from '../../encoding/text.js';
import { areaOf, type Content } from './area.js';
import { checkSize, readBlocks } from './cells.js';
import { colorOf } from './colors.js';
import { MapFiles } from './files.js';
import { hasImage } from './images.js';
import { type Fields, Item } from '../item.js';
import { flattenLayers, type Layer } from './layers.js';
import { authored } from './marks.js';
import { ObjectReader, tagReferred } from './objects.js';
import { Palette } from './palette.js';
import { readProject } from './project.js';
import { packLayer } from './tile-layers.js';
import { readTilesets } from './tilesets.js';
import { noteUnsupported } from './unsupported.js';

export { parseTiledXml } from './xml.js';

const NOT_SOLID = { solid: false, which: 'all', reason: '' } as const;
const RENDER_ORDERS = ['right-up', 'left-down', 'left-up'] as const;

function worldRefusal(world: Item): Error {
  const names = world.list('maps', 'map').map((one) => one.text('fileName').slice(0, 100));
  const such = names.length ? `, such as ${names.slice(0, 3).join(' or ')}` : '';
  return world.refuse(
    `this is a Tiled world, which only places maps beside each other. Open one of its maps${such}`,
  );
}

function checkKind(map: Item): void {
  const type = map.text('type') || 'map';
  if (type === 'world' || map.has('maps') || map.has('patterns')) throw worldRefusal(map);
  if (map.has('folders')) throw map.refuse('this is a Tiled project. Open one of its maps');
  if (type === 'tileset' || type === 'template')
    throw map.refuse(`this is a Tiled ${type}. Open the map that uses it`);
  if (type !== 'map') throw map.refuse('not a Tiled map');
  const orientation = map.text('orientation') || 'orthogonal';
  if (orientation !== 'orthogonal')
    throw map.refuse(`the orientation "${orientation}" is not supported: only orthogonal maps are`);
  if (!map.flag('infinite')) checkSize(map, map.count('width', 1), map.count('height', 1));
}

function commonOf(
  source: Layer,
): Pick<MapLayer, 'name' | 'visible' | 'opacity' | 'parallax' | 'tint' | 'blend'> {
  const { names, className, data, visible, opacity, parallax, tint, blend } = source;
  return {
    name: names.join('/').slice(-200),
    ...authored(className, data),
    visible,
    opacity,
    ...((parallax.x !== 1 || parallax.y !== 1) && { parallax }),
    ...(tint && { tint }),
    ...(blend && { blend }),
  };
}

function lookOf(
  map: Item,
): Pick<SceneMap, 'background' | 'backgroundOpacity' | 'parallaxOrigin' | 'renderOrder'> {
  const { color, opacity = 0 } = colorOf(map.text('backgroundcolor')) ?? {};
  const parallaxOrigin = { x: map.number('parallaxoriginx', 0), y: map.number('parallaxoriginy', 0) };
  const renderOrder = RENDER_ORDERS.find((order) => order === map.text('renderorder'));
  return {
    ...(opacity > 0 && { background: color }),
    ...(opacity > 0 && opacity < 1 && { backgroundOpacity: opacity }),
    ...((parallaxOrigin.x !== 0 || parallaxOrigin.y !== 0) && { parallaxOrigin }),
    ...(renderOrder && { renderOrder }),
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
  const types = await readProject(
    item,
    tilesets.map((one) => one.item),
    read,
    files.warnings,
  );
  const palette = new Palette(files, types, cell, new CornerCount((cause) => item.refuse(cause)));
  const objectReader = new ObjectReader(types, palette, tilesets, cell);
  const sources = flattenLayers(item, types);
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
    const blocks = source.item.text('type') === 'tilelayer' ? readBlocks(source.item, item, reserve) : [];
    const objects = source.item.list('objects', 'object');
    within((totals.objects += objects.length), MAX_OBJECTS, 'objects');
    const layer: ObjectLayer = { type: 'objects', ...commonOf(source), ...NOT_SOLID, objects: [] };
    for (const object of objects) layer.objects.push(await objectReader.read(object, source, layer));
    const image = hasImage(source.item) ? await files.images.read(source.item) : undefined;
    contents.push({ source, blocks, layer, image });
  }

  const area = areaOf(item, contents, cell, files.warnings);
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
    const { source, image } = content;
    const common = commonOf(source);
    const type = source.item.text('type');
    if (type === 'tilelayer') {
      const { rows, filled } = await packLayer(source, content.blocks, area, palette, tilesets);
      totals.tiles += filled;
      layers.push({ type: 'tiles', ...common, ...NOT_SOLID, ...source.offset, rows });
    } else if (type === 'objectgroup') {
      layers.push(content.layer);
    } else if (image) {
      layers.push({
        type: 'image',
        ...common,
        ...source.offset,
        image: image.index,
        repeatX: source.item.flag('repeatx'),
        repeatY: source.item.flag('repeaty'),
      });
    }
  }

  noteUnsupported(contents, files.warnings);
  await progress(0.95);
  const source = { tiles: totals.tiles, objects: totals.objects };
  const map: SceneMap = {
    ...grid,
    ...lookOf(item),
    ...authored(item.text('class'), {
      ...types.defaultsOf(item.text('class'), 'map'),
      ...types.dataOf(item),
    }),
    rule: 'none',
    source,
    layers,
    tiles: palette.tiles,
    images: files.images.list,
  };
  for (const { layer } of contents) tagReferred(layer.objects, types);
  return { map, warnings: files.warnings.list() };
}
