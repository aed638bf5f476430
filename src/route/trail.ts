import type { Saved, Simulation } from '../rules/simulation.js';
import type { Input } from '../sim/input.js';

/** A state of the game, as the inputs that lead to it from an earlier one. The start has none before it. */
export type Step = { before?: Step; inputs: Input[] };

/** Bytes. Past this the saves that were used longest ago are dropped, and their states are played again when needed. */
const MOST_SAVED = 128 * 1024 * 1024;

/** From the start, or from the nearest step that passes the test. */
export function inputsTo(
  step: Step,
  isOrigin: (step: Step) => boolean = () => false,
): { from: Step; inputs: Input[] } {
  const stretches: Input[][] = [];
  let from = step;
  for (; from.before && !isOrigin(from); from = from.before) stretches.push(from.inputs);
  return { from, inputs: stretches.reverse().flat() };
}

/** Takes a simulation to any step, within a bounded memory. */
export class Trail {
  /** The most recently used comes last. */
  readonly #saves = new Map<Step, Saved>();
  readonly #start: Saved;
  #bytes = 0;

  constructor(
    private readonly simulation: Simulation,
    private readonly mostBytes = MOST_SAVED,
  ) {
    this.#start = simulation.save();
  }

  /** Restores the nearest save, and returns the inputs that are left to play. */
  rewindFor(step: Step): Input[] {
    const { from, inputs } = inputsTo(step, (one) => this.#saves.has(one));
    const saved = this.#saves.get(from);
    this.simulation.restore(saved ?? this.#start);
    if (saved && this.#saves.delete(from)) this.#saves.set(from, saved);
    return inputs;
  }

  /** Call it while the simulation is at that step. */
  keep(step: Step): void {
    if (this.#saves.has(step)) return;
    const saved = this.simulation.save();
    this.#saves.set(step, saved);
    this.#bytes += saved.bytes;
    for (const [oldest, { bytes }] of this.#saves) {
      if (this.#bytes <= this.mostBytes) break;
      this.#saves.delete(oldest);
      this.#bytes -= bytes;
    }
  }
}
