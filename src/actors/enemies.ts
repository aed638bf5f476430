import { distance, length, type Point } from '../math/point.js';
import { isSideView } from '../scene/view.js';
import { keepApart, type Walker } from './crowd.js';
import { setFlying } from './flight.js';
import { facesSteepSlope, groundOf, hasGroundBelow, walkOn } from './footing.js';
import { hurtPlayer } from './player.js';
import type { Actor, Stage } from './stage.js';
import { TICK } from '../sim/tick.js';

/** Walking enemies keep this many radii between their centres. */
const SPACING = 2.15;
/** Ticks between an enemy's looks at whether the way is clear. They take turns, to spread the cost. */
const LOOK_EVERY = 12;
/** Ranks those who follow the route field behind all who see the player, and those who wait behind them. */
const [ROUTED, WAITING] = [4e15, 8e15];
/** In radii: how far ahead, and how far down, an enemy feels for ground. It allows a slope of 45 degrees. */
const LEDGE = { ahead: 1, depth: 2.7 };

type Hunter = Walker & { actor: Actor };

function canBite(stage: Stage, from: Point, to: Point): boolean {
  const { rangeX, rangeY } = stage.scene.enemy;
  return (
    Math.abs(to.x - from.x) < rangeX && Math.abs(to.y - from.y) < rangeY && !stage.physics.isBlocked(from, to)
  );
}

/** Seen from above: straight if the way is clear, and otherwise by the shared route field. */
function findWay(stage: Stage, hunter: Hunter, prey: Point): void {
  const { actor } = hunter;
  if (actor.seesWay === undefined || (stage.tick + hunter.id) % LOOK_EVERY === 0)
    actor.seesWay = stage.navigator.isWayClear(hunter);
  let goal: Point | undefined = prey;
  if (!actor.seesWay) {
    const waypoint = (goal = stage.navigator.waypointFrom(hunter));
    hunter.group = waypoint ? ROUTED - waypoint.score : WAITING;
  }
  if (!goal) return;
  hunter.rank = distance(hunter, goal);
  const share = Math.min(stage.scene.enemy.speed / (hunter.rank || 1), 1 / TICK);
  hunter.vx = (goal.x - hunter.x) * share;
  hunter.vy = (goal.y - hunter.y) * share;
}

function walkSideways(stage: Stage, { actor: { body }, vx }: Hunter): void {
  const [touches, direction] = [body.touches(), Math.sign(vx)];
  const ground = groundOf(touches, direction);
  if (!ground) return;
  const isSafe = direction && hasGroundBelow(stage, body, direction * LEDGE.ahead, LEDGE.depth);
  walkOn(stage, body, ground, isSafe && !facesSteepSlope(touches, direction) ? vx : 0);
}

/** Before the step. */
export function steerEnemies(stage: Stage): void {
  const { scene, player, playerState } = stage;
  if (!stage.enemies.size) return;
  const { speed, radius, damage, rangeX } = scene.enemy;
  const sideView = isSideView(scene);
  const target = player && { x: player.body.x, y: player.body.y };
  const prey = player?.hp && stage.hunting >= 0 ? target : undefined;
  // Over a grove no way leads to the player, so they make for where it would be put back.
  if (prey)
    stage.navigator.aimAt(playerState.airborne ? { x: playerState.safeX, y: playerState.safeY } : prey);
  // No walk or shove is this fast, so something has knocked the enemy flying.
  const knocked = Math.max(speed, radius) + scene.player.speed / 2;
  const hunters: Hunter[] = [];
  let biting = 0;

  for (const actor of stage.enemies) {
    const { body } = actor;
    const { x, y } = body;
    const dx = target ? target.x - x : 0;
    if (dx) actor.heading = dx < 0 ? Math.PI : 0;
    if (length(body.vx, sideView ? 0 : body.vy) > knocked) setFlying(stage, actor, true);
    if (actor.flying) continue;
    const hunter = {
      actor,
      id: body.id,
      x,
      y,
      group: 0,
      rank: target ? length(dx, target.y - y) : 0,
      vx: 0,
      vy: 0,
    };
    hunters.push(hunter);
    if (!prey) continue;
    if (canBite(stage, hunter, prey)) biting++;
    else if (!sideView) findWay(stage, hunter, prey);
    else if (Math.abs(dx) > Math.min(rangeX, radius)) hunter.vx = Math.sign(dx) * speed;
  }

  keepApart(hunters, radius * SPACING, Math.max(speed, radius));
  for (const hunter of hunters) {
    if (sideView) walkSideways(stage, hunter);
    else hunter.actor.body.setVelocity(hunter.vx, hunter.vy);
  }
  hurtPlayer(stage, biting * damage * TICK);
}
