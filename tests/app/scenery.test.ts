import { expect, test } from 'vitest';
import { Scenery } from '../../src/render/terrain/scenery.js';
import { sceneWith, slab } from '../support/play.js';

const ground = {
  gravity: 900,
  bounds: { x: 0, y: 0, width: 1920, height: 192 },
  tiles: { rows: ['', '', '30#'] },
};
const dry = sceneWith([], ground);
const flooded = { ...dry, bodies: sceneWith([slab(1024, 96, 256, 64, { acts: 'water' })], ground).bodies };

/** The texts of the signposts that are painted. */
function signsOf(scene) {
  const texts = [];
  const brush = new Proxy(
    {},
    { get: (_, call) => (first) => void (call === 'fillText' && texts.push(first)) },
  );
  new Scenery(scene, undefined, undefined, true).paint({ brush, area: scene.bounds, density: 1 });
  return texts;
}

test('no signpost stands under water', () => {
  expect(signsOf(dry)).toEqual(['512 px', '1024 px', '1536 px']);
  expect(signsOf(flooded)).toEqual(['512 px', '1536 px']);
});

test('the ground is painted again where water comes or goes', () => {
  const [before, after] = [new Scenery(dry), new Scenery(flooded)];
  const around = [{ x: 896 - 64, y: 0, width: 256 + 128, height: 64 + 128 }];
  expect([after.changesSince(before), before.changesSince(after)]).toEqual([around, around]);
  expect(after.changesSince(new Scenery(flooded))).toEqual([]);
});
