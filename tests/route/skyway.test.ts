// That the search wins the whole level is tested with the other built-in games.
import { expect, test } from 'vitest';
import { skyway } from '../../scripts/scenes/skyway.js';
import { findRoute } from '../../src/index.js';
import { writeRow } from '../../src/scene/tiles.js';
import { Simulation } from '../../src/rules/simulation.js';

const scene = skyway();

/** Only the columns of one lesson, which keeps the searches short. The player starts on the tile `start`. */
function lesson(left, right, [column, row]) {
  const { cells, columns, rows } = new Simulation(scene).world.physics.terrain.grid;
  const keep = (y) =>
    cells.slice(y * columns, (y + 1) * columns).map((cell, x) => (x >= left && x < right ? cell : 0));
  const bodies = scene.bodies.flatMap((body) => {
    if (body.kind === 'player') return { ...body, x: 64 * column + 32, y: 64 * row - 22 };
    return body.x > 64 * left && body.x < 64 * right && body.acts !== 'pickup' ? body : [];
  });
  return {
    ...scene,
    bodies,
    tiles: { size: 64, rows: Array.from({ length: rows }, (_, y) => writeRow(keep(y))) },
  };
}

const lacking = (move, off) => (level) => ({ ...level, player: { ...level.player, [move]: off } });
const noSwitch = (level) => ({ ...level, bodies: level.bodies.filter(({ acts }) => acts !== 'switch') });

test.each([
  ['an air jump', lesson(8, 30, [12, 22]), 'tower', lacking('airJumps', 0)],
  ['a wall jump', lesson(33, 39, [35, 16]), 'gap', lacking('wallJump', false)],
  ['a dash', lesson(41, 59, [42, 8]), 'meadow', lacking('dash', undefined)],
  ['a stomp', lesson(70, 79, [70, 11]), { x: 72.9 * 64, y: 13.5 * 64 }, lacking('stomp', false)],
  ['the switch', lesson(70, 84, [77, 11]), 'exit', noSwitch],
])('Skyway needs %s', (_, level, to, takeAway) => {
  const { summary, ticks } = findRoute(level, { to, budget: 20_000 });
  expect(summary).toMatch(/^Found a way/);
  expect(findRoute(takeAway(level), { to, budget: 3000 + ticks }).summary).toMatch(/^Found no way/);
});

test('the gap can be crossed with loose timing', () => {
  const sim = new Simulation(lesson(37, 59, [40, 8]));
  const start = sim.save();
  const player = () => sim.find('player')[0];
  const run = (ticks, keys) =>
    Array.from({ length: ticks }, () => sim.step({ move: { x: 1, y: 0 }, ...keys }));
  // Pixels before the edge, and ticks to the second jump and then to the dash.
  for (const [early, second, dash] of [
    [50, 18, 18],
    [50, 40, 35],
    [0, 15, 35],
    [0, 42, 15],
  ]) {
    sim.restore(start);
    while (player().x < 43 * 64 - early) run(1);
    run(second, { jump: true });
    run(3);
    run(dash, { jump: true });
    run(3, { dash: true });
    while (!player().grounded && player().y < 8 * 64) run(1);
    expect(player().grounded && player().x > 51 * 64, `${early} ${second} ${dash}`).toBe(true);
  }
});
