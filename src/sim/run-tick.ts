import { settingsOf, substepsOf } from '../scene/settings.js';
import { noteBrokenJoint } from './edits.js';
import type { CheckedInput } from './input.js';
import { TICK } from './tick.js';
import type { CoreRule, SimWorld } from './world.js';

function stepPhysics(world: SimWorld): void {
  const { bounceSpeed, pixelsPerMeter } = settingsOf(world.scene);
  world.notes = world.physics.step(TICK, {
    substeps: substepsOf(world.scene),
    bounceSpeed: bounceSpeed / pixelsPerMeter,
  });
  const { collisions, crossings, breaks } = world.notes;
  for (const { at, ...collision } of collisions) world.report({ type: 'collided', ...collision, ...at });
  for (const { at, ...crossing } of crossings) world.report({ ...crossing, ...at });
  for (const { id, at } of breaks) noteBrokenJoint(world, id, at);
}

export function runTick(world: SimWorld, rules: readonly CoreRule[], input: CheckedInput): void {
  for (const rule of rules) rule.before?.(world, world.stateOf(rule), input);
  stepPhysics(world);
  for (const rule of rules) rule.after?.(world, world.stateOf(rule), world.events);
  world.state.tick++;
}
