import type { Outcome } from '../sim/events.js';
import type { SimWorld, WorldState } from '../sim/world.js';
import { checkpoint, type CheckpointState } from './acts/checkpoint.js';
import { playerIn } from './player/player.js';

/** A death is not kept as an outcome, so that a rule can still bring the player back. */
export function outcomeBy({ outcome, rules }: WorldState, playerHp: number | undefined): Outcome | undefined {
  const canReturn = (rules[checkpoint.name] as CheckpointState | undefined)?.last;
  return outcome ?? (playerHp === 0 && !canReturn ? 'lost' : undefined);
}

export function outcomeIn(world: SimWorld): Outcome | undefined {
  return outcomeBy(world.state, playerIn(world)?.hp);
}

/** Call at the end of a tick, with the outcome from its start. */
export function reportEnding(world: SimWorld, before: Outcome | undefined): void {
  const outcome = outcomeIn(world);
  const { x, y } = playerIn(world)?.body ?? { x: 0, y: 0 };
  if (outcome && outcome !== before) world.report({ type: 'ended', outcome, x, y });
}
