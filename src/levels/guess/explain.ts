// What was made of a map, and why, as `flingbox check` tells it.
import type { Point } from '../../math/point.js';
import { layerKeys } from '../../scene/map-choices.js';
import type { Scene } from '../../scene/scene.js';
import { type View, viewOf } from '../../scene/view.js';
import { guessAbout } from './guess.js';
import { type Proposal, proposeActs } from './propose-acts.js';

type Explanation = {
  view: View;
  /** Where the player is placed, if there is one. */
  start?: Point;
  enemies: number;
  /** Only those that are solid, or drawn otherwise than the file says. */
  layers: { name: string; is: string; reason: string }[];
  proposedActs: Proposal[];
  reasons: { view: string; start?: string; enemies?: string; hero?: string };
};

const CHOSEN = 'your choice';

export function explain(scene: Scene): Explanation {
  const { map, bodies } = scene;
  const player = bodies.find(({ kind }) => kind === 'player');
  const facts = {
    view: viewOf(scene),
    start: player && { x: player.x, y: player.y },
    enemies: bodies.filter(({ kind }) => kind === 'enemy').length,
  };
  if (!map)
    return {
      ...facts,
      layers: [],
      proposedActs: [],
      reasons: { view: 'the level’s gravity', start: player && 'the level’s player' },
    };

  const { choices = {} } = map;
  const guesses = guessAbout(map, choices.view);
  const layers = layerKeys(map.layers).flatMap((name, at) => {
    const layer = map.layers[at];
    const found: Explanation['layers'] = [];
    if (layer.type !== 'image' && layer.solid)
      found.push({ name, is: layer.oneWay ? 'one-way' : 'solid', reason: layer.reason });
    if (layer.show)
      found.push({
        name,
        is: layer.show,
        reason: choices.layers?.[name]?.show ? CHOSEN : guesses.layers[at].show.reason,
      });
    return found;
  });
  const reasons = {
    view: choices.view ? CHOSEN : guesses.view.reason,
    start: choices.start ? CHOSEN : guesses.start.reason,
    enemies: [...new Set(guesses.enemies.map(({ reason }) => reason))].slice(0, 5).join(', ') || undefined,
    hero: guesses.hero.reason,
  };
  return { ...facts, layers, proposedActs: proposeActs(map, choices).reasons, reasons };
}
