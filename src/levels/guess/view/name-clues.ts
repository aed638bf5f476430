// What a map's names and proportions say about the view.
import type { SceneMap } from '../../../scene/map.js';
import { type Candidate, MOST_FILL } from '../solids/candidates.js';
import { layerSenses, meaningOf, senseOf } from '../words.js';
import type { Clue } from './form-clues.js';

/** Packs of art are named for the kind of game that they suit. */
const ART = {
  side: /platformer|side.?(scroll|view)|parallax/i,
  above: /top.?down|overworld|(?<![a-z])rpg|interior|indoor/i,
};
/** Only a game with gravity has things or properties with such names. */
const OF_GRAVITY = /jump|gravity|falling|ceiling|crumbl|slope/i;

export function nameClues(map: SceneMap, candidates: Candidate[]): Clue[] {
  const items = candidates.flatMap((one) => [...one.items.keys()]);
  const senses = new Set([...map.layers.flatMap(layerSenses), ...items.map(senseOf)]);
  const hasOneWay =
    candidates.some(({ layer }) => layer.oneWay) ||
    items.some(({ type, guessed }) => type === 'platform' || guessed === 'platform');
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
      senses.has('moving') || senses.has('ladder') || senses.has('spring'),
      2,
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
    [
      senses.has('sky') || map.images.some(({ name }) => meaningOf(name).sense === 'sky'),
      1.5,
      'it has a sky',
    ],
    [isNamed(/spike/i), 1.25, 'it has spikes'],
    [
      senses.has('road') || isNamed(/npc|roof|furniture|building|house/i),
      -1,
      'it has roads, houses or people',
    ],
    [width >= 2.5 * height && width >= 20 * map.cellWidth, 1.75, 'it is long and low'],
    [floor, -3, `the layer "${floor?.layer.name}" is a floor under everything`],
  ];
  return clues.flatMap(([holds, weight, text]) => (holds ? [{ weight, text }] : []));
}
