import { expect, test } from 'vitest';
import { intersectionOf, regionOf } from '../../src/geometry/clip.js';
import { Simulation } from '../../src/index.js';
import { ball, crate, ofType, run, sceneWith, slab } from '../support/play.js';
import { entity, expectRollback, scripted, sideScene } from '../support/scripts.js';
import { points } from '../support/tiled.js';

/** Its surface is at y = 600. */
const pool = (data = {}, x = 2000, width = 3000) => slab(x, 800, width, 400, { acts: 'water', data });
const plank = (x, y, more = {}) => crate(x, y, { shape: { type: 'box', width: 120, height: 40 }, ...more });
const isAsleep = (sim) => !sim.world.bodies.awake.length;

function settled(bodies, settings = {}) {
  const sim = new Simulation(sideScene(bodies, settings));
  do sim.step();
  while (!isAsleep(sim) && sim.tick < 1500);
  expect(isAsleep(sim), 'asleep').toBe(true);
  return sim;
}

test('two concave outlines share the area that a count of their cells gives', () => {
  const ell = points([0, 0], [1, 0], [1, 2], [3, 2], [3, 3], [0, 3]);
  const cup = points([0, 1], [1, 1], [1, 2.5], [2, 2.5], [2, 1], [3, 1], [3, 3], [0, 3]);
  const { area, x } = regionOf(intersectionOf(ell, cup));
  expect(area).toBeCloseTo(3.5);
  expect(x).toBeCloseTo((2 * 0.5 + 0.5 * 1.5 + 2.5) / 3.5);
});

test.each([0.01, 0.1, 0.5, 1, 1.8])(
  'a plank of density %f floats by Archimedes, level, and sleeps',
  (density) => {
    const { y, angle } = entity(settled([plank(2000, 450, { density, angle: 0.3 }), pool()]), 1);
    expect(Math.abs(y + 20 - 600 - (40 * density) / 2)).toBeLessThan(0.5);
    expect(Math.abs(Math.sin(angle))).toBeLessThan(0.01);
  },
);

test('a ball, a triangle and a loaded raft displace their weight, and an anvil sinks', () => {
  const wedge = { shape: { type: 'polygon', points: points([0, 0], [200, 0], [100, 40]) }, x: 1400, y: 560 };
  const raft = crate(2000, 590, { shape: { type: 'box', width: 240, height: 40 }, density: 0.5 });
  const sim = settled([
    ball(1000, 500),
    wedge,
    raft,
    crate(2000, 549),
    crate(2600, 500, { density: 8 }),
    pool(),
  ]);
  expect(entity(sim, 1).y).toBeCloseTo(600, 0);
  // Half of its area is the tip, to a depth of 40 / √2. Its centre is 2/3 of the way up.
  expect(entity(sim, 2).y).toBeCloseTo(600 + 40 / Math.SQRT2 - 80 / 3, 0);
  expect(entity(sim, 3).y + 20 - 600).toBeCloseTo((240 * 40 * 0.5 + 40 * 40) / 2 / 240, 0);
  expect(Math.abs(entity(sim, 5).y - 980)).toBeLessThan(1);
});

test.each([{ substeps: 4 }, { gravity: 400 }, { pixelsPerMeter: 8 }])(
  'it floats and sleeps with %o',
  (settings) => {
    expect(entity(settled([plank(2000, 500), pool()], settings), 1).y).toBeCloseTo(600, 0);
  },
);

test('pools that adjoin or overlap are one water, with one splash', () => {
  for (const width of [1000, 1100]) {
    const bodies = [plank(2000, 500), pool({}, 1500, width), pool({}, 2500, width)];
    expect(ofType(run(new Simulation(sideScene(bodies)), 25), 'water')).toMatchObject([{ id: 2, by: 1 }]);
    if (width === 1000) expect(entity(settled(bodies), 1).y).toBeCloseTo(600, 0);
  }
});

test('a current carries things, in top-down view too', () => {
  const side = new Simulation(sideScene([plank(1000, 600), pool({ flow: 80 })]));
  const top = new Simulation(sceneWith([ball(1000, 700), pool({ flow: { x: 0, y: 50 }, drag: 100 })]));
  run(side, 240);
  run(top, 60);
  expect(entity(side, 1).vx).toBeCloseTo(80, 0);
  expect(entity(top, 1).vy).toBeGreaterThan(40);
});

test('a sleeper follows water that rises, thins or goes, and all of it rolls back', () => {
  const create = scripted(sideScene([plank(2000, 600), pool({ drag: 10 })]), {
    200: (world, state) => (state.slept = world.isResting(1)) && world.place(2, { x: 2000, y: 790 }),
    400: (world) => world.setData(2, { density: 4 }),
    600: (world) => world.remove(2),
  });
  const sim = create();
  const levels = [400, 200, 100].map((ticks) => (run(sim, ticks), Math.round(entity(sim, 1).y)));
  expect(levels).toEqual([590, 580, 980]);
  expectRollback(create, 620);
});
