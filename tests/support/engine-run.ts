// Bundled with the built library and run as it is by every engine. `flingbox-built` is dist/lib/index.js.
import { loadLevel, Simulation } from 'flingbox-built';
import { busyInput } from './busy-input.js';

export type Job = { files: string[]; ticks: number; every: number };
export type Outcome = { hashes?: Record<string, string[]>; error?: string };

async function hashesOf(home: string, file: string, { ticks, every }: Job): Promise<string[]> {
  const read = async (path: string) => new Uint8Array(await (await fetch(`${home}${path}`)).arrayBuffer());
  const simulation = new Simulation((await loadLevel(`scenes/${file}`, read)).scene);
  const nextInput = busyInput(1);
  const hashes = [simulation.hash()];
  while (simulation.tick < ticks) {
    simulation.step(nextInput(simulation));
    if (simulation.tick % every === 0) hashes.push(simulation.hash());
  }
  return hashes;
}

/** Takes a job from the server at `home`, and posts the outcome back. */
export async function run(home: string, engine: string): Promise<void> {
  let outcome: Outcome;
  try {
    const job = (await (await fetch(`${home}job`)).json()) as Job;
    const hashes: Record<string, string[]> = {};
    for (const file of job.files) hashes[file] = await hashesOf(home, file, job);
    outcome = { hashes };
  } catch (error) {
    outcome = { error: String(error) };
  }
  await fetch(`${home}${engine}`, { method: 'POST', body: JSON.stringify(outcome) });
}
