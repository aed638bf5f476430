import { describe, expect, test } from 'vitest';
import { ball, crate, first, ofType, playBodies, player, RIGHT, run, slab } from '../support/play.js';

const GO = { move: RIGHT };
const UP = { move: { x: 0, y: -1 } };
const DOWN = { move: { x: 0, y: 1 } };
const FLOOR = slab(750, 1050, 1500, 100);
/** The player stands at y = 978, and the floor ends at x = 1500. */
const side = (bodies, more) =>
  playBodies([{ kind: 'player', x: 200, y: 978 }, ...bodies, FLOOR], { gravity: 1800, ...more });
const above = (bodies, more) => playBodies([{ kind: 'player', x: 200, y: 978 }, ...bodies], more);
const told = (events, name) => ofType(events, 'custom').filter((event) => event.name === name);

describe.each([
  ['from the side, a sensor', side, true],
  ['from the side, a solid', side, false],
  ['from above, a sensor', above, true],
  ['from above, a solid', above, false],
])('%s', (_, play, sensor) => {
  const thing = (acts, x, data) => slab(x, 960, 20, 80, { acts, sensor, data });

  test('pickup goes when the player touches it, and scores its value', () => {
    const sim = play([
      thing('pickup', 300),
      thing('pickup', 400, { value: 10 }),
      thing('pickup', 100),
      ball(60, 978, { vx: 200 }),
    ]);
    const events = run(sim, 90, GO);
    expect([sim.score, sim.find('pickup').length, told(events, 'pickup').length]).toEqual([11, 1, 2]);
  });

  test('hazard hurts once for each touch, and with no damage given it kills', () => {
    const sim = play([thing('hazard', 300, { damage: 30 }), thing('hazard', 100)]);
    run(sim, 25, GO);
    run(sim, 60);
    expect([player(sim).hp, sim.outcome]).toEqual([70, undefined]);
    run(sim, 90, { move: { x: -1, y: 0 } });
    expect([player(sim).hp, sim.outcome]).toEqual([0, 'lost']);
  });

  test('hazard kills an enemy that walks into it', () => {
    const sim = play([
      crate(500, 980, { acts: 'hazard', sensor, type: 'kinematic' }),
      { kind: 'enemy', x: 600, y: 978 },
    ]);
    expect(ofType(run(sim, 90), 'died')).toMatchObject([{ id: 3 }]);
  });

  test('checkpoint takes the player back after a death, with full health', () => {
    const sim = play([thing('checkpoint', 150), thing('hazard', 400, { damage: 60 }), thing('hazard', 400)]);
    run(sim, 20, { move: { x: -1, y: 0 } });
    let events = [];
    while (!events.some(({ type }) => type === 'died') && sim.tick < 200) events = sim.step(GO);
    expect([sim.outcome, player(sim).hp, ofType(events, 'ended')]).toEqual([undefined, 100, []]);
    expect(player(sim).x).toBeCloseTo(sensor ? 150 : 182, -0.7);
  });

  test('goal is won by the player, or only by what it names', () => {
    const sim = play([thing('goal', 300)]);
    expect(ofType(run(sim, 60, GO), 'ended')).toMatchObject([{ outcome: 'won' }]);
    const pitch = play([thing('goal', 300, { by: 'Ball' }), ball(700, 980, { tags: ['ball'] })]);
    run(pitch, 60, GO);
    expect(pitch.outcome).toBeUndefined();
    pitch.step({ place: [{ entity: 1, x: 100, y: 978 }], launch: [{ entity: 3, vx: -1200, vy: 0 }] });
    run(pitch, 60);
    expect(pitch.outcome).toBe('won');
  });

  test('key opens the doors that have the same key, and no others', () => {
    const door = (x, key) => slab(x, 900, 20, 400, { acts: 'door', data: { key } });
    const sim = play([
      thing('key', 300, { key: 'red' }),
      door(400, 'red'),
      door(500, 'red'),
      door(600, 'blue'),
    ]);
    run(sim, 240, GO);
    expect(sim.find('door')).toMatchObject([{ data: { key: 'blue' } }]);
    expect(player(sim).x).toBeCloseTo(568, -0.3);
  });
});

test('a door opens when its key falls on a player who leans on it', () => {
  const sim = side([slab(300, 900, 20, 200, { acts: 'door' }), ball(268, 100, { acts: 'key' })]);
  run(sim, 40, GO);
  expect(sim.find('door')).toHaveLength(1);
  run(sim, 40, GO);
  expect(sim.find('door')).toEqual([]);
});

test('after a fall the player returns to the last checkpoint, or with none to its start', () => {
  const flag = (x) => slab(x, 995, 20, 10, { acts: 'checkpoint', sensor: true });
  for (const [flags, x] of [
    [[flag(600), flag(1200)], 1200],
    [[], 200],
  ]) {
    const sim = side(flags);
    while (!ofType(sim.step(GO), 'fell').length && sim.tick < 600);
    run(sim, 30);
    expect([player(sim), sim.outcome]).toMatchObject([
      { x: expect.closeTo(x), y: expect.closeTo(978, -0.3) },
      undefined,
    ]);
  }
});

describe.each([true, false])('a spring, with sensor %s,', (sensor) => {
  const spring = (more) => slab(200, 995, 80, 10, { acts: 'spring', sensor, data: { speed: 1200 }, ...more });
  const top = (sim, kind) => Math.min(...Array.from({ length: 100 }, () => (sim.step(), first(sim, kind).y)));

  test.each(['player', 'prop'])('throws a %s as high as its speed says', (kind) => {
    const sim = playBodies([kind === 'prop' ? ball(200, 900) : { kind, x: 200, y: 900 }, spring(), FLOOR], {
      gravity: 1800,
    });
    expect(970 - top(sim, kind)).toBeCloseTo(1200 ** 2 / 2 / 1800, -1.7);
  });

  test('throws along its own up direction, also from above', () => {
    const sim = above([spring({ x: 300, y: 978, angle: -Math.PI / 2 })]);
    while (!told(sim.step(GO), 'spring').length && sim.tick < 60);
    expect(player(sim)).toMatchObject({ vx: expect.closeTo(-1200) });
    run(sim, 5, GO);
    expect(player(sim).vx).toBeLessThan(-800);
  });
});

describe.each([1, 4])('a ladder, at %i substeps,', (substeps) => {
  const climbing = (...more) => side([slab(200, 750, 40, 500, { acts: 'ladder' }), ...more], { substeps });

  test('is climbed up and down, and holds a player who lets go of the keys', () => {
    const sim = climbing();
    run(sim, 5);
    run(sim, 60, UP);
    const { y } = player(sim);
    expect(978 - y).toBeCloseTo(180, -1);
    run(sim, 60);
    expect(player(sim).y).toBeCloseTo(y, 0);
    run(sim, 90, DOWN);
    run(sim, 30, { jump: true });
    expect(978 - player(sim).y).toBeCloseTo(210, -1);
  });

  test('is left by a jump, or by walking off it', () => {
    for (const [input, rise] of [
      [{ jump: true }, 210],
      [GO, 0],
    ]) {
      const sim = climbing();
      run(sim, 60, UP);
      const { y } = player(sim);
      const ys = Array.from({ length: 120 }, () => (sim.step(input), player(sim).y));
      expect(y - Math.min(...ys)).toBeCloseTo(rise, -1.5);
      expect(ys.at(-1)).toBeCloseTo(978, -0.3);
    }
  });

  test('leads on to a platform at its top, and down through it', () => {
    const sim = climbing(slab(300, 508, 400, 16, { type: 'platform' }));
    run(sim, 240, UP);
    run(sim, 30, GO);
    expect(player(sim)).toMatchObject({
      x: expect.closeTo(320, -1),
      y: expect.closeTo(478, -0.5),
      grounded: true,
    });
    run(sim, 30, { move: { x: -1, y: 0 } });
    run(sim, 60, DOWN);
    run(sim, 60);
    expect(player(sim).y).toBeGreaterThan(600);
    expect(player(sim).y).toBeLessThan(700);
  });
});

describe.each(['breakable', 'target'])('a %s', (acts) => {
  const mass = Math.PI * (20 / 30) ** 2;
  const block = (y, more) =>
    slab(500, y, 20, 80, { acts, bounce: 0, data: { strength: 500 * mass, value: 5 }, ...more });

  test.each([
    [480, 0],
    [520, 5],
  ])('that is hit at %i px/s scores %i', (vx, score) => {
    const sim = playBodies([block(500), ball(400, 500, { vx, bounce: 0 })], { floorFriction: 0 });
    run(sim, 30);
    expect([sim.score, sim.find(acts).length]).toEqual([score, score ? 0 : 1]);
    expect(sim.outcome).toBe(score && acts === 'target' ? 'won' : undefined);
  });

  test('breaks under a bullet', () => {
    const sim = above([block(978, { data: { strength: 300 } })]);
    run(sim, 30, { fire: true, aim: { x: 900, y: 978 } });
    expect(sim.score).toBe(1);
  });
});

test('the game is won only when the last target has gone, also by falling off the map', () => {
  const sim = side([
    crate(600, 980, { acts: 'target' }),
    crate(1700, 900, { acts: 'target' }),
    crate(900, 980, { acts: 'target' }),
  ]);
  run(sim, 10, (tick) => ({ remove: tick ? [] : [2, 4] }));
  expect(sim.outcome).toBeUndefined();
  run(sim, 150);
  expect(sim.outcome).toBe('won');
});
