// The build drops and renames much of planck, which the tests of the sources never see.
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { diceOf } from '../soak/dice.js';
import { mischief, randomGame } from '../soak/random-game.js';
import { busyInput } from '../support/busy-input.js';
import { builtIn } from '../support/play.js';

const built = await import(resolve('dist/lib/index.js'));

function expectSameRun(scene, rules = []) {
  const [source, shipped] = [new Simulation(scene, { rules }), new built.Simulation(scene, { rules })];
  const nextInput = busyInput(1);
  for (let round = 0; round < 4; round++) {
    const saved = shipped.save();
    const ticks = Array.from({ length: 45 }, () => {
      const input = nextInput(source);
      return { input, events: source.step(input), hash: source.hash() };
    });
    for (const isRewound of [false, true]) {
      if (isRewound) shipped.restore(saved);
      expect(
        ticks.map(({ input }) => ({ input, events: shipped.step(input), hash: shipped.hash() })),
      ).toEqual(ticks);
    }
  }
}

test.each(['arena.json', 'machines.json', 'platformer.tmx'])(
  'the built library plays and rewinds %s as the sources do',
  async (file) => expectSameRun(await builtIn(file)),
);

test.each([1, 2, 3, 4, 5, 6])(
  'the built library plays and rewinds random game %i as the sources do',
  (seed) => expectSameRun(randomGame(diceOf(seed)), [mischief]),
);
