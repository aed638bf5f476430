import { addActor, specOfProp } from '../actors/cast.js';
import { setFlying } from '../actors/flight.js';
import { Navigator } from '../actors/navigator.js';
import { createPlayerState } from '../actors/player.js';
import type { Progress, Stage } from '../actors/stage.js';
import type { Body } from '../physics/body.js';
import { PhysicsWorld } from '../physics/physics-world.js';
import { TERRAIN_FRICTION } from '../physics/terrain-colliders.js';
import { isFixed } from '../scene/body.js';
import { solidObjectsOf } from '../scene/map-solids.js';
import type { Scene } from '../scene/scene.js';
import { isSideView } from '../scene/view.js';
import type { Terrain } from '../tiles/terrain.js';
import { Slot, Flag, motionAt, type Snapshot, startingProgress, STRIDE } from './snapshot.js';

/** Builds the fixed bodies, lets `addCast` add the actors, and then joins them up. */
function build(scene: Scene, terrain: Terrain, progress: Progress, addCast: (stage: Stage) => void): Stage {
  const physics = new PhysicsWorld(scene, terrain);
  const fixed = new Map(
    scene.bodies.filter(isFixed).map((prop) => [prop.id, physics.add(specOfProp(prop, scene))]),
  );
  for (const object of scene.map ? solidObjectsOf(scene.map) : []) {
    physics.add({ ...object, id: 0, role: object.type ?? 'wall', moves: false, friction: TERRAIN_FRICTION });
  }
  const stage: Stage = {
    tick: progress.tick,
    nextId: progress.nextId,
    hunting: progress.hunting,
    scene,
    physics,
    navigator: new Navigator(scene, physics),
    actors: new Map(),
    enemies: new Set(),
    player: undefined,
    playerState: createPlayerState(),
    grabs: new Map(),
    motors: [],
    cast: undefined,
    events: [],
  };
  addCast(stage);

  const bodyOf = (id: number): Body | undefined => stage.actors.get(id)?.body ?? fixed.get(id);
  for (const joint of scene.joints) {
    const [a, b] = [joint.a === undefined ? undefined : bodyOf(joint.a), bodyOf(joint.b)];
    // A joint goes with a body that has died or fallen out of the world.
    const throttle = b && (a || joint.a === undefined) && physics.join(joint, a, b);
    if (throttle && joint.motor) stage.motors.push({ keys: joint.motor.keys, throttle });
  }
  return stage;
}

export function buildStage(scene: Scene, terrain: Terrain): Stage {
  return build(scene, terrain, startingProgress(scene), (stage) => {
    for (const body of scene.bodies) {
      if (body.kind === 'prop' && body.type !== 'dynamic') continue;
      const actor = addActor(stage, body);
      if (body.vx || body.vy) setFlying(stage, actor, true);
    }
  });
}

/** planck cannot restore contacts, so this world drifts from the one that was saved. Two restores always agree. */
export function restoreStage(snapshot: Snapshot, terrain: Terrain): Stage {
  const { scene, cast, values, playerState } = snapshot;
  return build(scene, terrain, snapshot, (stage) => {
    // A hop over trees cannot go on in a world that has just turned to side view.
    stage.playerState = playerState.airborne && isSideView(scene) ? createPlayerState() : { ...playerState };
    cast.origins.forEach((origin, index) => {
      const actor = addActor(stage, origin, motionAt(snapshot, index));
      actor.hp = values[index * STRIDE + Slot.hp];
      setFlying(stage, actor, !!(values[index * STRIDE + Slot.flags] & Flag.flying));
    });
  });
}
