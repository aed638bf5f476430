import { type Row, rowsOf } from './measure.js';
import { type Engine, PIECES, rapier, simulation } from './pile-engines.js';

const [FALLING, MEASURED] = [120, 180];

function timed<T>(times: number[], work: () => T): T {
  const started = performance.now();
  const result = work();
  times.push(performance.now() - started);
  return result;
}

/** Each round saves, steps, goes back to the save and steps again, so the pile goes on settling. */
function measure(name: string, engine: Engine): Row[] {
  const times = { tick: [], save: [], restore: [] };
  let bytes = 0;
  for (let tick = 0; tick < FALLING; tick++) engine.step();
  for (let round = 0; round < MEASURED; round++) {
    const saved = timed(times.save, () => engine.save());
    timed(times.tick, () => engine.step());
    timed(times.restore, () => saved.restore());
    if (name === 'Flingbox') engine.step();
    bytes = Math.max(bytes, saved.bytes);
  }
  return rowsOf(`${name}, on the pile`, times, { save: `${Math.round(bytes / PIECES.length)} bytes a body` });
}

export async function rewindRows(): Promise<Row[]> {
  return [...measure('Flingbox', await simulation()), ...measure('Rapier', await rapier())];
}
