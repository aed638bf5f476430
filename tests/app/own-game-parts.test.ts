import { expect, test } from 'vitest';
import { Camera } from '../../src/camera/index.js';
import { temporaryProps } from '../../src/editor/temporary.js';
import { cameraOptionsOf } from '../../src/index.js';
import { emptyTape } from '../../src/replay/tape.js';
import { Timeline } from '../../src/replay/timeline.js';
import { entityAt } from '../../src/rules/shown-entity.js';
import { parseActions } from '../../src/runtime/controls/actions.js';
import { padOf } from '../../src/runtime/pads/gamepad.js';
import { mergePad } from '../../src/runtime/pads/pad.js';
import { Calibration } from '../../src/runtime/pads/calibration.js';
import { CameraRig } from '../../src/runtime/rig/camera-rig.js';
import { PLAIN_RUNS } from '../../src/runtime/run.js';
import { Session } from '../../src/runtime/session.js';
import { ball, sceneWith } from '../support/play.js';

globalThis.matchMedia = () => ({ matches: false });
const BOX = { type: 'box', width: 20, height: 20 };

test('the entry of a game can be imported on a server', async () => {
  expect(Object.keys(await import('../../src/game/index.js')).sort()).toEqual(['fetchLevel', 'mountGame']);
});

test('actions take short names for keys, and the gamepad buttons that are free', () => {
  expect(
    parseActions({ dash: 'Shift', bomb: ['e', '1'], use: { keys: ['Enter'], buttons: [1], touch: false } }),
  ).toEqual([
    { name: 'dash', keys: ['ShiftLeft', 'ShiftRight'], buttons: [3], touch: 'dash' },
    { name: 'bomb', keys: ['KeyE', 'Digit1'], buttons: [], touch: 'bomb' },
    { name: 'use', keys: ['Enter'], buttons: [1], touch: false },
  ]);
  for (const wrong of ['Control', null, 'Key', { key: 'E' }, { buttons: ['A'] }])
    expect(() => parseActions({ dash: wrong })).toThrow(/^actions\.dash/);
});

test('a gamepad’s button that is bound sets its action, beside the keys’, and no longer jumps', () => {
  const buttons = [{ pressed: true }];
  const actions = parseActions({ dash: { buttons: [0] } });
  const pad = padOf(
    { index: 0, id: '', mapping: 'standard', axes: [], buttons },
    new Calibration(),
    0,
    actions,
  );
  expect(mergePad({ actions: { bomb: true } }, pad, undefined, false)).toEqual({
    actions: { bomb: true, dash: true },
  });
});

test('a rule that throws pauses the session, and is reported once', () => {
  const rule = { name: 'late', after: ({ tick }) => (tick === 2 ? null.x : undefined) };
  const session = new Session(sceneWith([]), PLAIN_RUNS, [rule]);
  const failures = [];
  session.onFailure = ({ message }) => failures.push(message);
  session.start(sceneWith([]));
  for (let frame = 0; frame < 6; frame++) session.advance(1 / 60, () => ({}));
  expect([session.isPaused, session.moment.now.tick]).toEqual([true, 2]);
  expect(failures).toEqual([expect.stringContaining('rule "late", in after, at tick 3')]);
});

test('a prop that a rule adds is no drawing of the user’s, also under an id that a drawing once had', () => {
  const rules = [
    { name: 'rain', before: (world, _, { fire }) => void (fire && world.add({ shape: BOX, x: 300, y: 99 })) },
  ];
  const timeline = new Timeline(emptyTape(sceneWith([]), rules), rules);
  const drawn = () => temporaryProps(timeline.frame.snapshot, timeline.added).map(({ x }) => x);
  timeline.forward(() => ({ fire: true, add: [{ shape: BOX, x: 100, y: 99 }] }));
  expect(drawn()).toEqual([100]);
  timeline.seek(0);
  timeline.takeOver();
  timeline.forward(() => ({ fire: true }));
  expect(drawn()).toEqual([]);
});

test('a sprite’s entity is the simulation’s', () => {
  const scene = sceneWith(
    [{ kind: 'player', x: 100, y: 100 }, ball(400, 100, { vx: 50, name: 'b', data: { n: 1 } })],
    { gravity: 900 },
  );
  const run = PLAIN_RUNS.start(scene, []);
  for (let tick = 0; tick < 10; tick++) run.forward(() => ({ move: { x: -1, y: 0 } }));
  const now = run.frame.snapshot;
  const rounded = (value) =>
    JSON.parse(JSON.stringify(value, (_, field) => (typeof field === 'number' ? +field.toFixed(2) : field)));
  const shown = now.cast.map((origin) => entityAt({ before: now, now, alpha: 1 }, origin));
  expect(rounded(shown)).toEqual(rounded(run.simulation.entities()));
});

function rigOf(scene, size) {
  const rig = new CameraRig(scene);
  rig.resize(size, 1);
  rig.open(scene);
  return rig;
}

test.each([
  [900, 600],
  [360, 640],
])('a camera with a scene’s options moves as the sandbox’s does, at %i x %i', (width, height) => {
  const scene = sceneWith([], { camera: { halfLife: 0.1 } });
  const cameras = [
    new Camera(cameraOptionsOf(scene, { width, height })),
    rigOf(scene, { width, height }).camera,
  ];
  const [own, inApp] = cameras.map((camera) => {
    camera.snapTo({ x: 300, y: 300 });
    camera.resume();
    return Array.from(
      { length: 40 },
      (_, at) => (camera.update({ x: 900 + 20 * at, y: 700 }, 1 / 60), camera.transform),
    );
  });
  expect(own).toEqual(inApp);
});

test('what a game sets on its camera outlasts a resize, until the scene sets something else', () => {
  const scene = sceneWith([], { camera: { zoom: 1.5 } });
  const rig = rigOf(scene, { width: 900, height: 600 });
  rig.camera.configure({ margin: 10, zoom: 2 });
  for (const width of [300, 320]) rig.resize({ width, height: 300 }, 1);
  expect([rig.camera.boundary, rig.camera.zoom]).toEqual([{ x: 10, y: 10, width: 300, height: 280 }, 2]);
  rig.setScene({ ...scene, camera: { zoom: 3 } });
  expect(rig.camera.zoom).toBe(3);
});

test('a mirrored sprite is followed as it would be unmirrored', () => {
  const centers = [1, -1].map((sign) => {
    const camera = new Camera({ viewport: { width: 800, height: 600 }, useExtent: true });
    camera.update({ x: 700, y: 500, width: sign * 60, height: sign * 40 }, 1 / 60);
    return camera.center;
  });
  expect(centers).toEqual(Array(2).fill({ x: 430, y: 320 }));
});
