import type { Scene } from '../../scene/scene.js';
import type { CoreRule, SimWorld } from '../../sim/world.js';
import { controlsOf, playerIn } from '../player/player.js';

/** `hunting` is the ticks for which the enemies have been awake, or -1 while they sleep. */
type HuntState = { hunting: number };

export function startingHunt({ enemy, bodies }: Scene): HuntState {
  return { hunting: enemy.asleep && bodies.some(({ kind }) => kind === 'player') ? -1 : 0 };
}

export function huntingIn(world: SimWorld): number {
  return world.stateOf(hunt)?.hunting ?? 0;
}

export function wakeEnemies(world: SimWorld): void {
  const state = world.stateOf(hunt);
  if (state) state.hunting = Math.max(state.hunting, 0);
}

/** Enemies that start asleep wake when the player first moves. */
export const hunt: CoreRule<HuntState> = {
  name: 'hunt',
  start: ({ scene }) => startingHunt(scene),
  before(world, _, input): void {
    const player = playerIn(world);
    const move = player && controlsOf(player, input).move;
    if (!world.scene.enemy.asleep || move?.x || move?.y) wakeEnemies(world);
  },
  after(_, state): void {
    if (state.hunting >= 0) state.hunting++;
  },
};
