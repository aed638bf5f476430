// Makes a scene of a map. The user's choices beat the file, which beats the guesses.
import { centerOf, contains } from '../math/rect.js';
import { bodySchema } from '../scene/body.js';
import { layerKeys, type MapChoices } from '../scene/map-choices.js';
import type { SceneMap } from '../scene/map.js';
import { createScene } from '../scene/parse.js';
import { type Scene, withIdsReserved } from '../scene/scene.js';
import { parseWith } from '../scene/schema-errors.js';
import { scaledSettings, sideViewGravity } from '../scene/settings.js';
import { FreePlaces } from '../terrain/free-place.js';
import { classKeyOf } from './guess/class-key.js';
import { guessAbout } from './guess/guess.js';
import { openStart } from './guess/open-start.js';
import { applyKindChoices, kindsIn } from './kinds.js';
import type { Level } from './level.js';
import { bodiesOfMap } from './map-bodies.js';
import { sceneSettingsOf } from './map-settings.js';

function applyLayerChoices(map: SceneMap, choices: MapChoices): void {
  layerKeys(map.layers).forEach((key, at) => {
    const layer = map.layers[at];
    const { solid, show } = choices.layers?.[key] ?? {};
    if (show) layer.show = show;
    if (!solid || layer.type === 'image') return;
    layer.solid = solid !== 'none';
    layer.reason = 'your choice';
    if (layer.solid) Object.assign(layer, { which: 'all', forced: true, oneWay: solid === 'one-way' });
  });
}

function staleChoices(map: SceneMap, choices: MapChoices): string[] {
  const { layers, tiles, parts } = map;
  const keys = new Set(layerKeys(layers));
  const objects = layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []));
  const classes = new Set([...tiles, ...objects].map(classKeyOf));
  const missing = (noun: string, chosen: object = {}, known: Set<unknown>): string[] =>
    Object.keys(chosen)
      .filter((name) => !known.has(name) && !parts?.defined.includes(name))
      .map((name) => `The choice for the ${noun} "${name}" no longer applies: the map has no such ${noun}.`);
  // Another part of an LDtk project may have the kind.
  const kinds = choices.kinds && !parts ? missing('kind', choices.kinds, new Set(kindsIn(map))) : [];
  return [...missing('layer', choices.layers, keys), ...missing('class', choices.classes, classes), ...kinds];
}

function doubtsAbout({ rule, layers, choices }: SceneMap): string[] {
  const solid = layers.filter((layer) => layer.type !== 'image').filter((layer) => layer.solid);
  if (rule !== 'none' || choices?.kinds || solid.some(({ forced }) => forced)) return [];
  const taken = solid.find(({ which }) => which === 'all');
  const guess = taken ? `, so the layer "${taken.name}" is a guess` : '';
  return [
    `Nothing in the map says what is solid${guess}. Choose the solid layers in the Level panel, or see docs/levels.md.`,
  ];
}

/** `source` is left as it is. It may be the map of an earlier result, which gives the same as a fresh one. */
export function sceneOfMap(source: SceneMap, name: string, choices: MapChoices = {}): Level {
  const guesses = guessAbout(source, choices.view);
  const { map, start, hero } = guesses;
  const view = choices.view ?? guesses.view.value;
  const warnings = staleChoices(map, choices);
  if (Object.keys(choices).length) map.choices = choices;
  applyLayerChoices(map, choices);
  applyKindChoices(map, choices);
  if (start.value) start.value.body = 1;
  const { player, others, warnings: ofBodies } = bodiesOfMap(guesses, choices);
  warnings.push(...ofBodies);
  warnings.unshift(...doubtsAbout(map));

  const { unit, jumpHeight = 0 } = hero.value;
  const settings = scaledSettings(unit);
  settings.player.jumpHeight = Math.max(settings.player.jumpHeight, jumpHeight);
  if (view === 'side') settings.gravity = sideViewGravity(settings);
  const slips = new Set<string>();
  const { without, ...given } = sceneSettingsOf(map.data, slips);
  Object.assign(settings.player, given.player);
  Object.assign(settings.enemy, given.enemy);
  warnings.push(...slips);
  const bounds = {
    x: map.x,
    y: map.y,
    width: map.columns * map.cellWidth,
    height: map.rows * map.cellHeight,
  };
  const empty: Scene = {
    ...createScene({
      name,
      bounds,
      ...settings,
      ...(without && { without }),
      ...(map.data && { data: map.data }),
    }),
    map,
  };

  // Doors and blocks that break have left the map, but are still in the way.
  const blocks = others.filter((body) => body.kind === 'prop' && body.type === 'static' && !body.sensor);
  const free = new FreePlaces({ ...empty, bodies: blocks.map((body) => parseWith(bodySchema, body)) });
  const isStale = choices.start && !contains(bounds, choices.start);
  if (isStale) warnings.push('The chosen start no longer applies: it is outside the map.');
  const mark = (isStale ? undefined : choices.start) ?? start.value ?? openStart(map, view, guesses.things);
  const place = (mark && free.nudge(mark)) ?? free.find(mark);
  if (!place) warnings.push('The map has no free place for the player.');
  const bodies = [
    { id: 1, kind: 'player', ...player, ...(place ?? centerOf(bounds)) } as const,
    ...others.map((body) => (body.kind === 'enemy' ? { ...body, ...free.nudge(body) } : body)),
  ];
  // Pixel art stays even at a whole zoom.
  const zoom = unit < 1 ? Math.round(0.75 / unit + 0.25) : 0.75 / unit;
  const rooms = map.levels?.map(({ x, y, width, height }) => ({ x, y, width, height }));
  const byRoom = rooms && { rooms, transition: 0.3 };
  const camera = { zoom, margin: '38%', halfLife: 0.08, pixelSnap: true, ...byRoom } as const;
  return { scene: withIdsReserved(createScene({ ...empty, bodies, camera })), warnings };
}
