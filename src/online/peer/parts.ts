// A handover's sections in parts, so that a large one neither holds up inputs nor fills the relay.
import { FlingboxError } from '../../error.js';
import { MAX_PLAYERS } from '../../scene/parts.js';
import { type BodyOf, MAX_HANDOVER, PART, WINDOW } from '../protocol.js';

type Part = BodyOf<'part'>;

function concat(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sumOf(pieces.map(({ length }) => length)));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}

function sumOf(sizes: number[]): number {
  return sizes.reduce((sum, size) => sum + size, 0);
}

export class PartSender {
  readonly #unsent = new Map<number, { sizes: number[]; bytes: Uint8Array }>();

  constructor(private readonly send: (part: Part) => void) {}

  start(transfer: number, sections: Uint8Array[]): void {
    // Nothing tells of a receiver that has gone.
    const [oldest] = this.#unsent.keys();
    if (this.#unsent.size >= MAX_PLAYERS) this.#unsent.delete(oldest);
    this.#unsent.set(transfer, { sizes: sections.map(({ length }) => length), bytes: concat(sections) });
    for (let sent = 0; sent < WINDOW; sent++) this.more(transfer);
  }

  more(transfer: number): void {
    const unsent = this.#unsent.get(transfer);
    if (!unsent) return;
    this.send({ transfer, sizes: unsent.sizes, bytes: unsent.bytes.subarray(0, PART) });
    unsent.bytes = unsent.bytes.subarray(PART);
    if (!unsent.bytes.length) this.#unsent.delete(transfer);
  }
}

export class PartReceiver {
  #transfer?: number;
  #pieces: Uint8Array[] = [];
  #size = 0;

  /** The sections, once the last part is there. A part of another transfer starts afresh. */
  add({ transfer, sizes, bytes }: Part): Uint8Array[] | undefined {
    if (transfer !== this.#transfer) [this.#transfer, this.#pieces, this.#size] = [transfer, [], 0];
    if (sumOf(sizes) > MAX_HANDOVER)
      throw new FlingboxError(`it is larger than the limit of ${MAX_HANDOVER / 1024 / 1024} MB`);
    this.#pieces.push(bytes);
    this.#size += bytes.length;
    if (this.#size < sumOf(sizes)) return undefined;
    const whole = concat(this.#pieces);
    [this.#transfer, this.#pieces] = [undefined, []];
    let end = 0;
    return sizes.map((size) => whole.subarray(end, (end += size)));
  }
}
