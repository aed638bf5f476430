// All that one peer gives another which joins, comes back or has drifted. It is checked as a file would be.
import { zlibSync } from 'fflate';
import * as z from 'zod/mini';
import { inflate } from '../../encoding/inflate.js';
import { parseStrictJson } from '../../encoding/json.js';
import { decodeText } from '../../encoding/text.js';
import { FlingboxError } from '../../error.js';
import { HASH_EVERY, MAX_TICKS } from '../../replay/tape.js';
import type { Rule } from '../../rules/public/rule.js';
import { differenceBetween } from '../../rules/saves/difference.js';
import type { Saved } from '../../rules/saves/saved.js';
import { Simulation } from '../../rules/simulation.js';
import { listOf, wholeBetween } from '../../scene/fields.js';
import { parseScene } from '../../scene/parse.js';
import { MAX_PLAYERS } from '../../scene/parts.js';
import type { Scene, SceneJson } from '../../scene/scene.js';
import { parseWith } from '../../scene/schema-errors.js';
import { storedForm } from '../../scene/stringify.js';
import { digestOf, textOfDigest } from '../../state/digest.js';
import { applyChange, changeSchema } from '../packed-input.js';
import { count, hash, type Have } from '../protocol.js';
import { Rollback } from './rollback.js';

const HASH_LENGTH = 16;
/** Bytes of JSON, with the art. The save and the inputs need the rest of a handover. */
const MAX_SCENE = 48 * 1024 * 1024;

const headSchema = z.strictObject({
  /** The save's tick, counted from the start of the run. */
  tick: count,
  held: z.array(changeSchema).check(z.length(MAX_PLAYERS)),
  log: z.strictObject({
    ticks: wholeBetween(0, MAX_TICKS),
    hashes: listOf(hash, MAX_TICKS / HASH_EVERY + 1),
  }),
});

/** A scene as all peers have it. `packed` is how it travels. */
export type SharedScene = { scene: Scene; digest: string; packed(): Uint8Array };

/** A peer's copy of the match. `run` is the relay's run that it has followed, which began after tick `base`. */
export type Copy = { shared: SharedScene; rollback: Rollback; run: number; base: number };

export type Drift = { tick: number; reason: string };

function sceneOfText(text: string): SharedScene {
  let packed: Uint8Array | undefined;
  return {
    scene: parseScene(parseStrictJson(text, 'its scene')),
    digest: textOfDigest(digestOf(text)),
    packed: () => (packed ??= zlibSync(new TextEncoder().encode(text), { level: 1 })),
  };
}

/** The opener too plays the scene as it travels, so that all have the same to the last bit. */
export function shareScene(source: SceneJson): SharedScene {
  const text = JSON.stringify(storedForm(parseScene(source)));
  if (text.length > MAX_SCENE)
    throw new FlingboxError(`a match's scene, with its art, may have at most ${MAX_SCENE / 1024 / 1024} MB`);
  return sceneOfText(text);
}

export function haveOf(copy: Copy | undefined, hasDrifted: boolean): Have {
  if (!copy) return {};
  const { past, confirmed } = copy.rollback;
  const hashes = hasDrifted ? past.map((saved) => saved.hash).join('') : undefined;
  return { scene: copy.shared.digest, run: copy.run, tick: confirmed.saved.tick, hashes };
}

/** The first of our saves whose hash is not the other peer's. */
function firstToDiffer(past: Saved[], { tick = 0, hashes = '' }: Have): Saved | undefined {
  return past.find((saved) => {
    const at = hashes.length - (tick - saved.tick + 1) * HASH_LENGTH;
    return at >= 0 && at < hashes.length && !hashes.startsWith(saved.hash, at);
  });
}

/** The sections for a peer that has `have`. */
export function writeHandover({ shared, rollback, run, base }: Copy, have: Have): Uint8Array[] {
  const { log, confirmed, past } = rollback;
  const none = new Uint8Array();
  const head: z.input<typeof headSchema> = {
    tick: confirmed.saved.tick - base,
    held: confirmed.inputs.map((input) => applyChange(input, {})),
    log: { ticks: log.ticks, hashes: log.hashes },
  };
  return [
    new TextEncoder().encode(JSON.stringify(head)),
    have.scene === shared.digest ? none : shared.packed(),
    confirmed.saved.toBytes(),
    log.bytesAfter(have.run === run ? (have.tick ?? 0) : 0),
    firstToDiffer(past, have)?.toBytes() ?? none,
  ];
}

/** Where our own past first differs from a true save. */
function driftFrom({ simulation, past }: Rollback, evidence: Uint8Array): Drift | undefined {
  const present = simulation.save();
  simulation.restore(evidence);
  const theirs = simulation.save();
  simulation.restore(present);
  const ours = past.find(({ tick }) => tick === theirs.tick);
  const part = ours && differenceBetween(ours, theirs);
  return part ? { tick: theirs.tick, reason: `the first difference is in ${part}` } : undefined;
}

type Reader = {
  old: Copy | undefined;
  /** Whether `old` is of the same start of the same scene, so that its simulation goes on. */
  goesOn: boolean;
  run: number;
  /** The ticks of the run from which the reader could go on. */
  ticks: [number, number];
  rules: readonly Rule[];
};

/** A bad handover is refused, and leaves `old` as it was. */
export function readHandover(sections: Uint8Array[], reader: Reader): { copy: Copy; drift?: Drift } {
  const { old, run, ticks, rules } = reader;
  if (sections.length !== 5) throw new FlingboxError('it is incomplete');
  const [headBytes, sceneBytes, save, logBytes, evidence] = sections;
  const head = parseWith(headSchema, parseStrictJson(decodeText(headBytes), 'its head'));
  if (head.tick < ticks[0] || head.tick > ticks[1]) throw new FlingboxError('it is of another moment');
  const shared = sceneBytes.length ? sceneOfText(decodeText(inflate(sceneBytes, MAX_SCENE))) : old?.shared;
  if (!shared) throw new FlingboxError('it has no scene');
  const goesOn = reader.goesOn && shared === old?.shared;
  const rollback = goesOn ? old.rollback : new Rollback(new Simulation(shared.scene, { rules }));
  const kept = goesOn && old.run === run ? rollback.confirmed.saved.tick : 0;
  const log = rollback.log.joined(kept, logBytes, head.log);
  const drift = goesOn && evidence.length ? driftFrom(rollback, evidence) : undefined;
  rollback.adopt(
    save,
    head.held.map((held) => applyChange({}, held)),
    log,
  );
  return { copy: { shared, rollback, run, base: rollback.confirmed.saved.tick - head.tick }, drift };
}
