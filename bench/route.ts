// How long a search takes, beside the time that its route takes to play.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { loadSubject } from './load-subject.js';
import { percentile } from './measure.js';

const LEVELS = ['platformer.tmx', 'slingshot.json'];
const [PROCESSES, SEARCHES] = [3, 4];

type Timing = { times: number[]; ticks: number; routeTicks: number };

async function timeSearches(level: string): Promise<Timing> {
  const { findRoute, loadLevel } = await loadSubject();
  const { scene } = await loadLevel(`${import.meta.dirname}/../public/scenes/${level}`, readFile);
  const timing: Timing = { times: [], ticks: 0, routeTicks: 0 };
  while (timing.times.length < SEARCHES) {
    const started = performance.now();
    const { recording, ticks, summary } = findRoute(scene);
    timing.times.push(performance.now() - started);
    if (!recording) throw new Error(`${level}: ${summary}`);
    Object.assign(timing, { ticks, routeTicks: recording.ticks });
  }
  return timing;
}

/** The first search of a process also compiles the code, as the command's does, so each has a process of its own. */
export function routeRows(): object[] {
  return LEVELS.flatMap((level) => {
    const flags = [...process.execArgv, import.meta.filename, level];
    const runs = Array.from({ length: PROCESSES }, (): Timing =>
      JSON.parse(execFileSync(process.execPath, flags, { encoding: 'utf8' })),
    );
    const [{ ticks, routeTicks }] = runs;
    const playing = (1000 * routeTicks) / 60;
    const times = {
      first: runs.map(({ times }) => times[0]),
      later: runs.flatMap(({ times }) => times.slice(1)),
    };
    return Object.entries(times).map(([search, all]) => ({
      level,
      search,
      'ticks tried': ticks,
      'route ms': Math.round(playing),
      'median ms': Math.round(percentile(all, 0.5)),
      ratio: Number((percentile(all, 0.5) / playing).toPrecision(2)),
    }));
  });
}

if (process.argv[1] === import.meta.filename)
  console.log(JSON.stringify(await timeSearches(process.argv[2])));
