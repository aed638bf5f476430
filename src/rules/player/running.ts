import { isPlatform } from '../../physics/contacts/one-way.js';
import { drive, type PlatformerState, startingState, suspend } from '../../physics/character/platformer.js';
import { about } from '../../sim/actor.js';
import type { CoreRule } from '../../sim/world.js';
import { controlsOf, playerIn } from './player.js';

/** The player in side view: running, and jumping for real. A scene with no player has no state to hash. */
export const running: CoreRule<{ runner?: PlatformerState }> = {
  name: 'running',
  start: () => ({}),
  before(world, state, input): void {
    const player = playerIn(world);
    if (!player) return;
    const { physics, scene } = world;
    const { body } = player;
    const { move, aim, jump } = controlsOf(player, input);
    const { speed, jumpHeight } = scene.player;
    const settings = { speed, jumpHeight, isOneWay: isPlatform };
    const character = {
      units: physics.units,
      body: body.raw,
      settings,
      state: (state.runner ??= startingState()),
    };
    body.dropsThrough = !player.flying && move.y > 0.5 && Math.abs(move.x) < 0.5;
    // A sleeping body's contacts are not looked at again.
    if (body.dropsThrough) body.raw.setAwake(true);
    physics.beforeEachStep((dt) => {
      if (player.flying) return suspend(character, jump);
      const { landed, jumped } = drive(character, { move: move.x, jump }, dt);
      if (landed) world.report({ type: 'landed', ...about(player) });
      if (jumped) world.report({ type: 'jumped', ...about(player) });
    });
    // With no pointer to aim by, a runner faces the way it runs.
    if (!aim && move.x) player.heading = move.x < 0 ? Math.PI : 0;
  },
};
