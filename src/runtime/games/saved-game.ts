// The stored form of a game in progress. docs/saves.md describes it.
import { toBase64 } from '@exodus/bytes/base64.js';
import * as z from 'zod/mini';
import { attempt } from '../../dom/attempt.js';
import { bytesOfBase64 } from '../../encoding/inflate.js';
import type { Simulation } from '../../rules/simulation.js';
import { parseScene } from '../../scene/parse.js';
import type { Scene } from '../../scene/scene.js';
import type { Place } from './progress.js';

const FORMAT = 'flingbox-saved-game';
const VERSION = 1;

const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  level: z.int().check(z.gte(0)),
  /** The level's, by which it is found again after levels were added or moved. */
  name: z.string(),
  score: z.number(),
  /** The score then has this level's points too, and the game goes on with the next. */
  won: z.optional(z.boolean()),
  /** What `game.load` had put in the level's place. */
  scene: z.optional(z.unknown()),
  /** A save's bytes, in base64. Without them the level starts anew. */
  save: z.optional(z.string()),
});

export type SavedGame = z.output<typeof schema>;

/** Where a saved game goes on. */
export type Resumption = { place: Place; bytes?: Uint8Array };

/** A level that is lost, or whose rule has failed, is kept as at its start. */
export function savedGameOf(place: Place, levels: readonly Scene[], simulation: Simulation): SavedGame {
  const { level, score, scene } = place;
  const { outcome, hasFailed, tick } = simulation;
  const start = { format: FORMAT, version: VERSION, level, name: levels[level].name, score } as const;
  // What follows a loaded scene that has no next level is up to the game's own code.
  if (outcome === 'won' && (!scene || level + 1 < levels.length))
    return { ...start, score: score + simulation.score, won: true };
  const save = outcome || hasFailed || !tick ? undefined : toBase64(simulation.save().toBytes());
  return { ...start, scene, save };
}

/** Undefined for a text that is none, or is damaged. */
export function parseSavedGame(text: string): SavedGame | 'newer' | undefined {
  const data = Object(attempt(() => JSON.parse(text) as unknown)) as Record<string, unknown>;
  if (data.format === FORMAT && Number(data.version) > VERSION) return 'newer';
  return schema.safeParse(data).data;
}

/** Undefined if there is nothing to go on with: the game was finished, or had not begun. */
export function resumptionOf(saved: SavedGame, levels: readonly Scene[]): Resumption | undefined {
  const { name, score, won } = saved;
  const named = levels.flatMap((scene, at) => (scene.name === name ? at : []));
  const reached = named.length === 1 ? named[0] : Math.min(saved.level, levels.length - 1);
  const level = won ? reached + 1 : reached;
  const scene = saved.scene === undefined ? undefined : attempt(() => parseScene(saved.scene));
  if (level >= levels.length || !(level || score || scene || saved.save)) return undefined;
  return { place: { level, score, scene }, bytes: saved.save ? bytesOfBase64(saved.save) : undefined };
}
