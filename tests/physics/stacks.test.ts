import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ball, first, playBodies, run, SEEDED, slab, speedOf } from '../support/play.js';

const FLOOR = 1536;
const GROUNDS = {
  tiles: { bodies: [], tiles: { rows: [...Array(24).fill(''), '40#'] } },
  slab: { bodies: [slab(1000, FLOOR + 50, 2000, 100)] },
};

test('a stack comes to rest where it was built, at any gravity, scale and quality', () => {
  const stack = fc.record({
    offsets: fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 2, maxLength: 10 }),
    size: fc.constantFrom(16, 24, 40, 64),
    gravity: fc.constantFrom(450, 1200, 1800, 3600, 9000),
    pixelsPerMeter: fc.constantFrom(7.5, 15, 30, 60),
    substeps: fc.constantFrom(1, 1, 4),
    ground: fc.constantFrom('tiles', 'slab'),
  });
  fc.assert(
    fc.property(stack, ({ offsets, size, ground, ...settings }) => {
      const shape = { type: 'box', width: size, height: size };
      const crates = offsets.map((offset, at) => ({
        shape,
        x: 1000 + (size * offset) / 100,
        y: FLOOR - size * (at + 0.5),
      }));
      const { bodies, tiles } = GROUNDS[ground];
      const sim = playBodies([...crates, ...bodies], { ...settings, tiles });
      run(sim, 600);
      sim.entities().forEach((crate, at) => {
        expect(speedOf(crate)).toBeLessThan(size / 100);
        expect(Math.abs(crate.x - crates[at].x)).toBeLessThan(size / 8);
      });
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('under the faintest gravity a body still falls', () => {
  const sim = playBodies([ball(500, 500)], { gravity: 0.3 });
  run(sim, 600);
  expect(first(sim, 'prop').vy).toBeCloseTo(3);
});

test.each([
  [undefined, 20, 0],
  [undefined, 40, 36],
  [2, 20, 18],
  [2, 5, 4.5],
  [100, 40, 0],
])('with a bounceSpeed of %s, a ball at %i px/s comes off a cushion at %d', (bounceSpeed, vx, back) => {
  const bodies = [ball(500, 500, { vx, bounce: 0.9 }), slab(575, 500, 100, 400)];
  const sim = playBodies(bodies, { floorFriction: 0, bounceSpeed });
  run(sim, 90);
  expect(-first(sim, 'prop').vx).toBeCloseTo(back);
});

test.each([
  [0.5, { gravity: 1800 }],
  [0.9, { gravity: 1800 }],
  [0.8, { gravity: 600, substeps: 4 }],
  [0.7, { gravity: 1200, bounceSpeed: 0 }],
])('a ball with a bounce of %d comes to rest, with %j', (bounce, settings) => {
  const sim = playBodies([ball(1000, 1400, { bounce }), ...GROUNDS.slab.bodies], settings);
  run(sim, 900);
  expect(speedOf(first(sim, 'prop'))).toBe(0);
});

test.each([30, 300])('a ball with a bounce of 1 keeps about its height of %i px', (height) => {
  const sim = playBodies([ball(1000, FLOOR - 20 - height, { bounce: 1 }), ...GROUNDS.slab.bodies], {
    gravity: 1800,
  });
  run(sim, 600);
  const heights = Array.from({ length: 120 }, () => (sim.step(), FLOOR - 20 - first(sim, 'prop').y));
  expect(Math.max(...heights) / height).toBeGreaterThan(0.75);
  expect(Math.max(...heights) / height).toBeLessThan(1.25);
});

test.each([
  [3, 0.9],
  [8, 0.95],
  [20, 0.95],
  [3, 0.98],
])('a ball of radius %i with a bounce of %d rests soon after its bounces have run out', (radius, bounce) => {
  const lively = ball(1000, FLOOR - radius - 100, { bounce, shape: { type: 'circle', radius } });
  const sim = playBodies([lively, ...GROUNDS.slab.bodies], { gravity: 1800 });
  // The first fall takes 20 ticks, and the flights after it make a geometric series.
  run(sim, (1.3 * 20 * (1 + bounce)) / (1 - bounce) + 60);
  expect(first(sim, 'prop').y).toBeCloseTo(FLOOR - radius, 0);
  expect(speedOf(first(sim, 'prop'))).toBe(0);
});

test.each([
  [12, { gravity: 1800, pixelsPerMeter: 64 }],
  [20, { gravity: 600, substeps: 4 }],
  [12, { gravity: 4500 }],
])('a stack of 20 crates of %i px stands, with %j', (size, settings) => {
  const crates = Array.from({ length: 20 }, (_, at) => ({
    shape: { type: 'box', width: size, height: size },
    x: 1000 + (size * Math.sin(5 * at)) / 20,
    y: FLOOR - size * (at + 0.5),
  }));
  const sim = playBodies([...crates, ...GROUNDS.slab.bodies], settings);
  run(sim, 240);
  expect(Math.abs(sim.entities()[19].x - 1000)).toBeLessThan(size / 2);
});
