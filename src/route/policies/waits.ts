// Standing still: for a lift, for a loose body, or for whatever a game's rules may bring.
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import type { Phases } from '../phases.js';
import { feetOf, press } from '../player.js';
import { hold, LONGEST_WAIT, type Move } from './policy.js';

/** Ticks for a loose body to move on. */
const LOOSE = 30;
/** Seconds of waiting for a game's rules, and the penalties: briefly, for long, and as a last resort. */
const BRIEF = { seconds: 5, penalty: 2 };
const LONG = { seconds: 65, penalty: 5 };
const LAST = { seconds: 305, penalty: 100 };
/** Ticks between two looks at the world. */
const CHECK_EVERY = 6;

type Wait = (world: GameWorld, mostTicks: number) => Iterable<Input>;

function* waitUntil(isOver: () => boolean, most: number): Generator<Input> {
  for (let waited = 0; waited < most && (!waited || !isOver()); waited += CHECK_EVERY)
    yield* hold(press(0), CHECK_EVERY);
}

export class Waits {
  /** The ticks that have gone on each kind of wait for the rules, by phase. */
  readonly #spent = new Map<string, number>();

  /** `isNew` says whether the player's place has yet to be visited in the world's phase. */
  constructor(
    private readonly phases: Phases,
    private readonly isNew: (world: GameWorld) => boolean,
  ) {}

  forMovers(world: GameWorld): Move[] {
    const movers = this.phases.moversNear(world, feetOf(world));
    const hasLift = movers.some(({ origin }) => origin.kind === 'prop' && origin.path?.speed);
    if (!hasLift && !movers.some(({ body }) => body.awake && (body.vx || body.vy || body.spin))) return [];
    return [{ penalty: 0.2, play: (now) => this.#untilChange(now, hasLift ? LONGEST_WAIT : LOOSE) }];
  }

  /** Rules may do anything at any time. That is waited for wherever the search is doing best. */
  forRules(world: GameWorld, hasAim: boolean, isSeeking: boolean): Move[] {
    const phase = (): string => this.phases.phaseOf(world);
    // A light that blinks must not end the wait for a gate, so only a phase that is new does.
    const untilNew: Wait = (now, most) => waitUntil(() => this.isNew(now), most);
    const brief = { ...BRIEF, ...(!hasAim && { penalty: 0 }) };
    return [
      this.#rationed(phase, brief, (now, most) => this.#untilChange(now, most)),
      ...(isSeeking || !world.state.tick ? [this.#rationed(phase, LONG, untilNew)] : []),
      ...(isSeeking ? [this.#rationed(() => '', LAST, untilNew)] : []),
    ];
  }

  /** A wait that is no longer begun once its full length has been spent in a phase. */
  #rationed(phase: () => string, { seconds, penalty }: typeof BRIEF, wait: Wait): Move {
    const [spent, most] = [this.#spent, seconds * TICKS_PER_SECOND];
    function* play(world: GameWorld): Generator<Input> {
      // By now the phase may have another name, if a field of it has turned out to be a counter.
      const name = `${seconds} ${phase()}`;
      if ((spent.get(name) ?? 0) >= most) return;
      for (const input of wait(world, most)) {
        spent.set(name, (spent.get(name) ?? 0) + 1);
        yield input;
      }
    }
    return { penalty, play };
  }

  #untilChange(world: GameWorld, most: number): Iterable<Input> {
    const { phases } = this;
    const situation = (): string =>
      JSON.stringify([phases.phaseOf(world), phases.surroundingsOf(world, feetOf(world))]);
    const before = situation();
    return waitUntil(() => situation() !== before, most);
  }
}
