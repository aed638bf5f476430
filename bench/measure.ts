export type Row = { case: string; engine: string; 'median ms': number; 'p99 ms': number; ratio: number; note?: string };

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

/** Times each step of each runner. They take turns in short bursts, so a busy machine slows them alike. */
export function takeTurns(runners: Record<string, () => unknown>, steps: number, burst = 10): Record<string, number[]> {
  const times = Object.fromEntries(Object.keys(runners).map((name) => [name, [] as number[]]));
  for (let done = 0; done < steps; done += burst) {
    for (const [name, step] of Object.entries(runners)) {
      for (let at = 0; at < burst; at++) {
        const started = performance.now();
        step();
        times[name].push(performance.now() - started);
      }
    }
  }
  return times;
}

/** `ratio` is each median over the first one's. */
export function rowsOf(title: string, times: Record<string, number[]>, notes: Record<string, string> = {}): Row[] {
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
