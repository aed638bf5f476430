import { describe, expect, test } from 'vitest';
import { ball, crate, ofType, playBodies, RIGHT, RESCALE, run, slab } from '../support/play.js';

const crossings = (events) =>
  events.flatMap(({ type, sensor, id }) => (sensor ? [`${type} ${sensor} ${id}`] : []));
const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
/** A U of several convex pieces, which opens to the right. */
const U = {
  type: 'polygon',
  points: corners([-30, -30], [30, -30], [30, -20], [-20, -20], [-20, 20], [30, 20], [30, 30], [-30, 30]),
};
const SLIPPERY = { floorFriction: 0 };

describe.each([
  ['a plain fixed', { type: 'static' }],
  ['a tagged fixed', { type: 'static', tags: ['zone'] }],
  ['a kinematic', { type: 'kinematic' }],
  ['a dynamic', { type: 'dynamic' }],
])('%s sensor', (_, kind) => {
  const zone = (width) => slab(1000, 500, width, 300, { sensor: true, ...kind });

  test.each([
    [60, 1],
    [3600, 1],
    [3600, 4],
  ])(
    '1 px thin is entered and left once by a body of many pieces, at %i px/s and %i substeps',
    (vx, substeps) => {
      for (const x of [800, 823, 847]) {
        const sim = playBodies(
          [zone(1), { shape: { type: 'circle', radius: 2 }, x, y: 450, vx }, { shape: U, x, y: 550, vx }],
          { ...SLIPPERY, substeps },
        );
        const events = crossings(run(sim, 18_000 / vx));
        for (const id of [2, 3])
          expect(events.filter((one) => one.endsWith(`${id}`))).toEqual([`entered 1 ${id}`, `left 1 ${id}`]);
      }
    },
  );

  test('notices a lift that comes through it long after all has fallen asleep', () => {
    const path = { points: [{ x: 1400, y: 500 }], speed: 200 };
    const sim = playBodies([zone(20), crate(600, 500, { type: 'kinematic', path })]);
    // The lift's front meets the zone after 370 px, and its back is out after 430.
    expect(crossings(run(sim, 108))).toEqual([]);
    expect(crossings(run(sim, 6))).toEqual(['entered 1 2']);
    expect(crossings(run(sim, 18))).toEqual(['left 1 2']);
  });

  test('holds a body that starts in it, sleeps there and outlasts a change of scale, until it is removed', () => {
    const sim = playBodies([zone(200), crate(1000, 500)]);
    expect(crossings(sim.step())).toEqual(['entered 1 2']);
    expect(crossings(run(sim, 200, (tick) => (tick === 100 ? RESCALE : {})))).toEqual([]);
    const saved = sim.save();
    for (const id of [2, 1]) {
      expect(sim.step({ remove: [id] })).toMatchObject([
        { type: 'left', sensor: 1, id: 2 },
        { type: 'removed', id },
      ]);
      expect(run(sim, 5)).toEqual([]);
      sim.restore(saved);
    }
  });

  test('notices a sleeper that it is put on, and nothing that is put past it', () => {
    const sim = playBodies([zone(100), crate(500, 500), crate(300, 500)]);
    run(sim, 100);
    expect(crossings(sim.step({ place: [{ entity: 3, x: 1500, y: 500 }] }))).toEqual([]);
    expect(crossings(sim.step({ place: [{ entity: 1, x: 500, y: 500 }] }))).toEqual(['entered 1 2']);
    expect(crossings(sim.step({ place: [{ entity: 1, x: 2500, y: 500 }] }))).toEqual(['left 1 2']);
  });
});

test('a ball that bounces off a wall within one tick has been in the thin sensor on it', () => {
  const bodies = [
    slab(1000, 500, 2, 300, { sensor: true, tags: ['a'] }),
    slab(1051, 500, 100, 300),
    ball(950, 500, { vx: 3600, bounce: 1 }),
  ];
  expect(crossings(run(playBodies(bodies, SLIPPERY), 3))).toEqual(['entered 1 3', 'left 1 3']);
});

test('each of 20 balls that land together is reported once, with its speed and impulse', () => {
  const balls = Array.from({ length: 20 }, (_, at) =>
    ball(100 + 50 * at, 880, { tags: ['ball'], bounce: 0 }),
  );
  const sim = playBodies([...balls, slab(1000, 1050, 2000, 100, { bounce: 0 })], { gravity: 900 });
  const collisions = ofType(run(sim, 200), 'collided');
  expect(collisions.map(({ ids }) => ids).sort((a, b) => a[0] - b[0])).toEqual(
    balls.map((_, at) => [at + 1, 21]),
  );
  const speed = Math.sqrt(2 * 900 * 100);
  const mass = Math.PI * (20 / 30) ** 2;
  expect(collisions[0].speed / speed).toBeCloseTo(1, 1);
  expect(collisions[0].impulse / (mass * speed)).toBeCloseTo(1, 1);
});

test('the gentlest touch counts, once for all pieces, and only with a name or a tag', () => {
  const eventsWith = (more) =>
    run(playBodies([{ shape: U, x: 500, y: 500, vx: 2, ...more }, slab(542, 500, 20, 300)], SLIPPERY), 120);
  expect(eventsWith({ name: 'u' })).toMatchObject([
    { type: 'collided', ids: [1, 2], speed: expect.closeTo(2) },
  ]);
  expect(eventsWith({})).toEqual([]);
});

test('sliding along tiles is one collision, and the wall at their end another', () => {
  const rows = ['', '', '30.#', '31#'];
  const sim = playBodies([crate(100, 171, { vx: 900, friction: 0, bounce: 0, name: 'puck' })], {
    gravity: 900,
    tiles: { rows },
  });
  expect(ofType(run(sim, 200), 'collided')).toMatchObject([
    { ids: [1] },
    { ids: [1], speed: expect.closeTo(900, -1) },
  ]);
});

test.each([1, 4])(
  'a runner collides once with what it lands on and once with what it runs into, at %i substeps',
  (substeps) => {
    for (let x = 500; x < 504; x += 0.7) {
      const bodies = [
        { kind: 'player', x, y: 900 },
        slab(1000, 1050, 2000, 100, { name: 'floor' }),
        slab(800, 900, 40, 200, { name: 'wall' }),
      ];
      const events = run(playBodies(bodies, { gravity: 1800, substeps }), 200, { move: RIGHT });
      expect(ofType(events, 'collided').map(({ ids }) => ids)).toEqual([
        [1, 2],
        [1, 3],
      ]);
    }
  },
);

test('what passes up through a platform collides only when it lands on it', () => {
  const sim = playBodies(
    [
      ball(500, 900, { vy: -900, bounce: 0 }),
      slab(500, 700, 300, 16, { type: 'platform', name: 'shelf', bounce: 0 }),
    ],
    { gravity: 900 },
  );
  expect(ofType(run(sim, 55), 'collided')).toEqual([]);
  expect(ofType(run(sim, 100), 'collided')).toHaveLength(1);
});
