// Hit-stop, a game's recording and its ghost.
import { expect, test, vi } from 'vitest';
import { replay, Simulation } from '../../src/index.js';
import { writeRecording } from '../../src/replay/write-recording.js';
import { poseAt } from '../../src/rules/snapshot.js';
import { Ghost } from '../../src/runtime/games/ghost.js';
import { PLAIN_RUNS } from '../../src/runtime/run.js';
import { Session } from '../../src/runtime/session.js';
import { RIGHT, sceneWith } from '../support/play.js';

// With the clock stopped, no frame runs out of time however busy the machine is.
vi.spyOn(performance, 'now').mockReturnValue(0);

const scene = sceneWith([{ kind: 'player', x: 100, y: 100 }]);
const presses = {
  name: 'presses',
  start: () => ({ count: 0, wasHeld: false }),
  before(_, state, { actions }) {
    if (actions?.hit && !state.wasHeld) state.count++;
    state.wasHeld = !!actions?.hit;
  },
};

function started() {
  const session = new Session(scene, PLAIN_RUNS, [presses]);
  session.start(scene);
  const play = (...inputs) => inputs.forEach((input) => session.advance(1 / 60, () => input));
  return { session, play };
}
const times = (count, input = {}) => Array(count).fill(input);
const HIT = { actions: { hit: true } };

test('a freeze lasts as long as the longest that was asked for, and a pause does not use it up', () => {
  const { session, play } = started();
  session.freeze(0.24);
  session.freeze(0.1);
  session.pause();
  play(...times(30));
  session.resume();
  play(...times(15));
  expect(session.simulation.tick).toBe(0);
  play(...times(10));
  expect(session.simulation.tick).toBe(10);
});

test('each press in a freeze counts, also of the button that was down when it began', () => {
  const { session, play } = started();
  play(HIT);
  session.freeze(0.2);
  play(HIT, {}, HIT, HIT, {}, HIT, ...times(20));
  expect(session.simulation.stateOf(presses).count).toBe(3);
});

test('a stick that trembles through a freeze delays nothing, and a restart forgets what waited', () => {
  const { session, play } = started();
  session.freeze(0.49);
  play(
    ...times(30).map((_, at) => ({ move: { x: 0.5 + at / 100, y: 0 }, aim: { x: at - 9, y: 0 } })),
    HIT,
    HIT,
  );
  expect(session.simulation.stateOf(presses).count).toBe(1);
  session.freeze(1);
  play(HIT);
  session.start(scene);
  play({});
  expect([session.simulation.tick, session.simulation.stateOf(presses).count]).toEqual([1, 0]);
});

test('a run with a freeze in it replays, and one that began from a save gives no recording', () => {
  const { session, play } = started();
  play(...times(70, { move: { x: 1, y: -0 } }));
  session.freeze(0.1);
  play(HIT, ...times(20));
  const { simulation, difference } = replay(writeRecording(session.run.cut()), { rules: [presses] });
  expect([difference, simulation.hash()]).toEqual([undefined, session.simulation.hash()]);

  const other = new Simulation(scene, { rules: [presses] });
  other.step();
  session.start(scene);
  session.run.restore(other.save().toBytes());
  play({});
  expect([session.simulation.tick, session.run.cut()]).toEqual([2, undefined]);
});

test('a ghost is where its run was at the same tick, stays at its end, and starts again with the game', () => {
  const { session, play } = started();
  const path = times(40).map(() => (play({ move: RIGHT }), poseAt(session.moment, 1).x));
  const end = session.simulation.find('player')[0].x;
  const ghost = new Ghost(writeRecording(session.run.cut()), [presses]);
  const shown = () => poseAt(ghost.at(session.moment), 1).x;
  for (let round = 0; round < 2; round++) {
    session.start(scene);
    expect(times(40).map(() => (play({}), shown()))).toEqual(path);
    play(...times(9));
    expect(shown()).toBeCloseTo(end, 3);
  }
  expect(end).toBeGreaterThan(200);
  expect(() => new Ghost(writeRecording(session.run.cut()), [])).toThrow('"presses"');
});
