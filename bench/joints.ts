// How well each engine holds joints, and what that costs.
import type { Pose } from '../src/math/pose.js';
import { box2d, flingbox, matter, rapier } from './joint-engines.js';
import { beam, chain, droopOf, type Rig, stretchOf } from './joint-rigs.js';
import { percentile } from './measure.js';
import type { Engine } from './pile-engines.js';

const TICKS = 600;
/** Ticks that are timed: a beam that has come to rest sleeps in some engines, and then costs nothing. */
const TIMED = 30;
/** Each rig is played this often, and the last play counts, when the code is compiled. */
const PLAYS = 3;

const ENGINES: Record<string, (rig: Rig) => Engine | Promise<Engine>> = {
  'Flingbox, default': (rig) => flingbox(rig, 1),
  'Flingbox, 8 substeps': (rig) => flingbox(rig, 8),
  'Box2D v3': box2d,
  Rapier: rapier,
  'matter-js': matter,
};

type Play = { errors: number[]; ms: number };

function play(engine: Engine, errorOf: (poses: Pose[]) => number): Play {
  const times: number[] = [];
  const errors = Array.from({ length: TICKS }, () => {
    const started = performance.now();
    engine.step();
    times.push(performance.now() - started);
    return errorOf(engine.poses());
  });
  return { errors, ms: percentile(times.slice(0, TIMED), 0.5) };
}

export async function jointRows(): Promise<object[]> {
  const round = (value: number): number => Number(value.toPrecision(2));
  const rows = new Map<string, object>();
  for (let done = 0; done < PLAYS; done++) {
    for (const [engine, make] of Object.entries(ENGINES)) {
      const swing = play(await make(chain), stretchOf);
      const sag = play(await make(beam), droopOf);
      rows.set(engine, {
        engine,
        'worst stretch, %': round(Math.max(...swing.errors)),
        'chains, ms': round(swing.ms),
        'worst droop, px': round(Math.max(...sag.errors)),
        'beams, ms': round(sag.ms),
      });
    }
  }
  return [...rows.values()];
}
