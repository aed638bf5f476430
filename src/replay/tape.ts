import { FlingboxError } from '../error.js';
import { checkRules } from '../rules/public/check-rules.js';
import type { Rule } from '../rules/public/rule.js';
import { RULES_VERSION, type RuleStamp, stampsOf } from '../rules/version.js';
import { parseScene } from '../scene/parse.js';
import type { Scene, SceneJson } from '../scene/scene.js';
import type { SimEvent } from '../rules/events.js';
import { type Input, parseInput } from '../rules/input.js';
import { MAX_UNPACKED, sizeOfLine, unpackedSizeOf } from './input-lines.js';

/** Over four and a half hours. */
export const MAX_TICKS = 1_000_000;
/** Bytes. No input that the app makes is this large. */
const LAST_INPUT = 1024 * 1024;
/** Ticks between the hashes that a recording keeps. */
export const HASH_EVERY = 60;

/** A recording in memory. A run of equal inputs shares one object, and `bytes` is their unpacked size. */
export type Tape = {
  scene: Scene;
  inputs: Input[];
  hashes: Map<number, string>;
  rules: number;
  ownRules: RuleStamp[];
  bytes: number;
};

/** What is played must be exactly what a file can hold, and JSON has no negative zero. */
function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function emptyTape(source: SceneJson, rules: readonly Rule[] = []): Tape {
  checkRules(rules);
  return {
    scene: throughJson(parseScene(source)),
    inputs: [],
    hashes: new Map(),
    rules: RULES_VERSION,
    ownRules: stampsOf(rules),
    bytes: 0,
  };
}

export function isFull({ inputs, bytes }: Tape): boolean {
  return inputs.length >= MAX_TICKS || bytes > MAX_UNPACKED - LAST_INPUT;
}

/** How far a recording has got: its ticks, the unpacked size of its inputs, and the last of them. */
export type TapeEnd = { ticks: number; bytes: number; input?: Input };

/** The end after one more input, which it holds in the form that a file can. Refuses a bad input, and one too many. */
export function endAfter(end: TapeEnd, scene: Scene, next: Input): Required<TapeEnd> {
  const text = JSON.stringify(parseInput(next, { scene }).plain);
  const input = end.input && JSON.stringify(end.input) === text ? end.input : (JSON.parse(text) as Input);
  const bytes = end.bytes + sizeOfLine(end.input, input);
  if (end.ticks >= MAX_TICKS || bytes > MAX_UNPACKED) {
    const limits = `${MAX_TICKS} ticks and ${MAX_UNPACKED / 1024 / 1024} MB of inputs`;
    throw new FlingboxError(`a recording holds at most ${limits}. What it has so far can still be saved`);
  }
  return { ticks: end.ticks + 1, bytes, input };
}

/** Plays an input through `step`, and appends it. A refusal leaves the tape as it was. */
export function record(
  tape: Tape,
  scene: Scene,
  next: Input,
  step: (input: Input) => SimEvent[],
): SimEvent[] {
  const end = { ticks: tape.inputs.length, bytes: tape.bytes, input: tape.inputs.at(-1) };
  const { input, bytes } = endAfter(end, scene, next);
  const events = step(input);
  tape.inputs.push(input);
  tape.bytes = bytes;
  return events;
}

/** The first `ticks` of a tape. `hash` is the hash after them, unless a rule that failed has spoilt it. */
export function tapeUpTo(tape: Tape, ticks: number, hash: string | undefined): Tape {
  const inputs = tape.inputs.slice(0, ticks);
  const hashes = new Map([...tape.hashes].filter(([tick]) => tick <= ticks));
  if (hash) hashes.set(ticks, hash);
  const lastKept = inputs.slice(-1);
  const cut = unpackedSizeOf([...lastKept, ...tape.inputs.slice(ticks)]) - unpackedSizeOf(lastKept);
  return { ...tape, inputs, hashes, bytes: tape.bytes - cut };
}
