// The slips that a first program makes, and what it is told.
import { describe, expect, test } from 'vitest';
import { cameraOptionsOf, findRoute, loadLevel, Recorder, Simulation } from '../../src/index.js';
import { KITS } from '../support/own-planck.js';

const bytes = new TextEncoder().encode('P.E');
const load = (given) => loadLevel('a.txt', async () => given);

test('a reader may give an ArrayBuffer, as a response does', async () => {
  expect(await load(await new Response(bytes).arrayBuffer())).toEqual(await load(bytes));
});

test.each([['P.E'], [new Response(bytes)], [new Blob([bytes])], [undefined]])(
  'a reader that gives %s is told to give bytes',
  (given) => expect(load(given)).rejects.toThrow(/^a.txt: read must give the file's bytes/),
);

test('loadLevel says what it takes', async () => {
  await expect(loadLevel('a.txt', { read: 'utf8' })).rejects.toThrow('read must be a function');
  await expect(loadLevel(new URL('file:///a.txt'), async () => bytes)).rejects.toThrow(/a path as text/);
});

test.each([
  ['Simulation', (scene) => new Simulation(scene)],
  ['Recorder', (scene) => new Recorder(scene)],
  ['findRoute', (scene) => findRoute(scene)],
  ['addScene', (scene) => KITS[0].addScene(new KITS[0].World(), scene)],
])('%s tells a level and a promise from a scene', async (_, use) => {
  const loading = load(bytes);
  const level = await loading;
  expect(() => use(level)).toThrow('Pass its .scene');
  expect(() => use(loading)).toThrow('Await it first');
});

test('cameraOptionsOf asks for a viewport', async () => {
  const { scene } = await load(bytes);
  for (const viewport of [undefined, 800, { w: 800, h: 600 }])
    expect(() => cameraOptionsOf(scene, viewport)).toThrow('needs a viewport');
});

describe('an adapter', () => {
  const [kit] = KITS;
  const world = new kit.World();
  const body = world.createDynamicBody({ fixedRotation: true });
  const makers = [
    'createPlatformer',
    'createHopper',
    'createDragger',
    'createInterpolator',
    'createContactEvents',
  ];

  test.each([...makers, 'createTileColliders', 'drawWorld', 'addPolygonFixtures'])(
    '%s misses its units',
    (name) => {
      const first = name === 'addPolygonFixtures' ? body : world;
      expect(() => kit[name](first, body)).toThrow('its second argument must be units');
    },
  );

  test.each([...makers, 'addScene'])('%s misses its world', (name) => {
    expect(() => kit[name](kit.createUnits(), world, body)).toThrow('must be a planck World');
  });

  test.each(['createPlatformer', 'createHopper'])('%s misses its body', (name) => {
    expect(() => kit[name](world, kit.createUnits())).toThrow('the body is not in this world');
  });
});
