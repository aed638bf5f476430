// How well each engine holds joints, and what that costs.
import type { Pose } from '../src/math/pose.js';
import { box2d, flingbox, matter, rapier } from './joint-engines.js';
import { beam, chain, droopOf, type Rig, stretchOf } from './joint-rigs.js';
import { percentile, timeOf } from './measure.js';
import type { Engine } from './pile-engines.js';

const TICKS = 600;
/** Ticks that are timed: a beam that has come to rest sleeps in some engines, and then costs nothing. */
const TIMED = 30;
/** The engines take turns to play those ticks this often, after the long play has compiled their code. */
const PLAYS = 15;

const ENGINES: Record<string, (rig: Rig) => Engine | Promise<Engine>> = {
  'Flingbox, default': (rig) => flingbox(rig, 1),
  'Flingbox, 8 substeps': (rig) => flingbox(rig, 8),
  'Box2D v3': box2d,
  Rapier: rapier,
  'matter-js': matter,
};

function worstOf(engine: Engine, errorOf: (poses: Pose[]) => number): number {
  const errors = Array.from({ length: TICKS }, () => (engine.step(), errorOf(engine.poses())));
  return Math.max(...errors);
}

/** By engine: its worst error, and its median tick. */
async function measure(
  rig: Rig,
  errorOf: (poses: Pose[]) => number,
): Promise<{ error: number; ms: number }[]> {
  const runs = [];
  for (const make of Object.values(ENGINES))
    runs.push({ make, error: worstOf(await make(rig), errorOf), times: [] as number[] });
  for (let done = 0; done < PLAYS; done++) {
    for (const { make, times } of runs) {
      const engine = await make(rig);
      for (let tick = 0; tick < TIMED; tick++) times.push(timeOf(engine.step));
    }
  }
  return runs.map(({ error, times }) => ({ error, ms: percentile(times, 0.5) }));
}

export async function jointRows(): Promise<object[]> {
  const round = (value: number): number => Number(value.toPrecision(2));
  const chains = await measure(chain, stretchOf);
  const beams = await measure(beam, droopOf);
  return Object.keys(ENGINES).map((engine, at) => ({
    engine,
    'worst stretch, %': round(chains[at].error),
    'chains, ms': round(chains[at].ms),
    'worst droop, px': round(beams[at].error),
    'beams, ms': round(beams[at].ms),
  }));
}
