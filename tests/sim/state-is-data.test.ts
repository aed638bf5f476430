import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { busyInput } from '../support/busy-input.js';
import { ball, builtIn, crate, run, sceneWith, slab } from '../support/play.js';

const FILES = ['arena.json', 'classic.txt', 'platformer.tmx', 'rooms.json'];
const seeds = fc.integer({ min: 1, max: 1e6 });

function hashAfter(scene, seed, meddle) {
  const sim = new Simulation(scene, {
    rules: [{ name: 'meddler', before: (world) => meddle?.(world, sim) }],
  });
  const nextInput = busyInput(seed);
  run(sim, 200, () => nextInput(sim));
  return sim.hash();
}

test.each(FILES)('in %s, no query and no dropped cache changes anything', async (file) => {
  const scene = await builtIn(file);
  const { x, y, width, height } = scene.bounds;
  fc.assert(
    fc.property(seeds, fc.integer({ min: 2, max: 40 }), (seed, every) => {
      const meddle = (world, sim) => {
        const point = {
          x: x + ((world.tick * 7919 + seed) % width),
          y: y + ((world.tick * 104729) % height),
        };
        for (const one of [...world.find('player'), ...world.find('enemy').slice(0, 2)]) {
          world.pathTo(one.id, point);
          world.raycast(one, point, { ignore: ['enemy'] });
          world.touching(one.id);
        }
        if (world.tick % every) return;
        sim.world.lookups.drop();
        sim.world.physics.queries.tiles.drop();
      };
      expect(hashAfter(scene, seed, meddle)).toBe(hashAfter(scene, seed));
    }),
    { seed: 20, numRuns: 2 },
  );
});

test.each([0, 1800])('under a gravity of %d, an edit far away changes nothing nearby', (gravity) => {
  const near = [
    { kind: 'player', x: 300, y: 378 },
    ...[600, 660, 720].map((x) => ({ kind: 'enemy', x, y: 378 })),
    ...[0, 1, 2].flatMap((at) => [crate(400, 380 - 41 * at), ball(450 + 5 * at, 380 - 41 * at)]),
    slab(520, 330, 20, 60),
    ...[slab(450, 420, 900, 40), slab(450, 20, 900, 40), slab(20, 220, 40, 440), slab(880, 220, 40, 440)],
  ];
  const scene = sceneWith([...near, slab(3900, 3900, 50, 50), slab(3700, 3900, 300, 50), ball(3700, 3850)], {
    gravity,
  });
  const far = near.length + 1;
  const edits = [
    (world) => world.place(far, { x: 3900, y: 3000 + world.tick }),
    (world) => world.remove(far),
    (world) => world.add(slab(3000 + world.tick, 3500, 30, 30)),
    (world) => world.add(ball(3600 + world.tick, 3700)),
    (world) => world.push(far + 2, { x: 100, y: -100 }),
  ];
  const placesAfter = (plan) => {
    const sim = new Simulation(scene, {
      rules: [{ name: 'edits', before: (world) => edits[plan.get(world.tick)]?.(world) }],
    });
    run(sim, 150, (tick) => ({ move: { x: tick % 90 < 60 ? 1 : -1, y: 0 }, jump: tick % 50 > 30 }));
    return sim.entities().filter(({ id }) => id < far);
  };
  const untouched = placesAfter(new Map());
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(140), fc.nat(edits.length - 1)), { minLength: 3, maxLength: 20 }),
      (plan) => {
        expect(placesAfter(new Map(plan))).toEqual(untouched);
      },
    ),
    { seed: 20, numRuns: 12 },
  );
});

test('the hash tells apart all that can change a later tick, and not what only shows', () => {
  const bodies = [
    { kind: 'player', x: 500, y: 500 },
    crate(900, 500),
    crate(950, 500),
    slab(100, 100, 10, 10),
  ];
  const joint = { id: 9, type: 'rope', a: 2, b: 3, anchorA: { x: 0, y: 0 }, anchorB: { x: 0, y: 0 } };
  const hashOf = ({ scene, input, rule } = {}) => {
    const sim = new Simulation(sceneWith(bodies, { joints: [joint], ...scene }), {
      rules: [{ name: 'own', before: rule }],
    });
    sim.step(input);
    return sim.hash();
  };
  const variants = [
    {},
    { scene: { without: ['gun'] } },
    { scene: { edges: { top: 'open' } } },
    { scene: { data: { lives: 3 } } },
    { scene: { tiles: { rows: ['', '', '50.#'] } } },
    { scene: { spawners: [{ id: 8, x: 0, y: 0 }] } },
    { scene: { joints: [{ ...joint, breakForce: 1e9 }] } },
    { input: { settings: { bullet: { damage: 1 } } } },
    { input: { materials: [{ id: 2, friction: 2 }] } },
    { input: { materials: [{ id: 4, bounce: 1 }] } },
    { rule: (world) => world.configure(1, { jumpSpeed: 1 }) },
    { rule: (world) => world.setGravityScale(2, 0) },
    { rule: (world) => void world.random() },
  ];
  expect(new Set(variants.map(hashOf)).size).toBe(variants.length);
  expect(hashOf({ scene: { name: 'Other', camera: { zoom: 2 }, follow: [2] } })).toBe(hashOf());
});
