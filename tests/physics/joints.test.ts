import { expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { apart, ball, builtIn, playBodies, RIGHT, run } from '../support/play.js';

const hanging = (joint, ticks = 600, input = {}) => {
  const joints = [{ id: 9, b: 1, anchorA: { x: 500, y: 500 }, anchorB: { x: 0, y: 0 }, ...joint }];
  const sim = playBodies([ball(600, 500, { damping: 2 })], { gravity: 900, joints });
  run(sim, ticks, input);
  return sim.entities()[0];
};
const arm = { anchorB: { x: -100, y: 0 } };

test.each([
  [{ type: 'hinge', ...arm }, 500, 600],
  [
    { type: 'hinge', ...arm, limits: { lower: 0, upper: Math.PI / 6 } },
    500 + 100 * Math.cos(Math.PI / 6),
    550,
  ],
  [{ type: 'weld', ...arm }, 600, 500],
  [{ type: 'rope', length: 200 }, 500, 700],
  [{ type: 'spring', length: 100, frequency: 1 }, 500, 600 + 900 / (2 * Math.PI) ** 2],
  [{ type: 'slider', ...arm, axis: Math.PI / 2, limits: { lower: 0, upper: 70 } }, 600, 570],
])('%o comes to rest where the mechanics say', (joint, x, y) => {
  // planck lets a hinge pass its limit by 2 degrees.
  expect(apart(hanging(joint), { x, y })).toBeLessThan(joint.limits ? 4 : 1);
});

test.each([
  ['always', {}, 3],
  ['left-right', {}, 0],
  ['left-right', { move: { x: -1, y: 0 } }, -3],
  ['up-down', { move: { x: 1, y: -1 } }, 3],
])('a motor on %s keys with %o turns %i radians in a second', (keys, input, angle) => {
  expect(
    hanging({ type: 'hinge', anchorA: { x: 600, y: 500 }, motor: { speed: 3, keys } }, 60, input).angle,
  ).toBeCloseTo(angle, 1);
});

test('in the machines scene the car drives over the bridge and into the tower', async () => {
  const scene = await builtIn('machines.json');
  const sim = new Simulation(scene);
  const roof = scene.bodies.findLast(({ x }) => x === 1608);
  run(sim, 240, { move: RIGHT });
  const now = (id) => sim.entities().find((entity) => entity.id === id);
  expect(now(scene.follow[0]).x).toBeGreaterThan(1600);
  expect(apart(now(roof.id), roof)).toBeGreaterThan(100);
});
