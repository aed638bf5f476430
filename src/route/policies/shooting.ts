import { hasRule } from '../../scene/parts.js';
import { distance, type Point } from '../../math/point.js';
import { centerOf } from '../../math/rect.js';
import type { Character } from '../../rules/characters/character.js';
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import { idsActing, nearestOf, placedBodies } from '../bodies.js';
import { feetOf, playerSettings, press } from '../player.js';
import type { Target } from '../target.js';
import { hold, type Move } from './policy.js';

/** In the player's radii. */
const RANGE = { enemy: 8, breakable: 12, target: 12, bomb: 24 };
/** Ticks of fire at something that may break. */
const BURST = 30;
/** Ticks for a blast to do its work. */
const BLAST = 12;

function enemyInSight(world: GameWorld, isSpared: (enemy: Character) => boolean): Point | undefined {
  const player = feetOf(world);
  let nearest: Point | undefined;
  let least = RANGE.enemy * player.radius;
  for (const enemy of world.characters.enemies) {
    const { body } = enemy;
    const gap = distance(body, player) - body.reach;
    if (gap >= least || isSpared(enemy) || world.physics.queries.isBlocked(player, body)) continue;
    // Adding 0 turns -0 into 0, as a recording would.
    nearest = { x: Math.round(body.x) + 0, y: Math.round(body.y) + 0 };
    least = gap;
  }
  return nearest;
}

/** One that does not chase is a step for a player who stomps, and so is not shot on sight. */
export function isSteppingStone(world: GameWorld, { settings: { behaviour = 'chase' } }: Character): boolean {
  return !!playerSettings(world).stomp && (behaviour !== 'chase' || !hasRule(world.scene, 'chase'));
}

function hasGun({ scene }: GameWorld): boolean {
  return hasRule(scene, 'gun');
}

/** The same inputs, with fire at any enemy that comes near, unless the route is to lead to it. */
export function* defending(world: GameWorld, target: Target, inputs: Iterable<Input>): Generator<Input> {
  const isSpared = (enemy: Character): boolean =>
    target.includes(enemy.body.id) || isSteppingStone(world, enemy);
  for (const input of inputs) {
    const aim =
      !input.fire && hasGun(world) && world.scene.bullet.damage > 0 && enemyInSight(world, isSpared);
    yield aim ? { ...input, aim, fire: true } : input;
  }
}

/** A burst at the nearest target, breakable and bomb, and at an enemy that has been spared. */
export function shootingMoves(world: GameWorld): Move[] {
  if (!hasGun(world)) return [];
  const player = feetOf(world);
  const moves = (['target', 'breakable', 'bomb'] as const).flatMap((act): Move[] => {
    const nearby = nearestOf(placedBodies(world, idsActing(world, act)), player, RANGE[act] * player.radius);
    if (!nearby) return [];
    const input = { aim: centerOf(nearby.area), fire: true };
    function* play(now: GameWorld): Generator<Input> {
      for (let tick = 0; tick < BURST && nearby && now.bodies.originOf(nearby.id); tick++) yield input;
      if (act === 'bomb') yield* hold(press(0), BLAST);
    }
    return [{ penalty: act === 'target' ? 0 : 1, play }];
  });
  const aim = enemyInSight(world, (enemy) => !isSteppingStone(world, enemy));
  return aim ? [...moves, { penalty: 1, play: () => hold({ aim, fire: true }, BURST) }] : moves;
}
