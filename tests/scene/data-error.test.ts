import { expect, test } from 'vitest';
import { DataError } from '../../src/error.js';

test('a refusal does not repeat all of a huge name', () => {
  const { message } = new DataError(['actions', 'a'.repeat(1e6), 2], 'is too long');
  expect(message).toBe(`actions.${'a'.repeat(200)}[2]: is too long`);
});
