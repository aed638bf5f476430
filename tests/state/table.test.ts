import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestOf, textOfDigest } from '../../src/state/digest.js';
import { diffRows, entriesOf, rowAt } from '../../src/state/rows.js';
import { hashOf, Store } from '../../src/state/store.js';

const key = fc.oneof(
  fc.nat(40),
  fc.nat(5).map((n) => n * 4096),
  fc.nat(5).map((n) => 2 ** 53 - 1 - n * 2 ** 40),
);
const action = fc.oneof(
  { weight: 5, arbitrary: fc.record({ set: key, value: fc.nat(3) }) },
  { weight: 3, arbitrary: fc.record({ delete: key }) },
  fc.record({ save: fc.constant(true) }),
  fc.record({ restore: fc.nat() }),
);
const sorted = (map) => [...map].sort(([a], [b]) => a - b);

test('a table acts as a map that is copied at each save, and its hash depends only on its rows', () => {
  fc.assert(
    fc.property(fc.array(action, { minLength: 20, maxLength: 200 }), (actions) => {
      const store = new Store();
      let model = new Map();
      const mirror = new Map();
      const table = store.table('numbers', {
        restored: (changes) => {
          for (const { key, row, old } of changes) {
            expect(mirror.get(key)).toBe(old);
            if (row === undefined) mirror.delete(key);
            else mirror.set(key, row);
          }
        },
      });
      const saves = [{ state: store.save(), model: new Map() }];
      for (const one of actions) {
        if ('set' in one) for (const map of [table, model, mirror]) map.set(one.set, one.value);
        else if ('delete' in one) for (const map of [table, model, mirror]) map.delete(one.delete);
        else if ('save' in one) saves.push({ state: store.save(), model: new Map(model) });
        else {
          const saved = saves[one.restore % saves.length];
          store.restore(saved.state);
          model = new Map(saved.model);
        }
      }
      expect(table.keys().map((at) => [at, table.get(at)])).toEqual(sorted(model));
      expect(sorted(mirror)).toEqual(sorted(model));
      for (const saved of saves) {
        expect(entriesOf(saved.state[0])).toEqual(sorted(saved.model));
        expect(rowAt(saved.state[0], 16)).toBe(saved.model.get(16));
        const fresh = new Store();
        const copy = fresh.table('numbers');
        for (const [at, row] of sorted(saved.model).reverse()) copy.set(at, row);
        expect(hashOf(fresh.save())).toBe(hashOf(saved.state));
      }
    }),
    { seed: 20, numRuns: 150 },
  );
});

test('two saves differ only where a row was written', () => {
  const table = new Store().table('rows');
  for (let at = 0; at < 5000; at++) table.set(at, [at]);
  const before = table.save();
  table.set(1234, [0]);
  const visited = [];
  diffRows(before, table.save(), (...change) => visited.push(change));
  expect(visited).toEqual([[1234, [0], [1234]]]);
});

test('the digest tells apart values that look alike', () => {
  const values = [
    0,
    5e-324,
    '',
    '0',
    [],
    {},
    null,
    false,
    true,
    [[1], 2],
    [1, [2]],
    { a: 1 },
    ['a', 1],
    [0],
    [0, 0],
  ];
  expect(new Set(values.map((value) => textOfDigest(digestOf(value)))).size).toBe(values.length);
  expect(digestOf({ a: -0, b: undefined, c: Float64Array.of(1) })).toEqual(digestOf({ a: 0, c: [1] }));
});
