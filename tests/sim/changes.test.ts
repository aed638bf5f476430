import { expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { busyInput } from '../support/busy-input.js';
import {
  apart,
  ball,
  builtIn,
  crate,
  first,
  ofType,
  playBodies,
  player,
  run,
  slab,
} from '../support/play.js';

test.each(['yard.json', 'machines.json'])('in %s, colours and names change no motion', async (file) => {
  const scene = await builtIn(file);
  const materials = scene.bodies
    .filter(({ kind }) => kind === 'prop')
    .map(({ id, density, friction, bounce, damping, sensor }) => ({
      ...{ id, density, friction, bounce, damping, sensor },
      ...{ name: 'new', color: '#123456' },
    }));
  const [plain, painted] = [{}, { materials, settings: { peaceful: scene.peaceful } }].map((change) => {
    const sim = new Simulation(scene);
    const nextInput = busyInput(2);
    run(sim, 130, (tick) => ({ ...nextInput(sim), ...(tick % 25 === 24 && change) }));
    return sim.entities().map(({ x, y, angle, vx, vy }) => [x, y, angle, vx, vy]);
  });
  expect(painted).toEqual(plain);
});

test.each([
  [{ materials: [{ id: 1, density: 500 }] }],
  [{ materials: [{ id: 1, sensor: true, damping: 2 }] }],
  [{ settings: { floorFriction: 0.2, substeps: 3 } }],
  [{ settings: { player: { radius: 40 } } }],
  [{ settings: { pixelsPerMeter: 50 } }],
  [{ settings: { gravity: 900 } }],
])('%j drops nothing that is held', (change) => {
  const sim = playBodies([ball(100, 100), { kind: 'player', x: 100, y: 400 }]);
  // The pointers run well ahead of the bodies, so a new grab would find nothing.
  const grabsAt = (tick) => [100, 400].map((y, id) => ({ id, x: 100 + 25 * tick, y }));
  const events = run(sim, 60, (tick) => ({ grabs: grabsAt(tick), ...(tick === 30 && change) }));
  expect(events.map(({ type }) => type)).toEqual(['grabbed', 'grabbed']);
  sim.entities().forEach((entity, at) => expect(apart(entity, grabsAt(59)[at])).toBeLessThan(30));
  expect(ofType(sim.step(), 'flung').map(({ speed }) => Math.round(speed))).toEqual([1500, 1500]);
});

test('a new friction reaches a contact that has begun, and wakes a crate on a ramp', () => {
  const ramp = slab(1000, 1000, 1000, 40, { angle: 0.3, friction: 1 });
  const sim = playBodies([crate(1000, 957, { angle: 0.3, friction: 1 }), ramp], { gravity: 900 });
  run(sim, 120);
  expect(first(sim, 'prop').vx).toBe(0);
  run(sim, 30, (tick) => ({ materials: tick ? [] : [{ id: 2, friction: 0 }] }));
  const { vx, vy } = first(sim, 'prop');
  expect(Math.hypot(vx, vy)).toBeCloseTo(900 * Math.sin(0.3) * 0.5, 0);
});

test('a floor that is made a sensor lets a sleeping crate fall', () => {
  const sim = playBodies([crate(1000, 960), slab(1000, 1000, 1000, 40)], { gravity: 900 });
  run(sim, 120);
  run(sim, 60, (tick) => ({ materials: tick ? [] : [{ id: 2, sensor: true }] }));
  expect(first(sim, 'prop').y).toBeGreaterThan(1400);
});

test('a new floor friction slows what already slides, and a new radius keeps the player off a wall', () => {
  const sim = playBodies([ball(100, 100, { vx: 600 }), { kind: 'player', x: 100, y: 900 }], {
    floorFriction: 0,
  });
  sim.step({ settings: { floorFriction: 6, player: { radius: 50 } } });
  expect(first(sim, 'prop').vx).toBeCloseTo(600 / 1.1);
  run(sim, 60, { move: { x: -1, y: 0 } });
  expect(player(sim).x).toBeCloseTo(50, 0);
});

test('a setting that is undefined stays as it is', () => {
  const sim = playBodies([ball(100, 100), { kind: 'player', x: 900, y: 900 }], { player: { speed: 60 } });
  run(sim, 1, { settings: { gravity: undefined, player: { speed: undefined } }, move: { x: 1, y: 0 } });
  expect(player(sim).vx).toBe(60);
});
