import { withoutUndefined } from '../encoding/plain-data.js';
import { materialFields, type SceneBody } from '../scene/body.js';
import { isCharacter } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { type Settings, settingsOf } from '../scene/settings.js';
import type { Input } from '../rules/input.js';

/** The input that carries an edit into the running world, or undefined if the edit needs a restart. */
export function liveChange(before: Scene, after: Scene): Input | undefined {
  const sameParts = (
    ['bounds', 'edges', 'data', 'images', 'sheets', 'tiles', 'map', 'joints', 'spawners', 'without'] as const
  ).every((key) => before[key] === after[key]);
  if (!sameParts || before.bodies.length !== after.bodies.length) return undefined;
  const isLive = (body: SceneBody, key: string): boolean =>
    key in materialFields || (key === 'settings' && body.kind !== 'prop');
  const split = (body: SceneBody, live: boolean): object =>
    Object.fromEntries(Object.entries(body).filter(([key]) => isLive(body, key) === live));
  const changed = after.bodies
    .map((body, at) => [before.bodies[at], body])
    .filter(([old, body]) => old !== body);
  if (changed.some(([old, body]) => JSON.stringify(split(old, false)) !== JSON.stringify(split(body, false))))
    return undefined;
  const bodies = changed.map(([, body]) => body);
  const materials = bodies
    .filter(({ kind }) => kind === 'prop')
    .map((body) => ({ id: body.id, ...split(body, true) }));
  const configure = bodies.filter(isCharacter).map(({ id, settings = {} }) => ({ entity: id, settings }));
  const settings = settingsChange(before, after);
  return {
    ...(materials.length && { materials }),
    ...(configure.length && { configure }),
    ...(settings && { settings }),
  };
}

/** The input that turns some settings into others, if they differ. */
export function settingsChange(before: Settings, after: Settings): Input['settings'] {
  const settings = settingsOf(after);
  if (JSON.stringify(settingsOf(before)) === JSON.stringify(settings)) return undefined;
  const replacing = (kind: 'player' | 'enemy'): object => ({
    ...Object.fromEntries(Object.keys(before[kind]).map((name) => [name, null])),
    ...withoutUndefined(after[kind]),
  });
  return { ...settings, player: replacing('player'), enemy: replacing('enemy') };
}
