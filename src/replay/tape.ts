import { FlingboxError } from '../error.js';
import { checkRules } from '../rules/public/check-rules.js';
import type { Rule } from '../rules/public/rule.js';
import { parseScene } from '../scene/parse.js';
import type { Scene, SceneJson } from '../scene/scene.js';
import type { SimEvent } from '../sim/events.js';
import { type Input, parseInput } from '../sim/input.js';
import { MAX_UNPACKED, sizeOfLine, unpackedSizeOf } from './input-lines.js';

/** Raise it with any change that alters the result of a recording. */
export const RULES_VERSION = 3;
/** Over four and a half hours. */
export const MAX_TICKS = 1_000_000;
/** Bytes. No input that the app makes is this large. */
const LAST_INPUT = 1024 * 1024;
/** Ticks between the hashes that a recording keeps. */
export const HASH_EVERY = 60;

export type RuleStamp = { name: string; version: number };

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

export function stampsOf(rules: readonly Rule[]): RuleStamp[] {
  return rules.map(({ name, version = 1 }) => ({ name, version }));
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

/** Plays an input through `step`, in the form that a file can hold, and appends it. A refusal leaves the tape as it was. */
export function record(
  tape: Tape,
  scene: Scene,
  input: Input,
  step: (input: Input) => SimEvent[],
): SimEvent[] {
  const text = JSON.stringify(parseInput(input, scene).plain);
  const last = tape.inputs.at(-1);
  const stored = last && JSON.stringify(last) === text ? last : (JSON.parse(text) as Input);
  const bytes = tape.bytes + sizeOfLine(last, stored);
  if (tape.inputs.length >= MAX_TICKS || bytes > MAX_UNPACKED) {
    const limits = `${MAX_TICKS} ticks and ${MAX_UNPACKED / 1024 / 1024} MB of inputs`;
    throw new FlingboxError(`a recording holds at most ${limits}. What it has so far can still be saved`);
  }
  const events = step(stored);
  tape.inputs.push(stored);
  tape.bytes = bytes;
  return events;
}

/** The first `ticks` of a tape. `hash` is the hash after them. */
export function tapeUpTo(tape: Tape, ticks: number, hash: string): Tape {
  const inputs = tape.inputs.slice(0, ticks);
  const earlier = [...tape.hashes].filter(([tick]) => tick < ticks);
  const lastKept = inputs.slice(-1);
  const cut = unpackedSizeOf([...lastKept, ...tape.inputs.slice(ticks)]) - unpackedSizeOf(lastKept);
  return { ...tape, inputs, hashes: new Map([...earlier, [ticks, hash]]), bytes: tape.bytes - cut };
}
