import { addActor, specOfProp } from '../actors/cast.js';
import { setFlying } from '../actors/flight.js';
import { createPlayerState } from '../actors/player.js';
import type { Progress, Stage } from '../actors/stage.js';
import { PhysicsWorld } from '../physics/physics-world.js';
import { Navigator } from '../actors/navigator.js';
import { TERRAIN_FRICTION } from '../physics/terrain-colliders.js';
import { solidObjectsOf } from '../scene/map-solids.js';
import { isFixed } from '../scene/body.js';
import type { Scene } from '../scene/scene.js';
import type { Terrain } from '../tiles/terrain.js';
import { startingProgress } from './snapshot.js';

/** A stage with the scene's fixed bodies and no actors. */
function emptyStage(scene: Scene, terrain: Terrain, { tick, nextId, hunting }: Progress): Stage {
  const physics = new PhysicsWorld(scene, terrain);
  for (const prop of scene.bodies.filter(isFixed)) physics.add(specOfProp(prop, scene));
  for (const object of scene.map ? solidObjectsOf(scene.map) : []) {
    physics.add({ ...object, id: 0, role: object.type ?? 'wall', moves: false, friction: TERRAIN_FRICTION });
  }
  return {
    tick,
    nextId,
    hunting,
    scene,
    physics,
    navigator: new Navigator(scene, physics),
    actors: new Map(),
    enemies: new Set(),
    player: undefined,
    playerState: createPlayerState(),
    grabs: new Map(),
    castChanges: 0,
    events: [],
  };
}

export function buildStage(scene: Scene, terrain: Terrain): Stage {
  const stage = emptyStage(scene, terrain, startingProgress(scene));
  for (const body of scene.bodies) {
    if (body.kind === 'prop' && body.type !== 'dynamic') continue;
    const actor = addActor(stage, body);
    if (body.vx || body.vy) setFlying(stage, actor, true);
  }
  return stage;
}
