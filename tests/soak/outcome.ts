import { writeSync } from 'node:fs';
import { FlingboxError, Simulation } from '../../src/index.js';

export function playBriefly(scene) {
  const sim = new Simulation(scene);
  for (let tick = 0; tick < 3; tick++) sim.step({ move: { x: 1, y: 0 }, fire: true, jump: true });
  checkNumbers(sim);
}

export function checkNumbers(sim) {
  const wrong = sim.entities().find(({ x, y, angle, vx, vy }) => !Number.isFinite(x + y + angle + vx + vy));
  if (wrong) throw new Error(`not a number: ${JSON.stringify(wrong)}`);
}

/** Tries one case in a child process, and prints how it went for `reportsOf`. */
export async function report(name, attempt) {
  let result = { outcome: 'loaded' };
  try {
    await attempt();
  } catch (error) {
    const refused = error instanceof FlingboxError;
    result = {
      outcome: refused ? 'refused' : 'broke',
      message: (refused ? error.message : error.stack).slice(0, 500),
    };
  }
  // Nothing may wait in a buffer while the next case hangs.
  writeSync(1, `${JSON.stringify({ name, ...result })}\n`);
}
