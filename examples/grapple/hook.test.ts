import { checkRollback, type Input, Simulation } from 'flingbox';
import { expect, test } from 'vitest';
import { hook } from './hook.js';
import { scene } from './level.js';

/** Runs to the right for ten seconds at most, and holds the hook wherever `holds` says. */
function play(holds: (x: number) => boolean): { outcome?: string; inputs: Input[] } {
  const game = new Simulation(scene, { rules: [hook] });
  const inputs: Input[] = [];
  while (!game.outcome && game.tick < 600) {
    const [{ x }] = game.find('player');
    const input = { move: { x: 1, y: 0 }, actions: { hook: holds(x) } };
    inputs.push(input);
    game.step(input);
  }
  return { outcome: game.outcome, inputs };
}

test('two swings cross the pit, and the rule is safe to rewind', () => {
  const { outcome, inputs } = play((x) => (x > 380 && x < 830) || (x > 860 && x < 1270));
  expect(outcome).toBe('won');
  expect(checkRollback(scene, { rules: [hook], inputs }).difference).toBeUndefined();
});

test('without the hook nobody gets across', () => {
  expect(play(() => false).outcome).toBeUndefined();
});
