import { loadSubject } from './load-subject.js';
import { type Row, rowsOf } from './measure.js';

const [TICKS, BURST] = [6000, 50];

/** A runner and ten crates on a long floor, so that the tick is about as light as a game's can be. */
async function levelWith(pickups: number) {
  const { createScene, emptyTape, Timeline } = await loadSubject();
  const crates = Array.from({ length: 10 }, (_, at) => ({
    shape: { type: 'box', width: 40, height: 40 } as const,
    x: 1200 + 300 * at,
    y: 940,
  }));
  const coins = Array.from({ length: pickups }, (_, at) => ({
    type: 'static' as const,
    acts: 'pickup' as const,
    sensor: true,
    shape: { type: 'circle', radius: 12 } as const,
    x: 100 + 60 * (at % 100),
    y: 100 + 60 * Math.floor(at / 100),
  }));
  const props = [...crates, ...coins].map((prop, at) => ({ ...prop, id: at + 2, kind: 'prop' as const }));
  const scene = createScene({
    bounds: { x: 0, y: 0, width: 6400, height: 1024 },
    gravity: 1800,
    tiles: { rows: [...Array(15).fill(''), '100#'] },
    bodies: [{ id: 1, kind: 'player', x: 200, y: 938 }, ...props],
  });
  return new Timeline(emptyTape(scene));
}

export async function pickupRows(): Promise<Row[]> {
  const levels = { none: await levelWith(0), '1,000 at rest': await levelWith(1000) };
  const times = Object.fromEntries(Object.keys(levels).map((name) => [name, [] as number[]]));
  for (let done = 0; done < TICKS; done += BURST) {
    for (const [name, timeline] of Object.entries(levels)) {
      const started = performance.now();
      for (let tick = done; tick < done + BURST; tick++)
        timeline.forward(() => ({ move: { x: tick % 1200 < 600 ? 1 : -1, y: 0 }, jump: tick % 90 < 20 }));
      // The first ticks only warm the code up.
      if (done >= TICKS / 4) times[name].push((performance.now() - started) / BURST);
    }
  }
  return rowsOf('pickups', times);
}
