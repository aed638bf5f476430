import type { Point } from '../../math/point.js';
import { type Box, BoxTree } from './box-tree.js';
import { Changed, type Proxy } from './parts.js';
import { EDGE } from './piece.js';

/** The order of everything that is found, so that the trees' shapes never show. */
export function compareProxies(a: Proxy, b: Proxy): number {
  return a.body.order - b.body.order || a.index - b.index;
}

/** In place. Most searches find a handful, for which the built-in sort takes longer than the search. */
export function sortProxies(proxies: Proxy[]): Proxy[] {
  if (proxies.length > 12) return proxies.sort(compareProxies);
  for (let next = 1; next < proxies.length; next++) {
    const proxy = proxies[next];
    let at = next;
    for (; at > 0 && compareProxies(proxies[at - 1], proxy) > 0; at--) proxies[at] = proxies[at - 1];
    proxies[at] = proxy;
  }
  return proxies;
}

export function mayCollide(a: Proxy, b: Proxy): boolean {
  return a.body.shouldCollide(b.body) && a.fixture.shouldCollide(b.fixture);
}

function hasContact(own: Proxy, other: Proxy): boolean {
  // The ground may have thousands.
  for (let edge = (own.body.moves ? own : other).body.m_contactList; edge; edge = edge.next) {
    const { a, b } = edge.contact;
    if ((a === own && b === other) || (a === other && b === own)) return true;
  }
  return false;
}

/** Finds the proxies whose fat boxes overlap. Its state is those boxes, and which have moved. The trees are a cache. */
export class BroadPhase {
  readonly #fixed = new BoxTree<Proxy>();
  readonly #moving = new BoxTree<Proxy>();
  /** It may also hold some that have gone. */
  #moved: Proxy[] = [];

  /** In order. */
  get moved(): Proxy[] {
    return this.#moved.filter((proxy) => proxy.isMoved).sort(compareProxies);
  }

  set moved(proxies: Proxy[]) {
    for (const proxy of this.#moved) proxy.isMoved = false;
    this.#moved = [];
    for (const proxy of proxies) this.touch(proxy);
  }

  add(proxy: Proxy): void {
    proxy.leaf = this.#treeOf(proxy).add(proxy, proxy);
    this.touch(proxy);
  }

  remove(proxy: Proxy): void {
    this.#treeOf(proxy).remove(proxy.leaf);
    proxy.isMoved = false;
  }

  /** Call when its fat box has changed. */
  move(proxy: Proxy): void {
    this.relocate(proxy);
    this.touch(proxy);
    proxy.body.m_world.noteChange(proxy.body, Changed.boxes);
  }

  /** As `move`, for a box that a save brings back. */
  relocate(proxy: Proxy): void {
    this.#treeOf(proxy).move(proxy.leaf, proxy);
  }

  touch(proxy: Proxy): void {
    if (!proxy.isMoved) this.#moved.push(proxy);
    proxy.isMoved = true;
  }

  /** The pairs that need a contact, in order. Each has its lower proxy first. */
  takeNewPairs(): [Proxy, Proxy][] {
    const pairs: [Proxy, Proxy][] = [];
    const found: Proxy[] = [];
    for (const proxy of this.#moved) {
      if (!proxy.isMoved) continue;
      this.#moving.search(proxy, found);
      if (proxy.body.moves) this.#fixed.search(proxy, found);
      for (let other = found.pop(); other; other = found.pop()) {
        // One whose own search is still to come will find the pair then.
        if (other.isMoved || other.body === proxy.body || (proxy.kind === EDGE && other.kind === EDGE))
          continue;
        if (hasContact(proxy, other) || !mayCollide(proxy, other)) continue;
        pairs.push(compareProxies(proxy, other) < 0 ? [proxy, other] : [other, proxy]);
      }
      proxy.isMoved = false;
    }
    if (this.#moved.length) this.#moved = [];
    return pairs.sort((one, other) => compareProxies(one[0], other[0]) || compareProxies(one[1], other[1]));
  }

  /** In no useful order. */
  within(box: Box): Proxy[] {
    const found: Proxy[] = [];
    this.#moving.search(box, found);
    this.#fixed.search(box, found);
    return found;
  }

  isAnyMovingIn(box: Box): boolean {
    const found: Proxy[] = [];
    this.#moving.search(box, found, 1);
    return found.length > 0;
  }

  /** In no useful order. */
  along(from: Point, to: Point): Proxy[] {
    const found: Proxy[] = [];
    this.#moving.searchLine(from, to, found);
    this.#fixed.searchLine(from, to, found);
    return found;
  }

  #treeOf(proxy: Proxy): BoxTree<Proxy> {
    return proxy.body.moves ? this.#moving : this.#fixed;
  }
}
