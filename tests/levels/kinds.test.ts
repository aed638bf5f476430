import { expect, test } from 'vitest';
import { loadLevel, Simulation } from '../../src/index.js';
import { kindAt } from '../../src/levels/kinds.js';
import { stringifyLevelFile } from '../../src/levels/level-file/format.js';
import { reportOn } from '../../src/levels/report.js';
import { sceneOfMap } from '../../src/levels/scene-of-map.js';
import { ALL, box, boxes, HERO, HILLS, level, painted, ROOM } from '../support/painted.js';
import { player, readerOf, RIGHT, run } from '../support/play.js';
import { objects } from '../support/tiled.js';

const FLIPPED = 2 ** 31;
const middleOf = (column, row) => ({ x: 64 * column + 32, y: 64 * row + 32 });

/** What the app does with a click. */
function clicked({ map }, column, row) {
  const { kind, isSolid } = kindAt(map, middleOf(column, row));
  const kinds = { ...map.choices?.kinds, [kind]: isSolid ? 'open' : 'solid' };
  return sceneOfMap(map, 'level', { kinds }).scene;
}

test('a click makes a tile solid in every flip, and no other tile of its layer', async () => {
  const posts = painted('Decor', [
    [6, 10, 1, 2, 3],
    [9, 11, 1, 1, 3 + FLIPPED],
    [4, 11, 1, 1, 4],
  ]);
  const before = await level([painted('Ground', HILLS), posts, objects('a', [HERO])]);
  const after = clicked(before, 6, 11);
  expect(reportOn(after).solidCells - reportOn(before).solidCells).toBe(3);
  const sim = new Simulation(after);
  run(sim, 120, { move: RIGHT });
  expect(player(sim).x).toBeCloseTo(6 * 64 - after.player.radius, -1);
  expect(reportOn(clicked(after, 9, 11))).toEqual(reportOn(before));
  expect(sceneOfMap(after.map, 'level').scene).toEqual(before);
});

test('a click finds the solid under the art, and a second click finds it again', async () => {
  const before = await level([boxes('Collisions', ROOM), painted('Floor', ALL)]);
  const opened = clicked(before, 10, 3);
  expect(opened.map.choices.kinds).toEqual({ 'shapes in Collisions': 'open' });
  expect([opened, clicked(opened, 10, 3)].map((one) => reportOn(one).solidObjects)).toEqual([0, ROOM.length]);
});

test('objects go by their class, and the smaller of two is meant', async () => {
  const things = [
    box([3, 3], { class: 'urn' }),
    box([14, 3], { class: 'urn' }),
    box([2, 2, 5, 5], { class: 'aura' }),
  ];
  const before = await level([painted('Floor', ALL), painted('Walls', ROOM), objects('a', things)]);
  expect([before, clicked(before, 3, 3)].map((one) => reportOn(one).solidObjects)).toEqual([0, 2]);
});

test('there is nothing to click in the air or off the map', async () => {
  const { map } = await level([painted('Ground', HILLS)]);
  expect([middleOf(3, 3), middleOf(-2, 12), middleOf(3, 40)].map((at) => kindAt(map, at))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a level file keeps the choice, and warns of a kind that has gone', async () => {
  const layers = [objects('a', [box([1, 1], { class: 'urn' })])];
  const files = {
    'a.tmj': JSON.stringify({
      orientation: 'orthogonal',
      width: 4,
      height: 4,
      tilewidth: 64,
      tileheight: 64,
      tilesets: [],
      layers,
    }),
    'a.flingbox.json': stringifyLevelFile('a.tmj', { choices: { kinds: { urn: 'solid', vase: 'open' } } }),
  };
  const { scene, warnings } = await loadLevel('a.flingbox.json', readerOf(files));
  expect(reportOn(scene).solidObjects).toBe(1);
  expect(warnings).toEqual([expect.stringContaining('the kind "vase" no longer applies')]);
});
