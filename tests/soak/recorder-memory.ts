// A child process that makes 600 saves and restores after ten minutes of recording, and reports the memory that they keep.
import { Recorder } from '../../src/index.js';
import { run, sceneWith } from '../support/play.js';

const { simulation } = new Recorder(sceneWith([{ kind: 'player', x: 500, y: 500 }]));
const heapInUse = () => (gc(), process.memoryUsage().heapUsed);
run(simulation, 36_000);
const before = heapInUse();
const saves = Array.from({ length: 600 }, () => {
  const saved = simulation.save();
  simulation.restore(saved);
  simulation.step();
  return saved;
});
const kept = heapInUse() - before;
console.log(JSON.stringify({ kept, said: saves.reduce((sum, { bytes }) => sum + bytes, 0) }));
