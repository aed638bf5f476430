import { expect, test } from 'vitest';
import { Recorder, replay } from '../../src/index.js';
import { busyInput } from '../support/busy-input.js';
import { builtIn, crate, RIGHT, run, sceneWith, slab } from '../support/play.js';

/** The same level as another editor would save it: in reverse, numbered anew, and with one more crate. */
function reordered(scene, extra) {
  const bodies = [{ ...extra, id: 0, kind: 'prop' }, ...scene.bodies.toReversed()];
  const idOf = (id) => id && bodies.findIndex((body) => body.id === id) + 1;
  const after = (at) => bodies.length + 1 + at;
  return {
    ...scene,
    bodies: bodies.map((body, at) => ({ ...body, id: at + 1 })),
    joints: scene.joints.map((joint, at) => ({
      ...joint,
      id: after(at),
      a: idOf(joint.a),
      b: idOf(joint.b),
    })),
    spawners: scene.spawners.map((spawner, at) => ({ ...spawner, id: after(scene.joints.length + at) })),
    follow: scene.follow.map(idOf),
  };
}

test.each([
  ['arena.json', crate(120, 120)],
  ['machines.json', slab(3800, 60, 40, 40, { acts: 'pickup', sensor: true })],
])(
  'in %s, a busy run with grabs ends the same after reordering, and beside something distant',
  async (file, extra) => {
    const scene = await builtIn(file);
    const recorder = new Recorder(scene);
    const nextInput = busyInput(4);
    run(recorder, 400, () => nextInput(recorder.simulation));
    const { simulation, difference } = replay(recorder.recording(), { scene: reordered(scene, extra) });
    const placesIn = (sim) =>
      sim
        .entities()
        .filter(({ x }) => x !== extra.x)
        .map(({ x, y, hp }) => ({ x, y, hp }));
    const near = ({ x, y, hp }) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0), hp });
    expect(placesIn(simulation)).toEqual(placesIn(recorder.simulation).map(near));
    expect(difference.reason).toContain('another scene');
  },
);

test('a wall in the way changes the outcome, and the same scene changes nothing', () => {
  const bodies = [{ kind: 'player', x: 100, y: 100 }, slab(400, 100, 40, 40, { acts: 'goal', sensor: true })];
  const recorder = new Recorder(sceneWith(bodies));
  run(recorder, 90, { move: RIGHT });
  const ticks = [];
  const same = replay(recorder.recording(), {
    scene: sceneWith(bodies),
    onTick: ({ tick }) => ticks.push(tick),
  });
  expect([same.simulation.outcome, same.difference, ticks.length, ticks[0]]).toEqual([
    'won',
    undefined,
    90,
    1,
  ]);
  const walled = replay(recorder.recording(), { scene: sceneWith([slab(250, 100, 20, 200), ...bodies]) });
  expect(walled.simulation.outcome).toBeUndefined();
});
