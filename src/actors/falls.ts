import { removeActor } from './cast.js';
import { setFlying } from './flight.js';
import { about, type Stage } from './stage.js';

/** In side view the map has no floor of its own. What falls out is gone, but the player starts again. */
export function catchFalls(stage: Stage): void {
  const { y, height } = stage.scene.bounds;
  for (const actor of stage.actors.values()) {
    const { body, origin } = actor;
    if (!body.awake || actor.held || body.y - body.reach <= y + height) continue;
    if (origin.kind === 'player') {
      stage.physics.teleport(body, origin);
      body.setVelocity(0, 0);
      setFlying(stage, actor, false);
      stage.events.push({ type: 'returned', ...about(actor) });
      continue;
    }
    if (origin.kind === 'enemy') stage.events.push({ type: 'died', kind: 'enemy', ...about(actor) });
    removeActor(stage, actor);
  }
}
