// The inputs that change a running world rather than play in it.
import { isFixed } from '../scene/body.js';
import { about, castOf, type Origin } from './actor.js';
import { rebuildWorld } from './build.js';
import type { Genre } from './genre.js';
import type { CheckedInput } from './input.js';
import { type Snapshot, takeSnapshot, valuesOf } from './snapshot.js';
import type { SimWorld } from './world.js';

/** Returns the world to go on with, which is a new one if the change needs it built again. */
function reconfigure(world: SimWorld, input: CheckedInput, genre: Genre, from?: Snapshot): SimWorld {
  const { settings, materials = [], rebuild } = input;
  const before = (from ?? world).scene;
  const scene = settings ? { ...before, ...settings } : before;
  const isBuiltAlike = scene === before || genre.buildKeyOf(scene) === genre.buildKeyOf(before);
  if (!rebuild && !materials.length && isBuiltAlike) {
    if (scene.gravity !== before.gravity) world.physics.setGravity(scene.gravity);
    world.scene = scene;
    return world;
  }
  const restyled = <T extends Origin>(origin: T): T => {
    const material = origin.kind === 'prop' && materials.find(({ id }) => id === origin.id);
    return material ? { ...origin, ...material } : origin;
  };
  const saved = from ?? takeSnapshot(world, valuesOf(world));
  const cast = castOf(saved.cast.origins.map(restyled));
  const changed = materials.length
    ? { ...scene, bodies: scene.bodies.map((body) => (isFixed(body) ? restyled(body) : body)) }
    : scene;
  return rebuildWorld({ ...saved, cast, scene: changed }, world.physics.terrain, genre);
}

/** With `from`, a rebuild starts from that earlier snapshot in place of the present state. */
export function applyChanges(
  current: SimWorld,
  input: CheckedInput,
  genre: Genre,
  from?: Snapshot,
): SimWorld {
  const world = reconfigure(current, input, genre, from);
  world.events = [];
  for (const prop of input.add ?? []) {
    const actor = genre.addActor(world, { ...prop, id: world.newId(), kind: 'prop', type: 'dynamic' });
    world.report({ type: 'spawned', ...about(actor) });
  }
  return world;
}
