import type { Point } from '../../math/point.js';

export type Box = { left: number; top: number; right: number; bottom: number };

const NONE = -1;
/** A node has four numbers in each of two arrays, and goes by the index of its first. */
const STRIDE = 4;
const PARENT = 0;
const FIRST = 1;
const SECOND = 2;

/** A bounding volume hierarchy. Its shape depends on its history, and so does the order in which it finds things. */
export class BoxTree<Item> {
  /** Left, top, right and bottom. */
  #boxes = new Float64Array(16 * STRIDE);
  #links = new Int32Array(16 * STRIDE);
  readonly #items: (Item | undefined)[] = [];
  readonly #free: number[] = [];
  readonly #stack: number[] = [];
  #root = NONE;

  /** Returns its leaf. */
  add(item: Item, box: Box): number {
    const leaf = this.#allocate();
    this.#items[leaf / STRIDE] = item;
    this.#links[leaf + FIRST] = NONE;
    this.#setBox(leaf, box);
    this.#attach(leaf, this.#root);
    return leaf;
  }

  remove(leaf: number): void {
    this.#detach(leaf);
    this.#items[leaf / STRIDE] = undefined;
    this.#free.push(leaf);
  }

  /** Most moves are short. A leaf stays while it touches its sibling, and the search for a new place starts from the nearest node that has room. */
  move(leaf: number, box: Box): void {
    this.#setBox(leaf, box);
    if (this.#touchesSibling(leaf)) return this.#refitFrom(this.#links[leaf + PARENT]);
    let node = this.#detach(leaf);
    while (node !== this.#root && this.#joinedSize(node, leaf) > this.#sizeOf(node))
      node = this.#links[node + PARENT];
    this.#attach(leaf, node);
  }

  /** Adds to `found` all whose boxes touch this one, or as many as make it hold `most`. */
  search({ left, top, right, bottom }: Box, found: Item[], most = -1): void {
    const boxes = this.#boxes;
    const links = this.#links;
    const stack = this.#stack;
    for (let node = this.#root, depth = 0; node !== NONE && found.length !== most;) {
      if (
        left <= boxes[node + 2] &&
        right >= boxes[node] &&
        top <= boxes[node + 3] &&
        bottom >= boxes[node + 1]
      ) {
        if (links[node + FIRST] !== NONE) {
          stack[depth++] = links[node + SECOND];
          node = links[node + FIRST];
          continue;
        }
        found.push(this.#items[node / STRIDE] as Item);
      }
      node = depth ? stack[--depth] : NONE;
    }
  }

  /** Adds to `found` all whose boxes a line crosses. */
  searchLine(from: Point, to: Point, found: Item[]): void {
    const boxes = this.#boxes;
    const links = this.#links;
    const stack = this.#stack;
    // All lengths are doubled, which saves halving each box's.
    const [x, y, dx, dy] = [from.x + to.x, from.y + to.y, to.x - from.x, to.y - from.y];
    const [across, down] = [Math.abs(dx), Math.abs(dy)];
    for (let node = this.#root, depth = 0; node !== NONE;) {
      const width = boxes[node + 2] - boxes[node];
      const height = boxes[node + 3] - boxes[node + 1];
      const offsetX = boxes[node] + boxes[node + 2] - x;
      const offsetY = boxes[node + 1] + boxes[node + 3] - y;
      const isNear = Math.abs(offsetX) <= width + across && Math.abs(offsetY) <= height + down;
      if (isNear && Math.abs(offsetX * dy - offsetY * dx) <= width * down + height * across) {
        if (links[node + FIRST] !== NONE) {
          stack[depth++] = links[node + SECOND];
          node = links[node + FIRST];
          continue;
        }
        found.push(this.#items[node / STRIDE] as Item);
      }
      node = depth ? stack[--depth] : NONE;
    }
  }

  #allocate(): number {
    if (this.#free.length) return this.#free.pop() as number;
    const node = STRIDE * (this.#items.push(undefined) - 1);
    if (node === this.#links.length) {
      const [boxes, links] = [this.#boxes, this.#links];
      (this.#boxes = new Float64Array(2 * node)).set(boxes);
      (this.#links = new Int32Array(2 * node)).set(links);
    }
    return node;
  }

  #setBox(node: number, box: Box): void {
    this.#boxes[node] = box.left;
    this.#boxes[node + 1] = box.top;
    this.#boxes[node + 2] = box.right;
    this.#boxes[node + 3] = box.bottom;
  }

  /** Width plus height, which goes with how often a search enters a box. */
  #sizeOf(node: number): number {
    const boxes = this.#boxes;
    return boxes[node + 2] - boxes[node] + (boxes[node + 3] - boxes[node + 1]);
  }

  #joinedSize(a: number, b: number): number {
    const boxes = this.#boxes;
    const width = Math.max(boxes[a + 2], boxes[b + 2]) - Math.min(boxes[a], boxes[b]);
    return width + (Math.max(boxes[a + 3], boxes[b + 3]) - Math.min(boxes[a + 1], boxes[b + 1]));
  }

  /** Makes a branch's box that of its children. Returns whether it changed. */
  #fit(branch: number): boolean {
    const boxes = this.#boxes;
    const a = this.#links[branch + FIRST];
    const b = this.#links[branch + SECOND];
    let isChanged = false;
    for (let side = 0; side < 4; side++) {
      const edge =
        side < 2 ? Math.min(boxes[a + side], boxes[b + side]) : Math.max(boxes[a + side], boxes[b + side]);
      isChanged ||= edge !== boxes[branch + side];
      boxes[branch + side] = edge;
    }
    return isChanged;
  }

  #replace(parent: number, child: number, other: number): void {
    const links = this.#links;
    links[other + PARENT] = parent;
    if (parent === NONE) this.#root = other;
    else links[parent + (links[parent + FIRST] === child ? FIRST : SECOND)] = other;
  }

  /** Returns the leaf's sibling, which takes their parent's place. */
  #detach(leaf: number): number {
    const links = this.#links;
    const parent = links[leaf + PARENT];
    if (parent === NONE) return (this.#root = NONE);
    const sibling = links[parent + FIRST] + links[parent + SECOND] - leaf;
    let above = links[parent + PARENT];
    this.#replace(above, parent, sibling);
    this.#free.push(parent);
    while (above !== NONE && this.#fit(above)) above = links[above + PARENT];
    return sibling;
  }

  /** The least by which the tree's boxes could grow if the leaf went beside or below this node. */
  #leastCost(node: number, leaf: number): number {
    const joined = this.#joinedSize(node, leaf);
    return this.#links[node + FIRST] === NONE ? joined : joined - this.#sizeOf(node) + this.#sizeOf(leaf);
  }

  #attach(leaf: number, under: number): void {
    if (under === NONE) return this.#replace(NONE, NONE, leaf);
    const branch = this.#allocate();
    const links = this.#links;
    let sibling = under;
    while (links[sibling + FIRST] !== NONE) {
      const a = links[sibling + FIRST];
      const b = links[sibling + SECOND];
      const costA = this.#leastCost(a, leaf);
      const costB = this.#leastCost(b, leaf);
      if (this.#sizeOf(sibling) <= Math.min(costA, costB)) break;
      sibling = (costA === costB ? this.#sizeOf(a) < this.#sizeOf(b) : costA < costB) ? a : b;
    }
    this.#replace(links[sibling + PARENT], sibling, branch);
    links[branch + FIRST] = sibling;
    links[branch + SECOND] = leaf;
    links[sibling + PARENT] = links[leaf + PARENT] = branch;
    this.#fit(branch);
    this.#rotate(branch);
    this.#refitFrom(links[branch + PARENT]);
  }

  #refitFrom(branch: number): void {
    for (let node = branch; node !== NONE; node = this.#links[node + PARENT]) {
      const isChanged = this.#fit(node);
      this.#rotate(node);
      if (!isChanged) return;
    }
  }

  #touchesSibling(leaf: number): boolean {
    const boxes = this.#boxes;
    const parent = this.#links[leaf + PARENT];
    if (parent === NONE) return false;
    const other = this.#links[parent + FIRST] + this.#links[parent + SECOND] - leaf;
    return (
      boxes[leaf] <= boxes[other + 2] &&
      boxes[leaf + 2] >= boxes[other] &&
      boxes[leaf + 1] <= boxes[other + 3] &&
      boxes[leaf + 3] >= boxes[other + 1]
    );
  }

  /** Swaps a child with a grandchild, if that makes a box smaller. Without it, a row of boxes would become a list. */
  #rotate(node: number): void {
    const links = this.#links;
    let bestGain = 0;
    let raised = NONE;
    let lowered = NONE;
    for (let side = FIRST; side <= SECOND; side++) {
      const branch = links[node + side];
      const uncle = links[node + FIRST + SECOND - side];
      for (let kept = FIRST; kept <= SECOND && links[branch + FIRST] !== NONE; kept++) {
        const gain = this.#sizeOf(branch) - this.#joinedSize(uncle, links[branch + kept]);
        if (!(gain > bestGain)) continue;
        bestGain = gain;
        raised = links[branch + FIRST + SECOND - kept];
        lowered = uncle;
      }
    }
    if (raised === NONE) return;
    const branch = links[raised + PARENT];
    this.#replace(branch, raised, lowered);
    this.#replace(node, lowered, raised);
    this.#fit(branch);
  }
}
