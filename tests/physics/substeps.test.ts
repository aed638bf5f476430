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
