// Bundled with the built library and run as it is by every engine. `flingbox-built` is dist/lib/index.js.
import { loadLevel, Simulation } from 'flingbox-built';
import { busyInput } from './busy-input.js';

export type Job = { files: string[]; ticks: number; every: number };
export type Outcome = { hashes?: Record<string, string[]>; error?: string };

async function hashesOf(home: string, file: string, { ticks, every }: Job): Promise<string[]> {
  const read = async (path: string) => new Uint8Array(await (await fetch(`${home}${path}`)).arrayBuffer());
  const { scene } = await loadLevel(`scenes/${file}`, read);
  let simulation = new Simulation(scene);
  const nextInput = busyInput(1);
  const hashes = [simulation.hash()];
  while (simulation.tick < ticks) {
    simulation.step(nextInput(simulation));
    if (simulation.tick % every === 0) hashes.push(simulation.hash());
    if (simulation.tick !== ticks / 2) continue;
    // The engines swap saves halfway. The browser goes on from Node's, and Node runs on unbroken, so the hashes compare the two.
    const body = simulation.save().toBytes();
    const theirs = await (await fetch(`${home}swap/${file}`, { method: 'POST', body })).arrayBuffer();
    const twin = new Simulation(scene);
    twin.restore(new Uint8Array(theirs));
    if (twin.hash() !== simulation.hash()) throw new Error(`${file}: the other engine's save differs`);
    if ('document' in globalThis) simulation = twin;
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
