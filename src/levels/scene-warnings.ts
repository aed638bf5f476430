// All that the editor and `flingbox check` say of a scene. What needs its terrain is added here.
import { shapeBounds } from '../geometry/shape.js';
import { intersects } from '../math/rect.js';
import { propsActingAs, seekersOf, titleOfAct } from '../scene/act-warnings.js';
import { isFixed } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { warningsOf } from '../scene/warnings.js';
import { Enclosures } from '../terrain/sealed.js';

/** Of goals, and of the bodies that may win at one. Each pair costs a search. */
const MOST_SEARCHED = 4;

function sealedGoalsIn(scene: Scene): string[] {
  const goals = propsActingAs(scene, 'goal').filter(
    (goal) => isFixed(goal) && intersects(shapeBounds(goal.shape, goal), scene.bounds),
  );
  if (!goals.length) return [];
  const enclosures = new Enclosures(scene);
  return goals.slice(0, MOST_SEARCHED).flatMap((goal) => {
    const seekers = seekersOf(scene, goal) ?? [];
    if (!seekers.length || seekers.length > MOST_SEARCHED) return [];
    const isSealed = seekers.every((body) => enclosures.separate(body, goal));
    return isSealed ? `${titleOfAct(goal)} cannot be reached: solids shut it off.` : [];
  });
}

export function allWarningsOf(scene: Scene): string[] {
  return [...sealedGoalsIn(scene), ...warningsOf(scene)];
}
