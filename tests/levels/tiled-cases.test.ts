// Small maps that are easy to misread, which stay outside the project. FLINGBOX_TILED_CASES names their folder.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../src/index.js';
import { reportOn } from '../../src/levels/report.js';

const folder = process.env.FLINGBOX_TILED_CASES;
const load = (name) => loadLevel(join(folder, `${name}.tmx`), readFile);
const mapOf = async (name) => (await load(name)).scene.map;

describe.skipIf(!folder)('maps are read as Tiled reads them', () => {
  test.each([
    ['draworder', { layers: [{ objects: [{ depth: 30 }, { depth: 20 }] }] }],
    ['stale-count', { tiles: [{ crop: [32, 16, 16, 16] }] }],
    ['stale-columns', { tiles: [{ crop: [32, 0, 16, 16] }] }],
    ['nosize', { tiles: [{ width: 16, height: 64, y: -48 }] }],
    ['class-default', { tiles: [{ class: 'Wall', data: { collides: true }, solid: true }] }],
    ['nested', { tiles: [{ data: { physics: { collides: true } }, solid: true }] }],
    ['layer-class', { layers: [{ class: 'platform', solid: true }] }],
    ['embedded-props', { images: [{ data: expect.stringMatching(/^data:image\/png;base64,iVBOR/) }] }],
    ['inf-image', { x: -112 }],
    ['tpl-shape', { layers: [{ objects: [{ name: 'x', shape: { type: 'line' } }] }] }],
    ['blend', { layers: [{}, { blend: 'multiply' }] }],
  ])('%s', async (name, expected) => expect(await mapOf(name)).toMatchObject(expected));

  test('alpha-bg', async () => expect((await mapOf('alpha-bg')).background).toBeUndefined());

  test('deleted-tile', async () => {
    const { scene, warnings } = await load('deleted-tile');
    expect(warnings).toContainEqual(expect.stringContaining('no longer has: tile 1 of "c"'));
    expect(reportOn(scene)).toMatchObject({ tiles: 2, solidCells: 1 });
  });
});
