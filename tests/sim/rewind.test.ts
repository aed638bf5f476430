import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_SCENES } from '../../src/app/files/built-in-scenes.js';
import { FlingboxError, Simulation } from '../../src/index.js';
import { sized, sizedScene } from '../soak/size.js';
import { busyInput } from '../support/busy-input.js';
import { ball, builtIn, playBodies, SEEDED } from '../support/play.js';

const TICKS = 270;

const CHANGES = [
  { settings: { floorFriction: 0.4, substeps: 2, enemy: { radius: 16 } } },
  { settings: { pixelsPerMeter: 40 } },
  { settings: { gravity: 900 } },
  { materials: [2, 3, 4, 5].map((id) => ({ id, density: 4, sensor: id === 3 })) },
];

const tickNumber = fc.integer({ min: 0, max: TICKS - 1 });
const trial = fc.record({
  seed: fc.nat(),
  changes: fc.array(fc.tuple(tickNumber, fc.constantFrom(...CHANGES)), { maxLength: 3 }),
  visits: fc.array(tickNumber, { minLength: 4, maxLength: 4 }),
});

test.each(BUILT_IN_SCENES.map(({ file }) => file))(
  'in %s, any save goes on as it did the first time, in any order and after any detour',
  async (file) => {
    const scene = sizedScene(await builtIn(file));
    const check = ({ seed, changes, visits }) => {
      const sim = new Simulation(scene);
      const nextInput = busyInput(seed);
      const changeAt = new Map(changes);
      const saves = new Map();
      const log = Array.from({ length: TICKS }, (_, tick) => {
        if (visits.includes(tick)) saves.set(tick, { saved: sim.save(), entities: sim.entities() });
        const input = { ...nextInput(sim), ...changeAt.get(tick) };
        return { input, events: sim.step(input), hash: sim.hash() };
      });
      for (const from of [...visits, visits[0]]) {
        const { saved, entities } = saves.get(from);
        sim.restore(saved);
        expect([sim.tick, sim.entities()]).toEqual([from, entities]);
        for (const { input, events, hash } of log.slice(from, from + 50))
          expect([sim.step(input), sim.hash()]).toEqual([events, hash]);
        const detour = busyInput(seed + 1);
        for (let tick = 0; tick < 25; tick++) sim.step(detour(sim));
      }
    };
    fc.assert(fc.property(trial, check), {
      ...SEEDED,
      numRuns: scene.bodies.length > 60 ? 1 : sized(2, 6),
      endOnFailure: true,
    });
  },
);

test('a save of another simulation, or anything else, is refused and changes nothing', () => {
  const [sim, other] = [1, 2].map(() => playBodies([ball(100, 100, { vx: 50 })]));
  sim.step();
  const hash = sim.hash();
  for (const wrong of [other.save(), { ...sim.save() }, undefined])
    expect(() => sim.restore(wrong)).toThrow(FlingboxError);
  expect(sim.hash()).toBe(hash);
});
