// Whether a map is seen from the side or from above, and with that, what in it is solid.
import type { MapObject, SceneMap } from '../../scene/map.js';
import type { Thing } from '../plain-roles.js';
import { propertiesOf, truthOf } from '../properties.js';
import { type Clue, floorClues, formClues, weightOf } from './form.js';
import { areaOf, indexAt, type Plan, planLayout, planOf, solidPlanOf } from './plan.js';
import { solidByProperty, type View } from './solid-marks.js';
import { type Candidate, candidatesOf, markSolids, MOST_FILL, switchOn } from './solids.js';
import type { Guess } from './things.js';
import { layerSenses, type Sense, senseOf } from './words.js';

/** The weight that the side view needs. A map that gives nothing away is safer from above, where nothing falls. */
const ENOUGH = 1;
/** What rests on the ground in a side view. Pickups float as often as not. */
const STANDING: (Sense | undefined)[] = [
  'player',
  'start',
  'enemy',
  'door',
  'goal',
  'checkpoint',
  'spring',
  'hazard',
];
/** A layer with such a name may be the level itself. */
const NEUTRAL: (Sense | undefined)[] = [undefined, 'front', 'ground', 'bulk'];

function statedView(map: SceneMap): Guess<View> | undefined {
  const properties = propertiesOf(map);
  const isSide = truthOf(properties.get('sideview'));
  if (isSide !== undefined)
    return { value: isSide ? 'side' : 'above', reason: 'the map’s property sideView' };
  const gravity = Number(properties.get('gravity') ?? properties.get('gravityy'));
  return Number.isNaN(gravity)
    ? undefined
    : { value: gravity ? 'side' : 'above', reason: 'the map’s gravity property' };
}

function nameClues(map: SceneMap, candidates: Candidate[]): Clue[] {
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
  const clues: [unknown, number, string][] = [
    [hasOneWay, 3, 'it has one-way platforms'],
    [!hasOneWay && senses.has('platform'), 2.5, 'it has platforms'],
    [
      senses.has('moving') || senses.has('ladder') || senses.has('spring'),
      1.5,
      'it has ladders, springs or lifts',
    ],
    [senses.has('sky'), 1.5, 'it has a sky'],
    [scrolling, scrolling > 1 ? 1.5 : 0.75, 'it has parallax'],
    [map.layers.some(({ type }) => type === 'image'), 0.5, 'it has a backdrop'],
    [width >= 2.5 * height && width >= 20 * map.cellWidth, 1.25, 'it is long and low'],
    [floor, -3, `the layer "${floor?.layer.name}" is a floor under everything`],
    [senses.has('road'), -1.5, 'it has roads or carpets'],
  ];
  return clues.flatMap(([holds, weight, text]) => (holds ? [{ weight, text }] : []));
}

/** Seen from above, the ground's tiles lie under the walls and the things. From the side they lie beside them. */
function walledFloorClue(map: SceneMap, candidates: Candidate[]): Clue[] {
  const bySense = (wanted: Sense[]): Candidate[] =>
    candidates.filter(({ layer }) => layer.type === 'tiles' && wanted.includes(layerSenses(layer)[0]));
  const ground = planOf(
    map,
    bySense(['ground']).map(({ layer }) => layer),
  );
  const walls = bySense(['wall', 'bulk', 'collision']).find(({ area }) => area > 10);
  const isFloor =
    walls && areaOf(ground) > 1.5 * walls.area && areaOf(ground, walls.plan) < 0.5 * areaOf(ground);
  return isFloor ? [{ weight: -1.5, text: 'it has a floor between its walls' }] : [];
}

/** With no word to go by: plain unnamed shapes, or a layer that rings the map or stands on its floor. */
function wallsByForm(map: SceneMap, open: Candidate[], start?: MapObject): Candidate | undefined {
  const layout = planLayout(map);
  const { columns } = layout;
  const isRing = ({ plan }: Candidate): boolean =>
    Math.min(areaOf(plan.subarray(0, columns)), areaOf(plan.subarray(-columns))) > 0.7 * columns;
  const free = open.filter(
    ({ plan, layer }) => layerSenses(layer)[0] !== 'ground' && !(start && plan[indexAt(layout, start)]),
  );
  return (
    free.find(({ layer }) => layer.origin === 'values' || /world/i.test(layer.name)) ?? free.find(isRing)
  );
}

/** Writes the solids that go with the view into the map. */
export function guessView(map: SceneMap, things: Thing[], start?: MapObject, chosen?: View): Guess<View> {
  const candidates = candidatesOf(map);
  const standers = things
    .filter(
      ({ object, layer }) =>
        !object.form &&
        (object.guessed === 'marker' || STANDING.includes(senseOf(object) ?? layerSenses(layer)[0])),
    )
    .map(({ object }) => object);
  const sceneryBeside = (solid?: Plan): Plan => {
    const sparse = candidates.filter(
      ({ layer, area, plan }) => !layer.solid && plan !== solid && layer.visible && area < plan.length / 3,
    );
    return planOf(
      map,
      sparse.map(({ layer }) => layer),
      (_, __, tile) => !!tile,
    );
  };
  const cluesFor = (solid: Plan): Clue[] => formClues(map, solid, standers, sceneryBeside(solid));
  const open = candidates.filter(
    ({ layer, area, plan }) =>
      NEUTRAL.includes(layerSenses(layer)[0]) && area >= 12 && area < MOST_FILL * plan.length,
  );
  const plainShapes = open.filter(
    ({ items }) =>
      items.size >= 3 &&
      [...items.keys()].every(
        (item) => 'shape' in item && !item.picture && !item.name && !item.class && !item.data,
      ),
  );
  // An IntGrid is there for the game's logic, so it comes before the layers of art.
  const values = open.filter(({ layer }) => layer.origin === 'values');
  const tileLayers = values.length ? values : open.filter(({ layer }) => layer.type === 'tiles');
  const markFor = (view: View): void => {
    markSolids(map, candidates, view);
    // A few ledges or named blocks are not the whole level.
    const firm = candidates.filter(({ layer }) => layer.solid && !layer.oneWay);
    const firmArea = areaOf(
      planOf(
        map,
        firm.map(({ layer }) => layer),
        (item, layer) => layer.which !== 'marked' || !!item.solid || item.guessed === 'solid',
      ),
    );
    if (map.rule !== 'none' && (firmArea >= map.columns / 2 || map.rule === 'property')) return;
    const off = ({ layer }: Candidate): boolean => !layer.solid || layer.which === 'marked';
    for (const one of plainShapes.filter(off)) switchOn(one, 'all', 'its plain, unnamed shapes');
    if (plainShapes.length) return;
    const ranked =
      view === 'above'
        ? []
        : tileLayers
            .filter(off)
            .slice(0, 20)
            .map((one) => ({ one, weight: weightOf(cluesFor(one.plan)) + Math.log2(one.area) / 2 }));
    const best =
      view === 'above'
        ? wallsByForm(map, tileLayers.filter(off), start)
        : ranked.sort((a, b) => b.weight - a.weight).at(0)?.one;
    if (best)
      switchOn(
        best,
        'all',
        view === 'side' ? 'its form, which is that of ground' : 'its form, which is that of walls',
      );
  };

  markFor('side');
  const ground = tileLayers.filter(
    ({ layer }) => layer.solid && layer.which === 'all' && !solidByProperty(layer),
  );
  const asFloor = floorClues(
    planOf(
      map,
      ground.map(({ layer }) => layer),
    ),
    sceneryBeside(),
    planLayout(map).columns,
  );
  const clues = [
    ...asFloor,
    ...nameClues(map, candidates),
    ...walledFloorClue(map, candidates),
    ...cluesFor(solidPlanOf(map)),
  ];
  const way = weightOf(clues) >= ENOUGH ? 1 : -1;
  const reasons = clues
    .filter(({ weight }) => way * weight > 0.3)
    .sort((a, b) => way * (b.weight - a.weight));
  const guess = statedView(map) ?? {
    value: way > 0 ? 'side' : 'above',
    reason:
      reasons
        .slice(0, 3)
        .map(({ text }) => text)
        .join('; ') || 'nothing suggests a side view',
  };
  if ((chosen ?? guess.value) === 'above') markFor('above');
  return guess;
}
