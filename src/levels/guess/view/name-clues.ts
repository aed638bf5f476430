// What a map's names and proportions say about the view.
import type { SceneMap } from '../../../scene/map.js';
import { areaOf, planOf } from '../plan/plan.js';
import { type Candidate, layersOf, MOST_FILL } from '../solids/candidates.js';
import { layerSenses, meaningOf, type Sense, senseOf } from '../words.js';
import type { Clue } from './form-clues.js';

/** Packs of art are named for the kind of game that they suit. */
const ART = {
  side: /platformer|side.?(scroll|view)|metroid|vania|mario|parallax/i,
  above:
    /top.?down|overworld|rogue|(?<![a-z])rpg|sokoban|zelda|pok[eé]mon|pac.?man|interior|indoor|tuxe?mon|farm|tank/i,
};
/** The best-known packs of art for platformers have these tile sizes, which little else has. */
const PLATFORMER_TILES = [18, 21, 70];
/** Only a game with gravity has things or properties with such names. */
const OF_GRAVITY = /jump|gravity|falling|ceiling|crumbl|slope/i;
/** From above, art lies under the player's feet or over its head. From the side it is behind or in front. */
const OF_HEIGHT = /(above|over|below|under)[ _-]?(player|hero)/i;

export function nameClues(map: SceneMap, candidates: Candidate[]): Clue[] {
  const items = candidates.flatMap((one) => [...one.items.keys()]);
  const senses = new Set([...map.layers.flatMap(layerSenses), ...items.map(senseOf)]);
  const hasOneWay =
    candidates.some(({ layer }) => layer.oneWay) ||
    items.some(({ type, guessed }) => type === 'platform' || guessed === 'platform');
  const scrolling = map.layers.filter(
    ({ parallax, name, data }) =>
      (parallax?.x ?? 1) !== 1 || /parallax/i.test(name + Object.keys(data ?? {}).join()),
  ).length;
  const floor = candidates.find(
    ({ layer, area, plan }) =>
      layer.type === 'tiles' && layerSenses(layer)[0] === 'ground' && area > MOST_FILL * plan.length,
  );
  const { width, height } = map.levels?.at(0) ?? {
    width: map.columns * map.cellWidth,
    height: map.rows * map.cellHeight,
  };
  const [sideArt, aboveArt] = [ART.side, ART.above].map((words) =>
    map.images.find(({ name }) => words.test(name)),
  );
  const things = map.layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []));
  const names = [map, ...map.layers, ...things, ...map.tiles].map((one) =>
    ['name' in one && one.name, one.class, ...Object.keys(one.data ?? {})].join(),
  );
  const isNamed = (words: RegExp): boolean => names.some((name) => words.test(name));
  const clues: [unknown, number, string][] = [
    [hasOneWay, 3, 'it has one-way platforms'],
    [!hasOneWay && senses.has('platform'), 2.5, 'it has platforms'],
    [
      senses.has('moving') ||
        senses.has('ladder') ||
        senses.has('spring') ||
        map.layers.some(({ name }) => /bounc/i.test(name)),
      1.5,
      'it has ladders, springs or lifts',
    ],
    [
      things.some((one) => one.guessed === 'solid' && senseOf(one) === 'ground') ||
        candidates.some(
          ({ layer }) => layer.type === 'objects' && layer.solid && layerSenses(layer)[0] === 'ground',
        ),
      1.5,
      'objects are named as ground',
    ],
    [isNamed(OF_GRAVITY), 1.5, 'its names speak of jumping or falling'],
    [sideArt, 2, `the picture "${sideArt?.name}" is named for it`],
    [aboveArt, -2, `the picture "${aboveArt?.name}" is named for it`],
    [PLATFORMER_TILES.includes(map.cellWidth), 1.5, `tiles of ${map.cellWidth} px are usual in platformers`],
    [
      senses.has('sky') || map.images.some(({ name }) => meaningOf(name).sense === 'sky'),
      1.5,
      'it has a sky',
    ],
    [isNamed(/spike/i), 0.75, 'it has spikes'],
    [isNamed(/npc|roof|furniture|building|house/i), -0.75, 'it has houses or people'],
    [map.layers.some(({ name }) => OF_HEIGHT.test(name)), -1, 'layers lie over or under the player'],
    [scrolling, scrolling > 1 ? 1.5 : 0.75, 'it has parallax'],
    [map.layers.some(({ type }) => type === 'image'), 0.5, 'it has a backdrop'],
    [width >= 2.5 * height && width >= 20 * map.cellWidth, 1.25, 'it is long and low'],
    [floor, -3, `the layer "${floor?.layer.name}" is a floor under everything`],
    [senses.has('road'), -1.5, 'it has roads or carpets'],
  ];
  return [
    ...clues.flatMap(([holds, weight, text]) => (holds ? [{ weight, text }] : [])),
    ...walledFloorClue(map, candidates),
  ];
}

/** Seen from above, the ground's tiles lie under the walls and the things. From the side they lie beside them. */
function walledFloorClue(map: SceneMap, candidates: Candidate[]): Clue[] {
  const bySense = (wanted: Sense[]): Candidate[] =>
    candidates.filter(({ layer }) => layer.type === 'tiles' && wanted.includes(layerSenses(layer)[0]));
  const ground = planOf(map, layersOf(bySense(['ground'])));
  const walls = bySense(['wall', 'bulk', 'collision']).find(({ area }) => area > 10);
  const isFloor =
    walls && areaOf(ground) > 1.5 * walls.area && areaOf(ground, walls.plan) < 0.5 * areaOf(ground);
  return isFloor ? [{ weight: -1.5, text: 'it has a floor between its walls' }] : [];
}
