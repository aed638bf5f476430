import { hasRule } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { checkpoint } from './acts/checkpoint.js';
import type { CharacterState } from './characters/character.js';
import type { Outcome } from './events.js';
import { type GameState, type GameWorld, stateOf } from './world.js';

/** The stock `ending`: the game is lost with the last player. That is not kept, so that a rule can still bring one back. */
export function outcomeBy(
  scene: Scene,
  state: Pick<GameState, 'outcome' | 'rules'>,
  players: readonly { state: CharacterState }[],
): Outcome | undefined {
  const isOut = ({ state: { hp, slot } }: (typeof players)[number]): boolean =>
    !hp && !stateOf(state, checkpoint)?.[slot];
  return (
    state.outcome ?? (players.length && players.every(isOut) && hasRule(scene, 'ending') ? 'lost' : undefined)
  );
}

export function outcomeIn({ bodies, state, characters }: GameWorld): Outcome | undefined {
  return outcomeBy(bodies.parts.base, state, characters.players);
}

/** Call at the end of a tick, with the outcome from its start. */
export function reportEnding(world: GameWorld, before: Outcome | undefined): void {
  const outcome = outcomeIn(world);
  if (!outcome || outcome === before) return;
  const { x, y } = world.characters.players.at(0)?.body ?? { x: 0, y: 0 };
  world.report({ type: 'ended', outcome, x, y });
}
