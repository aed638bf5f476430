import { FlingboxError } from '../error.js';
import { parseScene } from '../scene/parse.js';
import type { Scene, SceneSource } from '../scene/scene.js';
import type { Input } from '../sim/input.js';

/** Raise it with any change that alters the result of a recording. */
export const RULES_VERSION = 2;
/** Over four and a half hours. */
export const MAX_TICKS = 1_000_000;
/** Ticks between the hashes that a recording keeps. */
export const HASH_EVERY = 60;

/** A recording in memory. A run of equal inputs shares one object. */
export type Tape = { scene: Scene; inputs: Input[]; hashes: Map<number, string>; rules: number };

/** What is played must be exactly what a file can hold, and JSON has no negative zero. */
function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function emptyTape(source: SceneSource): Tape {
  return { scene: throughJson(parseScene(source)), inputs: [], hashes: new Map(), rules: RULES_VERSION };
}

/** The input to play and then append to the tape. */
export function storable({ inputs }: Tape, input: Input): Input {
  if (inputs.length >= MAX_TICKS) throw new FlingboxError(`a recording holds at most ${MAX_TICKS} ticks`);
  const last = inputs.at(-1);
  return last && JSON.stringify(last) === JSON.stringify(input) ? last : throughJson(input);
}

/** The first `ticks` of a tape. `hash` is the hash after them. */
export function tapeUpTo(tape: Tape, ticks: number, hash: string): Tape {
  const earlier = [...tape.hashes].filter(([tick]) => tick < ticks);
  return { ...tape, inputs: tape.inputs.slice(0, ticks), hashes: new Map([...earlier, [ticks, hash]]) };
}
