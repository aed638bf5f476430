import { copyJson } from '../encoding/plain-data.js';
import { checkOptions } from '../options.js';
import type { Rule } from '../rules/public/rule.js';
import { Simulation } from '../rules/simulation.js';
import { parseScene } from '../scene/parse.js';
import type { SceneJson } from '../scene/scene.js';
import type { SimEvent } from '../rules/events.js';
import type { Input } from '../rules/input.js';
import { fitTo } from './other-scene.js';
import { checkHasRules, explainDifference } from './own-rules.js';
import { readRecording } from './recording.js';

export type ReplayOptions = {
  /** Plays the same inputs in this scene, in place of the recorded one. */
  scene?: SceneJson;
  /** They must include every rule that the recording lists. */
  rules?: readonly Rule[];
  /** Called after each tick. */
  onTick?: (simulation: Simulation, events: SimEvent[]) => void;
};

export type Replay = {
  /** At the recording's last tick, whether or not it matched. */
  simulation: Simulation;
  /** Each with the tick in which it happened, counted from 1. */
  events: (SimEvent & { tick: number })[];
  /** The first checked tick whose hash differs, and why that may be. Undefined on a match. */
  difference?: { tick: number; expected: string; actual: string; reason: string };
};

/** Plays a recording to its end. A damaged one is refused with a `FlingboxError`. */
export function replay(recording: unknown, options: ReplayOptions = {}): Replay {
  checkOptions('replay', options, ['scene', 'rules', 'onTick']);
  const { scene, rules = [], onTick } = options;
  const tape = readRecording(recording);
  const fitted = scene && fitTo(tape.scene, parseScene(scene));
  const simulation = new Simulation(fitted?.scene ?? tape.scene, { rules });
  checkHasRules(tape, rules);
  if (fitted) simulation.setAliases(fitted.aliasOf);
  const result: Replay = { simulation, events: [] };

  function compare(tick: number): void {
    const expected = result.difference ? undefined : tape.hashes.get(tick);
    const actual = expected && simulation.hash();
    if (expected && actual && actual !== expected)
      result.difference = { tick, expected, actual, reason: explainDifference(tick, tape, rules, !!scene) };
  }

  compare(0);
  tape.inputs.forEach((input, done) => {
    const events = simulation.step(fitted?.inputOf(input) ?? input);
    for (const event of events) result.events.push({ ...event, tick: done + 1 });
    compare(done + 1);
    onTick?.(simulation, events);
  });
  return result;
}

/** One for each tick. */
export function inputsOf(recording: unknown): Input[] {
  return readRecording(recording).inputs.map(copyJson);
}
