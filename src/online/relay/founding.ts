// Whose state a room goes on from, when none of its peers has that of a present run: in a new room, after the
// relay has restarted, and after the last peer that had it has gone.
import type { BodyOf } from '../protocol.js';
import type { Member } from './member.js';
import type { Seats } from './seats.js';

/** Whether everyone who may have a newer state is here. */
export function isGathered(members: Member[], seats: Seats | undefined): boolean {
  const rosters = seats ? [seats.roster] : members.flatMap(({ hello }) => hello.roster ?? []);
  // Someone who has reloaded knows only that there were others.
  if (!rosters.length) return !members.some(({ hello }) => hello.isBack);
  return rosters.every((roster) => roster.seats.every(({ id }) => members.some((one) => one.id === id)));
}

/** Whoever has got furthest, or else someone with a scene. */
export function founderOf(members: Member[], opener: string | undefined): Member | undefined {
  const furthest = members
    .flatMap((member) => (member.progress ? [{ member, ...member.progress }] : []))
    .sort((a, b) => b.began - a.began || b.tick - a.tick)
    .at(0);
  const withScene = members.filter(({ hello }) => hello.hasScene);
  return furthest?.member ?? withScene.find(({ id }) => id === opener) ?? withScene.at(0);
}

/** Why someone cannot play with those in the room. */
export function mismatchOf(theirs: BodyOf<'hello'>, own: BodyOf<'hello'>): string | undefined {
  if (theirs.version !== own.version)
    return `the room runs Flingbox ${theirs.version}, and this is ${own.version}. Everyone needs the same version`;
  const list = (rules: string): string =>
    rules ? `the rules ${rules.slice(0, 400)}` : 'no rules of its own';
  if (theirs.rules !== own.rules)
    return `the room's game has ${list(theirs.rules)}, and this one has ${list(own.rules)}. Everyone needs the same rules, in the same order`;
  return undefined;
}
