import { expect, test } from 'vitest';
import { load } from '../support/play.js';
import { objects, props, tmj } from '../support/tiled.js';

const thing = (name, properties, more = {}) => ({
  name,
  x: 64,
  y: 64,
  width: 32,
  height: 32,
  properties: props(properties),
  ...more,
});
const open = async (...list) =>
  (await load(tmj([objects('things', list)], { tilesets: [] }), 'map.tmj')).scene;

test('an object that acts keeps its name and properties, and its place in the file gives its id', async () => {
  const { bodies, map } = await open(
    thing('gem', { acts: 'Pickup', value: '5', note: 'rare' }),
    thing('crate', { bodyType: 'dynamic' }),
    thing('gate', { acts: 'door', key: '007' }),
    thing('enemy', {}),
    thing('lift', { bodyType: 'kinematic', path: '96, 0 96,-48', speed: 30 }),
    thing('actor', { acts: 'twice' }),
  );
  expect(bodies.map(({ id, name }) => `${id} ${name}`)).toEqual([
    '1 ',
    '2 gem',
    '3 crate',
    '4 gate',
    '5 enemy',
    '6 lift',
  ]);
  expect([bodies[1], bodies[3], ...bodies.slice(5)]).toMatchObject([
    { acts: 'pickup', type: 'static', sensor: true, data: { value: 5, note: 'rare' } },
    { acts: 'door', sensor: false, data: { key: '007' } },
    {
      type: 'kinematic',
      path: {
        speed: 30,
        points: [
          { x: 176, y: 80 },
          { x: 176, y: 32 },
        ],
      },
    },
  ]);
  expect(map.layers).toMatchObject([{ objects: [2, 3, 4, 5, 6, undefined].map((body) => ({ body })) }]);
});

test('a path that is no list of offsets is refused, with its object', async () => {
  await expect(open(thing('lift', { bodyType: 'kinematic', path: '96' }))).rejects.toThrow(
    /map.tmj.*"lift": path must be/,
  );
});
