type Entry<Item> = { item: Item; rank: number; order: number };

function precedes<Item>(one: Entry<Item>, other: Entry<Item>): boolean {
  return one.rank < other.rank || (one.rank === other.rank && one.order < other.order);
}

/** A binary heap. The lowest rank comes out first, and of equals the oldest. */
export class Queue<Item> {
  readonly #heap: Entry<Item>[] = [];
  #pushed = 0;

  push(item: Item, rank: number): void {
    const heap = this.#heap;
    const entry = { item, rank, order: this.#pushed++ };
    let at = heap.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (!precedes(entry, heap[parent])) break;
      heap[at] = heap[parent];
      at = parent;
    }
    heap[at] = entry;
  }

  pop(): Item | undefined {
    const heap = this.#heap;
    const first = heap.at(0);
    const last = heap.pop();
    if (!last || last === first) return first?.item;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], last)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    return first?.item;
  }

  /** Empties it, in no particular order. */
  takeAll(): Item[] {
    return this.#heap.splice(0).map(({ item }) => item);
  }
}
