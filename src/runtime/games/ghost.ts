import { checkHasRules } from '../../replay/own-rules.js';
import { readRecording } from '../../replay/recording.js';
import type { Tape } from '../../replay/tape.js';
import type { Rule } from '../../rules/public/rule.js';
import type { Saved } from '../../rules/saves/saved.js';
import { Simulation } from '../../rules/simulation.js';
import type { Moment } from '../../rules/snapshot.js';

/** Milliseconds a frame for catching up with a run that is under way. */
const BUDGET = 8;
/** Ticks that one slow frame can make due. They are always played, or the ghost would flicker. */
const MOST_DUE = 15;

/** Plays a recording in a world of its own, tick for tick with the game. It stays where the recording ends. */
export class Ghost {
  readonly #tape: Tape;
  readonly #simulation: Simulation;
  readonly #start: Saved;
  #moment: Moment;

  constructor(recording: unknown, rules: readonly Rule[]) {
    const tape = (this.#tape = readRecording(recording));
    checkHasRules(tape, rules);
    const used = rules.filter((rule) => tape.ownRules.some(({ name }) => name === rule.name));
    this.#simulation = new Simulation(tape.scene, { rules: used });
    this.#start = this.#simulation.save();
    this.#moment = this.#still();
  }

  /** The recording at the time of the game's moment. Undefined until it has caught up. */
  at({ before, now, alpha }: Moment): Moment | undefined {
    const simulation = this.#simulation;
    const { inputs } = this.#tape;
    if (simulation.tick > now.tick) {
      simulation.restore(this.#start);
      this.#moment = this.#still();
    }
    const started = performance.now();
    while (simulation.tick < Math.min(now.tick, inputs.length)) {
      if (now.tick - simulation.tick > MOST_DUE && performance.now() - started > BUDGET) return undefined;
      simulation.step(inputs[simulation.tick]);
      this.#moment = { before: this.#moment.now, now: simulation.snapshot(), alpha: 1 };
    }
    return now.tick > inputs.length || before === now ? this.#moment : { ...this.#moment, alpha };
  }

  #still(): Moment {
    const now = this.#simulation.snapshot();
    return { before: now, now, alpha: 1 };
  }
}
