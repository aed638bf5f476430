import { withOptions } from '../camera/check.js';
import { DEFAULT_SETTINGS } from '../camera/options.js';
import { messageOf } from '../error.js';
import { outlinesOf } from '../geometry/shape.js';
import { describeFault, findOutlineFault } from '../geometry/validity.js';
import type { SceneBody } from './body.js';
import { type Scene, SCENE_VERSION, sceneSchema, type SceneSource } from './scene.js';
import { DataError, parseWith, type Path, refuseNewer } from './schema-errors.js';
import { checkTiles } from './tiles.js';

/** A checked copy of a scene with every default filled in. Anything wrong is refused by its place. */
export function parseScene(data: unknown): Scene {
  refuseNewer(data, 'scene', SCENE_VERSION);
  const scene = parseWith(sceneSchema, data);
  scene.bodies.forEach((body, at) => checkBody(body, ['bodies', at]));
  checkIds(scene);
  checkCamera(scene);
  if (scene.tiles) checkTiles(scene.tiles);
  return scene;
}

export function createScene(source: Omit<SceneSource, 'version'>): Scene {
  return parseScene({ version: SCENE_VERSION, ...source });
}

export function checkBody(body: SceneBody, path: Path): void {
  if (body.kind !== 'prop') return;
  const { shape } = body;
  if (shape.type === 'line' && body.type === 'dynamic') {
    throw new DataError([...path, 'shape'], 'a line has no mass, so it cannot be dynamic');
  }
  if (shape.type !== 'polygon' && shape.type !== 'compound') return;
  for (const outline of outlinesOf(shape)) {
    const fault = findOutlineFault(outline);
    if (fault) throw new DataError([...path, 'shape'], describeFault(fault));
  }
}

function checkIds(scene: Scene): void {
  const used = new Set<number>();
  for (const list of ['bodies', 'spawners'] as const) {
    scene[list].forEach(({ id }, at) => {
      if (used.has(id)) throw new DataError([list, at, 'id'], `${id} is used twice`);
      used.add(id);
    });
  }
  const bodyIds = new Set(scene.bodies.map(({ id }) => id));
  scene.follow.forEach((id, at) => {
    if (!bodyIds.has(id)) throw new DataError(['follow', at], `no body has the id ${id}`);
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
