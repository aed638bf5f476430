import { TICKS_PER_SECOND } from '../../sim/tick.js';
import { CHECK_EVERY } from '../protocol.js';
import type { Member } from './member.js';

/** Ticks for which a check waits for the slowest peer. */
const PATIENCE = TICKS_PER_SECOND;
/** Ticks for which a check is kept, to judge the hashes that come later still. */
const KEPT = 10 * TICKS_PER_SECOND;

type Check = { hashes: Map<Member, string>; truth?: string };

/** Finds the peers that have drifted. The commonest hash of a tick is the true one, and of two the most trusted peer's. */
export class Checks {
  readonly #checks = new Map<number, Check>();

  add(member: Member, tick: number, hash: string, closed: number): void {
    if (tick % CHECK_EVERY || tick > closed || tick < closed - KEPT) return;
    const check = this.#checks.get(tick) ?? { hashes: new Map<Member, string>() };
    this.#checks.set(tick, check);
    check.hashes.set(member, hash);
  }

  /** `sources` come most trusted first. */
  judge(sources: Member[], closed: number): void {
    for (const [tick, check] of this.#checks) {
      const voters = sources.filter((member) => member.isSource && check.hashes.has(member));
      if (voters.length === sources.length || (voters.length > 1 && tick < closed - PATIENCE)) {
        const votes = voters.map((member) => check.hashes.get(member));
        const support = (hash: string | undefined): number => votes.filter((other) => other === hash).length;
        check.truth ??= votes.toSorted((a, b) => support(b) - support(a))[0];
      }
      if (check.truth) {
        for (const member of voters.filter((one) => check.hashes.get(one) !== check.truth)) {
          member.isSource = false;
          member.send({ type: 'drifted', body: tick });
        }
        check.hashes.clear();
      }
      if (tick < closed - KEPT) this.#checks.delete(tick);
    }
  }

  /** What a peer said before it was mended no longer counts. */
  forget(member: Member): void {
    for (const { hashes } of this.#checks.values()) hashes.delete(member);
  }
}
