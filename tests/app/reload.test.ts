import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withAddedImages } from '../../src/app/files/added-images.js';
import { levelOfMap } from '../../src/app/files/opened-level.js';
import { contentOfDraft } from '../../src/app/storage/draft.js';
import { Work } from '../../src/app/storage/work.js';
import { tuneLevel, tuningOf } from '../../src/levels/level-file/tuned-level.js';
import { openLevel } from '../../src/levels/load-level.js';

const read = async (name) => readFileSync(`public/scenes/${name}`);
const whole = await openLevel('platformer.tmx', read);
const bare = await openLevel('platformer.tmx', (name) => read(name.replace('.png', '.lost')));
const reloaded = (scene, files = undefined) =>
  contentOfDraft(JSON.parse(JSON.stringify(new Work(scene, {}, files).takeDraft(1))));
const named = (path, content) => ({ path, file: new Blob([content]) });

test('a draft keeps the note of its files, and opens with none or a damaged one', async () => {
  const files = { map: 'maps/cave.tmj', otherLevels: 2 };
  expect((await reloaded(whole.scene, files)).files).toEqual(files);
  for (const note of [undefined, null, 7, { map: 3, otherLevels: 'x' }])
    expect(await reloaded(whole.scene, note)).toMatchObject({ files: { map: undefined }, warnings: [] });
});

test('the tuning of a draft gives its bodies from the map’s own file', async () => {
  const { scene } = await reloaded({ ...whole.scene, bodies: whole.scene.bodies.slice(0, -1) });
  const tuning = tuningOf(levelOfMap(undefined, scene.map, scene.name), scene);
  expect(tuneLevel(whole.source, tuning).scene.bodies).toEqual(scene.bodies);
});

test('a draft names its missing image, and takes it without losing an edit', async () => {
  const { scene, warnings } = await reloaded({ ...bare.scene, gravity: 777 });
  expect(warnings).toEqual([expect.stringContaining('platformer.png')]);
  const image = named('art/Platformer.png', await read('platformer.png'));
  const level = await withAddedImages(undefined, scene, [image]);
  expect(level.scene.map.images).toEqual(whole.scene.map.images);
  expect(level).toMatchObject({ scene: { gravity: 777, bodies: scene.bodies }, warnings: [] });

  expect((await withAddedImages(undefined, scene, [named('platformer.png', 'no')])).warnings).toEqual(
    warnings,
  );
  for (const files of [[named('other.png', '')], [image, named('other.tmx', '')]])
    expect(await withAddedImages(undefined, scene, files)).toBeUndefined();
});
