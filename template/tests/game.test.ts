import { checkRollback, findRoute, type Input, inputsOf, loadLevel, replay, Simulation } from 'flingbox';
import { expect, test } from 'vitest';
import { levels, rules } from '../src/game.js';

test.each(levels)(
  '%s can be won, and the rules roll back on the way',
  async (level) => {
    const { scene } = await loadLevel(`public/${level}`);
    const { recording, summary } = findRoute(scene, { rules });
    expect(recording, summary).toBeDefined();
    expect(replay(recording, { rules }).simulation.outcome).toBe('won');
    expect(checkRollback(scene, { rules, inputs: inputsOf(recording) }).difference).toBeUndefined();
  },
  120_000,
);

test('three quick coins bring a bonus, and a rollback takes it back', async () => {
  const { scene } = await loadLevel(`public/${levels[0]}`);
  const game = new Simulation(scene, { rules });
  const start = game.save();
  const [player] = game.find('player');
  const coins = game.find('pickup').slice(0, 3);
  const inputs: Input[] = coins.flatMap(({ x, y }) => [{ place: [{ entity: player.id, x, y }] }, {}]);

  for (const input of inputs) game.step(input);
  expect(game.score).toBe(3 + 5);
  game.restore(start);
  expect(game.score).toBe(0);
  expect(checkRollback(scene, { rules, inputs }).difference).toBeUndefined();
});
