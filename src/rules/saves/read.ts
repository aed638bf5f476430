// From bytes to a world. They may come from a stranger, so the world is a new one, and is tried before it is used.
import * as z from 'zod/mini';
import { unpack } from '../../encoding/packed-data.js';
import { DataError, FlingboxError, messageOf } from '../../error.js';
import { label, listOf, wholeBetween } from '../../scene/fields.js';
import { parseWith } from '../../scene/schema-errors.js';
import { withRows } from '../../state/rows.js';
import { buildWorld, restoreInto } from '../build.js';
import { runTick } from '../tick.js';
import { changeOfRules, RULES_VERSION } from '../version.js';
import type { CoreRule, GameWorld } from '../world.js';
import { checkInsides } from './check-insides.js';
import { checkWhatIsWhere, type Tables } from './check-tables.js';
import { isInside, MAX_SAVE, splitParts } from './format.js';
import type { GameIdentity } from './game.js';

const MAX_ROWS = 1_000_000;

const keys = listOf(wholeBetween(0, Number.MAX_SAFE_INTEGER), MAX_ROWS);
const tablesSchema = z.record(
  label,
  z.strictObject({ keys, rows: listOf(z.unknown(), MAX_ROWS), gone: z.optional(keys) }),
);
const firstSchema = z.strictObject({
  scene: label,
  rules: wholeBetween(0, 1e6),
  ownRules: listOf(z.strictObject({ name: label, version: z.number() }), 10_000),
  tables: tablesSchema,
});

function addRows(tables: Tables, stored: z.output<typeof tablesSchema>, insides: boolean): void {
  for (const [name, { keys: gaps, rows, gone = [] }] of Object.entries(stored)) {
    const table = isInside(name) === insides && tables.get(name);
    if (!table || gaps.length !== rows.length)
      throw new DataError([name], 'is no table of this part, or lacks rows');
    for (const key of gone) table.delete(key);
    let key = 0;
    gaps.forEach((gap, at) => {
      key += gap;
      if (!Number.isSafeInteger(key) || rows[at] === undefined) throw new DataError([name, at], 'is no row');
      table.set(key, rows[at]);
    });
  }
}

/** The second part is left unread if it is empty or was made under other rules. The world then goes on from what is where. */
function tablesIn(bytes: Uint8Array, game: GameIdentity): Tables {
  const [first, second] = splitParts(bytes);
  const { scene, rules, ownRules, tables: stored } = parseWith(firstSchema, unpack(first, MAX_SAVE.unpacked));
  if (rules > RULES_VERSION)
    throw new FlingboxError(
      `it was made under version ${rules} of the rules, and this Flingbox has version ${RULES_VERSION}. Upgrade to open it`,
    );
  if (scene !== game.sceneDigest)
    throw new FlingboxError('it was made in another scene, or this one has been changed since');
  const changed = changeOfRules(ownRules, game.ownRules);
  if (changed) throw new FlingboxError(changed.replace('It', 'it'));
  const tables: Tables = new Map(game.tables.map((name) => [name, game.sceneRowsOf(name)]));
  addRows(tables, stored, false);
  if (second.length && rules === RULES_VERSION)
    addRows(tables, parseWith(tablesSchema, unpack(second, MAX_SAVE.unpacked)), true);
  return tables;
}

/** Plays one tick and takes it back, in order to find what no check of single rows can. */
function tryOut(world: GameWorld, rules: readonly CoreRule[]): void {
  const state = world.store.save();
  runTick(world, rules, { players: [{}] });
  const lost = world.bodies.moving.all.find(
    ({ body }) => !Number.isFinite(body.x + body.y + body.angle + body.vx + body.vy + body.spin),
  );
  if (lost) throw new FlingboxError(`body ${lost.origin.id} cannot move as it says`);
  world.store.restore(state);
  world.events = [];
}

/** `builtIn` are Flingbox's own rules for the scene, and `ownStates` the present states of the game's. */
export function worldOfBytes(
  bytes: Uint8Array,
  game: GameIdentity,
  builtIn: readonly CoreRule[],
  ownStates: readonly unknown[],
): GameWorld {
  try {
    const tables = tablesIn(bytes, game);
    const fresh = buildWorld(game.base, builtIn);
    checkWhatIsWhere(tables, fresh, ownStates);
    checkInsides(tables);
    const state = Array.from(tables.values(), (rows) => withRows(undefined, rows.keys(), rows));
    const world = restoreInto(fresh, state);
    tryOut(world, builtIn);
    return world;
  } catch (error) {
    const cause =
      error instanceof FlingboxError ? error.message : `its parts do not fit together (${messageOf(error)})`;
    throw new FlingboxError(`cannot restore this save: ${cause}`, { cause: error });
  }
}
