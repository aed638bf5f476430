import { expect, test } from 'vitest';
import { reportsOf } from './child.js';
import { sized, TIMEOUT } from './size.js';

test(
  'a spoilt scene, map, level file, link or recording either plays or is refused',
  async () => {
    const count = sized(300, 100_000);
    const reports = await reportsOf('mutants.ts', 0, count);
    expect(reports.filter(({ outcome }) => outcome === 'broke')).toEqual([]);
    expect(reports).toHaveLength(count);
    // Each of the eight kinds of file must go both ways, or its changes are too mild or too wild to prove much.
    expect(new Set(reports.map(({ name, outcome }) => name.split(',')[0] + outcome)).size).toBe(16);
  },
  TIMEOUT,
);
