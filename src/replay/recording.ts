import * as z from 'zod/mini';
import { FlingboxError, DataError } from '../error.js';
import { label, listOf, wholeBetween } from '../scene/fields.js';
import { parseScene } from '../scene/parse.js';
import type { Scene } from '../scene/scene.js';
import { parseWith, refuseNewer } from '../scene/schema-errors.js';
import { type Input, parseInput } from '../rules/input.js';
import { unpackedSizeOf } from './input-lines.js';
import { unpackInputs } from './packed-inputs.js';
import { HASH_EVERY, MAX_TICKS, type Tape } from './tape.js';
import { type Recording, RECORDING_FORMAT, RECORDING_VERSION } from './write-recording.js';

/** Fields that an input of version 1 may have, and that no longer do anything. */
const DROPPED_AFTER_V1 = ['rebuild'];

const recordingSchema = z.strictObject({
  format: z.literal(RECORDING_FORMAT),
  version: wholeBetween(1, RECORDING_VERSION),
  rules: wholeBetween(0, 1e6),
  ownRules: z.optional(listOf(z.strictObject({ name: label, version: z.number() }), 10_000)),
  ticks: wholeBetween(0, MAX_TICKS),
  scene: z.unknown(),
  hashes: listOf(
    z.tuple([
      wholeBetween(0, MAX_TICKS),
      z.string().check(z.regex(/^[0-9a-f]{16}$/, 'must be 16 hex digits')),
    ]),
    MAX_TICKS + 1,
  ),
  inputs: z.string(),
});

function within<T>(field: string, prefix: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FlingboxError)) throw error;
    throw new DataError([field], `${prefix}${error.message}`);
  }
}

/** Each against the scene that the inputs before it have left. */
function checkInputs(inputs: Input[], start: Scene): void {
  let scene = start;
  inputs.forEach((input, tick) => {
    if (input === inputs[tick - 1] && !input.settings) return;
    const { checked } = within('inputs', `tick ${tick + 1}: `, () => parseInput(input, { scene }));
    if (checked.settings) scene = { ...scene, ...checked.settings };
  });
}

/** Checks all of it, so that a recording which opens also plays to its end. */
export function readRecording(data: unknown): Tape {
  if ((data as Partial<Recording> | undefined)?.format !== RECORDING_FORMAT)
    throw new FlingboxError('not a Flingbox recording');
  refuseNewer(data, 'recording', RECORDING_VERSION);
  const { version, rules, ownRules = [], ticks, hashes, ...rest } = parseWith(recordingSchema, data);
  const scene = within('scene', '', () => parseScene(rest.scene));
  const inputs = within('inputs', '', () =>
    unpackInputs(rest.inputs, ticks, version === 1 ? DROPPED_AFTER_V1 : []),
  );
  checkInputs(inputs, scene);
  // A run that a failing rule has ended has no hash after its last whole tick.
  const slack = ownRules.length ? HASH_EVERY - 1 : 0;
  if ((hashes.at(-1)?.[0] ?? -Infinity) < ticks - slack || hashes.some(([tick]) => tick > ticks)) {
    throw new DataError(['hashes'], `must end with the hash of the last tick, ${ticks}`);
  }
  return { scene, inputs, hashes: new Map(hashes), rules, ownRules, bytes: unpackedSizeOf(inputs) };
}
