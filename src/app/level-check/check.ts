import { messageOf } from '../../error.js';
import type { Point } from '../../math/point.js';
import { DEFAULT_BUDGET, MAX_BUDGET } from '../../route/budget.js';
import type { StopReason } from '../../route/search.js';
import type { Report } from './searcher.js';
import type { Thread } from './threads.js';

/** Why it has stopped, if it has. It can go on after `cancelled` and `budget`. */
export type Phase = 'searching' | 'cancelled' | 'failed' | StopReason;

export type Findings = Pick<Report, 'cellSize' | 'missed' | 'nearest' | 'ticks' | 'recording'> & {
  phase: Phase;
  /** The ticks after which it stops. */
  budget: number;
  /** The middles of the squares that were reached. The list only grows. */
  reached: Point[];
  failure?: string;
};

/** Each longer search may play this many times the ticks of the last. */
const LONGER = 3;

/** One search of one scene, which can be stopped and taken up again. */
export class Check {
  readonly findings: Findings;
  readonly #lifetime = new AbortController();
  #thread?: Promise<Thread>;
  #stints?: Promise<void>;

  /** Nothing runs until `search` is called. */
  constructor(
    private readonly startThread: (signal: AbortSignal) => Promise<Thread>,
    budget = DEFAULT_BUDGET,
  ) {
    this.findings = { phase: 'searching', budget, ticks: 0, cellSize: 1, reached: [], missed: [] };
  }

  /** Starts, or goes on from where it stopped. Resolves when it stops again. */
  search(): Promise<void> {
    const { findings } = this;
    if (findings.phase === 'budget') findings.budget = Math.min(LONGER * findings.budget, MAX_BUDGET);
    else if (findings.phase !== 'cancelled' && findings.phase !== 'searching') return Promise.resolve();
    findings.phase = 'searching';
    return (this.#stints ??= this.#runStints().finally(() => (this.#stints = undefined)));
  }

  cancel(): void {
    if (this.findings.phase === 'searching') this.findings.phase = 'cancelled';
  }

  /** Frees the thread, for good. */
  close(): void {
    this.cancel();
    this.#lifetime.abort();
  }

  async #runStints(): Promise<void> {
    const { findings } = this;
    const { signal } = this.#lifetime;
    try {
      signal.throwIfAborted();
      const thread = await (this.#thread ??= this.startThread(signal));
      while (findings.phase === 'searching') this.#take(await thread(findings.budget));
    } catch (error) {
      findings.phase = 'failed';
      findings.failure = messageOf(error);
      this.close();
    }
  }

  #take({ entered, ended, recording, ...standing }: Report): void {
    const findings = Object.assign(this.findings, standing);
    for (const square of entered) findings.reached.push(square);
    findings.recording ??= recording;
    if (ended) {
      findings.phase = ended;
      this.close();
    } else if (findings.ticks >= findings.budget) findings.phase = 'budget';
  }
}
