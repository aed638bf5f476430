// Which body takes the camera from its usual target. It follows from a run's events and snapshots alone,
// so that play, a replay, a rewind and a peer's view agree.
import { length } from '../../math/point.js';
import type { SimEvent } from '../../rules/events.js';
import { isHeld } from '../../rules/hands.js';
import { playersIn } from '../../rules/readings.js';
import { type Snapshot, valueOf } from '../../rules/snapshot.js';
import { unitOf } from '../../scene/settings.js';
import { isSlingshotGame } from '../handling.js';

/** In px/s at the standard scale. A body that is let go more slowly was put down. */
const LEAST_FLING = 200;
/** A shot is followed until it has been slower than `slow` px/s for `linger` ticks, or for `longest` ticks in all. */
const SHOT = { slow: 150, linger: 70, longest: 360 };
const STEERED_MODES = ['run', 'climb', 'dash'];

/** Whose view it is. */
type Viewer = {
  slots: readonly number[];
  /** The bodies that are followed while nothing has taken the camera. */
  usual: readonly number[];
  /** Whether a fling takes the camera from a player whose enemies still sleep. */
  followsFlings: boolean;
};

/** `began` and `slowSince` are ticks. */
type Takeover = { id: number; began: number; slowSince?: number };
/** How things stand from a tick on. `held` tells a fling, which ends a hold, from a launch. */
type Entry = { tick: number; held: number[]; takeover?: Takeover };

function takesCamera(event: SimEvent, held: number[], now: Snapshot, viewer: Viewer): boolean {
  if ((event.type !== 'grabbed' && event.type !== 'flung') || !viewer.slots.includes(event.slot))
    return false;
  if (event.type === 'flung' && !held.includes(event.id)) return true;
  // Handling one of a followed group keeps the group.
  if (!playersIn(now, viewer.slots).length)
    return viewer.usual.length < 2 || !viewer.usual.includes(event.id);
  const isFree = viewer.followsFlings && now.hunting < 0 && !now.scene.follow.length;
  return isFree && event.type === 'flung' && event.speed > LEAST_FLING * unitOf(now.scene);
}

/** Whoever moves a player wants to see it. A spent shot gives way to the next, and to a player who is hunted. */
function carriedOn(
  old: Takeover,
  events: readonly SimEvent[],
  now: Snapshot,
  { slots }: Viewer,
): Takeover | undefined {
  const players = playersIn(now, slots);
  const jumped = (id: number): boolean => events.some((event) => event.type === 'jumped' && event.id === id);
  if (players.some(({ origin, state }) => STEERED_MODES.includes(state.mode) || jumped(origin.id)))
    return undefined;
  if (isHeld(now, old.id) || !(players.length ? now.hunting >= 0 : isSlingshotGame(now.scene))) return old;
  const speed = length(valueOf(now, old.id, 'vx'), valueOf(now, old.id, 'vy'));
  const slowSince = speed > SHOT.slow * unitOf(now.scene) ? undefined : (old.slowSince ?? now.tick);
  if (now.tick > Math.min((slowSince ?? Infinity) + SHOT.linger, old.began + SHOT.longest)) return undefined;
  return slowSince === old.slowSince ? old : { ...old, slowSince };
}

/** The takeovers of one run, by tick. */
export class Takeovers {
  #entries: Entry[] = [{ tick: -1, held: [] }];
  #lastTick = -1;

  /** The body that has the camera at a tick, if any has. */
  at(tick: number): number | undefined {
    return this.#entryAt(tick).takeover?.id;
  }

  /** A live tick replaces all that came after it. A recorded one that is played again adds nothing. */
  notice(events: readonly SimEvent[], now: Snapshot, isLive: boolean, viewer: Viewer): void {
    const { tick } = now;
    if (!isLive && tick <= this.#lastTick) return;
    this.#lastTick = tick;
    const last = this.#entryAt(tick - 1);
    this.#entries.length = this.#entries.lastIndexOf(last) + 1;
    const grabbed = events.flatMap((event) => (event.type === 'grabbed' ? [event.id] : []));
    const held = [...last.held, ...grabbed].filter((id) => isHeld(now, id));
    const taker = events.findLast((event) => takesCamera(event, last.held, now, viewer));
    const takeover =
      taker?.type === 'grabbed' || taker?.type === 'flung'
        ? { id: taker.id, began: tick }
        : last.takeover && carriedOn(last.takeover, events, now, viewer);
    if (takeover !== last.takeover || held.join() !== last.held.join())
      this.#entries.push({ tick, held, takeover });
  }

  /** Ends the takeover that is on at a tick, at the viewer's wish. */
  end(tick: number): void {
    const entry = this.#entryAt(tick);
    const { began } = entry.takeover ?? {};
    this.#entries.splice(this.#entries.lastIndexOf(entry) + 1, 0, { tick, held: entry.held });
    for (const later of this.#entries)
      if (later.tick > tick && later.takeover?.began === began) later.takeover = undefined;
  }

  #entryAt(tick: number): Entry {
    return this.#entries.findLast((entry) => entry.tick <= tick) ?? this.#entries[0];
  }
}
