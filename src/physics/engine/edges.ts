// A body's lists of contacts and joints. Each runs from the highest key down, however it came about.

type Edge<E> = { prev: E | null; next: E | null };

/** Returns the list's new head. */
export function withEdge<E extends Edge<E>>(head: E | null, edge: E, keyOf: (edge: E) => number): E {
  const key = keyOf(edge);
  edge.prev = null;
  edge.next = head;
  while (edge.next && keyOf(edge.next) > key) {
    edge.prev = edge.next;
    edge.next = edge.next.next;
  }
  if (edge.next) edge.next.prev = edge;
  if (edge.prev) edge.prev.next = edge;
  return edge.prev && head ? head : edge;
}

/** Returns the list's new head. */
export function withoutEdge<E extends Edge<E>>(head: E | null, { prev, next }: E): E | null {
  if (next) next.prev = prev;
  if (prev) prev.next = next;
  return prev ? head : next;
}
