import { expect, test } from 'vitest';
import { scene as example } from '../../examples/slingshot/level.js';
import { isLoaded, shots } from '../../examples/slingshot/shots.js';
import { findRoute, inputsOf, replay, Simulation } from '../../src/index.js';

const ball = (id, x, more) => ({
  id,
  kind: 'prop',
  shape: { type: 'circle', radius: 20 },
  x,
  y: 380,
  ...more,
});
const sceneWith = (strength) => ({
  version: 1,
  gravity: 900,
  bounds: { x: 0, y: 0, width: 900, height: 400 },
  edges: { bottom: 'closed' },
  bodies: [ball(1, 100), ball(2, 200), ball(3, 700, { acts: 'target', data: { strength } })],
});
const launchesIn = (recording) => inputsOf(recording).flatMap(({ launch = [] }) => launch);

test.each([1, 2])('it throws only body %i, if grab allows no other', (allowed) => {
  const { recording } = findRoute(sceneWith(100), { grab: ({ id }) => id === allowed });
  expect(new Set(launchesIn(recording).map(({ entity }) => entity))).toEqual(new Set([allowed]));
});

test('it finds no way if nothing may be taken', () => {
  expect(findRoute(sceneWith(100), { grab: false })).toMatchObject({ recording: undefined, ended: 'places' });
});

test('it wins the example with only the stone that is on the sling', () => {
  const { recording, summary } = findRoute(example, { rules: [shots], grab: isLoaded, budget: 20_000 });
  expect(recording, summary).toBeDefined();
  const game = new Simulation(example, { rules: [shots] });
  for (const input of inputsOf(recording)) {
    const loaded = game.entities().filter(isLoaded);
    for (const { entity } of input.launch ?? []) expect(loaded.map(({ id }) => id)).toContain(entity);
    game.step(input);
  }
  expect(game.outcome).toBe('won');
});

test('it taps a game’s action while a shot flies', () => {
  const bomb = {
    name: 'bomb',
    before(world, _, { actions }) {
      const isNear = ({ x, vx }) => x > 550 && vx > 100;
      if (actions?.burst && [world.get(1), world.get(2)].some(isNear)) world.remove(3);
    },
  };
  const [scene, rules] = [sceneWith(1e9), [bomb]];
  const { recording } = findRoute(scene, { rules, actions: ['burst'], budget: 5000 });
  expect(replay(recording, { rules }).simulation.outcome).toBe('won');
  expect(findRoute(scene, { rules, budget: 5000 }).recording).toBeUndefined();
});
