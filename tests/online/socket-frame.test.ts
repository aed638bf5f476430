import { Receiver } from 'ws';
import { expect, test } from 'vitest';
import { frameOf } from '../../src/cli/socket-frame.js';

test('ws reads the relay’s frames, on both sides of each change in how a length is written', () => {
  const sent = [1, 125, 126, 65_535, 65_536].map((length) => Buffer.alloc(length, `${length}`));
  const read = [];
  const receiver = new Receiver().on('message', (bytes, isBinary) => read.push(isBinary && bytes.toString()));
  for (const bytes of sent) receiver.write(frameOf(bytes));
  expect(read).toEqual(sent.map(String));
});
