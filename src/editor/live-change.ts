import { materialFields, type SceneBody } from '../scene/body.js';
import type { Scene } from '../scene/scene.js';
import { settingsOf } from '../scene/settings.js';
import type { Input } from '../rules/input.js';

/** The input that carries an edit into the running world, or undefined if the edit needs a restart. */
export function liveChange(before: Scene, after: Scene): Input | undefined {
  const sameParts = (
    ['bounds', 'edges', 'data', 'images', 'sheets', 'tiles', 'map', 'joints', 'spawners'] as const
  ).every((key) => before[key] === after[key]);
  if (!sameParts || before.bodies.length !== after.bodies.length) return undefined;
  const split = (body: SceneBody, isMaterial: boolean): object =>
    Object.fromEntries(Object.entries(body).filter(([key]) => key in materialFields === isMaterial));
  const changed = after.bodies
    .map((body, at) => [before.bodies[at], body])
    .filter(([old, body]) => old !== body);
  if (changed.some(([old, body]) => JSON.stringify(split(old, false)) !== JSON.stringify(split(body, false))))
    return undefined;
  const materials = changed
    .filter(([, { kind }]) => kind === 'prop')
    .map(([, body]) => ({ id: body.id, ...split(body, true) }));
  const sameSettings = JSON.stringify(settingsOf(before)) === JSON.stringify(settingsOf(after));
  return { ...(materials.length && { materials }), ...(!sameSettings && { settings: settingsOf(after) }) };
}
