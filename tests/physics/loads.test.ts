import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { EngineWorld } from '../../src/physics/engine/world.js';
import { apart, ball, crate, playBodies, RIGHT, run, slab } from '../support/play.js';

const PIN = { x: 2000, y: 1200 };
const CENTER = { x: 0, y: 0 };
/** Its top is at y = 1,500. */
const FLOOR = slab(2000, 1550, 3000, 100);
const box = (x, y, width, height, more) => crate(x, y, { shape: { type: 'box', width, height }, ...more });

/** Links of a chain or a beam, level from the pin. */
function linked(type, count, width, height) {
  const bodies = Array.from({ length: count }, (_, at) =>
    box(PIN.x + width * (at + 0.5), PIN.y, width, height),
  );
  const joints = bodies.map((_, at) => ({
    id: 100 + at,
    type,
    a: at || undefined,
    b: at + 1,
    anchorA: at ? { x: width / 2, y: 0 } : PIN,
    anchorB: { x: -width / 2, y: 0 },
  }));
  return { bodies, joints };
}

/** Hinged links of 30 px, and a ball whose centre is `reach` from the pin. */
function wreckingBall({ count = 10, end = { density: 10 }, ...settings }) {
  const { bodies, joints } = linked('hinge', count, 30, 8);
  const reach = 30 * count + 20;
  joints.push({
    id: 200,
    type: 'hinge',
    a: count,
    b: count + 1,
    anchorA: { x: 15, y: 0 },
    anchorB: { x: -20, y: 0 },
  });
  const sim = playBodies([...bodies, ball(PIN.x + reach, PIN.y, end)], {
    gravity: 1200,
    joints,
    ...settings,
  });
  return { sim, reach };
}

/** The greatest that `measure` of the entities gets in a run. */
function worst(sim, ticks, measure, input = () => ({})) {
  return Math.max(
    ...Array.from({ length: ticks }, (_, tick) => (sim.step(input(tick)), measure(sim.entities()))),
  );
}

/** The solver's steps in each of the next ticks. */
function stepsIn(sim, ticks) {
  const step = vi.spyOn(EngineWorld.prototype, 'step');
  onTestFinished(() => step.mockRestore());
  return Array.from(
    { length: ticks },
    () => (step.mockClear(), sim.step(), step.mock.calls.filter(([dt]) => dt > 0).length),
  );
}

describe('joints', () => {
  test.each([
    {},
    { substeps: 4 },
    { count: 20, gravity: 600, pixelsPerMeter: 64 },
    { count: 3, end: { density: 200 }, gravity: 3600, pixelsPerMeter: 15 },
    { gravity: 0, end: { density: 50, vx: -1200, vy: 900 } },
  ])('a chain with a heavy end stretches by under 3%%: %j', (setup) => {
    const { sim, reach } = wreckingBall(setup);
    expect(worst(sim, 150, (all) => apart(all.at(-1), PIN))).toBeLessThan(1.03 * reach);
  });

  test('a chain holds while a pointer pulls its end out of reach', () => {
    const { sim, reach } = wreckingBall({ count: 5 });
    const pull = (tick) => ({ grabs: [{ id: 1, entity: 6, x: PIN.x + reach + 5 * tick, y: PIN.y }] });
    expect(worst(sim, 60, (all) => apart(all.at(-1), PIN), pull)).toBeLessThan(1.04 * reach);
  });

  test('ropes between light beads hold a heavy ball', () => {
    const bead = { shape: { type: 'circle', radius: 4 } };
    const bodies = [1, 2, 3, 4, 5].map((at) => ball(PIN.x + 40 * at, PIN.y, at < 5 ? bead : { density: 5 }));
    const rope = { type: 'rope', length: 40, anchorB: CENTER };
    const joints = bodies.map((_, at) => ({
      ...rope,
      id: 100 + at,
      a: at || undefined,
      b: at + 1,
      anchorA: at ? CENTER : PIN,
    }));
    const sim = playBodies(bodies, { gravity: 1200, joints });
    expect(worst(sim, 150, (all) => apart(all.at(-1), PIN))).toBeLessThan(1.03 * 200);
  });

  test.each([
    [5, 1, { gravity: 1200 }],
    [5, 1, { gravity: 1200, substeps: 4 }],
    [10, 1, { gravity: 600, pixelsPerMeter: 64 }],
    [3, 20, { gravity: 1800 }],
  ])(
    'a beam of %i welded boxes, the last of density %i, droops by under 1.6%%: %j',
    (count, density, settings) => {
      const { bodies, joints } = linked('weld', count, 60, 16);
      bodies[count - 1].density = density;
      const sim = playBodies(bodies, { ...settings, joints });
      expect(worst(sim, 90, (all) => all.at(-1).y - PIN.y)).toBeLessThan(0.016 * 60 * count);
    },
  );

  test('a bridge catches a crate that is 100 times as heavy as a plank', () => {
    const { bodies, joints } = linked('hinge', 12, 30, 8);
    joints.push({
      id: 200,
      type: 'hinge',
      b: 12,
      anchorA: { x: PIN.x + 360, y: PIN.y },
      anchorB: { x: 15, y: 0 },
    });
    const sim = playBodies([...bodies, crate(PIN.x + 180, 1000, { density: 15 })], { gravity: 1800, joints });
    // Two straight halves that are each 3% longer sag by 44 px.
    expect(worst(sim, 120, (all) => all[5].y - PIN.y)).toBeLessThan(44);
    expect(sim.entities().at(-1).y).toBeLessThan(PIN.y + 44);
  });
});

describe('mass ratios', () => {
  test.each([
    [3, 30, 0, { gravity: 1800 }],
    [5, 100, 0, { gravity: 600, pixelsPerMeter: 64 }],
    [2, 1000, 300, { gravity: 1200, pixelsPerMeter: 15 }],
  ])('%i crates bear one %i times as heavy, dropped from %i px: %j', (count, density, drop, settings) => {
    const light = Array.from({ length: count }, (_, at) => crate(2000, 1480 - 40 * at));
    const rest = 1480 - 40 * count;
    const sim = playBodies([crate(2000, rest - drop, { density }), ...light, FLOOR], settings);
    expect(worst(sim, 120, ([heavy]) => heavy.y - rest)).toBeLessThan(2);
  });

  test.each([0.05, 0.002])('the player lands and stands on a prop of density %f', (density) => {
    const bodies = [{ kind: 'player', x: 2000, y: 1300 }, box(2000, 1480, 60, 40, { density }), FLOOR];
    expect(worst(playBodies(bodies, { gravity: 1800 }), 90, ([{ y }]) => y - 1438)).toBeLessThan(2);
  });

  test.each([0, 1800])(
    'the player presses a light prop to a wall and stays out of it, at gravity %i',
    (gravity) => {
      const light = box(2000, 1475, 50, 50, { density: 0.01 });
      const bodies = [{ kind: 'player', x: 1900, y: 1477 }, light, slab(2150, 1400, 100, 200), FLOOR];
      const sunk = ([player, prop]) => 22 + 25 - (prop.x - player.x);
      expect(worst(playBodies(bodies, { gravity }), 90, sunk, () => ({ move: RIGHT }))).toBeLessThan(5);
    },
  );
});

test.each([0.3, 0.5])(
  'top-down, the player stays out of a slightly lighter prop with a bounce of %f',
  (bounce) => {
    const bodies = [{ kind: 'player', x: 1800, y: 1300 }, box(2000, 1300, 50, 50, { density: 0.5, bounce })];
    const sim = playBodies([...bodies, slab(2150, 1300, 100, 400)]);
    expect(
      worst(
        sim,
        100,
        ([player, prop]) => 22 + 25 - apart(player, prop),
        () => ({ move: RIGHT }),
      ),
    ).toBeLessThan(5);
  },
);

describe('the extra steps', () => {
  test('are not taken for a pendulum, like crates, or a heavy and a light ball that never meet', () => {
    const joints = [
      { id: 100, type: 'hinge', b: 1, anchorA: { x: 500, y: 500 }, anchorB: { x: -200, y: 0 } },
    ];
    const bodies = [
      ball(700, 500, { density: 100 }),
      crate(2000, 1480),
      crate(2000, 1400),
      ball(2200, 1300, { density: 100 }),
    ];
    const sim = playBodies([...bodies, ball(2400, 1300, { density: 0.01 }), FLOOR], {
      gravity: 1200,
      joints,
    });
    expect(new Set(stepsIn(sim, 60))).toEqual(new Set([1]));
  });

  test('end when the load sleeps', () => {
    const sim = playBodies([crate(2000, 1440, { density: 100 }), crate(2000, 1480), FLOOR], {
      gravity: 1200,
    });
    const steps = stepsIn(sim, 180);
    expect(steps[5]).toBeGreaterThan(1);
    expect(steps.at(-1)).toBe(1);
  });

  test('never fall below those that the scene states', () => {
    expect(Math.min(...stepsIn(wreckingBall({ substeps: 12 }).sim, 30))).toBe(12);
  });

  test('are the same after a restore', () => {
    const { sim } = wreckingBall({});
    run(sim, 40);
    const saved = sim.save();
    const ahead = () => [stepsIn(sim, 30), sim.hash()];
    const first = ahead();
    sim.restore(saved);
    expect(ahead()).toEqual(first);
  });
});
