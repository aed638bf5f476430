// The inputs that change a running world rather than play in it.
import type { Settings } from '../scene/settings.js';
import { place, remove } from '../sim/edits.js';
import { spawn } from './add.js';
import { convertWorld } from './build.js';
import { configure } from './characters/configure.js';
import { joinAndLeave } from './characters/joining.js';
import type { TickInput } from './input.js';
import type { GameWorld } from './world.js';

/** Returns the world to go on with, which is a new one if the change needs it built again. */
function changeSettings(world: GameWorld, settings: Settings): GameWorld {
  const { physics, bodies, settings: before } = world;
  if (!bodies.fits(settings)) return convertWorld(world, settings);
  bodies.parts.setSettings(settings);
  if (settings.gravity !== before.gravity) physics.setGravity(settings.gravity);
  for (const { origin } of bodies.moving.all) bodies.change(origin, before);
  return world;
}

function changeMaterials({ bodies }: GameWorld, materials: NonNullable<TickInput['materials']>): void {
  const done = new Set<number>();
  for (const material of materials) {
    const origin = bodies.parts.originOf(material.id);
    // Of two entries for one prop, the first counts.
    if (origin?.kind === 'prop' && !done.has(origin.id))
      bodies.change({ ...origin, color: undefined, ...material });
    done.add(material.id);
  }
}

export function applyChanges(current: GameWorld, input: TickInput): GameWorld {
  const world = input.settings ? changeSettings(current, input.settings) : current;
  world.events = [];
  world.addedOverlaps = 0;
  if (input.materials) changeMaterials(world, input.materials);
  for (const { entity, settings } of input.configure ?? []) {
    const character = world.characters.get(entity);
    if (character) configure(world, character, settings);
  }
  for (const prop of input.add ?? [])
    spawn(world, { ...prop, id: world.newId(), kind: 'prop', type: 'dynamic' });
  for (const id of input.remove ?? []) remove(world, id);
  for (const { entity, ...point } of input.place ?? []) place(world, entity, point);
  joinAndLeave(world, input.players);
  return world;
}
