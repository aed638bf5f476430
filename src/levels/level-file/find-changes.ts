// What a scene has that its map does not give.
import type { SceneBody } from '../../scene/body.js';
import type { Scene } from '../../scene/scene.js';
import { storedBody, storedJoint } from '../../scene/stringify.js';
import type { Reference, Tuning } from './tuning.js';
import { editedBodies, namesOfBodies, namesOfTiles } from './names.js';
import { paintedIn } from './painted.js';
import { isEqual, type Patch, patchBetween } from './patch.js';

/** A scene's fields that have a place of their own in a level file, or none. */
export const NOT_SETTINGS = [
  '$schema',
  'format',
  'version',
  'nextId',
  'follow',
  'bodies',
  'joints',
  'spawners',
  'tiles',
  'map',
  'images',
];

export function settingsIn(scene: Scene): object {
  return Object.fromEntries(Object.entries(scene).filter(([key]) => !NOT_SETTINGS.includes(key)));
}

/** A tile's index changes as the map is edited, so a file holds its name. */
export function withTileName(fields: object, body: SceneBody, tileNames: string[]): Patch {
  return 'picture' in fields && body.kind === 'prop' && body.picture
    ? { ...fields, picture: { ...body.picture, tile: tileNames[body.picture.tile] } }
    : { ...fields };
}

/** `base` is the scene as the map and the choices give it. */
export function findChanges(base: Scene, scene: Scene): Tuning {
  const names = namesOfBodies(base);
  const tileNames = namesOfTiles(base);
  const edited = editedBodies(base, scene);

  const removed: string[] = [];
  const changed: Record<string, Patch> = {};
  const kept = new Map<number, string>();
  for (const old of base.bodies) {
    const name = names.get(old.id) ?? '';
    const body = edited.get(old.id);
    if (body?.kind === old.kind) {
      kept.set(body.id, name);
      const now = { ...body, id: old.id };
      if (!isEqual(old, now)) changed[name] = withTileName(patchBetween(old, now), body, tileNames);
    } else removed.push(name);
  }

  const referenceTo = (id: number): Reference => kept.get(id) ?? id;
  return {
    settings: patchBetween(settingsIn(base), settingsIn(scene)),
    follow: isEqual(base.follow, scene.follow) ? undefined : scene.follow.map(referenceTo),
    removed,
    changed,
    bodies: scene.bodies
      .filter(({ id }) => !kept.has(id))
      .map((body) => withTileName(storedBody(body), body, tileNames)),
    joints: scene.joints.map((joint) => ({
      ...storedJoint(joint),
      ...(joint.a !== undefined && { a: referenceTo(joint.a) }),
      b: referenceTo(joint.b),
    })),
    spawners: scene.spawners,
    painted: scene.tiles && !isEqual(base.tiles, scene.tiles) ? paintedIn(scene, scene.tiles) : undefined,
    images: scene.images,
  };
}
