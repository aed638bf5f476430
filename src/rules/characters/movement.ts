// The characters' part of a tick: controls are cleared, rules set them, and then each character obeys its own.
import { distance, type Point } from '../../math/point.js';
import { atan2 } from '../../math/trig.js';
import { countDown } from '../../physics/character/controller.js';
import { hasRule } from '../../scene/parts.js';
import { type View, viewOf } from '../../scene/view.js';
import { TICK } from '../../sim/tick.js';
import type { TickInput } from '../input.js';
import { fling } from '../knockback.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';
import type { Gait } from './gait.js';
import { hurt } from './health.js';
import { wayOf } from './path-to.js';
import { aimAndFire } from './shooting.js';
import { SIDE_VIEW } from './side-view.js';
import { raiseAlarm } from './sleep.js';
import { stomp } from './stomp.js';
import { TOP_DOWN } from './top-down.js';

const GAITS: Record<View, Gait> = { above: TOP_DOWN, side: SIDE_VIEW };

export const gaitIn = ({ settings }: GameWorld): Gait => GAITS[viewOf(settings)];

const isMoving = ({ move }: { move?: Point } = {}): boolean => !!(move?.x || move?.y);

/** Call before any rule. */
export function readyCharacters(world: GameWorld, input: TickInput): void {
  const { characters, settings, state } = world;
  const gait = gaitIn(world);
  if (!settings.enemy.asleep) state.hunting = Math.max(state.hunting, 0);
  let fastestPlayer = characters.players.length ? 0 : settings.player.speed;
  for (const character of characters.all) {
    character.releaseControls();
    const { speed, radius } = character.settings;
    if (character.isPlayer) {
      fastestPlayer = Math.max(fastestPlayer, speed);
      if (character.state.hp && isMoving(input.players[character.state.slot])) raiseAlarm(world);
    } else if (gait.knockOf(character) > Math.max(speed, radius) + fastestPlayer / 2) {
      // No walk or shove is this fast, so something has knocked the enemy away.
      fling(world, character.actor);
    }
  }
}

/** Pixels that an enemy has yet to go, by which it is ahead of others or behind them. */
function rankOf(world: GameWorld, enemy: Character): number {
  const { aim, move } = enemy.controls;
  const { body } = enemy;
  let goal = aim;
  if (!aim)
    for (const player of world.characters.players)
      if (!goal || distance(body, player.body) < distance(body, goal)) goal = player.body;
  if (!goal) return 0;
  const way = move && viewOf(world.settings) === 'above' && wayOf(world, enemy, goal);
  return way ? way.rank : distance(body, goal);
}

/** The velocity that each of the characters wants, once enemies have given way to each other. */
function stepsOf(world: GameWorld, gait: Gait): Point[] {
  const { crowd, all } = world.characters;
  crowd.begin(all.length);
  const steps = all.map((character): Point => {
    const step = gait.stepOf(character);
    const { body, settings } = character;
    // Only chasers crowd. One that patrols or stands keeps to its own course.
    if (character.isPlayer || character.actor.flung || (settings.behaviour ?? 'chase') !== 'chase')
      return step;
    const { radius, speed } = settings;
    return crowd.add(
      world.aliasOf(body.id),
      body,
      rankOf(world, character),
      radius,
      Math.max(speed, radius),
      step,
    );
  });
  crowd.keepApart();
  return steps;
}

/** With nothing to aim at, it faces the way that it moves. A top-down player with a gun keeps its last aim. */
function face(world: GameWorld, { state, controls: { aim, move }, isPlayer }: Character): void {
  if (aim) return;
  if (state.wallJumpWay) state.heading = state.wallJumpWay < 0 ? Math.PI : 0;
  else if (!move) return;
  else if (viewOf(world.settings) === 'side' || !isPlayer)
    state.heading = move.x ? (move.x < 0 ? Math.PI : 0) : state.heading;
  else if ((move.x || move.y) && !hasRule(world.bodies.parts.base, 'gun'))
    state.heading = atan2(move.y, move.x);
}

/** Call after every rule's `before`. */
export function moveCharacters(world: GameWorld): void {
  const { all, players } = world.characters;
  if (!all.length) return;
  const gait = gaitIn(world);
  if (players.some(({ controls }) => isMoving(controls))) raiseAlarm(world);
  gait.move(world, all, stepsOf(world, gait));
  for (const character of all) {
    face(world, character);
    aimAndFire(world, character);
  }
}

/** Call after the physics. */
export function settleCharacters(world: GameWorld): void {
  const gait = gaitIn(world);
  for (const character of world.characters.all) {
    const { state, actor } = character;
    gait.settle(world, character);
    if (state.invulnerableTime) state.invulnerableTime = countDown(state.invulnerableTime, TICK);
    if (!state.hp || actor.flung) state.mode = state.hp ? 'knockback' : 'dead';
    // It is back in control from the next tick on, and rules should know that before then.
    else if (state.mode === 'knockback' && !state.knockbackTime)
      state.mode = gait === TOP_DOWN || state.grounded ? 'idle' : 'fall';
    if (gait === SIDE_VIEW && character.settings.stomp && state.hp && world.characters.get(actor.origin.id))
      stomp(world, character);
  }
  for (const { id, by } of world.notes?.crushes ?? []) {
    const victim = world.characters.get(id);
    if (victim) hurt(world, victim, victim.state.hp, by);
  }
  if (world.state.hunting >= 0) world.state.hunting++;
}
