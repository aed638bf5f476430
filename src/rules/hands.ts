// Dragging, flinging and launching, for each player's hands.
import { length } from '../math/point.js';
import { about, type Actor } from '../sim/actor.js';
import { TICK } from '../sim/tick.js';
import type { PlayerInput } from './input.js';
import { canBeFlung, endKnockback, fling } from './knockback.js';
import { slingshot } from './stock/slingshot.js';
import { type CoreRule, type GameState, type GameWorld, stateOf } from './world.js';

/** A pointer that is down. `grip` is its id in the physics, which all slots share, and `held` the id of what it holds. */
type Pointer = { slot: number; id: number; grip: number; held?: number };
type HandsState = { pointers: Pointer[] };

function flingable({ bodies }: GameWorld, id: number | undefined): Actor | undefined {
  const actor = id === undefined ? undefined : bodies.actors.get(id);
  return actor && canBeFlung(actor) ? actor : undefined;
}

function launch(world: GameWorld, { launch: launches = [] }: PlayerInput, slot: number): void {
  for (const { entity, vx, vy } of launches) {
    const actor = flingable(world, entity);
    if (!actor || stateOf(world.state, slingshot)?.spent?.includes(entity)) continue;
    actor.body.setVelocity(vx, vy);
    fling(world, actor);
    world.report({ type: 'flung', ...about(actor), speed: length(vx, vy), slot });
  }
}

function drag(world: GameWorld, state: HandsState, players: readonly PlayerInput[]): void {
  const old = state.pointers;
  const pointers: Pointer[] = (state.pointers = []);
  const grips = players.flatMap(({ grabs = [] }, slot) =>
    grabs.map(({ entity, ...grab }) => {
      const known = [...pointers, ...old];
      const grip =
        known.find((one) => one.slot === slot && one.id === grab.id)?.grip ??
        Math.max(-1, ...known.map((one) => one.grip)) + 1;
      pointers.push({ slot, id: grab.id, grip });
      return { ...grab, id: grip, body: flingable(world, entity)?.body };
    }),
  );
  const bodies = world.physics.drag(grips, TICK);
  for (const pointer of pointers) {
    const actor = flingable(world, bodies.get(pointer.grip)?.id);
    if (!actor) continue;
    const { id } = actor.origin;
    if (![...old, ...pointers].some(({ held }) => held === id))
      world.report({ type: 'grabbed', ...about(actor), slot: pointer.slot });
    pointer.held = id;
    fling(world, actor);
  }
  for (const [at, { held, slot }] of old.entries()) {
    const actor = flingable(world, held);
    // Of two hands that let go of one body at once, the last has flung it.
    if (!actor || [...pointers, ...old.slice(at + 1)].some((one) => one.held === held)) continue;
    world.report({ type: 'flung', ...about(actor), speed: length(actor.body.vx, actor.body.vy), slot });
  }
}

export const hands: CoreRule<HandsState> = {
  name: 'hands',
  start: () => ({ pointers: [] }),
  before(world, state, { players }): void {
    players.forEach((input, slot) => launch(world, input, slot));
    if (state.pointers.length || players.some(({ grabs }) => grabs?.length)) drag(world, state, players);
  },
  after: (world) => endKnockback(world, (id) => isHeld(world.state, id)),
};

export function isHeld(state: Pick<GameState, 'rules'>, id: number): boolean {
  return !!stateOf(state, hands)?.pointers.some(({ held }) => held === id);
}
