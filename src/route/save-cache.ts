import type { Saved } from '../rules/saves/saved.js';
import type { Simulation } from '../rules/simulation.js';
import type { Input } from '../rules/input.js';

/** A state of the game, as the inputs that lead to it from an earlier one. The start has none before it. */
export type Segment = { before?: Segment; inputs: Input[] };

/** Bytes. Past this the saves that were used longest ago are dropped, and their states are played again when needed. */
const MOST_SAVED = 128 * 1024 * 1024;

/** From the start, or from the nearest segment that passes the test. */
export function inputsTo(
  segment: Segment,
  isOrigin: (segment: Segment) => boolean = () => false,
): { from: Segment; inputs: Input[] } {
  const stretches: Input[][] = [];
  let from = segment;
  for (; from.before && !isOrigin(from); from = from.before) stretches.push(from.inputs);
  return { from, inputs: stretches.reverse().flat() };
}

/** Takes a simulation to any segment, within a bounded memory. */
export class SaveCache {
  /** The most recently used comes last. */
  readonly #saves = new Map<Segment, Saved>();
  readonly #start: Saved;
  #bytes = 0;

  constructor(
    private readonly simulation: Simulation,
    private readonly mostBytes = MOST_SAVED,
  ) {
    this.#start = simulation.save();
  }

  /** Restores the nearest save, and returns the inputs that are left to play. */
  rewindFor(segment: Segment): Input[] {
    const { from, inputs } = inputsTo(segment, (one) => this.#saves.has(one));
    const saved = this.#saves.get(from);
    this.simulation.restore(saved ?? this.#start);
    if (saved && this.#saves.delete(from)) this.#saves.set(from, saved);
    return inputs;
  }

  /** Call it while the simulation is at that segment. */
  keep(segment: Segment): void {
    if (this.#saves.has(segment)) return;
    const saved = this.simulation.save();
    this.#saves.set(segment, saved);
    this.#bytes += saved.bytes;
    for (const [oldest, { bytes }] of this.#saves) {
      if (this.#bytes <= this.mostBytes) break;
      this.#saves.delete(oldest);
      this.#bytes -= bytes;
    }
  }
}
