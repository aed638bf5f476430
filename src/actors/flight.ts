// Dragging and flinging, and the flight that follows.
import { length, type Point } from '../math/point.js';
import { isSideView, floorFrictionOf } from '../scene/view.js';
import { about, type Actor, type Stage } from './stage.js';
import { TICK } from '../sim/tick.js';

/** A pointer that is down, in world pixels. */
type Grab = Point & {
  id: number;
  /** The id of the entity that a new grab takes, if not what is under it. */
  entity?: number;
  /** In px/s, for a fling straight after this tick. By default it is worked out from the grab's path. */
  velocity?: Point;
};

/** Per second. Characters dig their heels in, so they stop sooner than props, and on any floor. */
const CHARACTER_BRAKE = 1.5;
/** A flight ends below this many of the body's own radii a second. */
const LANDING_SPEED = 4;

export function setFlying(stage: Stage, actor: Actor, flying: boolean): void {
  if (actor.flying === flying) return;
  const { body, origin } = actor;
  actor.flying = flying;
  body.setFast(flying);
  if (origin.kind === 'prop') return;
  body.setDamping(
    flying ? floorFrictionOf(stage.scene) + CHARACTER_BRAKE / (isSideView(stage.scene) ? 2 : 1) : 0,
  );
  if (origin.kind === 'enemy') body.setRole(flying ? 'flyingEnemy' : 'enemy');
}

export function applyGrabs(stage: Stage, grabs: readonly Grab[]): void {
  const grips = grabs.map(({ entity, ...grip }) => {
    const named = entity === undefined ? undefined : stage.actors.get(entity);
    return { ...grip, body: named?.origin.kind === 'bullet' ? undefined : named?.body };
  });
  const before = new Set(stage.grabs.values());
  stage.grabs = new Map();
  for (const [id, body] of stage.physics.drag(grips, TICK)) {
    const actor = stage.actors.get(body.id);
    if (!actor) continue;
    stage.grabs.set(id, actor);
    before.delete(actor);
    if (!actor.held) stage.events.push({ type: 'grabbed', ...about(actor) });
    actor.held = true;
    setFlying(stage, actor, true);
  }
  for (const actor of before) {
    actor.held = false;
    const speed = length(actor.body.vx, actor.body.vy);
    if (stage.actors.has(actor.origin.id)) stage.events.push({ type: 'flung', ...about(actor), speed });
  }
}

export function endSlowFlights(stage: Stage): void {
  for (const actor of stage.actors.values()) {
    if (!actor.flying || actor.held) continue;
    const { body, origin } = actor;
    // In side view a character is back in control once it only rises or falls.
    const fall = origin.kind !== 'prop' && isSideView(stage.scene) ? 0 : body.vy;
    if (length(body.vx, fall) < LANDING_SPEED * body.reach) setFlying(stage, actor, false);
  }
}
