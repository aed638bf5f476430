// Moves with a button of the game's own held down.
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import type { Phases } from '../phases.js';
import { isAfoot, press } from '../player.js';
import type { Button } from './buttons.js';
import { hold, type Move } from './policy.js';

/** Ticks: for which a button is held in any case, and at most. */
const HOLD = { least: 12, most: 600 };
/** Moves that rank no further behind are also tried with each button held. */
const LIKELY = 0.5;

/** Stands with the button down for as long as that seems to charge something, and lets go. */
function* charge(world: GameWorld, down: Input, phases: Phases): Generator<Input> {
  const phase = phases.phaseOf(world);
  for (let held = 0; held < HOLD.most; held += HOLD.least) {
    const states = JSON.stringify(world.ownStates);
    yield* hold(down, HOLD.least);
    if (phases.phaseOf(world) === phase || JSON.stringify(world.ownStates) === states) break;
  }
  yield press(0);
}

/** The likeliest moves over again with a game's own button down, as for a sprint, and each such button held alone. */
export function heldMoves(world: GameWorld, moves: Move[], buttons: Button[], phases: Phases): Move[] {
  const likely = moves.filter(({ penalty }) => penalty <= LIKELY);
  return buttons.flatMap(({ name, isOwn, held }): Move[] => {
    if (!held || !isOwn) return [];
    const withButton = likely.map((move): Move => ({
      ...move,
      penalty: move.penalty + 1,
      holds: name,
      *play(now): Generator<Input> {
        for (const input of move.play(now)) yield held(now, input);
      },
    }));
    if (!isAfoot(world)) return withButton;
    return [...withButton, { penalty: 1, play: (now) => charge(now, held(now, press(0)), phases) }];
  });
}
