// What the picture and the panels read of the built-in rules, from a snapshot.
import type { Origin } from '../scene/origin.js';
import { hasRule, isFixed } from '../scene/parts.js';
import { checkpoint } from './acts/checkpoint.js';
import { keys } from './acts/keys.js';
import { pressureSwitch } from './acts/switch.js';
import { outcomeBy } from './ending.js';
import type { Outcome } from './events.js';
import type { Snapshot } from './snapshot.js';
import { isShot, slingshot } from './stock/slingshot.js';
import { type GameState, stateOf } from './world.js';

/** The players of these slots. */
export function playersIn({ players }: Snapshot, slots: readonly number[]): Snapshot['players'] {
  return players.filter(({ state }) => slots.includes(state.slot));
}

/** Whether a press on nothing fires a gun. */
export function canShoot(snapshot: Snapshot): boolean {
  return snapshot.players.length > 0 && hasRule(snapshot.scene, 'gun');
}

/** The ids of the checkpoints that players would return to. */
function checkpointsOf(snapshot: Snapshot): number[] {
  return Object.values(stateOf(snapshot, checkpoint) ?? {}).flatMap((last) => last?.id ?? []);
}

/** The ids of the bodies that are drawn as on: those checkpoints, and the switches that are pressed. */
export function litOf(snapshot: Snapshot): number[] {
  return [...checkpointsOf(snapshot), ...(stateOf(snapshot, pressureSwitch)?.on ?? [])];
}

/** The `key` of each key that a slot's player holds. */
export function keysOf(state: Pick<GameState, 'rules'>, slot = 0): readonly string[] {
  return stateOf(state, keys)?.[slot] ?? [];
}

export function outcomeOf(snapshot: Snapshot): Outcome | undefined {
  return outcomeBy(snapshot.scene, snapshot, snapshot.players);
}

/** The shots that have yet to fly. Undefined in a game that counts none. */
export function shotsLeftIn(snapshot: Snapshot): Origin[] | undefined {
  const spent = stateOf(snapshot, slingshot)?.spent;
  return (
    spent &&
    snapshot.cast.filter(
      (one) => one.kind === 'prop' && one.type === 'dynamic' && isShot(one) && !spent.includes(one.id),
    )
  );
}

export function targetsLeftIn({ cast, scene }: Snapshot): Origin[] {
  return [...cast, ...scene.bodies.filter(isFixed)].filter(
    (body) => body.kind === 'prop' && body.acts === 'target',
  );
}
