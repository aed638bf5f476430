import { expect, test } from 'vitest';
import { reportsOf } from './child.js';
import { sized, TIMEOUT } from './size.js';

/** By the names in `oversized.ts`: a part of the refusal, or "loaded". */
const QUICK = {
  'file size': 'limit of 128 MB',
  'inflated link': 'limit of 16777216 bytes',
  'inflated layer': 'limit of 24 bytes',
  'inflated inputs': 'limit of 67108864 bytes',
  'JSON nesting': 'limit of 200',
  'XML nesting': 'limit of 200',
  'JSON objects': 'limit of 2000000 lists and objects',
  'XML tags': 'limit of 1100000 tags',
  lines: 'limit of 1000000 lines',
  cells: 'limit of 4096 x 4096 cells',
  'LDtk tiles over tiny cells': 'limit of 2000000 cells',
  bodies: 'at most 50000 items',
  corners: 'at most 1000 items',
  'corners in all': 'limit of 200000 corners',
  ticks: 'at most 1000000',
  'bodies on one spot': 'limit of 50000 pairs',
  'outlines on one spot': 'limit of 50000 pairs',
  'a huge body on tiles': 'limit of 4096 cells',
  'a huge scale on tiles': 'limit of 262144 cells',
  'a huge body as input': 'limit of 4096 cells',
  'a pile as input': 'limit of 50000 pairs',
  'millions of faults': 'at most 10000 items',
  'a large body pinched among tiles': 'loaded',
  'a huge body on no tiles': 'loaded',
};
const FULL = {
  ...QUICK,
  'carriage returns': 'loaded',
  'corners in all, from Tiled': 'limit of 200000 corners',
  'the most JSON objects': 'must be an object',
  'the most XML tags': 'width',
  'the most bodies on one spot': 'loaded',
  'the largest body on tiles': 'loaded',
};

test(
  'a file past a limit is refused by that limit, within a heap of 512 MB',
  async () => {
    const reports = await reportsOf('oversized.ts', sized('quick', 'full'));
    expect(reports.filter(({ outcome }) => outcome === 'broke')).toEqual([]);
    expect(reports.map(({ name, outcome, message }) => [name, message ?? outcome])).toEqual(
      Object.entries(sized(QUICK, FULL)).map(([name, part]) => [name, expect.stringContaining(part)]),
    );
  },
  TIMEOUT,
);
