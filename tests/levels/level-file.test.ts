import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringifyLevelFile } from '../../src/levels/level-file/format.js';
import { tuningOf, withChoices } from '../../src/levels/level-file/tuned-level.js';
import { loadLevel, openLevel } from '../../src/levels/load-level.js';
import { nextIdIn } from '../../src/scene/scene.js';
import { parseScene } from '../../src/scene/parse.js';

const [FILE, MAP] = ['json', 'tmx'].map((end) =>
  readFileSync(`tests/fixtures/formats/level-v1.${end}`, 'utf8'),
);
const PATH = 'maps/level.flingbox.json';

function reader(file, map = MAP) {
  const files = {
    [PATH]: typeof file === 'string' ? file : JSON.stringify(file, null, 2),
    'maps/level-v1.tmx': map,
  };
  return async (path) => {
    if (!(path in files)) throw Object.assign(new Error(), { code: 'ENOENT' });
    return Buffer.from(files[path]);
  };
}
const open = (file = FILE, map = MAP) => openLevel(PATH, reader(file, map));
const named = (scene, name) => scene.bodies.find((body) => body.name === name);
const saved = (level, scene = level.scene) => stringifyLevelFile('level-v1.tmx', tuningOf(level, scene));
const withFields = (fields) => ({ ...JSON.parse(FILE), ...fields });

test('the sample of version 1 opens whole', async () => {
  const { scene, warnings } = await loadLevel(PATH, reader(FILE));
  const ruby = named(scene, 'ruby');
  expect(warnings).toEqual([]);
  expect(scene).toMatchObject({
    gravity: 500,
    player: { speed: 75, radius: 22 / 4 },
    camera: { mode: 'centered' },
    follow: [1, 20],
    joints: [{ id: 21, type: 'rope', a: ruby.id, b: 20, length: 20 }],
    spawners: [{ id: 22, every: 9 }],
    tiles: { rows: ['#.=='] },
    images: { dot: expect.stringContaining('data:image/gif') },
  });
  expect(scene.camera.margin).toBeUndefined();
  expect(scene.map.layers[0]).toMatchObject({ solid: true, show: 'front' });
  expect(scene.bodies.map(({ kind }) => kind).sort()).toEqual(['enemy', 'player', 'prop', 'prop']);
  expect(scene.bodies[0]).toMatchObject({ x: 40, y: 40 });
  expect(ruby).toMatchObject({ acts: 'pickup', x: 100, y: 14, data: { score: 5 } });
  expect(parseScene(scene)).toEqual(scene);
});

test('it is written as it was read, with what the map had under its changes', async () => {
  const was = {
    bodies: { 'object 7': { x: 64, y: 14, data: { score: null } }, player: { x: null, y: null } },
  };
  expect(JSON.parse(saved(await open()))).toEqual(withFields({ version: 2, was }));
});

test('changes stay with their objects when the map gains others, and added things make room', async () => {
  const more = Array.from(
    { length: 25 },
    (_, at) => `<object id="${50 + at}" type="Gem" x="${at}" y="0" width="4" height="4"/>`,
  );
  const map = MAP.replace('<object id="7"', `${more.join('')}$&`).replace('x="60" y="10"', 'x="60" y="20"');
  const { scene, warnings } = await open(FILE, map);
  const ball = scene.bodies.find(({ image }) => image);
  expect(warnings).toEqual([]);
  expect(scene.bodies).toHaveLength(4 + 25);
  expect(named(scene, 'ruby')).toMatchObject({ x: 100, y: 24 });
  expect(named(scene, 'opal')).toBeUndefined();
  expect(scene.joints).toMatchObject([{ a: named(scene, 'ruby').id, b: ball.id }]);
  expect(scene.follow).toEqual([1, ball.id]);
});

test('what no longer applies is named, kept, and applies again when the map has it back', async () => {
  const level = await open(FILE, MAP.replace(/<object id="[78]".*/g, '').replace('"Cells"', '"Earth"'));
  for (const word of [
    'layer "Cells"',
    'class "Gem"',
    'change to "object 7"',
    'removal of "object 8"',
    'joint to "object 7"',
  ])
    expect(level.warnings.join()).toContain(word);
  expect((await open(saved(level))).scene).toEqual((await open()).scene);
});

test('painted cells keep their place in the world when the map’s corner moves', async () => {
  const { scene } = await open(withFields({ painted: { from: { x: 32, y: 16 }, size: 16, rows: ['#='] } }));
  expect(scene.tiles.rows.slice(0, 2)).toEqual(['..........', '..#=......']);
});

test('a copy of a tile object keeps its picture when the map’s tiles are numbered anew', async () => {
  const sheet = '<image source="sheet.png" width="48" height="16"/>';
  const map = MAP.replace('tilecount="1" columns="1"', 'tilecount="3" columns="3"')
    .replace('<tile id="0"/>', sheet)
    .replace('name="ruby"', 'name="ruby" gid="3"');
  const level = await open(FILE, map);
  const copy = { ...named(level.scene, 'ruby'), id: 30, name: 'copy' };
  const file = saved(level, { ...level.scene, bodies: [...level.scene.bodies, copy] });
  const { scene } = await open(
    file,
    map.replace('<object id="7"', '<object id="6" gid="2" x="0" y="20"/>$&'),
  );
  const { tile } = named(scene, 'copy').picture;
  expect(tile).not.toBe(copy.picture.tile);
  expect(scene.map.tiles[tile].crop).toEqual([32, 0, 16, 16]);
});

test('tuning outlasts a choice that is made and taken back', async () => {
  const level = await open();
  const { choices } = level.scene.map;
  const plain = withChoices(level, level.scene, { ...choices, classes: { Gem: 'none' } });
  expect([named(plain.scene, 'ruby'), plain.scene.player.speed]).toEqual([undefined, 75]);
  expect(withChoices(plain, plain.scene, choices).scene).toEqual(level.scene);
});

test('a player who was moved in the editor is placed clear of a layer that turns solid', async () => {
  const level = await open(
    withFields({ choices: { layers: { Cells: { solid: 'none' } } }, changed: { player: { x: 90, y: 70 } } }),
  );
  const [player] = withChoices(level, level.scene, { layers: { Cells: { solid: 'solid' } } }).scene.bodies;
  expect(player.y).toBeLessThanOrEqual(64 - 22 / 4);
  expect(Math.abs(player.x - 90)).toBeLessThan(16);
});

test('any run of edits comes back from its file as the same scene', async () => {
  const level = await open();
  let seed = 7;
  const roll = (count) => (seed = (seed * 48_271) % 2_147_483_647) % count;
  let { scene } = level;
  for (let step = 0; step < 60; step++) {
    const picked = scene.bodies[roll(scene.bodies.length)];
    const box = { kind: 'prop', shape: { type: 'box', width: 3 + step, height: 5 }, x: roll(160), y: 9 };
    const edits = [
      () => ({ bodies: [...scene.bodies, { id: nextIdIn(scene), ...box }] }),
      () => ({
        bodies: scene.bodies.map((one) =>
          one === picked ? { ...one, y: roll(60), data: { a: [null, step] } } : one,
        ),
      }),
      () => ({
        bodies: scene.bodies.map((one) =>
          one === picked ? { ...one, data: undefined, tags: undefined } : one,
        ),
      }),
      () => ({
        bodies: scene.bodies.filter((one) => one !== picked || one.id === 1),
        joints: [],
        follow: [],
      }),
      () => ({ camera: { ...scene.camera, margin: [12, '9%', { top: step }, undefined][roll(4)] } }),
    ];
    const { map } = scene;
    scene = { ...parseScene({ ...scene, ...edits[roll(edits.length)]() }), map };
    expect((await open(saved(level, scene))).scene).toEqual(scene);
  }
});

test.each([
  [{ version: 3 }, /line 3, column 14: version: this level file is version 3, from a newer Flingbox/],
  [{ format: undefined }, /format: must be "flingbox-level"/],
  [{ map: 'gone.tmx' }, /line 4, column 10: map: maps\/gone.tmx: no such file/],
  [{ map: 'level.flingbox.json' }, /is a level file, not a map/],
  [
    { settings: { player: { speed: 'fast' } } },
    /line \d+, column \d+: settings.player.speed: must be a number/,
  ],
  [{ settings: { bodies: [] } }, /settings.bodies: is not a setting/],
  [{ choices: { view: 'top' } }, /choices.view: must be "side" or "above"/],
  [{ bodies: [{ id: 20, kind: 'prop', x: 0, y: 0 }] }, /bodies\[0\].shape: is missing/],
  [{ setings: {} }, /setings: is not a known field/],
])('%j is refused by its place', async (fields, message) => {
  await expect(open(withFields(fields))).rejects.toThrow(new RegExp(`^${PATH}.*${message.source}`));
});

test('a stored scene whose map numbered its bodies in another order keeps its edits under a new choice', async () => {
  const level = await open({ ...JSON.parse(FILE), removed: [] });
  const [ruby, opal] = ['ruby', 'opal'].map((name) => named(level.scene, name).id);
  const bat = level.scene.bodies.find(({ kind }) => kind === 'enemy').id;
  // Enemies used to come first.
  const oldId = (id) => ({ [bat]: 2, [ruby]: 3, [opal]: 4 })[id] ?? id;
  const stored = structuredClone(level.scene);
  for (const body of stored.bodies) body.id = oldId(body.id);
  for (const object of stored.map.layers[1].objects) object.body = oldId(object.body);
  stored.joints[0].a = oldId(ruby);
  expect(saved(level, stored)).toBe(saved(level));
  const { scene } = withChoices(level, stored, { ...stored.map.choices, classes: { Gem: 'pickup' } });
  expect(named(scene, 'ruby')).toMatchObject({ id: ruby, x: 100, data: { score: 5 } });
  expect(scene.joints[0].a).toBe(ruby);
});

test('a body that a level file added moves on to a free id if one of the map’s objects has its own', async () => {
  const { scene, warnings } = await open(FILE.replaceAll(/(?<="(id|b)": |"player", )20\b/g, '4'));
  const added = scene.bodies.find(({ image }) => image === 'dot');
  expect(warnings).toEqual([]);
  expect(scene.bodies.find(({ id }) => id === 4).kind).toBe('enemy');
  expect([scene.joints[0].b, scene.follow[1]]).toEqual([added.id, added.id]);
});

test('a sheet is kept with its picture', async () => {
  const level = await open();
  const sheets = { dot: { frame: { width: 1, height: 1 }, clips: { run: { frames: [0], fps: 5 } } } };
  expect((await open(saved(level, { ...level.scene, sheets }))).scene.sheets).toEqual(sheets);
});
