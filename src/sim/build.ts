import { TERRAIN_FRICTION } from '../physics/terrain-colliders.js';
import { isFixed } from '../scene/body.js';
import { solidObjectsOf } from '../scene/map-solids.js';
import { nextIdIn, type Scene } from '../scene/scene.js';
import { viewOf } from '../scene/view.js';
import { terrainOf } from '../terrain/terrain.js';
import type { Terrain } from '../tiles/terrain.js';
import { specOfProp } from './bodies.js';
import type { Genre } from './genre.js';
import { actorAt, type Snapshot } from './snapshot.js';
import { SimWorld } from './world.js';

function addFixedBodies({ scene, bodies, physics }: SimWorld): void {
  for (const prop of scene.bodies.filter(isFixed)) bodies.addFixed(specOfProp(prop, scene));
  for (const object of scene.map ? solidObjectsOf(scene.map) : [])
    physics.add({ ...object, id: 0, type: object.type ?? 'static', friction: TERRAIN_FRICTION });
}

function addJoints({ scene, bodies, physics, throttles }: SimWorld): void {
  for (const joint of scene.joints) {
    const a = joint.a === undefined ? undefined : bodies.bodyOf(joint.a);
    const b = bodies.bodyOf(joint.b);
    // A joint goes with a body that has left the world.
    if (!b || (!a && joint.a !== undefined)) continue;
    const throttle = physics.join(joint, a, b);
    if (throttle) throttles.set(joint.id, throttle);
  }
}

/** Keeps the states of the rules that this view has too, and starts the others. */
function startRules(world: SimWorld, genre: Genre): void {
  const kept = world.state.rules;
  world.state.rules = {};
  for (const rule of genre.rules[viewOf(world.scene)])
    if (rule.start) world.state.rules[rule.name] = kept[rule.name] ?? rule.start(world);
}

function build(world: SimWorld, genre: Genre, addActors: () => void): SimWorld {
  addFixedBodies(world);
  addActors();
  addJoints(world);
  startRules(world, genre);
  return world;
}

export function buildWorld(scene: Scene, genre: Genre): SimWorld {
  const world = new SimWorld(scene, terrainOf(scene), { tick: 0, nextId: nextIdIn(scene), rules: {} });
  return build(world, genre, () => {
    for (const body of scene.bodies.filter((one): boolean => !isFixed(one)))
      genre.addActor(world, body, body, body.vx !== 0 || body.vy !== 0);
  });
}

/** A snapshot has no contacts, so this world drifts from the one that it was taken of. Two rebuilds always agree. */
export function rebuildWorld(snapshot: Snapshot, terrain: Terrain, genre: Genre): SimWorld {
  const { scene, cast, tick, nextId, rules } = snapshot;
  const world = new SimWorld(scene, terrain, { tick, nextId, rules: structuredClone(rules) });
  return build(world, genre, () => {
    cast.origins.forEach((origin, index) => {
      const { motion, hp, flying } = actorAt(snapshot, index);
      genre.addActor(world, origin, motion, flying).hp = hp;
    });
  });
}
