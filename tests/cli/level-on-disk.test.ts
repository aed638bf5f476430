import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LevelOnDisk } from '../../src/cli/level-on-disk.js';
import { folderWith, writeFiles } from '../support/command.js';

const MAP = readFileSync('tests/fixtures/formats/level-v1.tmx');
const NAME = 'cave.flingbox.json';
const tuning = { settings: { player: { speed: 33 } } };
const fileFor = (map, more = {}) => JSON.stringify({ format: 'flingbox-level', version: 2, map, ...more });

function serving(files, given = 'cave.tmx') {
  const folder = folderWith(files);
  const level = new LevelOnDisk({ file: `${folder}/${given}` }, () => {});
  return { folder, level, stored: (name = NAME) => readFileSync(`${folder}/${name}`, 'utf8') };
}

test('it writes nothing until it is asked to, then only the file beside the map, which it uses from then on', async () => {
  const { folder, level, stored } = serving({ 'cave.tmx': MAP });
  const { target } = await level.load();
  expect(readdirSync(folder)).toEqual(['cave.tmx']);
  const revision = await level.save({ revision: target.revision, tuning });
  expect(readdirSync(folder).sort()).toEqual([NAME, 'cave.tmx']);
  expect(JSON.parse(stored())).toEqual(JSON.parse(fileFor('cave.tmx', tuning)));
  expect(await level.load()).toMatchObject({ tuning, target: { revision } });
});

test('given a level file, it saves to that, and keeps the map’s path', async () => {
  const { level, stored } = serving(
    { 'maps/cave.tmx': MAP, 'hard.json': fileFor('maps/cave.tmx') },
    'hard.json',
  );
  await level.save({ revision: (await level.load()).target.revision, tuning });
  expect(JSON.parse(stored('hard.json'))).toEqual(JSON.parse(fileFor('maps/cave.tmx', tuning)));
});

test.each([
  ['changed', { [NAME]: fileFor('cave.tmx') }],
  ['made', {}],
])('it leaves a file that was %s elsewhere', async (_, files) => {
  const { folder, level, stored } = serving({ 'cave.tmx': MAP, ...files });
  const { revision } = (await level.load()).target;
  writeFiles(folder, { [NAME]: '{ half typed' });
  expect(await level.save({ revision, tuning })).toBeUndefined();
  expect([stored(), readdirSync(folder).length]).toEqual(['{ half typed', 2]);
});

test('a level file of another map with the same stem is neither used nor written', async () => {
  const { level } = serving({ 'cave.tmx': MAP, 'cave.xml': MAP, [NAME]: fileFor('cave.xml', tuning) });
  const served = await level.load();
  expect([served.tuning, served.target]).toEqual([undefined, undefined]);
  expect(served.source.warnings.join()).toContain('names another map, cave.xml');
});
