import { expect, test } from 'vitest';
import {
  apart,
  ball,
  crate,
  first,
  ofType,
  playBodies,
  playMap,
  run,
  slab,
  speedOf,
} from '../support/play.js';

const holding = (x, y) => ({ grabs: [{ id: 1, x, y }] });

test.each([
  [6, 0, 0],
  [40, 0, 0],
  [6, 900, 0],
  [6, 0, 17],
  [40, 900, 17],
])(
  'after %i ticks at 1,500 px/s under gravity %i, held %i px off centre, it leaves within 10%%',
  (ticks, gravity, offset) => {
    const sim = playBodies([crate(500, 500)], { gravity });
    run(sim, ticks, (tick) => holding(500 + offset + 25 * tick, 500 + offset));
    const events = sim.step();
    expect(Math.abs(first(sim, 'prop').vx - 1500)).toBeLessThan(150);
    expect(ofType(events, 'flung')).toMatchObject([{ id: 1, speed: expect.closeTo(1500, 3) }]);
  },
);

test('let go after 0.3 s at rest, it leaves at under 10 px/s', () => {
  const sim = playBodies([crate(500, 500)]);
  run(sim, 20 + 18, (tick) => holding(515 + 25 * Math.min(tick, 19), 515));
  sim.step();
  expect(speedOf(first(sim, 'prop'))).toBeLessThan(10);
});

test('light and heavy bodies follow equally well, also after a long rest', () => {
  const [light, heavy] = [0.01, 500].map((density) => {
    const sim = playBodies([ball(500, 500, { density })]);
    run(sim, 200, holding(500, 500));
    run(sim, 10, (tick) => holding(500 + 10 * tick, 500));
    return first(sim, 'prop').x;
  });
  expect(light).toBeCloseTo(heavy, 6);
  expect(light).toBeGreaterThan(580);
});

test('it hangs from the grabbed point', () => {
  const sim = playBodies([ball(500, 500)], { gravity: 900 });
  run(sim, 600, holding(515, 500));
  expect(apart(first(sim, 'prop'), { x: 515, y: 515 })).toBeLessThan(1);
});

test('it cannot be pulled through a wall', async () => {
  const sim = await playMap(['.B#....']);
  run(sim, 200, (tick) => holding(96 + 100 * tick, 32));
  expect(first(sim, 'prop').x).toBeLessThan(128 - 19);
});

test.each([ball, crate])('at top speed it does not pass a thin wall', (make) => {
  const sim = playBodies([make(500, 500), slab(1500, 2000, 1, 4000)]);
  run(sim, 5, (tick) => holding(500 + 200 * tick, 500));
  sim.step();
  expect(first(sim, 'prop').vx).toBeCloseTo(3600, 3);
  run(sim, 120);
  expect(first(sim, 'prop').x).toBeLessThan(1500);
});

test('each pointer holds its own body, and one that missed picks nothing up', () => {
  const sim = playBodies([ball(500, 500), ball(700, 500), ball(900, 600)]);
  run(sim, 60, (tick) => ({
    grabs: [500, 700, 900].map((x, id) => ({ id, x, y: 500 + (id ? 3 : -3) * Math.min(tick, 40) })),
  }));
  expect(sim.entities().map(({ y }) => Math.round(y))).toEqual([380, 620, 600]);
});

test('a held enemy can be killed, and the drag ends cleanly', async () => {
  const sim = await playMap(['P...E.O']);
  const events = run(sim, 90, { ...holding(288, 32), fire: true, aim: { x: 288, y: 32 } });
  expect(ofType(events, 'died')).toHaveLength(1);
  expect(ofType([...events, ...run(sim, 5)], 'flung')).toEqual([]);
});

test('seen from above, props slow down and stop', () => {
  const sim = playBodies([ball(500, 500, { vx: 600 })]);
  run(sim, 60);
  expect(first(sim, 'prop').vx).toBeCloseTo(600 / (1 + 1.6 / 60) ** 60, 6);
  run(sim, 400);
  expect(speedOf(first(sim, 'prop'))).toBe(0);
});
