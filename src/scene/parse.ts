import { withOptions } from '../camera/check.js';
import { DEFAULT_SETTINGS } from '../camera/options.js';
import { messageOf, DataError, FlingboxError } from '../error.js';
import { fillInType } from './body.js';
import { checkBody, checkImage } from './check-body.js';
import { checkCornerCount, checkLoad, checkMovedLoad } from './check-load.js';
import { checkIndex, checkMap } from './check-map.js';
import { MAX_PLAYERS, playersOf } from './parts.js';
import { type Scene, SCENE_VERSION, sceneSchema, type SceneSource } from './scene.js';
import { parseWith, refuseNewer } from './schema-errors.js';
import { checkTiles } from './tiles.js';

/** A change to these leaves the load of every other body as it was. */
const ITEM_KEYS: (keyof Scene)[] = ['bodies', 'joints', 'spawners', 'camera', 'follow', 'name'];

/** What stands one step short of a scene would otherwise be refused for its `version`. */
function refuseWrapped(data: unknown): void {
  if (data instanceof Promise) throw new FlingboxError('this is a promise, not a scene. Await it first');
  const { scene, warnings } = Object(data) as { scene?: unknown; warnings?: unknown };
  if (scene && warnings) throw new FlingboxError('this is a loaded level, not a scene. Pass its .scene');
}

/** A checked copy of a scene with every default filled in. Anything wrong is refused by its place. */
export function parseScene(data: unknown): Scene {
  refuseWrapped(data);
  refuseNewer(data, 'scene', SCENE_VERSION);
  const scene = parseWith(sceneSchema, data);
  (data as SceneSource).bodies?.forEach((written, at) => fillInType(scene.bodies[at], written));
  checkParts(scene, scene);
  checkLoad(scene);
  return scene;
}

/** Refuses all that `parseScene(after)` would, but skips what `after` shares with `before`, which must be sound. */
export function checkChange(before: Scene, after: Scene): void {
  const fresh: Scene = {
    ...after,
    bodies: changedItems(before.bodies, after.bodies),
    joints: changedItems(before.joints, after.joints),
    tiles: after.tiles === before.tiles ? undefined : after.tiles,
    map: after.map === before.map ? undefined : after.map,
  };
  if (fresh.map || !after.map !== !before.map) return void parseScene(after);
  parseWith(sceneSchema, fresh);
  checkParts(after, fresh);
  const keys = Object.keys({ ...before, ...after }) as (keyof Scene)[];
  const keepsLoad = (key: keyof Scene): boolean => ITEM_KEYS.includes(key) || after[key] === before[key];
  if (keys.every(keepsLoad)) checkMovedLoad(before, after, fresh.bodies);
  else checkLoad(after);
}

/** A list that has grown counts whole, since its length has a limit too. */
function changedItems<T>(before: T[], after: T[]): T[] {
  return after.length > before.length ? after : after.filter((item, at) => item !== before[at]);
}

/** What the schema cannot see. Bodies, tiles and a map are looked into only if `fresh` has them. */
function checkParts(scene: Scene, fresh: Scene): void {
  checkCornerCount(scene);
  fresh.bodies.forEach((body, at) => {
    checkBody(body, ['bodies', at]);
    checkImage(body, scene, ['bodies', at]);
    if (body.kind === 'prop') checkIndex(body.picture?.tile, scene.map?.tiles, ['bodies', at, 'picture']);
  });
  checkIds(scene);
  checkCamera(scene);
  if (fresh.tiles) checkTiles(fresh.tiles);
  if (fresh.map) checkMap(fresh.map);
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
  const extra = playersOf(scene).at(MAX_PLAYERS);
  if (extra)
    throw new DataError(
      ['bodies', scene.bodies.indexOf(extra)],
      `a scene has at most ${MAX_PLAYERS} players`,
    );
}

function checkCamera({ camera, bounds }: Scene): void {
  try {
    withOptions(DEFAULT_SETTINGS, { ...camera, viewport: bounds });
  } catch (error) {
    throw new DataError(['camera'], messageOf(error).replace(/^camera\./, ''));
  }
}
