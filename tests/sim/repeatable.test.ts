import { expect, test, vi } from 'vitest';
import { Session } from '../../src/runtime/session.js';
import { type Scene, Simulation } from '../../src/index.js';
import { sizedScene } from '../soak/size.js';
import { busyInput } from '../support/busy-input.js';
import { builtIn } from '../support/play.js';
import { Timeline } from '../../src/replay/timeline.js';
import { emptyTape } from '../../src/replay/tape.js';

const TICKS = 240;

/** Each call runs a tick and gives the hash after it. */
function stepper(simulation: Simulation, seed: number): () => string {
  const nextInput = busyInput(seed);
  return () => {
    simulation.step(nextInput(simulation));
    return simulation.hash();
  };
}

/** On a planck that has just been loaded, whose pools and scratch values no world has used. */
async function alone(scene: Scene, seed: number): Promise<string[]> {
  vi.resetModules();
  const fresh = await import('../../src/rules/simulation.js');
  return Array.from({ length: TICKS }, stepper(new fresh.Simulation(scene), seed));
}

test.each([
  ['arena.json', 'machines.json'],
  ['classic.txt', 'yard.json'],
  ['platformer.tmx', 'polygons.json'],
  ['rooms.json', 'rooms.json'],
  ['horde.json', 'vast.json'],
])('%s and %s, interleaved among abandoned worlds, run as each does alone', async (...files) => {
  const scenes: Scene[] = (await Promise.all(files.map(builtIn))).map(sizedScene);
  const steppers = scenes.map((scene, seed) => stepper(new Simulation(scene), seed));
  const hashes: string[][] = [[], []];
  for (let tick = 0; tick < TICKS; tick++) {
    // Dropped in mid-play, with its contacts live.
    if (tick % 150 === 0) Array.from({ length: 50 }, stepper(new Simulation(scenes[0]), tick + 9));
    steppers.forEach((step, at) => hashes[at].push(step()));
  }
  for (const [seed, scene] of scenes.entries()) expect(hashes[seed]).toEqual(await alone(scene, seed));
});

test.each([[[7]], [[30]], [[60]], [[144]], [[240, 11, 59.94, 2, 500]]])(
  'frames at %j a second change nothing',
  async (rates) => {
    const scene: Scene = await builtIn('arena.json');
    const session = new Session(scene, { start: () => new Timeline(emptyTape(scene)), maxTicks: Infinity });
    const nextInput = busyInput(3);
    const hashes: string[] = [];
    for (let frame = 0; hashes.length <= TICKS; frame++) {
      session.advance(1 / rates[frame % rates.length], () => {
        hashes.push(session.simulation.hash());
        return nextInput(session.simulation);
      });
    }
    expect(hashes.slice(1, TICKS + 1)).toEqual(
      Array.from({ length: TICKS }, stepper(new Simulation(scene), 3)),
    );
  },
);
