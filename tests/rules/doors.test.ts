import { expect, test } from 'vitest';
import { createRandom } from '../../src/math/random.js';
import { apart, crate, first, playBodies, player, run, slab } from '../support/play.js';

const hero = (x, y) => ({ kind: 'player', x, y });
const enemy = (x, y) => ({ kind: 'enemy', x, y });
const bounds = { x: 0, y: 0, width: 1200, height: 1200 };

test.each([
  [40, 22, 0],
  [22, 70, 0],
  [120, 10, 0],
  [60, 22, 1800],
])('an enemy of radius %i bites a player of %i at gravity %i, and does not shove', (radius, own, gravity) => {
  const bodies = [hero(300, 1000 - own), enemy(700, 1000 - radius), slab(600, 1051, 1200, 100)];
  const sim = playBodies(bodies, { bounds, gravity, enemy: { radius }, player: { radius: own } });
  run(sim, 600);
  expect(player(sim).hp).toBeLessThan(90);
  expect(Math.abs(player(sim).x - 300)).toBeLessThan(2);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'an enemy takes the door that it fits (seed %i)',
  (seed) => {
    const random = createRandom(seed);
    const radius = [12, 22, 30, 45][seed % 4];
    const narrow = 2 * radius * (0.8 + 0.2 * random());
    const wide = 2 * radius * (1.05 + 0.1 * random());
    const [x, y, far, thickness] = [
      550 + 99 * random(),
      250 + 99 * random(),
      700 + 99 * random(),
      4 + 80 * random(),
    ];
    const wall = (top, bottom) => slab(x, (top + bottom) / 2, thickness, bottom - top);
    const walls = [wall(0, y - narrow / 2), wall(y + narrow / 2, far), wall(far + wide, 1200)];
    const sim = playBodies([hero(300, y), enemy(900, y), ...walls], {
      bounds,
      peaceful: true,
      enemy: { radius, speed: 150 },
    });
    run(sim, 1000);
    expect(apart(first(sim, 'enemy'), player(sim))).toBeLessThan(90);
  },
);

test.each([16, 64])('a wide enemy passes a door of one %i px tile for a door of two', (size) => {
  const rows = ['11#', '#4.#4.#', '#9.#', '#4.#4.#', '#4.#4.#', '#9.#', '#9.#', '#4.#4.#', '11#'];
  const sim = playBodies([hero(1.4 * size, 1.4 * size), enemy(8.75 * size, 2.5 * size)], {
    peaceful: true,
    tiles: { size, rows },
    player: { radius: size / 3 },
    enemy: { radius: 0.9 * size, speed: 2 * size, rangeX: size, rangeY: size },
  });
  run(sim, 700);
  expect(apart(first(sim, 'enemy'), player(sim))).toBeLessThan(1.5 * size);
});

const block = (letter) => ({ tiles: { rows: ['.', '.', ...Array(5).fill(`..5${letter}`)] } });
test.each([
  ['wall', [], block('#')],
  ['grove', [], block('T')],
  ['pair of fixed bodies', [slab(208, 288, 160, 320), slab(368, 288, 160, 320)], {}],
])('the player and a spawner come out of a %s', (_, fixed, more) => {
  const spawners = [{ id: 9, x: 288, y: 380, every: 0.1, limit: 1 }];
  const sim = playBodies([hero(288, 200), ...fixed], { ...more, spawners, enemy: { speed: 0 } });
  run(sim, 20);
  expect(player(sim).y).toBeLessThan(128 - 21);
  expect(player(sim).y).toBeGreaterThan(128 - 40);
  expect(first(sim, 'enemy').y).toBeGreaterThan(448 + 21);
});

test('in side view a player put low in the floor comes out on top of it', () => {
  const sim = playBodies([hero(600, 1090), slab(600, 1050, 1200, 100)], { bounds, gravity: 1800 });
  run(sim, 60);
  expect(player(sim).y).toBeCloseTo(978, 0);
});

test('a heavy crate cannot press the player into a grove', () => {
  const heavy = crate(20, 288, { shape: { type: 'box', width: 40, height: 80 }, density: 1000 });
  const sim = playBodies([hero(100, 288), heavy], block('T'));
  for (let tick = 0; tick < 90; tick++) {
    sim.step({ grabs: [{ id: 1, x: 20 + 3 * tick, y: 288, entity: 2 }] });
    const { x, y } = player(sim);
    expect(x > 128.01 && x < 448 && y > 128 && y < 448).toBe(false);
  }
});

test('an outline keeps its place when only its origin is off the map', () => {
  const points = [500, 600, 600].map((x, at) => ({ x, y: at < 2 ? 300 : 380 }));
  const sim = playBodies([{ x: -300, y: 0, shape: { type: 'polygon', points } }]);
  expect(first(sim, 'prop').x).toBeCloseTo(-300 + 1700 / 3, 1);
});
