import { distance, type Point } from '../math/point.js';
import { centerOf } from '../math/rect.js';
import type { Input } from '../sim/input.js';
import type { SimWorld } from '../sim/world.js';
import { heroOf } from './hero.js';
import type { Move } from './pilot.js';
import { idsActing, nearestOf, thingsWithIds } from './things.js';

/** In the player's radii. */
const RANGE = { enemy: 8, breakable: 12 };
/** Ticks of fire at something that may break. */
const BURST = 30;

function enemyInSight(world: SimWorld): Point | undefined {
  const hero = heroOf(world);
  let nearest: Point | undefined;
  let least = RANGE.enemy * hero.reach;
  for (const { body } of world.bodies.moving.ofKind('enemy')) {
    const gap = distance(body, hero) - body.reach;
    if (gap >= least || world.physics.isBlocked(hero, body)) continue;
    nearest = { x: Math.round(body.x) + 0, y: Math.round(body.y) + 0 };
    least = gap;
  }
  return nearest;
}

/** The same inputs, with fire at any enemy that comes near. */
export function* defending(world: SimWorld, inputs: Iterable<Input>): Generator<Input> {
  for (const input of inputs) {
    const aim = !input.fire && world.scene.bullet.damage > 0 && enemyInSight(world);
    yield aim ? { ...input, aim, fire: true } : input;
  }
}

/** A burst at the nearest target, and one at the nearest breakable. */
export function shootingMoves(world: SimWorld): Move[] {
  const hero = heroOf(world);
  return (['target', 'breakable'] as const).flatMap((act) => {
    const thing = nearestOf(thingsWithIds(world, idsActing(world, act)), hero, RANGE.breakable * hero.reach);
    if (!thing) return [];
    const input = { aim: centerOf(thing.area), fire: true };
    function* play(now: SimWorld): Generator<Input> {
      for (let tick = 0; tick < BURST && thing && now.bodies.originOf(thing.id); tick++) yield input;
    }
    return { doubt: act === 'target' ? 0 : 1, play };
  });
}
