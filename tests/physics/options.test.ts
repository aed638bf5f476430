import { Circle, World } from 'planck';
import { expect, test } from 'vitest';
import { Camera } from '../../src/camera/index.js';
import * as physics from '../../src/physics/index.js';
import { parseActions } from '../../src/runtime/controls/actions.js';
import { sceneWith } from '../support/play.js';

const scene = sceneWith([]);
const units = physics.createUnits();
const viewport = { width: 800, height: 600 };
const room = { x: 0, y: 0, ...viewport };
const map = { columns: 1, rows: 1, tileSize: 16, isSolid: () => true };
const triangle = [
  { x: 0, y: 0 },
  { x: 30, y: 0 },
  { x: 0, y: 30 },
];

function yard() {
  const world = new World();
  const body = world.createDynamicBody({ fixedRotation: true });
  body.createFixture(new Circle(1), { density: 1 });
  return { world, body };
}

test.each<[string, string, (slip, world, body) => unknown]>([
  ['jumpheight', 'jumpHeight', (slip, world, body) => physics.createPlatformer(world, units, body, slip)],
  ['jmup', 'jump', (slip, world, body) => physics.createPlatformer(world, units, body).update(slip, 0.1)],
  ['isTre', 'isTree', (slip, world, body) => physics.createHopper(world, units, body, slip)],
  ['Jump', 'jump', (slip, world, body) => physics.createHopper(world, units, body).update(slip)],
  ['character', 'characters', (slip, world) => physics.addScene(world, scene, units, slip)],
  ['filterMask', 'filterMaskBits', (filter, world) => physics.addScene(world, scene, units, { filter })],
  ['moves', 'move', (slip, world) => physics.addScene(world, scene).update(0.1, slip)],
  [
    'velocty',
    'velocity',
    (slip, world) => physics.createDragger(world, units).update([{ id: 1, x: 0, y: 0, ...slip }], 0.1),
  ],
  ['tilesize', 'tileSize', (slip, world) => physics.createTileColliders(world, units, { ...map, ...slip })],
  ['fricton', 'friction', (slip, world) => physics.createTileColliders(world, units, map, slip)],
  ['sensor', 'isSensor', (slip, _, body) => physics.addPolygonFixtures(body, units, triangle, slip)],
  ['halflife', 'halfLife', (slip) => new Camera({ viewport, ...slip })],
  ['lfet', 'left', (margin) => new Camera({ viewport }).configure({ margin })],
  ['setings', 'settings', (slip) => new Camera({ viewport, rooms: [{ ...room, ...slip }] })],
  ['zom', 'zoom', (settings) => new Camera({ viewport, rooms: [{ ...room, settings }] })],
  ['key', 'keys', (dash) => parseActions({ dash })],
])('the option %s is refused, and %s is suggested', (typed, meant, call) => {
  const { world, body } = yard();
  expect(() => call({ [typed]: 1 }, world, body)).toThrow(
    new RegExp(`${typed}"? is not an option.*${meant}`),
  );
});

test('a scene’s player will do as settings, and a game’s whole record of keys as controls', () => {
  const { world, body } = yard();
  const keys = { move: 1, jump: true, rewind: false };
  physics.createPlatformer(world, units, body, scene.player).update(keys, 0.1);
  expect(body.getLinearVelocity().x).toBeGreaterThan(0);
  expect(physics.createHopper(world, units, body, scene.player).update(keys).jumped).toBe(true);
});
