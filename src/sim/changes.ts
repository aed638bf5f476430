// The inputs that change a running world rather than play in it.
import { isFixed } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { viewOf } from '../scene/view.js';
import type { Origin } from './actor.js';
import { convertWorld, rebuildWorld } from './build.js';
import { addBody, place, remove } from './edits.js';
import type { Genre } from './genre.js';
import type { CheckedInput } from './input.js';
import type { SimWorld } from './world.js';

type Restyle = <T extends Origin>(origin: T) => T;

function restyleBy({ materials = [] }: CheckedInput): Restyle {
  // Of two entries for one prop, the first counts.
  const byId = new Map(materials.toReversed().map((material) => [material.id, material]));
  return (origin) => {
    const material = origin.kind === 'prop' && byId.get(origin.id);
    return material ? { ...origin, color: undefined, ...material } : origin;
  };
}

/** The scene that an input leaves. Only its fixed bodies follow the materials: an actor has its origin for that. */
export function sceneAfter(scene: Scene, input: CheckedInput): Scene {
  const { settings, materials } = input;
  if (!materials?.length) return settings ? { ...scene, ...settings } : scene;
  const restyle = restyleBy(input);
  return {
    ...scene,
    ...settings,
    bodies: scene.bodies.map((body) => (isFixed(body) ? restyle(body) : body)),
  };
}

function changeInPlace(world: SimWorld, scene: Scene, restyle: Restyle, genre: Genre): void {
  const { physics, bodies, scene: before } = world;
  world.scene = scene;
  if (scene.gravity !== before.gravity) physics.setGravity(scene.gravity);
  let isLayoutChanged = false;
  scene.bodies.forEach((prop, at) => {
    const old = before.bodies[at];
    if (prop === old || !isFixed(prop) || !isFixed(old)) return;
    bodies.fixed.change(prop);
    isLayoutChanged ||= prop.sensor !== old.sensor;
  });
  for (const actor of bodies.actors.values()) {
    const spec = genre.specOf(actor, before);
    bodies.setOrigin(actor, restyle(actor.origin));
    physics.change(actor.body, spec, genre.specOf(actor, scene));
  }
  if (isLayoutChanged || genre.serviceKeyOf(scene) !== genre.serviceKeyOf(before)) world.dropServices();
}

/** Returns the world to go on with, which is a new one if the change needs it built again. */
function reconfigure(world: SimWorld, input: CheckedInput, genre: Genre): SimWorld {
  const scene = sceneAfter(world.scene, input);
  if (input.rebuild) return rebuildWorld(world, scene, restyleBy(input), genre);
  if (scene === world.scene) return world;
  if (scene.pixelsPerMeter !== world.scene.pixelsPerMeter || viewOf(scene) !== viewOf(world.scene))
    return convertWorld(world, scene, restyleBy(input), genre);
  changeInPlace(world, scene, restyleBy(input), genre);
  return world;
}

export function applyChanges(current: SimWorld, input: CheckedInput, genre: Genre): SimWorld {
  const world = reconfigure(current, input, genre);
  world.events = [];
  world.addedOverlaps = 0;
  for (const prop of input.add ?? [])
    addBody(world, { ...prop, id: world.newId(), kind: 'prop', type: 'dynamic' }, genre);
  for (const id of input.remove ?? []) remove(world, id);
  for (const { entity, ...point } of input.place ?? []) place(world, entity, point, genre);
  return world;
}
