import type { Point } from '../../math/point.js';
import { rotate } from '../../math/pose.js';
import { atan2 } from '../../math/trig.js';
import type { Bullet } from '../../scene/origin.js';
import { about } from '../../sim/actor.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import { doneBy } from '../events.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';

/** Pixels. An aim nearer to a character's centre than this has no direction. */
const OWN_CENTER = 1e-6;

/** An enemy's bullet hurts players, and anyone else's hurts enemies. Returns its id. */
export function addBullet(world: GameWorld, shot: Omit<Bullet, 'id' | 'kind' | 'hostile'>): number {
  const { x, y, angle, vx, vy, by } = shot;
  const isHostile = by !== undefined && world.bodies.originOf(by)?.kind === 'enemy';
  const id = world.newId();
  const bullet: Bullet = {
    id,
    kind: 'bullet',
    x,
    y,
    angle,
    vx,
    vy,
    ...doneBy(by),
    ...(isHostile && { hostile: true }),
  };
  world.report({ type: 'shot', ...about(world.bodies.addActor(bullet, bullet)), angle, ...doneBy(by) });
  return id;
}

function angleTo({ x, y }: Point, aim: Point): number | undefined {
  const isSelf = Math.abs(aim.x - x) < OWN_CENTER && Math.abs(aim.y - y) < OWN_CENTER;
  return isSelf ? undefined : atan2(aim.y - y, aim.x - x);
}

/** Turns a character to its aim, and shoots if it fires and has reloaded. */
export function aimAndFire(world: GameWorld, character: Character): void {
  const { state, body, controls, isPlayer } = character;
  const { aim, fire } = controls;
  if (state.reload > 0) state.reload--;
  // An enemy's picture only faces left or right, so its exact angle is needed for a shot alone.
  if (aim && !isPlayer && aim.x !== body.x) state.heading = aim.x < body.x ? Math.PI : 0;
  if (!isPlayer && !fire) return;
  const angle = aim ? angleTo(body, aim) : state.heading;
  if (angle === undefined) return;
  if (isPlayer) state.heading = angle;
  if (!fire || state.reload > 0) return;
  const { speed, interval } = world.settings.bullet;
  const { x: vx, y: vy } = rotate({ x: speed, y: 0 }, angle);
  // From the centre, not the muzzle: a muzzle can poke through a wall.
  addBullet(world, { x: body.x, y: body.y, angle, vx, vy, by: body.id });
  state.reload = Math.max(Math.round(interval * TICKS_PER_SECOND), 1);
}
