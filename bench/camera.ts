// How much a smoothed camera's path depends on the frame rate. Nothing here is timed, so every run agrees.
import { createRandom } from '../src/math/random.js';
import { CAMERAS, type Follow } from './camera-peers.js';

const SECONDS = 10;
/** Checkpoints a second. Frames at 30, 60 and 144 Hz all end on each of them. */
const CHECKS = 6;

/** The target's x in pixels. The stops and bounces fall between frames at every rate. */
const PATHS: Record<string, (time: number) => number> = {
  steady: (time) => 500 * time,
  'stop and go': (time) => 500 * (Math.floor(time / 1.37) * 0.81 + Math.min(time % 1.37, 0.81)),
  bouncing: (time) => 900 * (time % 0.93) * (1 - (time % 0.93) / 0.93),
};

/** The frame times between two checkpoints. */
function framesOf(rate: number | 'ragged', random: () => number): number[] {
  if (rate !== 'ragged') return Array.from({ length: rate / CHECKS }, () => 1 / rate);
  const weights = Array.from({ length: 10 }, () => 0.3 + random() + (random() < 0.1 ? 2 : 0));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total / CHECKS);
}

function trace(follow: Follow, path: (time: number) => number, rate: number | 'ragged') {
  const random = createRandom(1);
  const [frames, checks] = [[{ time: 0, x: 0 }], [] as number[]];
  for (let check = 0, time = 0; check < SECONDS * CHECKS; check++) {
    for (const dt of framesOf(rate, random)) frames.push({ time: (time += dt), x: follow(path(time), dt) });
    checks.push(frames[frames.length - 1].x);
  }
  return { frames, checks };
}

/** The root mean square of how far each frame lies off the line between its neighbours. */
function jitterOf(frames: { time: number; x: number }[]): number {
  const squares = frames.slice(1, -1).map(({ time, x }, at) => {
    const [before, after] = [frames[at], frames[at + 2]];
    return (x - before.x - ((after.x - before.x) * (time - before.time)) / (after.time - before.time)) ** 2;
  });
  return Math.sqrt(squares.reduce((sum, square) => sum + square) / squares.length);
}

const rows = Object.entries(PATHS).flatMap(([path, position]) =>
  Object.entries(CAMERAS).map(([camera, make]) => {
    const runs = ([30, 60, 144, 'ragged'] as const).map((rate) => trace(make(), position, rate));
    const spreads = runs[0].checks.map((_, at) => {
      const places = runs.map(({ checks }) => checks[at]);
      return Math.max(...places) - Math.min(...places);
    });
    const round = (pixels: number): number => Number(pixels.toPrecision(3));
    return {
      path,
      camera,
      'spread between rates (px)': round(Math.max(...spreads)),
      'jitter, ragged (px)': round(jitterOf(runs[3].frames)),
    };
  }),
);

if (process.argv.includes('--json')) console.log(JSON.stringify(rows, null, 2));
else console.table(rows);
