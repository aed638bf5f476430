import { FlingboxError } from '../../error.js';
import { shapeBounds } from '../../geometry/shape.js';
import { add, type Point } from '../../math/point.js';
import { boundsOf, cornersOf, type Rect, type Size } from '../../math/rect.js';
import { CornerCount } from '../../scene/check-load.js';
import { MAX_CELLS } from '../../scene/fields.js';
import {
  type MapLayer,
  type MapObject,
  MAX_LAYER_CELLS,
  MAX_LAYERS,
  MAX_OBJECTS,
  type SceneMap,
} from '../../scene/map.js';
import { gridPoint } from '../../tiles/grid.js';
import type { Level, Progress } from '../level.js';
import { titleOf } from '../paths.js';
import type { ReadFile } from '../../encoding/text.js';
import { type Block, checkSize, readBlocks, usedCorners } from './cells.js';
import { colorOf, MapFiles } from './files.js';
import { type Fields, Item } from './item.js';
import { flattenLayers, isCollisionLayer, type Layer } from './layers.js';
import { ObjectReader, type Thing } from './objects.js';
import { Palette, readTilesets } from './palette.js';
import { populate } from './populate.js';
import { applySolidRules, type Candidate } from './solid-rules.js';
import { packLayer } from './tile-layers.js';

export { parseTiledXml } from './xml.js';

/** Cells of sky above an infinite map, which otherwise ends at its highest tile. */
const HEADROOM = 6;
const NOT_SOLID = { solid: false, which: 'all', reason: '' } as const;

type Content = { source: Layer; blocks: Block[]; things: Thing[] };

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
  const matters = ({ role, dynamic, traits, body }: Thing, { mark, ...layer }: Layer): boolean =>
    !tiles.length ||
    !!role ||
    dynamic ||
    !!traits ||
    !!body?.solid ||
    !!body?.type ||
    !!mark ||
    isCollisionLayer(layer);
  const objects = contents
    .flatMap(({ things, source }) => things.filter((thing) => matters(thing, source)))
    .flatMap(({ at, body }) => (body ? cornersOf(shapeBounds(body.shape, body)) : [at]))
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

/** What stays in its layer. Players, enemies, loose props and things that act become bodies instead. */
function sceneryOf({ source, things }: Content, cell: Size): MapObject[] {
  return things.flatMap(({ at, body, role, dynamic, traits }): MapObject[] => {
    if (traits) return [];
    if (role === 'tree')
      return [body ?? { ...at, angle: 0, shape: { type: 'circle', radius: cell.width / 2 }, type: 'tree' }];
    return body && !role && !dynamic ? [source.oneWay ? { ...body, type: 'platform' } : body] : [];
  });
}

export async function readTiledMap(
  fields: Fields,
  path: string,
  read: ReadFile,
  progress: Progress,
): Promise<Level> {
  const item = new Item(fields, path);
  checkKind(item);
  const cell = {
    width: item.count('tilewidth', 1, undefined, 4096),
    height: item.count('tileheight', 1, undefined, 4096),
  };
  const files = new MapFiles(read);
  const tilesets = await readTilesets(item.list('tilesets', 'tileset'), files);
  const palette = new Palette(files, cell, new CornerCount((cause) => item.refuse(cause)));
  const objectReader = new ObjectReader(files, palette, tilesets);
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
    const [objects, things] = [source.item.list('objects', 'object'), [] as Thing[]];
    within((totals.objects += objects.length), MAX_OBJECTS, 'objects');
    for (const object of objects)
      things.push(await objectReader.read(object, source.offset, !!source.mark || isCollisionLayer(source)));
    contents.push({ source, blocks, things });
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
  const things = contents.flatMap((content) => content.things);
  const [layers, candidates] = [[] as MapLayer[], [] as Candidate[]];
  for (const [at, content] of contents.entries()) {
    await progress(0.5 + (0.4 * at) / sources.length);
    const { source } = content;
    const common = {
      name: source.names.join('/').slice(-200),
      visible: source.visible,
      opacity: source.opacity,
    };
    const [type, image] = [source.item.text('type'), files.image(source.item)];
    if (type === 'tilelayer') {
      const { rows, tiles, filled, markers } = packLayer(source, content.blocks, area, palette, tilesets);
      const layer = { type: 'tiles', ...common, ...NOT_SOLID, ...source.offset, rows } as const;
      totals.tiles += filled;
      for (const { x, y, role } of markers.slice(0, MAX_OBJECTS)) {
        const place: Point = add(gridPoint(grid, x + 0.5, y + 0.5), source.offset);
        things.push({ at: place, role, name: '', dynamic: false, properties: new Map() });
      }
      layers.push(layer);
      candidates.push({
        source,
        layer,
        items: tiles,
        hasShapes: tiles.some(({ shapes, solid }) => shapes.length && solid !== false),
      });
    } else if (type === 'objectgroup') {
      const objects = sceneryOf(content, cell);
      const layer = { type: 'objects', ...common, ...NOT_SOLID, objects } as const;
      const hasShapes = objects.some(
        ({ picture, solid }) => picture && palette.tiles[picture.tile].shapes.length && solid !== false,
      );
      layers.push(layer);
      candidates.push({ source, layer, items: objects, hasShapes });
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

  const rule = applySolidRules(candidates);
  const warnings = await files.loadImages();
  if (rule === 'none')
    warnings.unshift(
      'Nothing in the map says what is solid. Choose the solid layers in the Level panel, or see docs/levels.md.',
    );
  await progress(0.95);
  const source = { tiles: totals.tiles, objects: totals.objects };
  const map: SceneMap = {
    ...grid,
    background: colorOf(item.text('backgroundcolor')),
    rule,
    source,
    layers,
    tiles: palette.tiles,
    images: files.images,
  };
  const sideways =
    sources.some(
      ({ scrolls, names }) => scrolls || names.some((name) => /^(platforms|sky|clouds)$/i.test(name)),
    ) || candidates.some(({ items }) => items.some(({ type }) => type === 'platform'));
  try {
    return {
      scene: populate(
        { name: titleOf(path), map, things, properties: item.properties(), sideways },
        warnings,
      ),
      warnings,
    };
  } catch (error) {
    throw error instanceof FlingboxError
      ? item.refuse(`the map is beyond what a scene can hold: ${error.message}`)
      : error;
  }
}
