import { copyJson } from '../encoding/plain-data.js';
import type { Body } from '../physics/body.js';
import { isFixed } from '../scene/parts.js';
import { nextIdIn, type Scene } from '../scene/scene.js';
import { viewOf } from '../scene/view.js';
import { terrainOf } from '../terrain/terrain.js';
import type { Origin } from './actor.js';
import type { Genre } from './genre.js';
import { motionAt, Slot, STRIDE, type Values, valuesOf } from './snapshot.js';
import { SimWorld } from './world.js';

function addFixedBodies({ scene, bodies, physics }: SimWorld): void {
  const jointed = new Set(scene.joints.flatMap(({ a, b }) => [a, b]));
  for (const prop of scene.bodies.filter(isFixed)) bodies.fixed.add(prop, jointed.has(prop.id));
  bodies.objects.addSolidsTo(physics);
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
  world.physics.joints.addAll(world.scene.joints, (id) => world.bodies.bodyWithId(id));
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

type Restyle = (origin: Origin) => Origin;

/** A new world for `scene`, with the actors of `old` and the numbers that `valuesOf` gave for them. */
function buildFrom(old: SimWorld, values: Values, scene: Scene, restyle: Restyle, genre: Genre): SimWorld {
  const world = new SimWorld(scene, old.physics.terrain, copyJson(old.state));
  world.ownStates = old.ownStates;
  world.aliasOf = old.aliasOf;
  world.physics.takeOver(old.physics);
  return build(world, genre, () => {
    [...old.bodies.actors.values()].forEach(({ origin, flying }, index) => {
      const actor = genre.addActor(world, restyle(origin), motionAt({ values }, index), flying);
      actor.hp = values[index * STRIDE + Slot.hp];
    });
  });
}

/** As stored recordings expect of the input `rebuild`: numbers are rounded, and contacts and holds are lost. */
export function rebuildWorld(old: SimWorld, scene: Scene, restyle: Restyle, genre: Genre): SimWorld {
  return buildFrom(old, new Float32Array(valuesOf(old)), scene, restyle, genre);
}

/** For another scale or view, which every body is built by. All keeps its exact motion, and what is held stays held. */
export function convertWorld(old: SimWorld, scene: Scene, restyle: Restyle, genre: Genre): SimWorld {
  const world = buildFrom(old, valuesOf(old), scene, restyle, genre);
  for (const [id, actor] of world.bodies.actors) actor.held = !!old.bodies.actors.get(id)?.held;
  world.physics.grips.takeOver(
    old.physics.grips,
    (raw) => world.bodies.bodyWithId((raw.getUserData() as Body).id)?.raw,
  );
  return world;
}
