// A child process that records 1,000 moving bodies, and reports the memory in use at each tick that it is given.
import { emptyTape } from '../../src/replay/tape.js';
import { Timeline } from '../../src/replay/timeline.js';
import { ball, sceneWith } from '../support/play.js';

function bytesInUse() {
  // Buffers are freed in the background, and a collection waits for what the one before it left.
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const drifting = Array.from({ length: 1000 }, (_, at) =>
  ball(100 + (at % 40) * 70, 100 + Math.floor(at / 40) * 70, { vx: 10, damping: 0 }),
);
const timeline = new Timeline(emptyTape(sceneWith(drifting, { floorFriction: 0 })));
const before = bytesInUse();
for (const tick of process.argv.slice(2).map(Number)) {
  while (timeline.cursor < tick) timeline.forward(() => ({}));
  const { first, last } = timeline.history;
  console.log(JSON.stringify({ ticksKept: last - first, megabytes: (bytesInUse() - before) / 2 ** 20 }));
}
