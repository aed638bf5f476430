// Reads an LDtk project: one part of it, such as a world's levels at one depth, becomes one map.
import { parseJson } from '../../encoding/json.js';
import { decodeText, readBytes, type ReadFile } from '../../encoding/text.js';
import { FlingboxError, messageOf } from '../../error.js';
import { centerOf } from '../../math/rect.js';
import { type MapLayer, MAX_LAYER_CELLS, MAX_LAYERS, type SceneMap } from '../../scene/map.js';
import type { MapReading, Progress } from '../level.js';
import { resolveFrom } from '../paths.js';
import { MapFiles } from '../tiled/files.js';
import { type Fields, isFields, Item } from '../item.js';
import { readBackdrop } from './backdrop.js';
import { Definitions } from './definitions.js';
import { Entities } from './entities.js';
import { alignLevels, cellSizeOf, gridOf, tileSizeOf } from './grid.js';
import { readIntGrid } from './int-grid.js';
import { parallaxOf, worldLayersOf } from './layers.js';
import { Palette } from './palette.js';
import { choosePart, type PlacedLevel } from './parts.js';
import type { Reading } from './reading.js';
import { readTiles } from './tiles.js';
import { colorIn, dataOf } from './values.js';

/** The level with its layers, which may be in a file of their own. */
async function wholeLevel(level: PlacedLevel, read: ReadFile): Promise<PlacedLevel> {
  const { item } = level;
  if (item.has('layerInstances')) return level;
  if (!item.text('externalRelPath')) throw item.refuse('it has neither layerInstances nor externalRelPath');
  const path = resolveFrom(item.file, item.text('externalRelPath'));
  const bytes = await readBytes(path, read).catch((error: unknown) => {
    throw new FlingboxError(`${item.file} needs the level ${messageOf(error)}`);
  });
  const fields = await parseJson(decodeText(bytes), path);
  if (!isFields(fields) || !fields.layerInstances)
    throw new FlingboxError(`${path}: not an LDtk level: it has no layerInstances`);
  return { ...level, item: new Item(fields, path) };
}

/** Rules only dress IntGrid values, so without their picture the values' own colours say more. */
function showArtOrValues(layers: MapLayer[], hasPicture: boolean): void {
  const art = layers.find(({ origin }) => origin === 'rules');
  if (!art) return;
  if (!hasPicture) art.visible = false;
  else for (const layer of layers) if (layer.origin === 'values') layer.visible = false;
}

/** `part` is one of the names that an earlier reading listed. */
export async function readLdtkProject(
  fields: Fields,
  path: string,
  read: ReadFile,
  progress: Progress,
  part?: string,
): Promise<MapReading> {
  const project = new Item(fields, path);
  if (project.has('layerInstances'))
    throw project.refuse(
      'this is one level of an LDtk project, and cannot be read without it. Open the .ldtk file with its folder of levels',
    );
  const definitions = new Definitions(project, new MapFiles(read));
  const cell = cellSizeOf(project);
  const warnings = new Set<string>();
  const { parts, levels: placed } = choosePart(project, cell, part, warnings);
  const aligned = alignLevels(placed, cell, warnings);
  const grid = gridOf(aligned, cell);
  const levels: PlacedLevel[] = [];
  for (const level of aligned) {
    await progress((0.3 * levels.length) / aligned.length);
    levels.push(await wholeLevel(level, read));
  }

  let cells = 0;
  const within = (count: number, limit: number, what: string): void => {
    if (count > limit) throw project.refuse(`the levels have more than the limit of ${limit} ${what}`);
  };
  const reserve = (more: number): void =>
    within((cells += more), MAX_LAYER_CELLS, 'cells in all their layers');
  const palette = new Palette();
  const reading: Reading = { grid, definitions, palette, source: { tiles: 0, objects: 0 }, reserve };
  const sources = worldLayersOf(levels, definitions);
  within(sources.length, MAX_LAYERS, 'layers');
  const entities = new Entities(sources, reading);
  const backdrop = readBackdrop(levels, reading);
  const made: MapLayer[][] = [];
  let count = 1;
  for (const source of sources) {
    await progress(0.3 + (0.6 * made.length) / sources.length);
    const values = source.instances[0].item.text('__type') === 'IntGrid' ? readIntGrid(source, reading) : [];
    const own = [...values, readTiles(source, reading), entities.read(source)].filter((one) => !!one);
    within((count += own.length), MAX_LAYERS, 'layers, with one for each IntGrid value');
    const parallax = own.length ? parallaxOf(source, levels.length, warnings) : undefined;
    made.push(own.map((layer) => ({ ...layer, parallax })));
  }

  const images = await definitions.loadImages(warnings);
  sources.forEach(({ instances }, at) =>
    showArtOrValues(
      made[at],
      instances.some(({ item }) => images[definitions.imageOfUsed(item.fields.__tilesetDefUid) ?? -1]?.data),
    ),
  );
  await progress(0.95);

  const tileSize = tileSizeOf(sources) ?? cell;
  const rooms = levels.map(({ item, ...room }) => ({
    ...room,
    data: dataOf(item, entities.placesFrom(room, project.count('defaultGridSize', 1, cell))),
  }));
  const map: SceneMap = {
    ...grid,
    tileSize: tileSize > cell ? tileSize : undefined,
    levels: rooms,
    parts: parts.names.length ? { ...parts, defined: definitions.names() } : undefined,
    background: colorIn(project, 'bgColor'),
    parallaxOrigin: levels.length === 1 ? centerOf(levels[0]) : undefined,
    data: rooms[0].data,
    rule: 'none',
    source: reading.source,
    layers: [backdrop, ...made.flat()],
    tiles: palette.tiles,
    images,
  };
  return { map, warnings: [...warnings] };
}
