// Who is who in a map: the start and the enemies.
import type { MapObject, MapTile, SceneMap, TileLayer } from '../../scene/map.js';
import { cellThings, type Guess, isOnlyArt, type Thing, tileCounts } from './things.js';
import { classNameOf, isCalled, layerSenses, type Meaning, meaningOf, type Sense, senseOf } from './words.js';

/** A tile that fills more cells than this is art, whatever its names suggest. */
const MOST_MARKERS = 200;
/** A layer with more cells than this is art at the player's depth, and no mark. */
const MOST_START_CELLS = 40;
/** In a layer of enemies, these words only tell one from another. */
const KINDS_OF_ENEMY: (Sense | undefined)[] = [
  undefined,
  'start',
  'bulk',
  'ground',
  'moving',
  'water',
  'sky',
];
/** From this score up, an object only marks a place, even if another is the start. */
const SURE = 5;
/** From this score up, a name says nothing but that this is the start. */
const PLAIN = 6;

/** Something that may be the start. The highest score wins. */
type StartMark = Guess<MapObject> & { score: number };

/** Marks the tiles that stand for a character: by their class, or as all that a layer of characters holds. */
export function markCharacterTiles(map: SceneMap): void {
  const uses = new Map<MapTile, { cells: number; layers: TileLayer[] }>();
  for (const layer of map.layers.filter((one) => one.type === 'tiles')) {
    for (const [tile, count] of tileCounts(map, layer)) {
      const { cells = 0, layers = [] } = uses.get(tile) ?? {};
      uses.set(tile, { cells: cells + count, layers: [...layers, layer] });
    }
  }
  for (const [tile, { cells, layers }] of uses) {
    const { sense, exact } = meaningOf(tile.class);
    const isNamed = exact && (sense === 'player' || sense === 'start' || sense === 'enemy');
    const isSuggested = isNamed || layers.every((layer) => layerSenses(layer)[0] === 'enemy');
    if (!layers.some(isOnlyArt) && (isCalled(tile, 'enemy') || (isSuggested && cells <= MOST_MARKERS)))
      tile.guessed = 'marker';
  }
}

function startScoreOf({ sense, senses, exact }: Meaning): number {
  if (sense === 'start') return exact ? PLAIN : 3;
  if (sense !== 'player') return 0;
  if (exact) return 10;
  return senses.includes('start') ? 8 : SURE;
}

function markOf({ object, layer }: Thing): StartMark | undefined {
  const className = classNameOf(object);
  const sense = senseOf(object);
  const [byClass, byName] = [className, object.name].map((text) => startScoreOf(meaningOf(text)));
  if (sense && sense !== 'player' && sense !== 'start') {
    // A checkpoint or a door named "start" will do, where nothing better is marked.
    const isWayIn = byName >= PLAIN && ['checkpoint', 'door', 'portal'].includes(sense);
    return isWayIn ? { value: object, score: 1, reason: `the name "${object.name}"` } : undefined;
  }
  const [layerSense] = layerSenses(layer);
  // A layer of "meteor spawns" holds no start.
  const ownName = layer.name.split('/').at(-1);
  const isStartLayer = layerSense === 'start' && meaningOf(ownName).exact;
  const byLayer = layerSense === 'player' ? 4 : isStartLayer ? 2 : 0;
  const own = Math.max(byClass && byClass + 0.5, byName);
  if (own < PLAIN && (object.form || object.solid || layerSense === 'collision')) return undefined;
  if (sense !== 'player' && (layerSense === 'enemy' || layerSense === 'pickup')) return undefined;
  if (!own)
    return byLayer ? { value: object, score: byLayer, reason: `the layer "${layer.name}"` } : undefined;
  // Of several spawns, one that is named for something else is the less likely.
  const penalty = byClass && !byName && object.name && sense === 'start' ? 2 : 0;
  const reason = byClass >= byName ? `the class "${className}"` : `the name "${object.name}"`;
  return { value: object, score: own + (byLayer + Math.min(byClass, byName)) / 10 - penalty, reason };
}

/** Properties such as `playerStartX` and `playerStartY`: in cells if they are small enough, and else in pixels. */
function statedStart(map: SceneMap): Guess<MapObject> | undefined {
  const [across, down] = [/x$/i, /y$/i].map((axis) =>
    Object.entries(map.data ?? {}).find(
      ([name]) => axis.test(name) && startScoreOf(meaningOf(name.slice(0, -1))) >= PLAIN,
    ),
  );
  const [x, y] = [Number(across?.[1]), Number(down?.[1])];
  if (!across || !down || !Number.isFinite(x + y)) return undefined;
  const at =
    x < map.columns && y < map.rows
      ? { x: (x + 0.5) * map.cellWidth, y: (y + 0.5) * map.cellHeight }
      : { x, y };
  const value: MapObject = { ...at, angle: 0, point: true, shape: { type: 'circle', radius: 1 } };
  return { value, reason: `the map’s properties ${across[0]} and ${down[0]}` };
}

/** Also makes markers of the objects that stand for a start. */
export function guessStart(map: SceneMap, things: Thing[]): Guess<MapObject | undefined> {
  const painted = map.layers.flatMap((layer) => {
    if (layer.type !== 'tiles' || !['start', 'player'].includes(layerSenses(layer)[0])) return [];
    const cells = cellThings(map, layer, () => true);
    return cells.length > MOST_START_CELLS ? [] : cells.slice(0, 1);
  });
  const marks = [...things, ...painted]
    .flatMap((thing) => markOf(thing) ?? [])
    .sort((a, b) => b.score - a.score);
  for (const { value, score } of marks) if (score >= SURE) value.guessed = 'marker';
  const best = marks.at(0);
  const start = best && best.score >= SURE ? best : (statedStart(map) ?? best);
  return {
    value: start?.value,
    reason: start?.reason ?? 'nothing marks it, so it is in the largest region that can be walked',
  };
}

export function guessEnemies(things: Thing[], start?: MapObject): Guess<MapObject>[] {
  return things.flatMap(({ object, layer }) => {
    const sense = senseOf(object);
    const [layerSense] = layerSenses(layer);
    const className = classNameOf(object);
    if (object === start) return [];
    if (sense === 'enemy') {
      const isFree = !object.form && !object.solid && !/colli/i.test(layer.name);
      // A slime among the scenery is art, but what is called an enemy is one anywhere.
      const isCharacter =
        isCalled(object, 'enemy', isFree) || (isFree && !['back', 'pickup', 'other'].includes(layerSense));
      const reason =
        meaningOf(className).sense === 'enemy' ? `the class "${className}"` : `the name "${object.name}"`;
      return isCharacter ? [{ value: object, reason }] : [];
    }
    const isMarked =
      layerSense === 'enemy' && !object.form && !object.solid && KINDS_OF_ENEMY.includes(sense);
    return isMarked ? [{ value: object, reason: `the layer "${layer.name}"` }] : [];
  });
}
