// Putting actors on the stage and taking them off.
import type { Pose } from '../math/pose.js';
import type { BodySpec } from '../physics/physics-world.js';
import { type SceneProp, shapeOf } from '../scene/body.js';
import { floorFrictionOf } from '../scene/view.js';
import type { Settings } from '../scene/settings.js';
import type { Actor, Stage } from './stage.js';
import type { Origin } from '../sim/actor.js';

/** Where an actor is and how it moves, in pixels, radians and seconds. */
export type Motion = Pose & { vx: number; vy: number; spin?: number };

/** kg/m². The player shoves props with ease, and enemies only slowly. */
const DENSITY = { player: 2, enemy: 4, bullet: 1 };
const PROP_ROLES = { dynamic: 'prop', static: 'wall', platform: 'platform', tree: 'tree' } as const;

export function specOfProp(prop: SceneProp, settings: Settings): BodySpec {
  const damping = prop.damping + floorFrictionOf(settings);
  return { ...prop, role: PROP_ROLES[prop.type], moves: prop.type === 'dynamic', damping };
}

function specOf(origin: Origin, settings: Settings, motion: Motion): BodySpec {
  const { x, y, angle, vx, vy, spin } = motion;
  if (origin.kind === 'prop') return { ...specOfProp(origin, settings), x, y, angle, vx, vy, spin };
  const { id, kind } = origin;
  // With no friction, characters slide along walls at full speed.
  const shape = shapeOf(origin, settings);
  return {
    id,
    role: kind,
    shape,
    moves: true,
    upright: true,
    density: DENSITY[kind],
    x,
    y,
    angle: 0,
    vx,
    vy,
  };
}

export function startingHp(origin: Origin, settings: Settings): number {
  return origin.kind === 'player' || origin.kind === 'enemy' ? (origin.hp ?? settings[origin.kind].hp) : 0;
}

export function addActor(stage: Stage, origin: Origin, motion: Motion = origin): Actor {
  const body = stage.physics.add(specOf(origin, stage.scene, motion));
  const hp = startingHp(origin, stage.scene);
  const actor: Actor = {
    origin,
    body,
    hp,
    heading: motion.angle,
    held: false,
    flying: false,
    seesWay: undefined,
  };
  stage.actors.set(origin.id, actor);
  stage.cast = undefined;
  if (origin.kind === 'player') stage.player = actor;
  if (origin.kind === 'enemy') stage.enemies.add(actor);
  if (origin.kind === 'bullet') {
    body.setFast(true);
    body.makeWeightless();
  }
  return actor;
}

export function removeActor(stage: Stage, actor: Actor): void {
  stage.physics.remove(actor.body);
  stage.actors.delete(actor.origin.id);
  stage.enemies.delete(actor);
  stage.cast = undefined;
}
