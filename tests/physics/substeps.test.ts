import { describe, expect, test } from 'vitest';
import { all, apart, ball, crate, first, ofType, playBodies, run, slab } from '../support/play.js';

const ORIGIN = { x: 0, y: 0 };

describe.each([1, 2, 4, 16])('with %i substeps', (substeps) => {
  const play = (bodies, more) => playBodies(bodies, { substeps, floorFriction: 0, ...more });

  test('the speed cap is 3,600 px/s', () => {
    const sim = play([ball(100, 100, { vx: 9000 })]);
    run(sim, 10);
    expect(first(sim, 'prop').x).toBeCloseTo(700);
  });

  test('a held body keeps pace with the pointer, and leaves at its speed', () => {
    const sim = play([crate(100, 100)]);
    run(sim, 30, (tick) => ({ grabs: [{ id: 1, x: 100 + 25 * tick, y: 100 }] }));
    expect(first(sim, 'prop').vx).toBeCloseTo(1500, -1);
    expect(apart(first(sim, 'prop'), { x: 825, y: 100 })).toBeLessThan(30);
    sim.step();
    expect(first(sim, 'prop').vx).toBeCloseTo(1500);
  });

  test('a bullet hits once, and only the first thing in its way', () => {
    const bodies = [
      { kind: 'player', x: 100, y: 100 },
      slab(300, 100, 1, 200),
      { kind: 'enemy', x: 324, y: 100 },
    ];
    const sim = play(bodies, { bullet: { speed: 3500 }, enemy: { speed: 0 } });
    const events = [...sim.step({ fire: true, aim: { x: 900, y: 100 } }), ...run(sim, 30)];
    expect(ofType(events, 'hit')).toHaveLength(1);
    expect([first(sim, 'enemy').hp, all(sim, 'bullet')]).toEqual([100, []]);
  });

  test('a motor keeps its speed, and gains it at its power', () => {
    const slider = { id: 9, type: 'slider', b: 1, anchorA: { x: 100, y: 100 }, anchorB: ORIGIN };
    const sim = play([crate(100, 100)], { joints: [{ ...slider, motor: { speed: 300, power: 600 } }] });
    run(sim, 15);
    expect(first(sim, 'prop').vx).toBeCloseTo(150);
    run(sim, 45);
    expect(first(sim, 'prop').vx).toBeCloseTo(300);
  });
});

/** Links of a chain or a beam, from a pin in the world at (2000, 1200). */
function linked(type, count, width, height) {
  const shape = { type: 'box', width, height };
  const bodies = Array.from({ length: count }, (_, at) => ({ shape, x: 2000 + width * (at + 0.5), y: 1200 }));
  const joints = bodies.map((_, at) => ({
    id: 100 + at,
    type,
    a: at || undefined,
    b: at + 1,
    anchorA: at ? { x: width / 2, y: 0 } : { x: 2000, y: 1200 },
    anchorB: { x: -width / 2, y: 0 },
  }));
  return { bodies, joints };
}

const worst = (sim, measure) =>
  Math.max(...Array.from({ length: 400 }, () => (sim.step(), measure(sim.entities().at(-1)))));

test('with 4 substeps a chain stretches by under 3% with a ball 52 times as heavy as a link', () => {
  const { bodies, joints } = linked('hinge', 10, 30, 8);
  joints.push({ id: 200, type: 'hinge', a: 10, b: 11, anchorA: { x: 15, y: 0 }, anchorB: { x: -20, y: 0 } });
  const sim = playBodies([...bodies, ball(2320, 1200, { density: 10 })], {
    gravity: 1200,
    substeps: 4,
    joints,
  });
  expect(worst(sim, (end) => apart(end, { x: 2000, y: 1200 }))).toBeLessThan(320 * 1.03);
});

test('with 4 substeps a welded beam of 300 px droops by under 5 px', () => {
  const { bodies, joints } = linked('weld', 5, 60, 16);
  const sim = playBodies(bodies, { gravity: 1200, substeps: 4, joints });
  expect(worst(sim, ({ y }) => y - 1200)).toBeLessThan(5);
});
