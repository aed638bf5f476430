import { expect, test, vi } from 'vitest';
import { Recorder, replay, Simulation } from '../../src/index.js';
import { MAX_UNPACKED } from '../../src/replay/input-lines.js';
import { readRecording } from '../../src/replay/recording.js';
import { writeRecording } from '../../src/replay/write-recording.js';
import { emptyTape, record, tapeUpTo } from '../../src/replay/tape.js';
import { reportsOf } from '../soak/child.js';
import { ball, crate, RIGHT, run, sceneWith } from '../support/play.js';

const SCENE = sceneWith([{ kind: 'player', x: 500, y: 500 }, crate(900, 100)], { gravity: 600 });
const replayed = (recorder) => replay(JSON.parse(JSON.stringify(recorder.recording())));

class Aim {
  get x() {
    return 5;
  }
  get y() {
    return 7;
  }
}
const circular = { x: 1, y: 2 };
circular.self = circular;

const ODD_INPUTS = [
  null,
  7,
  { aim: new Aim(), fire: true },
  { aim: circular },
  { aim: { x: 1, y: 2, big: 1n, toJSON: () => 'no' } },
  { aim: { x: NaN, y: 0 } },
  { aim: null },
  { fire: undefined },
  { misspelt: undefined },
  { fire: () => true },
  { move: { x: -0, y: Infinity } },
  { grabs: [undefined] },
  { settings: { gravity: undefined, player: { speed: 100, hp: undefined } }, move: RIGHT },
  { settings: { gravity: NaN } },
  { settings: { gravty: 1 } },
  { settings: { player: null } },
  { settings: null },
  { add: [ball(100, 100, { color: undefined })] },
  { materials: [{ id: 2, density: new Number(2) }] },
];

test('a recorder takes and refuses what a simulation does, and its recording holds all that it took', () => {
  const [sim, recorder] = [new Simulation(SCENE), new Recorder(SCENE)];
  const outcomeOf = (runner, input) => {
    try {
      return runner.step(input);
    } catch (error) {
      return `${error.name}: ${error.message}`;
    }
  };
  const outcomes = ODD_INPUTS.map((input) => {
    const outcome = outcomeOf(sim, input);
    expect(outcomeOf(recorder, input)).toEqual(outcome);
    return outcome;
  });
  expect(outcomes.filter((outcome) => /^FlingboxError/.test(outcome))).toHaveLength(9);
  expect(sim.tick).toBe(ODD_INPUTS.length - 9);
  expect(replayed(recorder).simulation.hash()).toBe(sim.hash());
});

test('an input that only an earlier change of settings allows is in the recording too', () => {
  const scene = sceneWith([], { pixelsPerMeter: 5000, tiles: { size: 4, rows: ['#'] } });
  const recorder = new Recorder(scene);
  const add = [ball(2000, 2000)];
  expect(() => recorder.step({ add })).toThrow('limit');
  recorder.step({ settings: { pixelsPerMeter: 30 } });
  recorder.step({ add });
  expect(replayed(recorder).simulation.entities()).toHaveLength(1);
});

test('the recording follows its simulation back to a save, and forward to another', () => {
  const recorder = new Recorder(SCENE);
  const { simulation } = recorder;
  run(recorder, 30);
  const fork = simulation.save();
  run(recorder, 70, { move: RIGHT });
  const [right, hash] = [simulation.save(), simulation.hash()];
  simulation.restore(fork);
  run(simulation, 50, { fire: true });
  expect(replayed(recorder)).toMatchObject({ simulation: { tick: 80 } });
  expect(replayed(recorder).simulation.hash()).toBe(simulation.hash());
  simulation.restore(right);
  expect(replayed(recorder).difference).toBeUndefined();
  expect(replayed(recorder).simulation.hash()).toBe(hash);
});

test('a tape counts its true size, and refuses the input that would make it too large to open', () => {
  const tape = emptyTape(SCENE);
  const inputs = [{ move: RIGHT }, { move: RIGHT }, { add: [ball(1, 1, { name: 'é' })] }, {}];
  for (const input of inputs) record(tape, SCENE, input, () => []);
  const cut = tapeUpTo(tape, 3, '0'.repeat(16));
  expect(cut.bytes).toBe(readRecording(writeRecording(cut)).bytes);
  tape.bytes = MAX_UNPACKED - 5;
  expect(() => record(tape, SCENE, { fire: true }, expect.unreachable)).toThrow('holds at most');
  expect(tape.inputs).toHaveLength(4);
});

test('a recorder hashes only where a recording keeps a hash, and keeps all up to a rule’s failure', () => {
  const rules = [{ name: 'frail', before: (world) => void (world.tick === 130 && world.missing()) }];
  const recorder = new Recorder(SCENE, { rules });
  const hashes = vi.spyOn(recorder.simulation, 'hash');
  expect(() => run(recorder, 200, { move: RIGHT })).toThrow('frail');
  expect(hashes).toHaveBeenCalledTimes(2);
  const { simulation, difference } = replay(recorder.recording(), { rules });
  expect(difference).toBeUndefined();
  expect(() => simulation.step()).toThrow('frail');
});

test('after a long run, a recorder’s saves keep about what their bytes say', async () => {
  const [{ kept, said }] = await reportsOf('recorder-memory.ts');
  expect(kept).toBeLessThan(2 * said + 2e6);
}, 60_000);
