import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { parseScene } from '../../src/scene/parse.js';
import { stringifyScene } from '../../src/scene/stringify.js';
import {
  all,
  apart,
  ball,
  crate,
  first,
  ofType,
  playBodies,
  player,
  RIGHT,
  RESCALE,
  run,
  sceneWith,
  slab,
} from '../support/play.js';

const ORIGIN = { x: 0, y: 0 };
const SIDE = { gravity: 1800 };
const FLOOR = slab(2000, 1050, 4000, 100);
const lift = (x, y, path, more) => slab(x, y, 300, 20, { type: 'kinematic', path, ...more });
const withId = (sim, id) => sim.entities().find((entity) => entity.id === id);

test('gravity scales, and an upright body never turns', () => {
  const sim = playBodies(
    [ball(100, 500, { gravityScale: -0.5 }), crate(500, 500, { upright: true, spin: 5 })],
    SIDE,
  );
  run(sim, 10);
  expect(sim.entities()).toMatchObject([{ vy: expect.closeTo(-150) }, { vy: expect.closeTo(300), angle: 0 }]);
});

test.each([
  [{ ignores: ['GLASS'] }, {}],
  [{ name: 'ghost' }, { ignores: ['Ghost'] }],
  [{}, { ignores: ['player'] }],
])('a runner passes a wall if either ignores the other: %#', (own, other) => {
  const bodies = [
    { kind: 'player', x: 500, y: 978, ...own },
    slab(600, 900, 20, 200, { tags: ['glass'], ...other }),
    crate(560, 830, { gravityScale: 0, vx: 50 }),
    FLOOR,
  ];
  const sim = playBodies(bodies, SIDE);
  run(sim, 60, { move: RIGHT });
  expect(player(sim).x).toBeCloseTo(740, 0);
  expect(first(sim, 'prop').x).toBeLessThan(571);
});

describe('a kinematic body', () => {
  const points = [
    { x: 1300, y: 500 },
    { x: 1300, y: 900 },
  ];
  test.each([
    [
      {},
      [
        [90, 1150, 500],
        [300, 1300, 700],
        [600, 1300, 600],
        [840, 1000, 500],
        [900, 1100, 500],
      ],
    ],
    [
      { loop: true },
      [
        [420, 1300, 900],
        [570, 1150, 700],
        [780, 1100, 500],
      ],
    ],
    [
      { pause: 1 },
      [
        [200, 1300, 500],
        [240, 1300, 500],
        [300, 1300, 600],
        [530, 1300, 900],
      ],
    ],
  ])('follows its path at its speed, with %j', (more, stops) => {
    const sim = playBodies([lift(1000, 500, { points, speed: 100, ...more })], SIDE);
    for (const [tick, x, y] of stops) {
      run(sim, tick - sim.tick, (done) => (done === 7 ? RESCALE : {}));
      expect(apart(first(sim, 'prop'), { x, y })).toBeLessThan(0.01);
    }
  });

  test.each([1, 4])('carries a player and a crate up, across and down, at %i substeps', (substeps) => {
    const path = {
      points: [
        { x: 1000, y: 600 },
        { x: 1400, y: 600 },
      ],
      speed: 120,
      pause: 1,
    };
    const sim = playBodies([lift(1000, 900, path), { kind: 'player', x: 920, y: 868 }, crate(1080, 870)], {
      ...SIDE,
      substeps,
    });
    for (let second = 0; second < 20; second++) {
      run(sim, 60);
      const [deck, rider, load] = sim.entities();
      expect(apart(rider, { x: deck.x - 80, y: deck.y - 32 })).toBeLessThan(8);
      expect(apart(load, { x: deck.x + 80, y: deck.y - 30 })).toBeLessThan(20);
    }
    expect(player(sim).grounded).toBe(true);
  });

  test('pushes what it meets, and cannot be grabbed or launched', () => {
    const sim = playBodies([
      slab(500, 500, 40, 200, { type: 'kinematic', vx: 100 }),
      { kind: 'player', x: 600, y: 500 },
    ]);
    run(sim, 120, { grabs: [{ id: 1, x: 0, y: 0, entity: 1 }], launch: [{ entity: 1, vx: 0, vy: 900 }] });
    expect(sim.entities()).toMatchObject([
      { x: expect.closeTo(700), y: expect.closeTo(500) },
      { x: expect.closeTo(742, -0.5) },
    ]);
  });
});

test.each([
  [1.05, 0],
  [0.95, 1],
])('a rope that can bear %d times its load breaks %i times', (share, count) => {
  const weight = (40 / 30) ** 2 * 900;
  const rope = {
    id: 9,
    name: 'cord',
    type: 'rope',
    b: 1,
    anchorA: { x: 500, y: 399.9 },
    anchorB: ORIGIN,
    breakForce: share * weight,
  };
  const sim = playBodies([crate(500, 500)], { gravity: 900, joints: [rope] });
  const events = run(sim, 60, (tick) => (tick === 30 ? RESCALE : {}));
  expect(ofType(events, 'broke')).toMatchObject(Array(count).fill({ joint: 9, name: 'cord' }));
  expect(first(sim, 'prop').y > 800).toBe(count > 0);
});

describe('edges', () => {
  const lob = (edges) => {
    const sim = playBodies([ball(500, 100, { vy: -1800 })], { ...SIDE, edges });
    return Math.min(...Array.from({ length: 120 }, () => (sim.step(), first(sim, 'prop').y)));
  };

  test('a lob goes over an open top and comes back', () => {
    expect(lob(undefined)).toBeGreaterThan(19);
    expect(lob({ top: 'open' })).toBeCloseTo(100 - 900, -1.6);
  });

  test.each([
    ['left', -1, 0],
    ['right', 1, 0],
    ['top', 0, -1],
    ['bottom', 0, 1],
  ])('seen from above, a prop leaves by an open %s, and the player returns', (edge, x, y) => {
    const bounds = { x: 0, y: 0, width: 400, height: 400 };
    const sim = playBodies(
      [ball(120, 120, { vx: 900 * x, vy: 900 * y }), { kind: 'player', x: 200, y: 200 }],
      { bounds, edges: { [edge]: 'open' } },
    );
    const events = run(sim, 60, { move: { x, y } });
    expect(events.map(({ type }) => type)).toEqual(['exited', 'removed', 'fell', 'returned']);
  });

  test('a closed bottom is a floor in side view', () => {
    const sim = playBodies([crate(500, 3900)], { ...SIDE, edges: { bottom: 'closed' } });
    run(sim, 120);
    expect(first(sim, 'prop').y).toBeCloseTo(3980, -0.3);
  });
});

describe('removing', () => {
  test('a fixed floor drops what slept on it, for good, until a restore', () => {
    const sim = playBodies([crate(500, 980), { kind: 'player', x: 700, y: 978 }, FLOOR], SIDE);
    run(sim, 120);
    const saved = sim.save();
    run(sim, 30, (tick) => [{ remove: [3] }, RESCALE][tick]);
    expect(sim.entities().map(({ y }) => y > 1150)).toEqual([true, true]);
    sim.restore(saved);
    run(sim, 30);
    expect(sim.entities().map(({ y }) => y < 1000)).toEqual([true, true]);
  });

  test('a held, jointed body takes its joints and its hold along', () => {
    const hinge = {
      id: 9,
      type: 'hinge',
      a: 1,
      b: 2,
      anchorA: ORIGIN,
      anchorB: { x: -50, y: 0 },
      motor: {},
      breakForce: 1e9,
    };
    const sim = playBodies([crate(500, 500), crate(550, 500)], { joints: [hinge] });
    const grabs = [{ id: 1, x: 500, y: 500 }];
    run(sim, 10, { grabs });
    expect(sim.step({ grabs, remove: [1, 1, 77] })).toMatchObject([{ type: 'removed', id: 1 }]);
    expect([...run(sim, 10, { grabs }), ...run(sim, 10, RESCALE)]).toEqual([]);
    expect(all(sim, 'prop')).toHaveLength(1);
  });

  test('a joint alone lets its bodies collide again', () => {
    const weld = { id: 9, type: 'weld', a: 1, b: 2, anchorA: ORIGIN, anchorB: { x: -20, y: 0 } };
    const sim = playBodies([crate(500, 500), crate(520, 500)], { joints: [weld] });
    run(sim, 60);
    expect(sim.step({ remove: [9] })).toMatchObject([{ type: 'broke', joint: 9 }]);
    run(sim, 60);
    expect(apart(withId(sim, 1), withId(sim, 2))).toBeGreaterThan(39);
  });

  test('a wall opens the way for an enemy that was waiting', () => {
    const bodies = [
      { kind: 'player', x: 300, y: 100 },
      { kind: 'enemy', x: 700, y: 100 },
      slab(500, 2000, 20, 4000),
    ];
    const sim = playBodies(bodies);
    run(sim, 120);
    run(sim, 300, (tick) => ({ remove: tick ? [] : [3] }));
    expect(player(sim).hp).toBeLessThan(100);
  });
});

test('every new field survives saving, and wrong ones are refused by their place', () => {
  const traits = {
    tags: ['a'],
    data: { id: 1, deep: { list: [null, 'é', 0.5] } },
    gravityScale: 0,
    ignores: ['b'],
    image: 'face',
  };
  const body = lift(
    1,
    1,
    { points: [ORIGIN], speed: 1, pause: 2, loop: true },
    { ...traits, acts: 'hazard', upright: true },
  );
  const scene = sceneWith([body], {
    data: { par: 3 },
    edges: { top: 'open' },
    images: { face: 'data:image/png;base64,AA' },
  });
  expect(parseScene(JSON.parse(stringifyScene(scene)))).toEqual(scene);
  expect(scene.bodies[0]).toMatchObject(body);
  const playing = (more) => () => new Simulation({ ...scene, bodies: [{ ...scene.bodies[0], ...more }] });
  expect(playing({ data: { a: [NaN] } })).toThrow('bodies[0].data.a: must be plain JSON');
  expect(playing({ data: { damage: '5' } })).toThrow(
    'bodies[0].data.damage: for a hazard it must be a number',
  );
  expect(playing({ image: 'toString' })).toThrow('bodies[0].image: the scene');
  expect(playing({ acts: 'coin' })).toThrow('bodies[0].acts: must be "pickup" or');
});
