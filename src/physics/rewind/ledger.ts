import type { Point } from '../../math/point.js';
import type { Box } from './insides.js';

const SLOT_BYTES = 8;
/** For the ledger itself and the heads of its arrays. */
const OVERHEAD_BYTES = 500;

/**
 * A world's state as two flat lists, which are written once and then read in the same order.
 * `number` and `point` work in both directions, so that one list of fields serves to save and to restore:
 * while writing they keep what they are given, and while reading they give back what was kept.
 */
export class Ledger {
  isReading = false;
  #numbers: Float64Array;
  #values: unknown[] = [];
  #nextNumber = 0;
  #nextValue = 0;
  #heldBytes = 0;

  /** `room` is a guess at the count of numbers. */
  constructor(room: number) {
    this.#numbers = new Float64Array(room);
  }

  get bytes(): number {
    return OVERHEAD_BYTES + this.#heldBytes + SLOT_BYTES * (this.#numbers.length + this.#values.length);
  }

  /** Call before writing up to this many numbers. */
  reserve(count: number): void {
    if (this.#nextNumber + count <= this.#numbers.length) return;
    const grown = new Float64Array(2 * (this.#nextNumber + count));
    grown.set(this.#numbers);
    this.#numbers = grown;
  }

  number(value: number): number {
    if (this.isReading) return this.#numbers[this.#nextNumber++];
    return (this.#numbers[this.#nextNumber++] = value);
  }

  point(point: Point): void {
    const numbers = this.#numbers;
    const at = this.#nextNumber;
    this.#nextNumber += 2;
    if (this.isReading) {
      point.x = numbers[at];
      point.y = numbers[at + 1];
    } else {
      numbers[at] = point.x;
      numbers[at + 1] = point.y;
    }
  }

  box(box: Box): void {
    this.point(box.lowerBound);
    this.point(box.upperBound);
  }

  /** For references, and for whole numbers, which engines would slow down if they came back as floats. */
  write(value: unknown): void {
    this.#values.push(value);
  }

  read<Value>(): Value {
    return this.#values[this.#nextValue++] as Value;
  }

  /** Counts memory that a written value keeps alive. */
  hold(bytes: number): void {
    this.#heldBytes += bytes;
  }

  /** Ends the writing, and gives up the spare room. */
  close(): void {
    this.#numbers = this.#numbers.slice(0, this.#nextNumber);
    this.#values = this.#values.slice();
    this.isReading = true;
  }

  startReading(): void {
    this.#nextNumber = 0;
    this.#nextValue = 0;
  }
}
