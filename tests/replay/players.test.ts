import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wasPlayed } from '../../src/app/timeline/previous-run.js';
import { inputsOf, Recorder, replay } from '../../src/index.js';
import { sizeOfLine } from '../../src/replay/input-lines.js';
import { packInputs } from '../../src/replay/packed-inputs.js';
import { readRecording } from '../../src/replay/recording.js';
import { writeRecording } from '../../src/replay/write-recording.js';
import { findChecks } from '../../src/replay/test-checks.js';
import { Timeline } from '../../src/replay/timeline.js';
import { crate, RIGHT, run, sceneWith } from '../support/play.js';

const SCENE = sceneWith([
  { kind: 'player', name: 'Ann', x: 500, y: 500 },
  { kind: 'player', name: 'Bo', x: 500, y: 900 },
  crate(1500, 1500, { name: 'box' }),
]);

/** Ann walks right, Bo walks down and drags the crate, and a third comes and goes. */
const inputAt = (tick) => ({
  move: RIGHT,
  players: [
    {},
    { move: { x: 0, y: 1 }, grabs: tick < 50 ? [{ id: 1, x: 1500 + 4 * tick, y: 1500, entity: 3 }] : [] },
    ...(tick < 20 || tick > 70 ? [] : [{ join: tick === 20, leave: tick === 70, dash: tick === 30 }]),
  ],
});
const INPUTS = Array.from({ length: 90 }, (_, tick) => inputAt(tick));
const recorder = new Recorder(SCENE);
run(recorder, 90, inputAt);
const RECORDING = JSON.parse(JSON.stringify(recorder.recording()));
const placesIn = (sim) => ['Ann', 'Bo', 'box'].flatMap((name) => sim.find(name)).map(({ x, y }) => [x, y]);

test('a recording holds every player’s input', () => {
  expect(inputsOf(RECORDING)).toEqual(INPUTS);
  expect(replay(RECORDING).difference).toBeUndefined();
  expect(recorder.simulation.find('box')[0].x).toBeGreaterThan(1650);
});

test('the sample of version 2 opens whole, and plays to its end', () => {
  const sample = JSON.parse(readFileSync('tests/fixtures/formats/recording-v2.json', 'utf8'));
  expect(inputsOf(sample)).toEqual(INPUTS);
  expect(replay(sample).simulation.tick).toBe(90);
});

test('a line holds only the fields that changed, however many players there are', () => {
  const players = Array(8).fill({ move: RIGHT, aim: { x: 100, y: 200 } });
  const next = players.with(5, { ...players[5], fire: true });
  expect(sizeOfLine({ players }, { players: next })).toBe('{"5.fire":true}\n'.length);
});

test.each([
  { players: 1e9 },
  { players: 1, '3.fire': true },
  { '0.fire': true },
  { players: -1 },
  { players: 1.5 },
])('the stored input %j is refused', (fields) => {
  const damaged = { ...RECORDING, ticks: 1, hashes: [[1, '0'.repeat(16)]], inputs: packInputs([fields]) };
  expect(() => replay(damaged)).toThrow('inputs: tick 1: input');
});

test('in a scene that is numbered anew, each input reaches the same player and the same body', () => {
  const bodies = SCENE.bodies.toReversed().map((body, at) => ({ ...body, id: at + 1 }));
  const { simulation } = replay(RECORDING, { scene: { ...SCENE, bodies } });
  expect(placesIn(simulation)).toEqual(placesIn(recorder.simulation));
});

test('an exported test checks where each player ends', () => {
  const work = findChecks(readRecording(RECORDING));
  let step = work.next();
  while (!step.done) step = work.next();
  const places = step.value.places.map(({ x, y }) => [x, y]);
  expect(places).toEqual(expect.arrayContaining(placesIn(recorder.simulation).slice(0, 2)));
});

test('the timeline goes back and plays on with several players, and any of them makes a run worth keeping', () => {
  const timeline = new Timeline(readRecording(RECORDING));
  while (timeline.cursor < 90) timeline.forward(() => expect.unreachable());
  timeline.seek(10);
  timeline.takeOver();
  while (timeline.cursor < 90) timeline.forward(() => inputAt(timeline.cursor));
  const { inputs, hashes } = writeRecording(timeline.whole());
  expect([inputs, hashes.at(-1)]).toEqual([RECORDING.inputs, RECORDING.hashes.at(-1)]);
  expect([{}, { fire: true }].map((one) => wasPlayed({ inputs: [{ players: [null, one] }] }))).toEqual([
    false,
    true,
  ]);
});
