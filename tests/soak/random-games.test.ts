import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inputsOf, Recorder, replay, Simulation } from '../../src/index.js';
import { diceOf } from './dice.js';
import { mischief, randomGame } from './random-game.js';
import { roughParty } from './rough-hands.js';
import { sized, TIMEOUT } from './size.js';

const TICKS = 240;
const OPTIONS = { rules: [mischief] };

/** Records rough play. Every number must stay finite, and each body must enter and leave a sensor by turns. */
function record(scene, dice) {
  const recorder = new Recorder(scene, OPTIONS);
  const hands = roughParty(dice);
  const inside = new Set();
  const log = [];
  while (log.length < TICKS) {
    const events = recorder.step(hands(recorder.simulation.entities()));
    for (const { type, sensor, id } of events) {
      if (type === 'left') expect(inside.delete(`${sensor} ${id}`), `${id} left ${sensor}`).toBe(true);
      if (type !== 'entered') continue;
      expect(inside.has(`${sensor} ${id}`), `${id} entered ${sensor} again`).toBe(false);
      inside.add(`${sensor} ${id}`);
    }
    const wrong = recorder.simulation
      .entities()
      .find(({ x, y, angle, vx, vy }) => !Number.isFinite(x + y + angle + vx + vy));
    expect(wrong).toBeUndefined();
    log.push(recorder.simulation.hash() + JSON.stringify(events));
  }
  return { recording: recorder.recording(), log };
}

/** Plays the inputs again, jumping back and forth between saves and through bytes. Every tick must come out as it first did. */
function jumpAbout(scene, inputs, log, dice) {
  const sim = new Simulation(scene, OPTIONS);
  const saves = [sim.save()];
  for (let left = 2 * TICKS; left > 0; left--) {
    if (sim.tick === TICKS || dice.chance(0.01)) sim.restore(dice.pick(saves));
    else if (dice.chance(0.02)) sim.restore(sim.save().toBytes());
    else if (dice.chance(0.05)) saves.push(sim.save());
    const events = sim.step(inputs[sim.tick]);
    expect(sim.hash() + JSON.stringify(events), `tick ${sim.tick}`).toBe(log[sim.tick - 1]);
  }
}

test(
  'random games with a mischievous rule stay sound, replay, and restore exactly',
  async () => {
    const seen = new Set();
    // In game 120, a contact begins in one step and is first solved in the next.
    const seeds = new Set([...Array.from({ length: sized(6, 1500) }, (_, at) => at + 1), 120]);
    for (const seed of seeds) {
      const dice = diceOf(seed);
      const scene = randomGame(dice);
      try {
        const { recording, log } = record(scene, dice);
        expect(replay(JSON.parse(JSON.stringify(recording)), OPTIONS).difference).toBeUndefined();
        jumpAbout(scene, inputsOf(recording), log, dice);
        for (const [, type] of log.join().matchAll(/"type":"(\w+)"/g)) seen.add(type);
      } catch (error) {
        throw new Error(`seed ${seed}: ${error.message}`, { cause: error });
      }
      await setImmediate();
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(['entered', 'left', 'collided', 'removed', 'broke', 'custom', 'ended']),
    );
  },
  TIMEOUT,
);
