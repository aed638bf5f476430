// Maps from other projects, which stay outside this one. FLINGBOX_TILED_MAPS names their folder.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLevel, Simulation } from '../../src/index.js';
import { reportOn } from '../../src/levels/report.js';
import { ofType, run } from '../support/play.js';

const folder = process.env.FLINGBOX_TILED_MAPS;
const maps = folder ? Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))) : [];

test.skipIf(!folder)('all public maps are listed', () => expect(maps.length).toBeGreaterThanOrEqual(16));

test.each(maps)('%s', async (file, { orientation, solidBy, ...counts }) => {
  const loading = loadLevel(join(folder, file), readFile);
  if (orientation !== 'orthogonal') return expect(loading).rejects.toThrow(`"${orientation}"`);
  const { scene } = await loading;
  expect(reportOn(scene)).toMatchObject(counts);
  if (solidBy) expect(scene.map.rule).toBe(solidBy.includes('shapes') ? 'tile-shapes' : 'property');
  expect(ofType(run(new Simulation(scene), 120), 'returned')).toEqual([]);
});
