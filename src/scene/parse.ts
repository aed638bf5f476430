import { withOptions } from '../camera/check.js';
import { DEFAULT_SETTINGS } from '../camera/options.js';
import { messageOf, DataError } from '../error.js';
import { checkBody } from './check-body.js';
import { checkCornerCount, checkLoad } from './check-load.js';
import { checkIndex, checkMap } from './check-map.js';
import { type Scene, SCENE_VERSION, sceneSchema, type SceneSource } from './scene.js';
import { parseWith, refuseNewer } from './schema-errors.js';
import { checkTiles } from './tiles.js';

/** A checked copy of a scene with every default filled in. Anything wrong is refused by its place. */
export function parseScene(data: unknown): Scene {
  refuseNewer(data, 'scene', SCENE_VERSION);
  const scene = parseWith(sceneSchema, data);
  checkCornerCount(scene);
  scene.bodies.forEach((body, at) => {
    checkBody(body, ['bodies', at]);
    if (body.kind === 'prop') checkIndex(body.picture?.tile, scene.map?.tiles, ['bodies', at, 'picture']);
  });
  checkIds(scene);
  checkCamera(scene);
  if (scene.tiles) checkTiles(scene.tiles);
  if (scene.map) checkMap(scene.map);
  checkLoad(scene);
  return scene;
}

export function createScene(source: Omit<SceneSource, 'version'>): Scene {
  return parseScene({ version: SCENE_VERSION, ...source });
}

function checkIds(scene: Scene): void {
  const used = new Set<number>();
  for (const list of ['bodies', 'joints', 'spawners'] as const) {
    scene[list].forEach(({ id }, at) => {
      if (used.has(id)) throw new DataError([list, at, 'id'], `${id} is used twice`);
      used.add(id);
    });
  }
  const bodyIds = new Set(scene.bodies.map(({ id }) => id));
  scene.follow.forEach((id, at) => {
    if (!bodyIds.has(id)) throw new DataError(['follow', at], `no body has the id ${id}`);
  });
  scene.joints.forEach(({ a, b }, at) => {
    const stray = [a ?? b, b].find((id) => !bodyIds.has(id));
    if (stray !== undefined) throw new DataError(['joints', at], `no body has the id ${stray}`);
    if (a === b) throw new DataError(['joints', at], 'a body cannot be joined to itself');
  });
  const second = scene.bodies.filter(({ kind }) => kind === 'player').at(1);
  if (second) throw new DataError(['bodies', scene.bodies.indexOf(second)], 'a scene has only one player');
}

function checkCamera({ camera, bounds }: Scene): void {
  try {
    withOptions(DEFAULT_SETTINGS, { ...camera, viewport: bounds });
  } catch (error) {
    throw new DataError(['camera'], messageOf(error).replace(/^camera\./, ''));
  }
}
