// A persistent map from whole numbers to rows. It is a trie: a change copies one path, and shares all the rest.
import { type Digest, digestOf } from './digest.js';

const WIDTH = 16;

/** A node's digest, once it is known. The halves lie in the node itself, since a branch reads all its children's. */
type Digested = { isDigested: boolean; high: number; low: number };
type Leaf<Row> = { slots: undefined; key: number; row: Row } & Digested;
/** `batch` is the set of changes that made it, which alone may still write to it. */
type Branch<Row> = { slots: Rows<Row>[]; batch: object } & Digested;

/** Never changed. Undefined has no rows. */
export type Rows<Row> = Leaf<Row> | Branch<Row> | undefined;

/** Called with undefined for a row that one side lacks. */
type RowChange<Row> = (key: number, row: Row | undefined, old: Row | undefined) => void;

/** `scale` is `WIDTH` to the power of the depth. Keys can pass 32 bits, so they are divided, not shifted. */
const slotOf = (key: number, scale: number): number => Math.floor(key / scale) & (WIDTH - 1);

function slotsOf<Row>(node: Rows<Row>, scale: number): Rows<Row>[] {
  if (node?.slots) return node.slots;
  const slots = new Array<Rows<Row>>(WIDTH).fill(undefined);
  if (node) slots[slotOf(node.key, scale)] = node;
  return slots;
}

function put<Row>(
  node: Rows<Row>,
  key: number,
  row: Row | undefined,
  batch: object,
  scale: number,
): Rows<Row> {
  if (!node || (!node.slots && node.key === key))
    return row === undefined
      ? undefined
      : node?.row === row
        ? node
        : { slots: undefined, isDigested: false, high: 0, low: 0, key, row };
  const at = slotOf(key, scale);
  const slots = slotsOf(node, scale);
  const child = put(slots[at], key, row, batch, scale * WIDTH);
  if (child === slots[at]) return node;
  const branch =
    node.slots && node.batch === batch
      ? node
      : { slots: slots.slice(), isDigested: false, high: 0, low: 0, batch };
  branch.slots[at] = child;
  if (row !== undefined) return branch;
  const left = branch.slots.filter(Boolean);
  return left.length > 1 || left[0]?.slots ? branch : left[0];
}

/** The rows with those of `keys` replaced by what `source` has, or removed where it has none. */
export function withRows<Row>(
  rows: Rows<Row>,
  keys: Iterable<number>,
  source: ReadonlyMap<number, Row>,
): Rows<Row> {
  const batch = {};
  for (const key of keys) rows = put(rows, key, source.get(key), batch, 1);
  return rows;
}

export function rowAt<Row>(rows: Rows<Row>, key: number): Row | undefined {
  for (let scale = 1; rows?.slots; scale *= WIDTH) rows = rows.slots[slotOf(key, scale)];
  return rows?.key === key ? rows.row : undefined;
}

/** Visits the rows that are not the very same in both, in no useful order. It skips whatever the two share. */
export function diffRows<Row>(from: Rows<Row>, to: Rows<Row>, visit: RowChange<Row>, scale = 1): void {
  if (from === to) return;
  if (!from?.slots && !to?.slots) {
    if (from && from.key !== to?.key) visit(from.key, undefined, from.row);
    const old = from?.key === to?.key ? from?.row : undefined;
    if (to && to.row !== old) visit(to.key, to.row, old);
    return;
  }
  const [before, after] = [slotsOf(from, scale), slotsOf(to, scale)];
  for (let at = 0; at < WIDTH; at++)
    if (before[at] !== after[at]) diffRows(before[at], after[at], visit, scale * WIDTH);
}

/** From the lowest key up. */
export function entriesOf<Row>(rows: Rows<Row>): [number, Row][] {
  const entries: [number, Row][] = [];
  diffRows(undefined, rows, (key, row) => entries.push([key, row as Row]));
  return entries.sort(([a], [b]) => a - b);
}

function digestNode(node: NonNullable<Rows<unknown>>): void {
  let [high, low] = node.slots ? [0, 0] : digestOf([node.key, node.row]);
  for (let at = 0; node.slots && at < WIDTH; at++) {
    const child = node.slots[at];
    if (child === undefined) continue;
    if (!child.isDigested) digestNode(child);
    high = (high + child.high) | 0;
    low = (low + child.low) | 0;
  }
  node.isDigested = true;
  node.high = high;
  node.low = low;
}

/** The sum of the rows' digests. Each node keeps its own, so only rows that are new cost time. */
export function digestOfRows(rows: Rows<unknown>): Digest {
  if (rows && !rows.isDigested) digestNode(rows);
  return rows ? [rows.high, rows.low] : [0, 0];
}
