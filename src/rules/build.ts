import { copyJson } from '../encoding/plain-data.js';
import type { Body } from '../physics/body.js';
import { isCharacter, isFixed, playersOf } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import type { Settings } from '../scene/settings.js';
import { viewOf } from '../scene/view.js';
import { rowAt } from '../state/rows.js';
import type { State } from '../state/store.js';
import { addActor, flingIfMoving } from './add.js';
import { type CoreRule, GameWorld } from './world.js';

function build(world: GameWorld, addActors: () => void): void {
  const { scene, bodies, physics } = world;
  for (const prop of scene.bodies.filter(isFixed)) bodies.addFixed(prop);
  bodies.objects.addSolidsTo(physics);
  addActors();
  physics.joints.addAll(scene.joints, (id) => bodies.bodyWithId(id));
}

export function buildWorld(scene: Scene, rules: readonly CoreRule[]): GameWorld {
  const world = new GameWorld(scene);
  const slots = new Map(playersOf(scene).map(({ id }, slot) => [id, slot]));
  build(world, () => {
    for (const body of scene.bodies.filter((one): boolean => !isFixed(one)))
      flingIfMoving(world, addActor(world, body, slots.get(body.id)));
  });
  for (const rule of rules) if (rule.start) world.state.rules[rule.name] = rule.start(world);
  return world;
}

/** For another scale or view, which every body is built by. All keeps its exact motion, and what is held stays held. */
export function convertWorld(old: GameWorld, settings: Settings): GameWorld {
  const world = new GameWorld(old.bodies.parts.base, { old: old.bodies, settings });
  const { bodies, characters, physics } = world;
  world.state = copyJson(old.state);
  world.ownStates = old.ownStates;
  world.aliasOf = old.aliasOf;
  world.clips.restore(old.clips.save());
  physics.takeOver(old.physics);
  build(world, () => {
    for (const { origin, body, flung } of old.bodies.moving.all) {
      const actor = bodies.addActor(origin, body);
      bodies.setFlung(actor, flung);
      const state = isCharacter(origin) && old.characters.get(origin.id)?.state;
      if (!state) continue;
      const { hp, invulnerableTime, heading, reload, slot } = state;
      // A jump in one view means nothing in the other.
      const kept =
        viewOf(settings) === viewOf(old.settings) ? state : { hp, invulnerableTime, heading, reload };
      Object.assign(characters.add(actor, slot).state, kept);
    }
  });
  physics.grips.takeOver(old.physics.grips, (raw) => bodies.bodyWithId((raw.getUserData() as Body).id)?.raw);
  return world;
}

/** Restores a state of any world of the same scene. Returns the world to go on with, which is a new one for another scale or view. */
export function restoreInto(current: GameWorld, state: State): GameWorld {
  const settings = rowAt(state[current.store.names.indexOf('settings')], 0) as Settings | undefined;
  const world = !settings || current.bodies.fits(settings) ? current : convertWorld(current, settings);
  world.physics.abandonTick();
  world.store.restore(state);
  return world;
}
