// Levels of real games, which stay outside this project. FLINGBOX_GAME_LEVELS names their folder.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findRoute, loadLevel, Simulation } from '../../src/index.js';
import { proposeActs } from '../../src/levels/guess/propose-acts.js';
import { reportOn } from '../../src/levels/report.js';
import { sceneOfMap } from '../../src/levels/scene-of-map.js';
import { ofType, run } from '../support/play.js';

const folder = process.env.FLINGBOX_GAME_LEVELS;
const games = folder ? Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))) : [];

test.skipIf(!folder)('all games are listed', () => expect(games.length).toBeGreaterThanOrEqual(11));

test.each(games)('%s', async (file, { sideView, start, tile, solidCells, solidObjects }) => {
  const { scene } = await loadLevel(join(folder, file), readFile);
  expect(scene.gravity > 0).toBe(sideView);
  const report = reportOn(scene);
  expect(report.solidCells + report.solidObjects).toBeGreaterThan(0);
  if (solidCells) expect(report.solidCells).toBe(solidCells);
  if (solidObjects) expect(report.solidObjects).toBe(solidObjects);
  const [{ x, y }] = scene.bodies;
  if (start) expect(Math.hypot(x - start.x, y - start.y)).toBeLessThanOrEqual(2 * tile);
  expect(sceneOfMap(scene.map, scene.name).scene).toEqual(scene);

  const acting = sceneOfMap(scene.map, scene.name, proposeActs(scene.map).choices).scene;
  const sim = new Simulation({ ...acting, enemy: { ...acting.enemy, asleep: true } });
  expect(ofType(run(sim, 120), 'returned')).toEqual([]);
  expect(sim.outcome).toBeUndefined();

  // The hero gets away from the start.
  const { reached } = findRoute(acting, { explore: true, budget: 1000 });
  expect(Math.max(...reached.map((cell) => Math.hypot(cell.x - x, cell.y - y)))).toBeGreaterThan(2 * tile);
});
