import { FlingboxError } from '../../error.js';
import type { Point } from '../../math/point.js';
import { checkOptions, suggestion } from '../../options.js';
import { type Recording, writeRecording } from '../../replay/write-recording.js';
import { emptyTape } from '../../replay/tape.js';
import type { Outcome, SimEvent } from '../../rules/events.js';
import { type Input, playerFields } from '../../rules/input.js';
import { checkRules } from '../../rules/public/check-rules.js';
import type { Simulation } from '../../rules/simulation.js';
import type { Moment } from '../../rules/snapshot.js';
import type { Scene, SceneJson } from '../../scene/scene.js';
import { parseWith } from '../../scene/schema-errors.js';
import { actsOnce, type PackedInput, packPoint, unpackPoint } from '../packed-input.js';
import type { Clock, Dial } from '../ports.js';
import { MAX_NAME, name as nameSchema, token as tokenSchema } from '../protocol.js';
import { randomName } from '../random-name.js';
import type { Match, MatchEvents, MatchOptions, MatchStatus, Peer } from '../types.js';
import type { Correction } from './corrections.js';
import { type Copy, shareScene } from './handover.js';
import { packOwnInput } from './own-input.js';
import { type Identity, Session, type Start, startOf } from './session.js';

type Listeners = { [Type in keyof MatchEvents]: Set<(detail: MatchEvents[Type]) => void> };

function parseName(name: unknown): string {
  return parseWith(nameSchema, typeof name === 'string' ? name.slice(0, MAX_NAME) : name, ['name']);
}

/** What a game sees of a session. */
class PeerMatch implements Match {
  pointer: Point | undefined;
  corrections: readonly Correction[] = [];
  readonly #session: Session;
  readonly #identity: Identity;
  readonly #listeners: Listeners = {
    scene: new Set(),
    status: new Set(),
    peers: new Set(),
    drift: new Set(),
  };
  /** Launches and edits that were given while no tick could take them. */
  #kept: PackedInput[] = [];

  constructor(dial: Dial, clock: Clock, identity: Identity, start: Start | undefined) {
    this.#identity = identity;
    this.#session = new Session(dial, clock, identity, start, {
      onChange: (what) => {
        if (what === 'scene') this.#kept = [];
        this.#tell(what, this[what]);
      },
      onDrift: (drift) => {
        console.warn(
          `Flingbox: this peer drifted from the others at tick ${drift.tick}, and was mended: ${drift.reason}`,
        );
        this.#tell('drift', drift);
      },
    });
  }

  get #copy(): Copy {
    // `join` gives the match out only once it has one.
    return this.#session.copy as Copy;
  }

  get simulation(): Simulation {
    return this.#copy.rollback.simulation;
  }

  get scene(): Scene {
    return this.#copy.shared.scene;
  }

  get slot(): number {
    return this.#session.slot;
  }

  get confirmed(): { tick: number; hash: string } {
    const { tick, hash } = this.#copy.rollback.confirmed.saved;
    return { tick, hash };
  }

  get outcome(): Outcome | undefined {
    return this.#copy.rollback.confirmed.outcome;
  }

  get peers(): Peer[] {
    const { peers, pointers } = this.#session;
    return (peers?.roster.seats ?? []).map(({ slot, name, id }, at) => {
      const roundTrip = peers?.roundTrips[at] ?? undefined;
      const pointer = pointers.get(slot) ?? undefined;
      return {
        slot,
        name,
        isOpener: id === peers?.roster.opener,
        roundTrip: roundTrip && roundTrip / 1000,
        pointer: slot === this.slot ? this.pointer : pointer && unpackPoint(pointer),
      };
    });
  }

  get isOpener(): boolean {
    return this.#session.isOpener;
  }

  get status(): MatchStatus {
    return this.#session.status;
  }

  get error(): Error | undefined {
    return this.#session.error;
  }

  get token(): string {
    return this.#identity.token;
  }

  get alpha(): number {
    return this.#session.follower?.alpha ?? 1;
  }

  get moment(): Moment {
    return { ...this.#copy.rollback.shown, alpha: this.alpha };
  }

  update(dt: number, input: Input | (() => Input) = {}): SimEvent[] {
    if (!(Number.isFinite(dt) && dt >= 0))
      throw new FlingboxError(`update: dt must be seconds, 0 or more, not ${dt}`);
    const session = this.#session;
    const { follower } = session;
    const copy = this.#copy;
    const pack = (given: Input): PackedInput => packOwnInput(given, this.simulation, this.isOpener);
    const given = typeof input === 'function' ? undefined : pack(input);
    const pointer = this.pointer ? packPoint(parseWith(playerFields.aim, this.pointer, ['pointer'])) : null;
    if (follower && session.isPlayable) {
      follower.ping();
      session.guard(() => follower.confirm(copy));
      const isDue = follower.advance(dt);
      for (const kept of this.#kept.splice(0)) follower.outbox.offer(kept);
      try {
        const own = given ?? (isDue && typeof input === 'function' && pack(input()));
        if (own) follower.outbox.offer(own);
      } finally {
        // Also after a bad input, so that the simulation is not left half way through a rollback.
        if (!session.error) session.guard(() => follower.finishFrame(copy, dt, pointer));
      }
    } else if (given && actsOnce(given) && this.status !== 'closed') this.#kept.push(given);
    if (session.error) throw session.error;
    this.corrections = copy.rollback.takeCorrections();
    return copy.rollback.events.take();
  }

  load(scene?: SceneJson): void {
    if (this.status === 'closed') throw new FlingboxError('load: the match is closed');
    if (!this.isOpener) throw new FlingboxError('load: only whoever opened the room can start a scene');
    const shared = scene === undefined ? this.#copy.shared : shareScene(scene);
    this.#session.load(startOf(shared, this.#identity.rules));
  }

  rename(name: string): void {
    this.#identity.name = parseName(name);
    this.#session.reconnect();
  }

  on<Type extends keyof MatchEvents>(type: Type, listener: (detail: MatchEvents[Type]) => void): () => void {
    const types = Object.keys(this.#listeners);
    if (!types.includes(type))
      throw new FlingboxError(
        `on: ${JSON.stringify(type)} is not an event of a match. ${suggestion(String(type), types)}`,
      );
    this.#listeners[type].add(listener);
    return () => void this.#listeners[type].delete(listener);
  }

  recording(): Recording {
    return writeRecording(
      this.#copy.rollback.log.toTape(emptyTape(this.scene, this.#identity.rules), this.confirmed),
    );
  }

  leave(): void {
    this.#session.close();
  }

  #tell<Type extends keyof MatchEvents>(type: Type, detail: MatchEvents[Type]): void {
    for (const listener of [...this.#listeners[type]]) {
      try {
        listener(detail);
      } catch (error) {
        // A fault in a listener is no reason to leave the match.
        console.error(error);
      }
    }
  }
}

/** Resolves once the peer has the match's state, and knows who is there. `where` names the room in a refusal. */
export async function join(dial: Dial, clock: Clock, where: string, options: MatchOptions): Promise<Match> {
  checkOptions('joinMatch', options, ['scene', 'rules', 'name', 'token', 'signal']);
  const { scene, rules = [], name = '', token, signal } = options;
  checkRules(rules);
  signal?.throwIfAborted();
  const identity = {
    rules,
    name: parseName(name),
    token: parseWith(tokenSchema, token ?? randomName(), ['token']),
    isBack: !!token,
  };
  const match = new PeerMatch(
    dial,
    clock,
    identity,
    scene === undefined ? undefined : startOf(shareScene(scene), rules),
  );
  signal?.addEventListener('abort', () => match.leave());
  await new Promise<void>((resolve) => {
    const check = (): void => {
      if (match.status === 'closed' || (match.status === 'playing' && match.peers.length)) resolve();
    };
    match.on('status', check);
    match.on('peers', check);
  });
  signal?.throwIfAborted();
  if (match.error)
    throw new FlingboxError(`cannot join ${where}: ${match.error.message}`, { cause: match.error });
  return match;
}
