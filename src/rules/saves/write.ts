import { pack } from '../../encoding/packed-data.js';
import { entriesOf } from '../../state/rows.js';
import type { State } from '../../state/store.js';
import { RULES_VERSION } from '../version.js';
import { isInside, joinParts } from './format.js';
import type { GameIdentity } from './game.js';

/** `keys` are the gaps from each key to the next, and `gone` the scene's own rows that the table lacks. */
type StoredTable = { keys: number[]; rows: unknown[]; gone?: number[] };

function tablesOf(state: State, game: GameIdentity, insides: boolean): Record<string, StoredTable> {
  const tables: Record<string, StoredTable> = {};
  game.tables.forEach((name, at) => {
    if (isInside(name) !== insides) return;
    const own = game.sceneRowsOf(name);
    const entries = entriesOf(state[at]).filter(([key, row]) => {
      const isOwn = own.get(key) === row;
      own.delete(key);
      return !isOwn;
    });
    if (!entries.length && !own.size) return;
    const keys = entries.map(([key], index) => key - (index && entries[index - 1][0]));
    tables[name] = { keys, rows: entries.map(([, row]) => row), ...(own.size && { gone: [...own.keys()] }) };
  });
  return tables;
}

export function bytesOf(state: State, game: GameIdentity): Uint8Array {
  const { sceneDigest: scene, ownRules } = game;
  const first = { scene, rules: RULES_VERSION, ownRules, tables: tablesOf(state, game, false) };
  return joinParts(pack(first), pack(tablesOf(state, game, true)));
}
