// The bodies that a map's objects stand for: enemies, loose props and things that act.
import { clamp } from '../math/point.js';
import type { MapObject } from '../scene/map.js';
import type { MapChoices } from '../scene/map-choices.js';
import type { SceneSource } from '../scene/scene.js';
import type { Guesses } from './guess/guess.js';
import { isLoose, reservedIds } from './plain-roles.js';
import { propertiesOf } from './properties.js';
import { type Traits, traitsOf } from './traits.js';

export type BodySource = NonNullable<SceneSource['bodies']>[number];

function propOf(object: MapObject, id: number, traits?: Traits): BodySource {
  const { name, x, y, angle, shape, picture } = object;
  const properties = propertiesOf(object);
  const number = (key: string, least: number, most: number): number | undefined => {
    const value = Number(properties.get(key));
    return Number.isFinite(value) ? clamp(value, least, most) : undefined;
  };
  const material = {
    density: number('density', 0.001, 1000),
    friction: number('friction', 0, 10),
    bounce: number('restitution', 0, 1),
  };
  return { id, kind: 'prop', name, x, y, angle, shape, picture, ...material, ...traits };
}

/**
 * All but the player, whose id is 1, in the order of their ids. Each object of `guesses.map` that becomes a body
 * is told its id. Enemies are still at their marks, which may touch a wall.
 */
export function bodiesOfMap({ things, start, enemies }: Guesses, choices: MapChoices): BodySource[] {
  const reserved = reservedIds(things);
  const guessedEnemies = new Set(enemies.map(({ value }) => value));
  const bodies: BodySource[] = [];
  let nextId = reserved.size + 2;
  for (const { object } of things) {
    if (object === start.value) continue;
    const chosen = choices.classes?.[object.class || object.name || ''];
    const traits = traitsOf(object);
    const isEnemy = chosen ? chosen === 'enemy' : guessedEnemies.has(object) && !traits;
    if (!isEnemy && !traits && !isLoose(object)) continue;
    const id = (object.body = reserved.get(object) ?? nextId++);
    const { name, x, y } = object;
    bodies.push(isEnemy ? { id, kind: 'enemy', name, x, y } : propOf(object, id, traits));
  }
  return bodies.sort((a, b) => a.id - b.id);
}
