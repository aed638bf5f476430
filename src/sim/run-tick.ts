import { settingsOf, substepsOf } from '../scene/settings.js';
import type { CheckedInput } from './input.js';
import { TICK } from './tick.js';
import type { CoreRule, SimWorld } from './world.js';

export function runTick(world: SimWorld, rules: readonly CoreRule[], input: CheckedInput): void {
  for (const rule of rules) rule.before?.(world, world.stateOf(rule), input);
  const { bounceSpeed, pixelsPerMeter } = settingsOf(world.scene);
  world.notes = world.physics.step(TICK, {
    substeps: substepsOf(world.scene),
    bounceSpeed: bounceSpeed / pixelsPerMeter,
  });
  for (const rule of rules) rule.after?.(world, world.stateOf(rule), world.events);
  world.state.tick++;
}
