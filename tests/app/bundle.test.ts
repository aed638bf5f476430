import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Bundle } from '../../src/app/files/bundle.js';

const bundleOf = (paths) => Bundle.of(paths.map((path) => ({ path, file: new Blob([path]) })));
const unzipped = (bytes) => Bundle.of([{ path: 'game.zip', file: new Blob([bytes]) }]);
const zipOf = (names) =>
  Buffer.from(zipSync(Object.fromEntries(names.map((name) => [name, Buffer.from(name)]))));

/** Clears the bit that marks names as UTF-8, in each file's header and in the directory. */
function withoutFlag(zip) {
  for (let at = 0; at < zip.length - 4; at++) {
    const offset = { 0x04034b50: 7, 0x02014b50: 9 }[zip.readUInt32LE(at)];
    if (offset) zip[at + offset] &= ~8;
  }
  return zip;
}

test('a zip from a Mac gives its files by the names that a map uses', async () => {
  const names = ['château/forêt.ldtk', 'château/été 地図.png'].map((name) => name.normalize('NFD'));
  const bundle = await unzipped(withoutFlag(zipOf([...names, '._a.tmx', '__MACOSX/château/._forêt.ldtk'])));
  expect(bundle.levels).toEqual([names[0]]);
  expect(await bundle.find('château/été 地図.png'.normalize('NFC')).text()).toBe(names[1]);
});

test('names that are marked as UTF-8 stay as they are', async () => {
  const names = ['forêt.tmx', '地図.tmx'];
  expect((await unzipped(zipOf(names))).paths).toEqual(names);
});

test('an LDtk project is a level, and its levels and backups are not', async () => {
  const paths = ['w/backups/1/w.ldtk', 'w/Level_0.ldtkl', '._w.ldtk', 'w.ldtk', 'notes.txt'];
  expect((await bundleOf(paths)).levels).toEqual(['w.ldtk']);
});

test('a project at the top of a zip does not hide one that is nearer to the map', async () => {
  const bundle = await unzipped(zipOf(['a.tiled-project', 'game/z.tiled-project', 'game/maps/m.tmx']));
  expect(['game/maps/', 'game/', '.'].map((folder) => bundle.namesIn(folder))).toEqual([
    ['m.tmx'],
    ['z.tiled-project'],
    ['a.tiled-project'],
  ]);
});
