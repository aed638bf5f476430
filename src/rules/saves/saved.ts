import { pack } from '../../encoding/packed-data.js';
import type { SceneState } from '../../sim/scene-state.js';
import { entriesOf } from '../../state/rows.js';
import { hashOf, type State } from '../../state/store.js';
import { RULES_VERSION } from '../version.js';
import { isInside, joinParts } from './format.js';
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

/** A table as bytes hold it. `keys` are the gaps from each key to the next, and `gone` the scene's own rows that it lacks. */
export type StoredTable = { keys: number[]; rows: unknown[]; gone?: number[] };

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
    const { sceneDigest: scene, ownRules } = this.#game;
    const first = { scene, rules: RULES_VERSION, ownRules, tables: this.#tables(false) };
    return joinParts(pack(first), pack(this.#tables(true)));
  }

  #tables(insides: boolean): Record<string, StoredTable> {
    const tables: Record<string, StoredTable> = {};
    this.#game.tables.forEach((name, at) => {
      if (isInside(name) !== insides) return;
      const own = this.#game.sceneRowsOf(name);
      const entries = entriesOf(this.#state[at]).filter(([key, row]) => {
        const isOwn = own.get(key) === row;
        own.delete(key);
        return !isOwn;
      });
      if (!entries.length && !own.size) return;
      const keys = entries.map(([key], index) => key - (index && entries[index - 1][0]));
      tables[name] = {
        keys,
        rows: entries.map(([, row]) => row),
        ...(own.size && { gone: [...own.keys()] }),
      };
    });
    return tables;
  }
}

/** `recall` brings back the scene's objects of that moment, which readers tell apart by identity. */
export type SaveContents = { state: State; game: GameIdentity; recall: (parts: SceneState) => void };
