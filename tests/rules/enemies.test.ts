import { expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import {
  all,
  apart,
  builtIn,
  first,
  ofType,
  playBodies,
  player,
  RIGHT,
  run,
  slab,
  speedOf,
} from '../support/play.js';

const HERO = { kind: 'player', x: 2000, y: 2000 };
const enemyAt = (dx, dy) => ({ kind: 'enemy', x: 2000 + dx, y: 2000 + dy });

test('heads straight for the player at 90 px/s, facing it', () => {
  const sim = playBodies([HERO, enemyAt(300, 400), enemyAt(-500, 0)]);
  run(sim, 60);
  expect(all(sim, 'enemy')).toMatchObject([
    { x: expect.closeTo(2300 - 54, 6), y: expect.closeTo(2400 - 72, 6), facing: 'left' },
    { x: expect.closeTo(1590, 6), facing: 'right' },
  ]);
});

test.each([
  [400, 0, 'x', 150],
  [0, 400, 'y', 70],
])('stops as soon as both distances are under their range', (dx, dy, axis, range) => {
  const sim = playBodies([HERO, enemyAt(dx, dy)], { enemy: { rangeX: 150, rangeY: 70 } });
  run(sim, 300);
  const enemy = first(sim, 'enemy');
  expect(enemy[axis] - 2000).toBeLessThan(range);
  expect(enemy[axis] - 2000).toBeGreaterThan(range - 1.6);
  expect(speedOf(enemy)).toBe(0);
});

test.each([
  [false, 80],
  [true, 100],
])('two in range take 5 hp a second each; peaceful: %s', (peaceful, hp) => {
  const sim = playBodies([HERO, enemyAt(59, 59), enemyAt(-50, 0)], { peaceful });
  run(sim, 120);
  expect(player(sim).hp).toBeCloseTo(hp, 6);
});

test('never bites through a wall', () => {
  const sim = playBodies([HERO, enemyAt(52, 0), slab(2026, 2000, 4, 4000)]);
  run(sim, 120);
  expect(player(sim).hp).toBe(100);
});

test.each([
  ['a ring', (at) => enemyAt((300 + 9 * at) * Math.cos(at), (300 + 9 * at) * Math.sin(at))],
  ['one side', (at) => enemyAt(150 + 50 * (at % 6), 50 * Math.floor(at / 6) - 100)],
  ['one spot', () => enemyAt(300, 0)],
])('30 from %s keep apart, come to rest, and move a standing player under 5 px in 10 s', (_, place) => {
  const sim = playBodies([HERO, ...Array.from({ length: 30 }, (_, at) => place(at))], { peaceful: true });
  run(sim, 600);
  expect(apart(player(sim), HERO)).toBeLessThan(5);
  run(sim, 600);
  const enemies = all(sim, 'enemy');
  expect(
    Math.min(...enemies.flatMap((a, at) => enemies.slice(at + 1).map((b) => apart(a, b)))),
  ).toBeGreaterThan(44);
  // They crowd round: in single file the last would be over 1,300 px away.
  expect(Math.max(...enemies.map((enemy) => apart(enemy, HERO)))).toBeLessThan(400);
  expect(enemies.filter((enemy) => speedOf(enemy) > 20).length).toBeLessThan(3);
});

test('a flung enemy flies, slows, and chases again', () => {
  const sim = playBodies([HERO, enemyAt(200, 0)]);
  run(sim, 8, (tick) => ({ grabs: [{ id: 1, x: 2200 + 25 * tick, y: 2000 }] }));
  sim.step();
  expect(first(sim, 'enemy').vx).toBeGreaterThan(1350);
  run(sim, 20);
  expect(first(sim, 'enemy').vx).toBeGreaterThan(100);
  expect(first(sim, 'enemy').vx).toBeLessThan(800);
  run(sim, 90);
  expect(first(sim, 'enemy').vx).toBeCloseTo(-90, 3);
});

test('a spawner keeps its pace up to its limit', () => {
  const sim = playBodies([HERO], { spawners: [{ id: 2, x: 100, y: 100, every: 0.5, limit: 3 }] });
  expect(ofType(run(sim, 60), 'spawned')).toHaveLength(2);
  run(sim, 300);
  expect(all(sim, 'enemy')).toHaveLength(3);
});

test('the arena leaves a newcomer alone until they move, and then enemies keep coming', async () => {
  const sim = new Simulation(await builtIn('arena.json'));
  expect(run(sim, 3600)).toEqual([]);
  sim.step({ move: RIGHT });
  const events = run(sim, 900);
  expect(ofType(events, 'spawned').length).toBeGreaterThan(5);
  expect(player(sim).hp).toBeLessThan(100);
});
