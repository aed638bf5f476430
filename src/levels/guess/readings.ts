// The ways to read a map that come too close to call, for its user to choose from.
import { layerKeys, type MapChoices } from '../../scene/map-choices.js';
import type { SceneMap } from '../../scene/map.js';
import type { View } from '../../scene/view.js';
import { guessAbout } from './guess.js';
import { playability } from './play.js';
import { isOpenToGuess } from './solids/by-form.js';
import { candidatesOf } from './solids/candidates.js';

/** `choices` make it the open one, and `solids` names its solid layers. */
export type Reading = { choices: { view: View; layers?: MapChoices['layers'] }; solids: string[] };

const MOST_READINGS = 4;
/** Trying a layer takes a few passes over the map. */
const MOST_TRIED = 6;
/** Another layer is a rival if the level plays at least this well with it, as a share of how it plays now. */
const RIVAL = 0.75;

function solidsOf({ layers }: SceneMap): string[] {
  return layerKeys(layers).filter((_, at) => layers[at].type !== 'image' && layers[at].solid);
}

/** The guess first, then the other view, then other layers in place of those that only their form made solid. Empty if there is no doubt. */
export function closeReadings(source: SceneMap): Reading[] {
  const { map, things, start, view } = guessAbout(source);
  const solids = solidsOf(map);
  const readings: Reading[] = [{ choices: { view: view.value }, solids }];
  const play = (): number => playability(map, view.value, things, start.value);
  if (view.isCloseCall) {
    const other = view.value === 'side' ? 'above' : 'side';
    readings.push({ choices: { view: other }, solids: solidsOf(guessAbout(source, other).map) });
  }
  if (map.rule === 'none') {
    const least = RIVAL * play();
    const candidates = candidatesOf(map);
    for (const { layer } of candidates) Object.assign(layer, { solid: false, which: 'all' });
    const rivals = candidates.filter(isOpenToGuess).sort((a, b) => b.area - a.area);
    for (const { layer } of rivals.slice(0, MOST_TRIED)) {
      layer.solid = true;
      const [key] = solidsOf(map);
      const layers: MapChoices['layers'] = Object.fromEntries(
        solids.map((name) => [name, { solid: 'none' }]),
      );
      if (key !== solids.join() && play() > least)
        readings.push({
          choices: { view: view.value, layers: { ...layers, [key]: { solid: 'solid' } } },
          solids: [key],
        });
      layer.solid = false;
    }
  }
  return readings.length > 1 ? readings.slice(0, MOST_READINGS) : [];
}
