import { expect, test } from 'vitest';
import { withMapHeight } from '../../src/editor/resize.js';
import { emptyScene } from '../../src/editor/scenes.js';
import { Simulation } from '../../src/index.js';
import { warningsOf } from '../../src/scene/warnings.js';
import { crate, run, sceneWith, slab } from '../support/play.js';

const bottomOf = ({ bounds }) => bounds.y + bounds.height;

test.each([
  [1280, 1280],
  [640, 640],
  [1025, 1088],
  [1000, 960],
])('in side view a height of %d gives %d, at the sky', (typed, height) => {
  const scene = { ...emptyScene('side'), bodies: sceneWith([crate(500, 800)]).bodies };
  const resized = withMapHeight(scene, typed);
  const sim = new Simulation(resized);
  run(sim, 90);
  // The ground is the last two of 16 rows.
  expect([resized.bounds.height, bottomOf(resized), sim.entities()[0].y]).toEqual([
    height,
    1024,
    expect.closeTo(14 * 64 - 20.5, 0),
  ]);
});

test('no tile is cut off, and a top-down map grows at the bottom', () => {
  expect(() => withMapHeight(emptyScene('side'), 64)).toThrow('cut off tiles');
  expect(withMapHeight(emptyScene('above'), 2000).bounds).toMatchObject({ y: 0, height: 2000 });
});

test('limits that are upside down and things outside the map are warned of', () => {
  const at = { x: 0, y: 0 };
  const bodies = [
    crate(500, 500),
    crate(4100, 500, { name: 'Lost' }),
    slab(-20, 500, 40, 40),
    crate(-500, 0, { type: 'kinematic' }),
  ];
  const joints = [
    { id: 9, type: 'hinge', b: 1, anchorA: at, anchorB: at, limits: { lower: 1.57, upper: 0.78 } },
  ];
  expect(warningsOf(sceneWith(bodies, { joints, spawners: [{ id: 8, x: 5, y: -90 }] }))).toEqual([
    expect.stringContaining('Body 2 (Lost): it lies outside the map'),
    expect.stringContaining('Spawner 8: it lies outside the map'),
    expect.stringContaining('Joint 9: its lower limit is above its upper one'),
  ]);
});
