import { describe, expect, test } from 'vitest';
import { createContactEvents, createUnits, restoreWorld, saveWorld } from '../../src/physics/index.js';
import { crate, first, ofType, playBodies, player, RIGHT, run, slab } from '../support/play.js';
import { playground } from '../support/rough-ground.js';

const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);
const top = (path) => Math.min(...path.map(({ y }) => y));
const hopping = (tick) => ({ move: 1, jump: tick % 27 < 25 });
const lineOf = (corners) => ({
  type: 'static',
  x: 0,
  y: 0,
  shape: { type: 'line', points: corners.map(([x, y]) => ({ x, y })) },
});
// prettier-ignore
const FLAT = [[-3000, 0], [3000, 0]];
// prettier-ignore
const HILL = [[0, 1000], [400, 1000], [600, 900], [700, 900], [900, 1000], [2000, 1000]];

describe.each([
  { shape: 22, substeps: 1 },
  { shape: 22, substeps: 4 },
  { shape: [16, 22], substeps: 1 },
  { shape: [16, 22], substeps: 4 },
])('shape $shape with $substeps substeps', (setup) => {
  test.each([57, 62, 75])('finds no foothold where the pieces of a face of %i degrees join', (degrees) => {
    const game = playground({ ...setup, x: 0, y: -22 });
    game.ground(FLAT);
    game.ground(Array.from({ length: 30 }, (_, at) => [60 + (32 * at) / tan(degrees), -32 * at]));
    game.run(10);
    expect(-22 - top(game.run(200, hopping))).toBeCloseTo(210, -1);
    expect(game.run(100, { move: 1 }).at(-1)).toMatchObject({ y: expect.closeTo(-22, -0.5), grounded: true });
  });

  test('jumps its height along a wall of blocks', () => {
    const game = playground({ ...setup, x: 0, y: -22, scale: 64 });
    game.ground(FLAT);
    for (let at = 0; at < 12; at++) game.add('static', 66, -16 - 32 * at, [16, 16]);
    game.run(30, { move: 1 });
    expect(-22 - top(game.run(60, { move: 1, jump: true }))).toBeCloseTo(210, -1);
  });

  test.each([300, 305, 310])('lands on a loose crate from %i px without sinking in', (height) => {
    const game = playground({ ...setup, x: 0, y: -62 - height });
    game.ground(FLAT);
    game.add('dynamic', 0, -20, [100, 20]);
    expect(Math.max(...game.run(60).map(({ y }) => y))).toBeLessThan(-61);
    expect(game.body.isBullet()).toBe(false);
  });

  test('meets a hill once as it runs over it', () => {
    const game = playground({ ...setup, x: 300, y: 970 });
    game.ground(HILL, 'line');
    const events = createContactEvents(game.world, createUnits());
    game.run(200, { move: 1 });
    expect(events.take().map(({ type }) => type)).toEqual(['collided']);
  });
});

test.each([false, true])('a falling body whose bullet flag is %s keeps it, also through a rewind', (flag) => {
  const { body, hero, world, run } = playground({ x: 0, y: 0 });
  body.setBullet(flag);
  run(30);
  hero.update({}, 1 / 60);
  const saved = saveWorld(world);
  run(1);
  expect(body.isBullet()).toBe(flag);
  restoreWorld(world, saved);
  hero.destroy();
  expect(body.isBullet()).toBe(flag);
});

describe.each([1, 4])('with %i substeps', (substeps) => {
  const hazard = { acts: 'hazard', data: { damage: 10 } };

  test('a hill that is a hazard hurts once', () => {
    const bodies = [
      { kind: 'player', x: 300, y: 970 },
      { ...lineOf(HILL), ...hazard },
    ];
    const sim = playBodies(bodies, { gravity: 1800, substeps });
    run(sim, 200, { move: RIGHT });
    expect(player(sim).hp).toBe(90);
  });

  test('seen from above, leaning on a hazard hurts once, and coming back hurts again', () => {
    const sim = playBodies([{ kind: 'player', x: 300, y: 300 }, slab(400, 300, 40, 200, hazard)], {
      substeps,
    });
    run(sim, 60, { move: RIGHT });
    expect(player(sim).hp).toBe(90);
    run(sim, 2, { move: { x: -1, y: 0 } });
    run(sim, 30, { move: RIGHT });
    expect(player(sim).hp).toBe(80);
  });

  test.each([{ settings: { pixelsPerMeter: 32 } }, { settings: { substeps: 2 } }])(
    '%j reports no old touch',
    (change) => {
      const bodies = [
        { kind: 'player', name: 'hero', x: 100, y: 230 },
        crate(300, 236, { name: 'low' }),
        crate(300, 196),
      ];
      const sim = playBodies(bodies, {
        gravity: 1800,
        substeps,
        tiles: { rows: ['.', '.', '.', '.', '9#'] },
      });
      expect(ofType(run(sim, 90), 'collided')).toHaveLength(3);
      expect(ofType([...sim.step(change), ...run(sim, 30)], 'collided')).toEqual([]);
    },
  );

  test.each([50, 54])('an enemy walks down a slope of %i degrees', (degrees) => {
    const crest = 1000 - 100 * tan(degrees);
    // prettier-ignore
    const ground = lineOf([[0, 1000], [500, 1000], [600, crest], [900, crest]]);
    const bodies = [{ kind: 'player', x: 300, y: 978 }, { kind: 'enemy', x: 700, y: crest - 22 }, ground];
    const sim = playBodies(bodies, { gravity: 1800, substeps });
    run(sim, 330);
    expect(first(sim, 'enemy').x).toBeLessThan(361);
  });
});
