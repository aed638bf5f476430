import type { SceneState } from '../../sim/scene-state.js';
import { hashOf, type State } from '../../state/store.js';
import { bytesOf } from './write.js';
import type { GameIdentity } from './game.js';

/** A simulation as it was after `tick` ticks. It never changes. */
export type Saved = {
  readonly tick: number;
  /** Roughly the memory that it takes, beyond what it shares with the save before. */
  readonly bytes: number;
  /** What `hash()` gave at that tick. */
  readonly hash: string;
  /** For `restore` in any simulation of the same scene and rules, in any process. */
  toBytes(): Uint8Array;
};

export class Save implements Saved {
  readonly #state: State;
  readonly #game: GameIdentity;
  readonly #recall: (parts: SceneState) => void;

  constructor(
    readonly tick: number,
    readonly bytes: number,
    { state, game, recall }: SaveContents,
  ) {
    this.#state = state;
    this.#game = game;
    this.#recall = recall;
  }

  /** Undefined for anything but a save. */
  static contentsOf(saved: unknown): SaveContents | undefined {
    return saved instanceof Save
      ? { state: saved.#state, game: saved.#game, recall: saved.#recall }
      : undefined;
  }

  get hash(): string {
    return hashOf(this.#state, this.#game.constants);
  }

  toBytes(): Uint8Array {
    return bytesOf(this.#state, this.#game);
  }
}

/** `recall` brings back the scene's objects of that moment, which readers tell apart by identity. */
type SaveContents = { state: State; game: GameIdentity; recall: (parts: SceneState) => void };
