import { isSameJson } from '../../encoding/plain-data.js';
import { digestOf } from '../../state/digest.js';
import { diffRows, type Rows } from '../../state/rows.js';
import type { GameState } from '../world.js';
import { Save, type Saved } from './saved.js';

type Difference = { key: number; rows: [unknown, unknown] };

function firstDifference(one: Rows<unknown>, other: Rows<unknown>): Difference | undefined {
  let first: Difference | undefined;
  diffRows(one, other, (key, row, old) => {
    if (key < (first?.key ?? Infinity) && !isSameJson(digestOf(row), digestOf(old)))
      first = { key, rows: [row, old] };
  });
  return first;
}

function partOfGame([one, other]: GameState[]): string {
  const rule = Object.keys(one.rules).find((name) => !isSameJson(one.rules[name], other.rules[name]));
  const field = (Object.keys({ ...one, ...other }) as (keyof GameState)[]).find(
    (name) => !isSameJson(one[name], other[name]),
  );
  return rule ? `the state of the stock rule "${rule}"` : `the game's ${field}`;
}

/** Names where two saves of one game differ, and a game's own rule first of all. Undefined if they do not. */
export function differenceBetween(one: Saved, other: Saved): string | undefined {
  const [a, b] = [one, other].map((saved) => Save.contentsOf(saved));
  if (!a || !b) return undefined;
  const { tables, ownRules } = a.game;
  for (const name of new Set(['rules', ...tables])) {
    const at = tables.indexOf(name);
    const found = firstDifference(a.state[at], b.state[at]);
    if (!found) continue;
    if (name === 'rules') return `the state of the rule "${ownRules[found.key].name}"`;
    return name === 'game'
      ? partOfGame(found.rows as GameState[])
      : `row ${found.key} of the table "${name}"`;
  }
  return undefined;
}
