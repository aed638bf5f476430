import { lerp } from '../../math/point.js';
import type { Entity } from '../entity.js';
import { defineRule, type RuleWorld } from '../public/rule.js';
import { canBite, COVER, isHunting, nearestFirst, type Prey, preyIn, settingsOf } from './prey.js';

/** In side view: the points at which an enemy looks for ground on the way to a player, and how many radii down. */
const SURVEY = { points: 8, depth: 4 };

/** Whether nothing stands between the two, and no pit seems to. */
function canWalkTo(world: RuleWorld, enemy: Entity, prey: Prey): boolean {
  const depth = SURVEY.depth * settingsOf(world, enemy).radius;
  for (let point = 1; point < SURVEY.points; point++) {
    const [x, y] = [lerp(enemy.x, prey.x, point / SURVEY.points), Math.min(enemy.y, prey.y)];
    if (
      !world.raycast({ x, y }, { x, y: Math.max(enemy.y, prey.y) + depth }, { ignore: ['player', 'enemy'] })
    )
      return false;
  }
  return !world.raycast(enemy, prey, COVER);
}

/** In side view an enemy walks along its floor, and stops at ledges. */
function stalk(world: RuleWorld, enemy: Entity, players: Prey[]): void {
  const prey = (players.length > 1 && players.find((one) => canWalkTo(world, enemy, one))) || players[0];
  const { rangeX, radius } = settingsOf(world, enemy);
  // On one floor, two balls touch when their centres are this far apart sideways.
  const touching = 2 * Math.sqrt(radius * prey.radius);
  const walks =
    (enemy.grounded || enemy.mode === 'swim') &&
    Math.abs(prey.x - enemy.x) > Math.min(rangeX, radius, touching);
  world.drive(enemy.id, {
    aim: prey,
    move: walks && !canBite(world, enemy, prey) ? world.pathTo(enemy.id, prey) : undefined,
  });
}

function pursue(world: RuleWorld, enemy: Entity, players: Prey[]): void {
  for (const prey of players) {
    if (canBite(world, enemy, prey)) return world.drive(enemy.id, { aim: prey });
    const move = world.pathTo(enemy.id, prey);
    if (move) return world.drive(enemy.id, { aim: prey, move });
  }
  world.drive(enemy.id, { aim: players[0] });
}

/** Enemies go for the nearest living player that they can reach, and stop where they can bite. */
export const chase = defineRule({
  name: 'chase',
  before(world): void {
    const players = preyIn(world);
    if (!players.length) return;
    const usual = world.settings.enemy.behaviour ?? 'chase';
    const hunt = world.settings.gravity ? stalk : pursue;
    for (const enemy of world.find('enemy')) {
      const behaviour = enemy.settings?.behaviour ?? usual;
      if (behaviour === 'patrol') continue;
      if (behaviour === 'chase' && isHunting(enemy)) hunt(world, enemy, nearestFirst(players, enemy));
      else if (enemy.kind === 'enemy') world.drive(enemy.id, { aim: nearestFirst(players, enemy)[0] });
    }
  },
});
