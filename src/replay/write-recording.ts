// Apart from the reader, which a game that only records has no use for.
import type { SceneSource } from '../scene/scene.js';
import { storedForm } from '../scene/stringify.js';
import { packInputs } from './packed-inputs.js';
import type { Tape } from './tape.js';

export const RECORDING_FORMAT = 'flingbox-recording';
export const RECORDING_VERSION = 2;

/** A play-through as plain JSON. */
export type Recording = {
  format: typeof RECORDING_FORMAT;
  version: number;
  /** The version of the simulation's rules that it was made under. */
  rules: number;
  /** The game's own rules, if it has any. */
  ownRules?: { name: string; version: number }[];
  ticks: number;
  scene: SceneSource;
  /** A tick, and the hash after it. */
  hashes: [number, string][];
  /** One input a tick, packed. */
  inputs: string;
};

export function writeRecording({ scene, inputs, hashes, rules, ownRules }: Tape): Recording {
  return {
    format: RECORDING_FORMAT,
    version: RECORDING_VERSION,
    rules,
    ...(ownRules.length && { ownRules }),
    ticks: inputs.length,
    scene: storedForm(scene) as SceneSource,
    hashes: [...hashes].sort(([a], [b]) => a - b),
    inputs: packInputs(inputs),
  };
}
