import type { PlayerInput } from '../input.js';
import { shapeBounds } from '../../geometry/shape.js';
import { clamp } from '../../math/point.js';
import { TICK } from '../../sim/tick.js';
import type { Entity } from '../entity.js';
import { defineRule, type RuleWorld } from '../public/rule.js';
import { isLivePlayer, touchesOf } from './touches.js';

/** There only while the player is on a ladder or in front of one. `weight` is its gravity scale, while it climbs. */
type Near = { player: number; weight?: number; jumpHeld: boolean };
/** By slot. */
type LadderState = Record<number, Near | undefined>;

/** Of the player's running speed. */
const CLIMBING_SPEED = 0.75;
/** Of a stick's travel. */
const PUSHED = 0.5;
/** Of the player's radius: how much of it stays on the ladder at the top. */
const LAST_RUNG = 0.02;

function letGo(world: RuleWorld, near: Near): void {
  if (near.weight !== undefined) world.setGravityScale(near.player, near.weight);
  delete near.weight;
}

function climb(world: RuleWorld, player: Entity, ladders: Entity[], way: number): void {
  const { speed, radius } = { ...world.settings.player, ...player.settings };
  const top = Math.min(...ladders.map((one) => (one.shape ? shapeBounds(one.shape, one).y : one.y)));
  const room = Math.max(player.y + radius * (1 - LAST_RUNG) - top, 0);
  const own = Math.max(clamp(way, -1, 1) * CLIMBING_SPEED * speed, -room / TICK);
  world.setVelocity(player.id, { x: player.vx, y: own + ladders[0].vy });
}

/** Returns whether the player is still at a ladder. */
function obey(world: RuleWorld, near: Near, { move, jump = false }: PlayerInput): boolean {
  const player = world.get(near.player);
  const ladders = world.touching(near.player).filter(({ acts }) => acts === 'ladder');
  const { gravity, player: settings } = world.settings;
  if (!isLivePlayer(player) || !ladders.length) {
    letGo(world, near);
    return false;
  }
  const way = move?.y ?? 0;
  const isPressed = jump && !near.jumpHeld;
  near.jumpHeld = jump;
  // A jump that is still rising does not take hold again at once.
  const takesHold = Math.abs(way) > PUSHED && !(jump && (isPressed || player.vy < 0));
  if (!gravity || (player.grounded && way >= 0)) letGo(world, near);
  else if (near.weight !== undefined && isPressed) {
    const vy = -Math.sqrt(2 * gravity * Math.max(near.weight, 0) * settings.jumpHeight);
    letGo(world, near);
    world.setVelocity(player.id, { x: player.vx, y: vy });
  } else if (near.weight !== undefined || takesHold) {
    near.weight ??= player.gravityScale ?? 1;
    world.setGravityScale(player.id, 0);
    climb(world, player, ladders, way);
  }
  return true;
}

/** In side view, up and down climb a ladder, and a jump leaves it. */
export const ladder = defineRule<LadderState>({
  name: 'ladder',
  start: () => ({}),
  before(world, state, { players }): void {
    for (const [slot, near] of Object.entries(state))
      if (near && !obey(world, near, players[+slot] ?? {})) delete state[+slot];
  },
  after(world, state, events): void {
    // A key that was down on the way in is no new press.
    for (const { other } of touchesOf(world, events, 'ladder'))
      if (isLivePlayer(other)) state[other.slot] ??= { player: other.id, jumpHeld: true };
  },
});
