import type { Match } from '../../online/index.js';
import type { OnlinePlay } from '../../runtime/online/online-play.js';
import type { RoomAddress } from './addresses.js';

/** What a command needs: to be run by whoever opened the room, or to have no room at all. */
export type Need = 'opener' | 'alone';

/** A `Room`, as the rest of the app sees it. */
export type JoinedRoom = {
  readonly address: RoomAddress;
  /** The fragment of its link. */
  readonly hash: string;
  readonly match: Match;
  readonly play: OnlinePlay;
  /** Undefined if nothing stands in the way. */
  whyNot(need: Need): string | undefined;
  /** If something stands in the way, the user is told. */
  refuses(need: Need): boolean;
  /** Ends the match for this tab, and leaves the document as it is. */
  close(): void;
  /** The opener goes on alone with their scene, and a guest gets the sandbox as it first opens. */
  leave(trouble?: string): void;
};
