import { expect, test } from 'vitest';
import { findRoute } from '../../src/index.js';
import { drawn } from '../support/routes.js';
import { sized, TIMEOUT } from './size.js';

// Filling the search's memory takes minutes, so this has no quick size.
test.runIf(sized(false, true))(
  'a search of a huge field stops at 100,000 places, and says that memory ran out',
  () => {
    const rows = ['X#', '##', '.P', ...Array(397).fill('')].map((row) => row.padEnd(400, '.'));
    const { ended, recording, reached, summary } = findRoute(drawn(rows), { budget: 50_000_000 });
    expect([ended, recording]).toEqual(['memory', undefined]);
    expect(reached.length / 100_000).toBeCloseTo(1, 1);
    expect(summary).toContain('ran out of memory');
  },
  TIMEOUT,
);
