import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Recorder, replay } from '../../src/index.js';
import { readRecording } from '../../src/replay/recording.js';
import { writeRecording } from '../../src/replay/write-recording.js';
import { Saves } from '../../src/replay/saves.js';
import { emptyTape } from '../../src/replay/tape.js';
import { Timeline } from '../../src/replay/timeline.js';
import { busyInput } from '../support/busy-input.js';
import { ball, builtIn, run, sceneWith } from '../support/play.js';

function playTo(timeline, tick, inputAt = () => expect.unreachable()) {
  while (timeline.cursor < tick) timeline.forward(() => inputAt(timeline.cursor));
}

test.each(['arena.json', 'machines.json', 'platformer.tmx'])(
  'in %s, resuming from any tick with the same inputs gives the same run, and with others a true recording',
  async (file) => {
    const timeline = new Timeline(emptyTape(await builtIn(file)));
    const nextInput = busyInput(5);
    playTo(timeline, 200, () => nextInput(timeline.simulation));
    const { inputs } = timeline.tape;
    const { marks } = timeline;
    const hash = timeline.simulation.hash();
    for (const from of [199, 0, 135, 71]) {
      timeline.seek(from);
      timeline.takeOver();
      playTo(timeline, 200, (tick) => inputs[tick]);
      expect([timeline.cut().hashes.get(timeline.cursor), timeline.marks]).toEqual([hash, marks]);
    }
    timeline.seek(77);
    timeline.takeOver();
    playTo(timeline, 140, () => ({ jump: true }));
    const { simulation, difference } = replay(writeRecording(timeline.cut()));
    expect([timeline.length, difference, simulation.hash()]).toEqual([
      140,
      undefined,
      timeline.cut().hashes.get(timeline.cursor),
    ]);
  },
);

test('taking over and then scrubbing on loses nothing', async () => {
  const recorder = new Recorder(await builtIn('classic.txt'));
  run(recorder, 200, { move: { x: 1, y: 0.2 }, fire: true });
  const timeline = new Timeline(readRecording(recorder.recording()));
  playTo(timeline, 100);
  timeline.seek(40);
  timeline.takeOver();
  while (timeline.catchUp());
  timeline.seek(90);
  playTo(timeline, 200);
  expect([timeline.differsAt, timeline.cut().hashes.get(timeline.cursor)]).toEqual([
    undefined,
    recorder.simulation.hash(),
  ]);
});

test('seeking outside the history of a long recording starts from a save near the tick', () => {
  const recorder = new Recorder(sceneWith([ball(100, 100, { vx: 300, bounce: 1 })], { floorFriction: 0 }));
  run(recorder, 40_000);
  const timeline = new Timeline(readRecording(recorder.recording()));
  playTo(timeline, 40_000);
  const steps = vi.spyOn(timeline.simulation, 'step');
  for (const tick of [2000, 39_000]) {
    expect(tick < timeline.history.first || tick > timeline.history.last).toBe(true);
    timeline.seek(tick);
    playTo(timeline, tick);
  }
  expect(steps.mock.calls.length).toBeLessThan(1500);
  playTo(timeline, 40_000);
  expect([timeline.differsAt, timeline.cut().hashes.get(timeline.cursor)]).toEqual([
    undefined,
    recorder.simulation.hash(),
  ]);
});

test('saves of a large world stay within 64 MB, and are closest together near the present', () => {
  const saves = new Saves();
  for (let tick = 0; tick <= 36_000; tick += 15) saves.add({ tick, bytes: 1.5e6 });
  const kept = new Set(Array.from({ length: 2401 }, (_, at) => saves.before(15 * at)));
  expect(kept.size * 1.5e6).toBeLessThanOrEqual(64 * 2 ** 20);
  for (const back of [1, 100, 1000, 3600, 30_000])
    expect(36_000 - back - saves.before(36_000 - back).tick).toBeLessThanOrEqual(15 + back / 3);
});

test('the timeline hashes only where a recording keeps a hash, and still knows the last one after going back', () => {
  const timeline = new Timeline(emptyTape(sceneWith([ball(100, 100, { vx: 300 })])));
  const hashes = vi.spyOn(timeline.simulation, 'hash');
  playTo(timeline, 130, () => ({}));
  expect(hashes).toHaveBeenCalledTimes(2);
  timeline.seek(20);
  timeline.takeOver();
  while (timeline.catchUp());
  const recording = writeRecording(timeline.whole());
  expect(recording.hashes.map(([tick]) => tick)).toEqual([0, 60, 120, 130]);
  expect(replay(recording).difference).toBeUndefined();
});

test.each([0, 30])(
  'playing on from %i ticks before the end of a recording that differs gives one that matches',
  (back) => {
    const old = JSON.parse(readFileSync('tests/fixtures/formats/recording-v1-side.json', 'utf8'));
    const timeline = new Timeline(readRecording(old));
    playTo(timeline, old.ticks - back);
    expect(timeline.differsAt).toBeDefined();
    timeline.takeOver();
    playTo(timeline, old.ticks + 50, () => ({ jump: true }));
    expect(replay(writeRecording(timeline.whole())).difference).toBeUndefined();
    expect(writeRecording(timeline.replaced)).toMatchObject({ rules: old.rules, hashes: old.hashes });
  },
);
