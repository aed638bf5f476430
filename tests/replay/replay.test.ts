import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FlingboxError, inputsOf, Recorder, replay } from '../../src/index.js';
import { createRandom } from '../../src/math/random.js';
import { packInputs, unpackInputs } from '../../src/replay/packed-inputs.js';
import { readRecording } from '../../src/replay/recording.js';
import { Timeline } from '../../src/replay/timeline.js';
import { reportsOf } from '../soak/child.js';
import { builtIn, run } from '../support/play.js';
import { recordedAnew } from '../support/recordings.js';

const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/formats/${name}`, 'utf8'));
const SAMPLE = recordedAnew(sample('recording-v1.json'));
const stored = (recording) => JSON.parse(JSON.stringify(recording));
const wander = (tick) => ({
  move: { x: Math.sign(Math.sin(tick / 40)), y: -0 },
  aim: { x: 2400, y: 1400 + tick },
  fire: tick % 50 < 30,
  jump: tick % 90 === 0,
});

function play(timeline, ticks, input = wander) {
  for (let tick = 0; tick < ticks; tick++) timeline.forward(() => input(timeline.cursor));
}

test('a recording replays exactly, with its changes of settings and its events', async () => {
  const recorder = new Recorder(await builtIn('arena.json'));
  const events = run(recorder, 200, (tick) => ({
    ...wander(tick),
    ...(tick === 70 && { settings: { player: { radius: 30 } } }),
  }));
  const result = replay(stored(recorder.recording()));
  expect(result.difference).toBeUndefined();
  expect(result.simulation.entities()).toEqual(recorder.simulation.entities());
  expect(result.events).toMatchObject(events);
});

test.each(['recording-v1.json', 'recording-v1-side.json'])(
  '%s plays to its end, and says why it differs',
  (name) => {
    const old = sample(name);
    const { simulation, difference } = replay(old);
    expect(simulation.tick).toBe(old.ticks);
    expect(difference.reason).toMatch(/made under version 1 .* CHANGELOG\.md/);
  },
);

test('version 1 loses the input that rebuilt the world and keeps the rest', () => {
  const inputs = packInputs([{ fire: true, rebuild: true }, { fire: true }]);
  const old = { ...sample('recording-v1.json'), ticks: 2, inputs, hashes: [[2, '0'.repeat(16)]] };
  expect(inputsOf(old)).toEqual([{ fire: true }, { fire: true }]);
  expect(() => inputsOf({ ...old, version: 2 })).toThrow('rebuild');
});

test('a changed recording names the first checked tick that differs, and older rules as the cause', () => {
  const changed = { ...SAMPLE, scene: { ...SAMPLE.scene, floorFriction: 0.5 } };
  expect(replay(changed).difference).toMatchObject({
    tick: 0,
    reason: expect.stringContaining('The rules are the same'),
  });
  const old = replay({ ...changed, rules: 0 });
  expect([old.simulation.tick, old.difference.reason]).toEqual([
    SAMPLE.ticks,
    expect.stringContaining('made under version 0'),
  ]);
});

test.each([
  [{ inputs: SAMPLE.inputs.slice(0, -8) }, 'inputs: the data is damaged or cut off'],
  [{ ticks: SAMPLE.ticks + 1 }, 'inputs: there are not'],
  [{ hashes: [] }, 'hashes: must end with the hash of the last tick'],
  [{ version: 3 }, 'from a newer Flingbox'],
  [{ format: 'flingbox-scene' }, 'not a Flingbox recording'],
  [{ scene: { ...SAMPLE.scene, gravity: -1 } }, 'scene: gravity: must be at least 0'],
  [{ ticks: 1, inputs: packInputs([{ fire: 3 }]) }, 'inputs: tick 1: input.fire'],
])('damage %# gets a clear error', (damage, message) => {
  expect(() => replay({ ...SAMPLE, ...damage })).toThrow(message);
  expect(() => replay({ ...SAMPLE, ...damage })).toThrow(FlingboxError);
});

test('ten minutes of a pointer that never rests take under 1 MB', () => {
  const random = createRandom(1);
  const at = { x: 2000, y: 2000 };
  const inputs = Array.from({ length: 36_000 }, (_, tick) => {
    for (const axis of ['x', 'y']) at[axis] += Math.round((random() - 0.5) * 640) / 16;
    return stored({
      ...wander(tick),
      aim: at,
      grabs: tick % 200 < 150 ? [{ id: Math.floor(tick / 200), ...at }] : [],
    });
  });
  const packed = packInputs(inputs);
  expect(packed.length).toBeLessThan(700_000);
  expect(JSON.stringify(unpackInputs(packed, inputs.length).at(-60))).toBe(JSON.stringify(inputs.at(-60)));
});

test('an opened recording plays without asking for input, and marks what happens', () => {
  const timeline = new Timeline(readRecording(SAMPLE));
  play(timeline, SAMPLE.ticks, () => expect.unreachable());
  expect(timeline.differsAt).toBeUndefined();
  expect(new Set(timeline.marks.map(({ type }) => type))).toEqual(new Set(['hit', 'jumped', 'flung']));
});

test('with 1,000 moving bodies the history keeps a minute, with its saves, in under 176 MB, and then stops growing', async () => {
  const [full, later] = await reportsOf('history-memory.ts', 3700, 4700);
  expect([full.ticksKept, later.ticksKept]).toEqual([3600, 3600]);
  // No less could hold the bodies' places, so the measure does see the history.
  expect(full.megabytes).toBeGreaterThan((3600 * 1000 * 2 * 4) / 2 ** 20);
  expect(later.megabytes).toBeLessThan(176);
  // Another 1,000 frames would take 30 MB.
  expect(later.megabytes - full.megabytes).toBeLessThan(2);
}, 180_000);
