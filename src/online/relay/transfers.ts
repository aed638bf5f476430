import { FlingboxError } from '../../error.js';
import { type BodyOf, type Have, MAX_HANDOVER, PART, WINDOW } from '../protocol.js';
import type { Member } from './member.js';

/** Seconds without a part, after which the next peer is asked. */
const PATIENCE = 3;
const MAX_TRIES = 8;

type Transfer = {
  have: Have;
  tries: number;
  /** Seconds since the last part, or since it was asked for. */
  idle: number;
  /** Undefined until a source is asked. */
  open?: { id: number; source: Member; parts: number; unanswered: number };
};

/** Passes handovers from the peers that have the state to those that want it. The relay keeps none of it. */
export class Transfers {
  readonly #byReceiver = new Map<Member, Transfer>();
  /** Those who have asked in this second. Making a handover is work for its source, so a second request waits. */
  readonly #asked = new Set<Member>();
  #lastId = 0;

  /** `sources` gives the peers that could hand over, most trusted first. */
  constructor(private readonly sources: () => Member[]) {}

  /** Asking again before `end` means that what came was no good. */
  want(receiver: Member, have: Have): void {
    const { open, tries = 0 } = this.#byReceiver.get(receiver) ?? {};
    if (open) open.source.failures++;
    const transfer = { have, tries, idle: 0 };
    this.#byReceiver.set(receiver, transfer);
    if (!this.#asked.has(receiver)) this.#ask(receiver, transfer);
  }

  /** False if the part was never asked for. */
  pass(source: Member, part: BodyOf<'part'>): boolean {
    for (const [receiver, transfer] of this.#byReceiver) {
      const { open } = transfer;
      if (open?.id !== part.transfer || open.source !== source) continue;
      if (++open.unanswered > WINDOW || ++open.parts > MAX_HANDOVER / PART)
        throw new FlingboxError('more of a save was sent than was asked for');
      if (part.bytes.length >= PART) transfer.idle = 0;
      receiver.send({ type: 'part', body: part });
      return true;
    }
    if (!source.spareParts) return false;
    source.spareParts--;
    return true;
  }

  /** False if no part was waiting for it. */
  more(receiver: Member, id: number): boolean {
    const open = this.#byReceiver.get(receiver)?.open;
    if (open?.id !== id || !open.unanswered) return false;
    open.unanswered--;
    open.source.send({ type: 'more', body: id });
    return true;
  }

  end(receiver: Member): void {
    this.#byReceiver.delete(receiver);
  }

  /** For a new run. Ids go on counting, since parts of the old run's saves may still be on their way. */
  endAll(): void {
    this.#byReceiver.clear();
    this.#asked.clear();
  }

  drop(member: Member): void {
    this.end(member);
    for (const [receiver, transfer] of this.#byReceiver)
      if (transfer.open?.source === member) this.#ask(receiver, transfer);
  }

  everySecond(): void {
    this.#asked.clear();
    for (const [receiver, transfer] of this.#byReceiver) {
      const { open } = transfer;
      // A receiver that is slow to answer is no fault of the source's.
      if (open && (open.unanswered || ++transfer.idle <= PATIENCE)) continue;
      if (open) open.source.failures++;
      this.#ask(receiver, transfer);
    }
  }

  #ask(receiver: Member, transfer: Transfer): void {
    const cost = ({ failures, silence }: Member): number => failures + Number(silence > 1);
    const source = this.sources()
      .sort((a, b) => cost(a) - cost(b))
      .at(0);
    transfer.open = source && { id: ++this.#lastId, source, parts: 0, unanswered: 0 };
    transfer.idle = 0;
    if (!source) return;
    this.#asked.add(receiver);
    source.spareParts += WINDOW;
    if (++transfer.tries > MAX_TRIES) receiver.refuse('nobody in the room hands over the match');
    else source.send({ type: 'give', body: { transfer: this.#lastId, have: transfer.have } });
  }
}
