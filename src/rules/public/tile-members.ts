// The member of a rule's world that changes tiles.
import { FlingboxError } from '../../error.js';
import type { Point } from '../../math/point.js';
import { centerOf, type Rect } from '../../math/rect.js';
import { suggestion } from '../../options.js';
import { readRuns } from '../../scene/map-cells.js';
import { isShown } from '../../scene/map-shown.js';
import { SYMBOLS } from '../../scene/tiles.js';
import { type LiveTiles, OWN_LAYER, type TilePlace } from '../../terrain/live-tiles.js';
import { layersOf, OWN_CLASSES, OWN_NAME, placeAt, type Tile, tilesAt } from '../../terrain/tile-at.js';
import { Cell, cellUnder, gridPoint } from '../../tiles/grid.js';
import type { GameWorld } from '../world.js';
import { checkNumber, checkObject, checkPoint, checkText } from './arguments.js';
import type { RuleWorld } from './rule.js';
import type { Access } from './turn.js';

/** The layer that each of a map's tiles belongs in. */
const homes = new WeakMap<LiveTiles, Map<number, number>>();

/** The topmost layer in which the map's author used a tile, or else the topmost that is solid, or else the topmost. */
function homeOf(tiles: LiveTiles, value: number): number | undefined {
  const layers = tiles.map?.layers ?? [];
  if (!homes.has(tiles)) {
    const found = new Map<number, number>();
    layers.forEach((layer, at) => {
      if (layer.type === 'tiles')
        for (const text of layer.rows) readRuns(text, (used) => found.set(used, at));
    });
    homes.set(tiles, found);
  }
  const solid = layers.findLastIndex((layer) => layer.type === 'tiles' && layer.solid);
  return homes.get(tiles)?.get(value) ?? (solid < 0 ? layersOf(tiles).at(1) : solid);
}

/** What to write, and where. A map's classes come before those of the scene's own rows. */
function resolve(
  tiles: LiveTiles,
  given: string | number | Tile,
  name?: string,
): { layer: number; value: number } {
  const isPlain = typeof given === 'string' || typeof given === 'number';
  const tile = isPlain
    ? given
    : (checkObject(given, 'setTile: the tile').index ??
      checkText(given.class as string, "setTile: the tile's class"));
  const named = name ?? (isPlain ? undefined : given.layer);
  const chosen = named === undefined ? undefined : layersOf(tiles, named).at(0);
  const kinds = chosen === OWN_LAYER ? [] : (tiles.map?.tiles ?? []);
  const classes = kinds.map((kind) => kind.class?.toLowerCase() ?? '');
  if (
    typeof tile !== 'string' &&
    !(Number.isInteger(tile) && checkNumber(tile, 'setTile: the index', 0) < kinds.length)
  )
    throw new FlingboxError(`setTile: no tile has the index ${tile}`);
  const value = 1 + (typeof tile === 'number' ? tile : tile ? classes.indexOf(tile.toLowerCase()) : -1);
  const layer = value ? (chosen ?? homeOf(tiles, value)) : undefined;
  if (layer !== undefined) return { layer, value };
  const word = String(tile);
  const ownClasses = (chosen ?? OWN_LAYER) === OWN_LAYER ? OWN_CLASSES : [];
  const cell = Math.max(
    ownClasses.indexOf(word.toLowerCase()),
    ownClasses.length && word.length === 1 ? SYMBOLS.indexOf(word) : -1,
  );
  if (cell >= 0) return { layer: OWN_LAYER, value: cell };
  const known = [...new Set([...classes, ...ownClasses])].filter(Boolean).slice(0, 100);
  throw new FlingboxError(
    `setTile: no tile has the class ${JSON.stringify(word.slice(0, 40))}. ${suggestion(word, known)}`,
  );
}

/** What is solid at a point and all that lies over it, and at least one tile that shows. So a hole keeps its background. */
function placesToClear(tiles: LiveTiles, point: Point, name?: string): TilePlace[] {
  const stack = [...tilesAt(tiles, point, name)];
  const lastSolid = stack.findLastIndex(({ isSolid }) => isSolid);
  const firstShown = stack.findIndex(
    ({ place: { layer } }) => layer === OWN_LAYER || isShown(tiles.layers[layer]),
  );
  return stack.slice(0, 1 + Math.max(lastSolid, firstShown, 0)).map(({ place }) => place);
}

/** Nothing inside a wall would ever be pushed out by it. */
function freeBuried({ bodies, physics, lookups }: GameWorld, cell: Rect): void {
  const shape = { type: 'box', width: cell.width, height: cell.height } as const;
  for (const id of physics.queries.query(shape, { ...centerOf(cell), angle: 0 })) {
    const body = bodies.actors.get(id)?.body;
    if (!body?.raw.isDynamic() || bodies.originOf(id)?.kind === 'bullet') continue;
    body.raw.setAwake(true);
    if (cellUnder(physics.terrain.grid, body.x, body.y) === Cell.wall)
      physics.teleport(body, lookups.freePlace(body, body.reach));
  }
}

export function tileMembers({ world, toChange }: Access): Pick<RuleWorld, 'setTile'> {
  return {
    setTile(where, tile, name): void {
      const { tiles } = toChange().bodies.parts;
      const point = checkPoint(where, 'setTile');
      if (name !== undefined && !layersOf(tiles, checkText(name, 'setTile: the layer')).length) {
        const names = layersOf(tiles).map((at) => tiles.layers[at]?.name ?? OWN_NAME);
        throw new FlingboxError(
          `setTile: no tile layer is called ${JSON.stringify(name)}. ${suggestion(name, names)}`,
        );
      }
      if (tile === null)
        return placesToClear(tiles, point, name).forEach((place) => world.bodies.parts.setTile(place, 0));
      const { layer, value } = resolve(tiles, tile, name);
      const place = placeAt(tiles, layer, point);
      if (!place || tiles.get(place) === value) return;
      world.bodies.parts.setTile(place, value);
      const { layout } = tiles;
      freeBuried(world, {
        ...gridPoint(layout, place.column, place.row),
        width: layout.cellWidth,
        height: layout.cellHeight,
      });
    },
  };
}
