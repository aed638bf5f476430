import { fork } from 'node:child_process';
import { once } from 'node:events';

const BURST = 20;

export type Row = {
  case: string;
  engine: string;
  'median ms': number;
  'p99 ms': number;
  ratio: number;
  note?: string;
};

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

/** In ms. The clock counts waiting for a busy core, and CPU time counts V8's other threads, so this takes the lesser. */
export function timeOf(work: () => unknown): number {
  const [used, started] = [process.cpuUsage(), performance.now()];
  work();
  const elapsed = performance.now() - started;
  const { user, system } = process.cpuUsage(used);
  return Math.min(elapsed, (user + system) / 1000 || elapsed);
}

/** `ask` runs that many steps and resolves to their times, or with 0 to the bodies' poses. */
type Remote = { ask<T>(steps: number): Promise<T>; stop(): void };

/**
 * `engines` gives, by title, the function in the group's module that makes each, and its argument.
 * With `beside`, another checkout's copy of the first engine takes turns with them.
 */
export function startEngines(
  group: string,
  engines: Record<string, string>,
  beside?: string,
): Record<string, Remote> {
  const start = (words: string, folder = import.meta.dirname): Remote => {
    const child = fork(`${folder}/runner.ts`, [group, ...words.split(' ')], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    child.on('exit', (code) => code && process.exit(code));
    return {
      ask: async (steps) => (child.send(steps), (await once(child, 'message'))[0]),
      stop: () => child.kill(),
    };
  };
  const started = Object.entries(engines).map(([title, words]) => [title, start(words)]);
  if (beside) started.push(['the other checkout', start(Object.values(engines)[0], `${beside}/bench`)]);
  return Object.fromEntries(started);
}

/** Times each step of each engine. They take turns in short bursts, so a busy machine slows them alike. */
export async function takeTurns(
  engines: Record<string, Remote>,
  steps: number,
): Promise<Record<string, number[]>> {
  const times = Object.fromEntries(Object.keys(engines).map((name) => [name, [] as number[]]));
  for (let done = 0; done < steps; done += BURST) {
    for (const [name, engine] of Object.entries(engines))
      times[name].push(...(await engine.ask<number[]>(BURST)));
  }
  return times;
}

/** `ratio` is each median over the first one's. */
export function rowsOf(
  title: string,
  times: Record<string, number[]>,
  notes: Record<string, string> = {},
): Row[] {
  const round = (value: number): number => Number(value.toPrecision(3));
  const base = percentile(Object.values(times)[0], 0.5);
  return Object.entries(times).map(([engine, all]) => ({
    case: title,
    engine,
    'median ms': round(percentile(all, 0.5)),
    'p99 ms': round(percentile(all, 0.99)),
    ratio: round(percentile(all, 0.5) / base),
    note: notes[engine] ?? '',
  }));
}
