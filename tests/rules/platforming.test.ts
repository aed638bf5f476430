import { describe, expect, test } from 'vitest';
import { first, ofType, playBodies, player, RIGHT, run, slab } from '../support/play.js';

const LEFT = { x: -1, y: 0 };
/** Its top is at y = 1000, and it ends at x = 2000. */
const FLOOR = slab(1000, 1050, 2000, 100);
const STANDING = 1000 - 22;

function play(x, y, bodies = [FLOOR], settings = {}) {
  const sim = playBodies([{ kind: 'player', x, y }, ...bodies], { gravity: 1800, ...settings });
  run(sim, 20);
  return sim;
}

const track = (sim, ticks, input) =>
  Array.from(
    { length: ticks },
    (_, tick) => (sim.step(typeof input === 'function' ? input(tick) : input), player(sim)),
  );
const rise = (path) => STANDING - Math.min(...path.map(({ y }) => y));
const jumps = (events) => ofType(events, 'jumped').length;

describe('jumps', () => {
  test('a held key gives one jump of the set height', () => {
    const sim = play(500, STANDING);
    expect(rise(track(sim, 40, { jump: true }))).toBeCloseTo(210, -0.5);
    expect(jumps(run(sim, 100, { jump: true }))).toBe(0);
  });

  test('a longer press goes higher', () => {
    const [tap, short, long] = [1, 6, 14].map((held) =>
      rise(track(play(500, STANDING), 60, (tick) => ({ jump: tick < held }))),
    );
    expect(tap).toBeLessThan(64);
    expect(short).toBeGreaterThan(tap + 30);
    expect(long).toBeGreaterThan(short + 30);
  });

  test('there is no second jump in the air', () => {
    expect(jumps(run(play(500, STANDING), 20, (tick) => ({ jump: tick % 2 === 0 })))).toBe(1);
  });

  test.each([
    [3, 1],
    [14, 0],
  ])('a press %i ticks past a ledge gives %i jumps', (late, count) => {
    const sim = play(1900, STANDING);
    run(sim, 25 + late, { move: RIGHT });
    expect(jumps(run(sim, 5, { move: RIGHT, jump: true }))).toBe(count);
  });

  // A fall of 400 px takes 40 ticks, of which 20 have passed.
  test.each([
    [4, 1],
    [12, 0],
  ])('a press %i ticks before landing gives %i jumps', (early, count) => {
    expect(jumps(run(play(500, STANDING - 400), 40, (tick) => ({ jump: tick >= 20 - early })))).toBe(count);
  });

  test('pushing at a wall does not slow a fall or allow a jump', () => {
    const sim = play(500, 100, [slab(572, 1000, 100, 2000)]);
    expect(jumps(run(sim, 30, (tick) => ({ move: RIGHT, jump: tick % 2 === 0 })))).toBe(0);
    expect(player(sim).vy).toBeCloseTo((1800 * 50) / 60, 0);
  });

  test('falling off the map leads back to the start', () => {
    const sim = play(1900, STANDING);
    run(sim, 40, { move: RIGHT });
    expect(ofType(run(sim, 160), 'returned')).toHaveLength(1);
    expect(player(sim).x).toBeCloseTo(1900);
    expect(player(sim).y).toBeCloseTo(STANDING, -0.3);
  });
});

/** Rises from (1000, 1000) over 400 px, and is level from there. */
function hill(slope) {
  const points = [
    [0, 0],
    [400, -400 * slope],
    [900, -400 * slope],
    [900, 0],
  ].map(([x, y]) => ({ x, y }));
  return { type: 'static', x: 1000, y: 1000, shape: { type: 'polygon', points } };
}

describe.each([0.5, 1])('a slope of %f', (slope) => {
  const secant = Math.hypot(1, slope);
  const restingAt = (x) => 1000 - (x - 1000) * slope - 22 * secant;
  const onSlope = ({ x }) => x > 1020 && x < 1360;
  const gap = (path) => Math.max(...path.filter(onSlope).map(({ x, y }) => Math.abs(y - restingAt(x))));

  test('holds a player who stands', () => {
    const sim = play(1200, restingAt(1200), [FLOOR, hill(slope)]);
    const { x } = player(sim);
    run(sim, 300);
    expect(player(sim).x).toBeCloseTo(x, 0);
  });

  test('is climbed at running speed, with no hop at the top', () => {
    const path = track(play(900, STANDING, [FLOOR, hill(slope)]), 50 + 100 * secant, { move: RIGHT });
    expect(path.at(-1).x).toBeGreaterThan(1480);
    expect(gap(path)).toBeLessThan(2);
    expect(rise(path)).toBeLessThan(400 * slope + 4);
  });

  test('is run down without leaving it', () => {
    const path = track(play(1450, STANDING - 400 * slope, [FLOOR, hill(slope)]), 180, { move: LEFT });
    expect(gap(path)).toBeLessThan(3);
    expect(path.at(-1).y).toBeCloseTo(STANDING, -0.3);
  });

  test('is climbed by an enemy, up and down', () => {
    const [low, high] = [
      { x: 900, y: STANDING },
      { x: 1500, y: STANDING - 400 * slope },
    ];
    for (const [prey, start] of [
      [low, high],
      [high, low],
    ]) {
      const sim = play(prey.x, prey.y, [FLOOR, hill(slope), { kind: 'enemy', ...start }]);
      run(sim, 560);
      expect(player(sim).hp).toBeLessThan(100);
    }
  });
});

test('a slope of 63 degrees is too steep', () => {
  expect(rise(track(play(900, STANDING, [FLOOR, hill(2)]), 200, { move: RIGHT }))).toBeLessThan(15);
});

describe.each([
  ['body', [FLOOR, slab(500, 842, 400, 20, { type: 'platform' })], {}],
  ['tiles', [FLOOR], { tiles: { rows: [...new Array(13).fill(''), '5.6='] } }],
])('a one-way platform of %s', (_, bodies, settings) => {
  test('is passed from below, stood on, and dropped through', () => {
    const sim = play(512, STANDING, bodies, settings);
    run(sim, 90, { jump: true });
    expect(player(sim).y).toBeCloseTo(832 - 22, -0.3);
    run(sim, 3, { move: { x: 0, y: 1 } });
    run(sim, 60);
    expect(player(sim).y).toBeCloseTo(STANDING, -0.3);
  });

  test('catches a long fall, and can be run along', () => {
    const sim = play(400, 30, bodies, settings);
    run(sim, 60);
    run(sim, 60, { move: RIGHT });
    expect(player(sim).x).toBeCloseTo(640, 0);
    expect(player(sim).y).toBeCloseTo(832 - 22, -0.3);
  });
});

test('enemies walk towards the player and stop at a ledge, even in a queue', () => {
  const enemies = [1800, 1750, 1700, 1650].map((x) => ({ kind: 'enemy', x, y: STANDING }));
  const sim = play(2500, STANDING, [FLOOR, slab(2500, 1050, 200, 100), ...enemies]);
  expect(ofType(run(sim, 400), 'died')).toEqual([]);
  const { x, y, vx } = first(sim, 'enemy');
  expect(x).toBeGreaterThan(1960);
  expect(x).toBeLessThan(2000);
  expect([y - STANDING, vx].map((value) => Math.abs(value) < 1)).toEqual([true, true]);
});

describe.each([1, 4, 16])('with %i substeps', (substeps) => {
  const ORIGIN = { x: 0, y: 0 };
  const plank = (x, y, width, more = {}) => ({ shape: { type: 'box', width, height: 16 }, x, y, ...more });
  const hinge = (id, more) => ({ id, type: 'hinge', anchorB: ORIGIN, ...more });

  test('the player jumps out of a gap that is narrower than it', () => {
    const sim = play(1000, 760, [FLOOR, slab(930, 900, 100, 200), slab(1070, 900, 100, 200)], { substeps });
    const { y } = player(sim);
    expect(rise(track(sim, 40, { jump: true })) - (STANDING - y)).toBeCloseTo(210, -0.7);
  });

  test('the player crosses a hanging bridge', () => {
    const planks = Array.from({ length: 8 }, (_, at) => plank(525 + at * 50, 1008, 50, { density: 3 }));
    const joints = planks.map((_, at) =>
      hinge(100 + at, {
        ...(at && { a: at + 1 }),
        b: at + 2,
        anchorA: at ? { x: 25, y: 0 } : { x: 500, y: 1008 },
        anchorB: { x: -25, y: 0 },
      }),
    );
    joints.push(hinge(200, { b: 9, anchorA: { x: 900, y: 1008 }, anchorB: { x: 25, y: 0 } }));
    const sim = play(400, STANDING, [...planks, slab(250, 1050, 500, 100), slab(1150, 1050, 500, 100)], {
      substeps,
      joints,
    });
    const path = track(sim, 150, { move: RIGHT });
    expect(path.at(-1).x).toBeCloseTo(1000, -1.5);
    expect(rise(path)).toBeLessThan(5);
  });

  test('the player tips a seesaw, and stands still on it', () => {
    const joints = [hinge(100, { b: 2, anchorA: { x: 500, y: 930 } })];
    const sim = play(620, 890, [plank(500, 930, 400), FLOOR], { substeps, joints });
    run(sim, 120);
    const { x } = player(sim);
    run(sim, 120);
    expect(first(sim, 'prop').angle).toBeCloseTo(Math.asin(62 / 200), 1);
    expect(player(sim).x).toBeCloseTo(x, 0);
  });

  test('the player is carried round by a turning floor', () => {
    const joints = [hinge(100, { b: 2, anchorA: { x: 500, y: 500 }, motor: { speed: -0.3, power: 1e5 } })];
    const sim = play(650, 470, [plank(500, 500, 400, { density: 10 })], { substeps, joints });
    run(sim, 120);
    const { angle } = first(sim, 'prop');
    const { x, y } = player(sim);
    expect(angle).toBeCloseTo(-0.7, 1);
    // A round body that stays upright rolls along the floor by its radius for each radian.
    expect((x - 500) * Math.cos(angle) + (y - 500) * Math.sin(angle)).toBeCloseTo(150 + 22 * 0.7, -0.3);
  });

  test.each(['player', 'enemy'])('a fast ferry carries the %s', (kind) => {
    const motor = { speed: 400, power: 20000 };
    const joints = [
      { id: 3, type: 'slider', b: 2, anchorA: { x: 500, y: 500 }, anchorB: ORIGIN, axis: 0, motor },
    ];
    const sim = playBodies([{ kind, x: 500, y: 470 }, plank(500, 500, 300, { density: 20 })], {
      gravity: 1800,
      substeps,
      joints,
    });
    run(sim, 120);
    expect(first(sim, kind).vx).toBeCloseTo(400, 0);
    expect(first(sim, kind).y).toBeCloseTo(470, -0.3);
  });
});
