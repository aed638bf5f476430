// Neither Tiled nor LDtk has a notion of solid, start or side view. This weighs what a map gives away.
import type { MapLayer, MapObject, SceneMap } from '../../scene/map.js';
import type { View } from '../../scene/view.js';
import { guessEnemies, guessStart, markCharacterTiles } from './characters.js';
import { guessHero, type Hero } from './hero.js';
import { guessShow, type Show } from './show.js';
import { type Guess, thingsOf, type Thing } from './things.js';
import { guessView, type ViewGuess } from './view/view.js';

export type Guesses = {
  /** A copy of the map, with what was guessed of each layer, tile and object written into it. */
  map: SceneMap;
  /** The copy's objects, and the cells that stand for a player or an enemy. */
  things: Thing[];
  /** In the order of the map's layers. */
  layers: { solid: Guess<'solid' | 'one-way' | 'none'>; show: Guess<Show> }[];
  view: ViewGuess;
  /** It has no value if nothing marks the start. */
  start: Guess<MapObject | undefined>;
  enemies: Guess<MapObject>[];
  hero: Guess<Hero>;
};

/** Without anything that an earlier reading wrote into it. */
function freshCopyOf(map: SceneMap): SceneMap {
  const open = { solid: false, which: 'all', reason: '', oneWay: undefined, forced: undefined } as const;
  const unjudged = { guessed: undefined, chosen: undefined };
  const layers = map.layers.map((old): MapLayer => {
    const layer = { ...old, show: undefined };
    if (layer.type === 'image') return layer;
    if (layer.type === 'tiles')
      return {
        ...layer,
        ...open,
        rows: layer.fileRows ?? layer.rows,
        fileRows: undefined,
        acting: undefined,
      };
    const objects = layer.objects.map((object) => ({ ...object, ...unjudged, body: undefined }));
    return { ...layer, ...open, objects };
  });
  const tiles = map.tiles.map((tile) => ({ ...tile, ...unjudged }));
  return { ...map, choices: undefined, rule: 'none', layers, tiles };
}

function solidityOf(layer: MapLayer): Guesses['layers'][number]['solid'] {
  if (layer.type === 'image' || !layer.solid)
    return { value: 'none', reason: 'nothing says that it is solid' };
  return { value: layer.oneWay ? 'one-way' : 'solid', reason: layer.reason };
}

/** Ground is solid only from the side, so with `chosenView` the solids suit that view and not the guessed one. */
export function guessAbout(source: SceneMap, chosenView?: View): Guesses {
  const map = freshCopyOf(source);
  markCharacterTiles(map);
  const things = thingsOf(map);
  const start = guessStart(map, things);
  const enemies = guessEnemies(things, start.value);
  for (const { value } of [start, ...enemies]) if (value) value.guessed = 'marker';
  const view = guessView(map, things, start.value, chosenView);
  const layers = map.layers.map((layer) => ({ solid: solidityOf(layer), show: guessShow(map, layer) }));
  map.layers.forEach((layer, at) => {
    const { value } = layers[at].show;
    if (layer.visible && value !== 'shown') layer.show = value;
  });
  return { map, things, layers, view, start, enemies, hero: guessHero(map, view.value, things, start.value) };
}
