// What a rollback on a Recorder costs, early and late in a run.
import { loadSubject } from './load-subject.js';
import { type Row, rowsOf } from './measure.js';

const ROUNDS = 600;
const LENGTHS = { 'after a second': 60, 'after an hour': 216_000 };

export async function recorderRows(): Promise<Row[]> {
  const { createScene, Recorder } = await loadSubject();
  const scene = createScene({
    bounds: { x: 0, y: 0, width: 1000, height: 1000 },
    bodies: [{ id: 1, kind: 'player', x: 500, y: 500 }],
  });
  const runs = Object.entries(LENGTHS).map(([name, ticks]) => {
    const { simulation } = new Recorder(scene);
    while (simulation.tick < ticks) simulation.step({ aim: { x: simulation.tick, y: 0 } });
    return { name, simulation, times: [] as number[], bytes: 0 };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      const saved = run.simulation.save();
      run.simulation.step();
      const started = performance.now();
      run.simulation.restore(saved);
      run.times.push(performance.now() - started);
      run.simulation.step();
      run.bytes += saved.bytes;
    }
  }
  return rowsOf(
    'a restore on a Recorder',
    Object.fromEntries(runs.map(({ name, times }) => [name, times])),
    Object.fromEntries(runs.map(({ name, bytes }) => [name, `${Math.round(bytes / ROUNDS)} bytes a save`])),
  );
}
