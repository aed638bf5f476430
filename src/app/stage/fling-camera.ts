import { playerOf } from '../../rules/readings.js';
import type { Follower } from '../../runtime/rig/follower.js';
import type { Session } from '../../runtime/session.js';
import { unitOf } from '../../scene/settings.js';
import type { SimEvent } from '../../rules/events.js';
import type { Input } from '../../rules/input.js';

type Parts = { session: Session; follower: Follower };

/** In px/s at the standard scale. A body that is let go more slowly was put down. */
const LEAST_FLING = 200;

/** While the enemies sleep the player needs no watching, so the camera goes with what is flung. */
export function followFlings({ session, follower }: Parts, events: readonly SimEvent[]): void {
  const { scene, moment, isLive } = session;
  if (!isLive || scene.follow.length || moment.now.hunting >= 0) return;
  for (const event of events)
    if (event.type === 'flung' && event.speed > LEAST_FLING * unitOf(scene)) follower.takeUp(event.id);
}

/** Whoever moves the player wants to see it. */
export function returnToPlayer({ session, follower }: Parts, { move, jump }: Input): void {
  const { now } = session.moment;
  if ((move?.x || move?.y || jump) && playerOf(now) && follower.isTakenOver(now.tick)) follower.giveBack();
}
