import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ball, crate, first, playBodies, player, RIGHT, run, SEEDED, slab } from '../support/play.js';

const platform = (x, top, width, more = {}) => slab(x, top + 8, width, 16, { type: 'platform', ...more });
const row = (top) => Array.from({ length: 40 }, (_, at) => platform(50 + at * 100, top, 100));
/** The top of each is at y = 1280. */
const GROUNDS = {
  one: [[platform(2000, 1280, 4000)], {}],
  abutting: [row(1280), {}],
  tiles: [[], { tiles: { rows: [...new Array(20).fill(''), '62='] } }],
};

test('no prop falls through, whatever its size, speed, spin or load', () => {
  const integer = (min, max) => fc.integer({ min, max });
  const drops = fc.record({
    ground: fc.constantFrom('one', 'abutting', 'tiles'),
    substeps: fc.constantFrom(1, 1, 4),
    shape: fc.oneof(
      fc.record({ type: fc.constant('box'), width: integer(8, 200), height: integer(8, 200) }),
      fc.record({ type: fc.constant('circle'), radius: integer(4, 100) }),
    ),
    motion: fc.record({
      y: integer(600, 1130),
      vx: integer(-500, 500),
      vy: integer(0, 2000),
      spin: integer(-15, 15),
    }),
    loaded: fc.boolean(),
  });
  fc.assert(
    fc.property(drops, ({ ground, substeps, shape, motion, loaded }) => {
      const [bodies, settings] = GROUNDS[ground];
      const load = loaded ? [crate(2000, 400, { density: 50 })] : [];
      const sim = playBodies([{ shape, x: 2000, ...motion }, ...load, ...bodies], {
        gravity: 1800,
        substeps,
        ...settings,
      });
      run(sim, 100);
      expect(sim.entities().filter(({ y }) => y < 1280)).toHaveLength(1 + load.length);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test.each([10, 60, 110, 160, 200])('a box too large to be swept lands from %i px', (drop) => {
  const box = { shape: { type: 'box', width: 100, height: 100 }, x: 500, y: 950 - drop };
  const sim = playBodies([box, platform(500, 1000, 400)], { gravity: 1800 });
  run(sim, 90);
  expect(first(sim, 'prop').y).toBeCloseTo(950, -0.5);
});

// A throw at 900 px/s rises 217 px, at 60 steps a second.
test.each([
  [1800, 1780],
  [1775, 1980],
])('a ball thrown up at a platform at %i comes to rest at %i', (top, rest) => {
  const bodies = [
    ball(500, 1980, { vy: -900, bounce: 0 }),
    platform(500, top, 400),
    slab(500, 2050, 400, 100),
  ];
  const sim = playBodies(bodies, { gravity: 1800 });
  run(sim, 120);
  expect(first(sim, 'prop').y).toBeCloseTo(rest, -0.5);
});

test.each([1, 4, 16])(
  'with %i substeps the player runs along a row, drops through, and passes one from the side',
  (substeps) => {
    const bodies = [
      { kind: 'player', x: 120, y: 978 },
      ...row(1000),
      platform(900, 1170, 100),
      slab(2000, 1250, 4000, 100),
    ];
    const sim = playBodies(bodies, { gravity: 1800, substeps });
    run(sim, 120, { move: RIGHT });
    expect(player(sim).x).toBeCloseTo(600, -0.5);
    run(sim, 60);
    expect(player(sim).y).toBeCloseTo(978, -0.3);
    run(sim, 1, { move: { x: 0, y: 1 } });
    run(sim, 60);
    run(sim, 120, { move: RIGHT });
    expect(player(sim).x).toBeCloseTo(1080, -0.5);
    expect(player(sim).y).toBeCloseTo(1178, -0.3);
  },
);
