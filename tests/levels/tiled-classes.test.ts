import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { extentOf, objects, open, props, shaped, tiles, tileset, tmj, tmx } from '../support/tiled.js';

const member = (name, type, value, propertyType?) => ({ name, type, value, propertyType });
const project = (classes, more = {}) => ({
  'maps/game.tiled-project': JSON.stringify({
    propertyTypes: classes.map(([name, members, useAs]) => ({ type: 'class', name, members, useAs })),
    ...more,
  }),
});
const box = (id, more = {}) => ({ id, x: 40 * id, y: 64, width: 9, height: 9, ...more });
const dataIn = ({ scene }) => scene.map.layers[0].objects.map(({ data }) => data);

test('a tile object takes one class’s defaults, then its tile’s properties, then its own', async () => {
  const files = project([
    ['Gem', [member('worth', 'int', 5), member('glow', 'int', 1), member('cut', 'int', 1)], ['object']],
    ['Rock', [member('mass', 'int', 7), member('glow', 'int', 0)], ['object', 'tile']],
  ]);
  const set = tileset([
    { id: 0, type: 'Gem', properties: props({ glow: 2 }) },
    { id: 1, type: 'Rock' },
  ]);
  const list = [
    box(1, { gid: 1, properties: props({ cut: 3 }) }),
    box(2, { gid: 1, type: 'Rock' }),
    box(3, { gid: 2, type: 'Gem' }),
  ];
  expect(dataIn(await open(tmj([objects('Things', list)], { tilesets: [set] }), files))).toEqual([
    { worth: 5, glow: 2, cut: 3 },
    { mass: 7, glow: 2 },
    { worth: 5, glow: 1, cut: 1 },
  ]);
});

describe('classes, lists and references within each other', () => {
  const files = project([
    ['Wire', [member('to', 'object', 0), member('volts', 'int', 1), member('via', 'list', [])]],
    ['Panel', [member('wire', 'class', { volts: 12 }, 'Wire'), member('spare', 'object', 5)]],
  ]);
  const xml = tmx(`<objectgroup><object id="1" width="9" height="9"><properties>
    <property name="panel" type="class" propertytype="Panel"><properties>
      <property name="spare" type="object" value="0"/>
      <property name="wire" type="class" propertytype="Wire"><properties>
        <property name="to" type="object" value="2"/>
        <property name="via" type="list">
          <item type="object" value="3"/><item type="object" value="0"/>
          <item type="class" propertytype="Wire"><properties><property name="volts" type="int" value="4"/></properties></item>
        </property>
      </properties></property>
    </properties></property></properties></object>
    ${[2, 3, 4].map((id) => `<object id="${id}" name="n${id}" x="${40 * id}" width="9" height="9"/>`).join('')}
    </objectgroup>`);
  const via = [
    { type: 'object', value: 3 },
    { type: 'object', value: 0 },
    { type: 'class', propertytype: 'Wire', value: { volts: 4 } },
  ];
  const panel = {
    name: 'panel',
    type: 'class',
    propertytype: 'Panel',
    value: { spare: 0, wire: { to: 2, via } },
  };
  const others = [2, 3, 4].map((id) => box(id, { name: `n${id}` }));
  const json = tmj([objects('Things', [box(1, { properties: [panel] }), ...others])]);

  test.each([
    ['XML', xml],
    ['JSON', json],
  ])('are read from %s, and find follows each reference', async (_, text) => {
    const level = await open(text, files);
    expect(dataIn(level)[0].panel).toEqual({
      spare: null,
      wire: { to: 2, volts: 12, via: [3, null, { to: null, volts: 4, via: [] }] },
    });
    const sim = new Simulation(level.scene);
    expect(['2', '3', '4'].map((id) => sim.find(id).map(({ name }) => name))).toEqual([['n2'], ['n3'], []]);
  });

  test('lead to their objects without the project too', async () => {
    const sim = new Simulation((await open(json)).scene);
    expect(['2', '3'].map((id) => sim.find(id)[0].name)).toEqual(['n2', 'n3']);
  });
});

test.each([
  ['XML', '<template><object width="64" height="16"/></template>'],
  ['JSON', JSON.stringify({ type: 'template', object: { width: 64, height: 16 } })],
])('a collision shape comes from a template in %s, beside its tileset', async (_, template) => {
  const set = tileset([shaped(0, { template: 'slab.tx', x: 0, y: 48 })], { image: '../art.png' });
  const map = tmj([tiles('Collision', [[2, 3]])], { tilesets: [{ firstgid: 1, source: 'sets/a.tsj' }] });
  const { scene } = await open(map, {
    'maps/sets/a.tsj': JSON.stringify(set),
    'maps/sets/slab.tx': template,
  });
  expect(extentOf(scene)).toEqual([128, 240, 192, 256]);
});

describe('a project’s object types file', () => {
  const map = tmj([objects('Things', [box(1, { type: 'Thorn' }), box(2, { type: 'Gem' })])]);
  const files = project([['Gem', [member('worth', 'int', 5)]]], { objectTypesFile: 'old/types' });

  test.each([
    [
      'XML',
      '<objecttypes><objecttype name="Thorn"><property name="damage" type="int" default="3"/></objecttype></objecttypes>',
    ],
    ['JSON', JSON.stringify([{ name: 'Thorn', properties: [member('damage', 'int', 3)] }])],
  ])('is read as %s', async (_, text) => {
    expect(dataIn(await open(map, { ...files, 'maps/old/types': text }))).toEqual([
      { damage: 3 },
      { worth: 5 },
    ]);
  });

  test('is named if it is missing, and the project’s own classes still count', async () => {
    const level = await open(map, files);
    expect(dataIn(level)).toEqual([undefined, { worth: 5 }]);
    expect(level.warnings).toContainEqual(expect.stringContaining('maps/old/types'));
  });
});

describe('keys and doors', () => {
  const reference = (name, value) => ({ name, type: 'object', value });
  const thing = (id, acts, properties = [], more = {}) =>
    box(id, { properties: [...props({ ' Acts ': ` ${acts} ` }), ...properties], ...more });

  test.each([
    ['case and spaces', props({ Key: ' Red' }), props({ 'key ': 'RED ' }), {}],
    ['the key’s name in another case', [], props({ key: 'brass' }), { name: 'Brass ' }],
    ['a reference to a key that has a word', props({ key: 'red' }), [reference('key', 1)], {}],
    ['a reference of any name', [], [reference('wants', 1)], {}],
    ['a list of references', [{ name: 'for', type: 'list', value: [reference('', 2)] }], [], {}],
    [
      'their names, past an unset reference',
      props({ colour: 'teal' }),
      [reference('key', 0), ...props({ color: ' Teal' })],
      {},
    ],
  ])('pair off by %s', async (_, onKey, onDoor, more) => {
    const list = [
      thing(1, 'Key', onKey, more),
      thing(2, 'DOOR', onDoor),
      thing(3, 'key', props({ key: 'other' })),
    ];
    const { scene } = await open(tmj([objects('Things', list)]));
    const [key, door, other] = scene.bodies.slice(1).map(({ data }) => data.key.trim().toLowerCase());
    expect([door, other]).toEqual([key, 'other']);
    expect(key).not.toBe(other);
  });
});
