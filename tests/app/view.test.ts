import { expect, test, vi } from 'vitest';
import { TargetPicker } from '../../src/app/stage/target-picker.js';
import { wayBack } from '../../src/app/stage/way-back.js';
import { emptyScene } from '../../src/editor/scenes.js';
import { contains } from '../../src/math/rect.js';
import { emptyTape } from '../../src/replay/tape.js';
import { Timeline } from '../../src/replay/timeline.js';
import { PointerInput } from '../../src/runtime/controls/pointer-input.js';
import { CameraRig } from '../../src/runtime/rig/camera-rig.js';
import { Follower } from '../../src/runtime/rig/follower.js';
import { Session } from '../../src/runtime/session.js';
import { poseAt } from '../../src/rules/snapshot.js';
import { apart, ball, builtIn, crate, sceneWith, slab } from '../support/play.js';

globalThis.matchMedia = () => ({ matches: false });
// With the clock stopped, no frame runs out of time however busy the machine is.
vi.spyOn(performance, 'now').mockReturnValue(0);

const DESK = { width: 900, height: 600 };
const SIZES = [DESK, { width: 360, height: 520 }, { width: 620, height: 190 }];

/** The runtime's parts, joined as it joins them, with no picture. */
function show(scene, size = DESK, recorded = undefined) {
  const session = new Session(scene, { start: (one) => new Timeline(emptyTape(one)) });
  const rig = new CameraRig(scene);
  const follower = Object.assign(new Follower(rig, session), { followsFlings: true });
  const hand = new PointerInput(session, rig);
  session.onTick = (...tick) => follower.noticeTick(...tick);
  session.start(scene, recorded);
  rig.resize(size, 1);
  rig.open(scene);
  follower.open(session.moment);
  const frames = (count, held = {}) => {
    while (count--) {
      session.advance(1 / 60, () => ({ ...hand.take(), ...held }));
      follower.update(session.moment, 1 / 60, { holds: hand.holds, dragging: session.isLive });
    }
  };
  const pose = (id) => poseAt(session.moment, id);
  const pointer = (screen, more = {}) => ({ screen, pane: 0, time: 0, button: 'left', ...more });
  const on = (id, more) => pointer(rig.camera.worldToScreen(pose(id)), more);
  return {
    ...{ session, rig, follower, hand, frames, pose, pointer, on },
    sees: (id) => contains(rig.camera.view, pose(id)),
    fling(id, vx) {
      const start = on(id);
      const grab = hand.press(start);
      frames(2);
      const end = pointer({ x: start.screen.x + vx / 10, y: start.screen.y }, { time: 100 });
      grab.move(end);
      grab.end(end, false);
      frames(90);
    },
    rewind(tick) {
      session.pause();
      session.seek(tick);
      frames(60);
    },
  };
}

/** The floor of a new side scene is at y = 896. */
const sideScene = (...bodies) => ({ ...emptyScene('side'), bodies: sceneWith(bodies).bodies });

test.each([
  ['a crate on the floor', sideScene(crate(200, 876)), 1],
  ['a crate high in the air', sideScene(crate(3500, 40)), 1],
  ['the larger of two groups', sideScene(crate(100, 876), crate(3000, 876), crate(3060, 876)), 2],
  ['a fixed body', sideScene(slab(3300, 300, 200, 20)), 1],
  ['a ball seen from above', sceneWith([ball(100, 3900)]), 1],
])('with nothing to follow, the view shows %s, at the start and later', (_, scene, id) => {
  for (const size of SIZES) {
    const { sees, frames, rig, follower, session } = show(scene, size);
    expect(sees(id)).toBe(true);
    frames(150);
    expect(sees(id)).toBe(true);
    rig.lookAt({ x: 1800, y: 0 });
    session.start(scene);
    follower.restart(session.moment);
    expect(sees(id)).toBe(true);
  }
});

test('an empty side scene opens on its ground, and a reset leaves a view that shows something', () => {
  for (const size of SIZES) {
    const { view } = show(sideScene(), size).rig.camera;
    expect(contains(view, { x: view.x, y: 896 })).toBe(true);
  }
  const { rig, follower, session, sees } = show(sideScene(crate(100, 876), crate(3000, 876)));
  rig.lookAt({ x: 3000, y: 876 });
  follower.restart(session.moment);
  expect([sees(1), sees(2)]).toEqual([false, true]);
});

test.each([[[1]], [[]]])('going back in time gives the camera back; follow: %j', (follow) => {
  const scene = sceneWith([ball(1000, 1000), ball(1100, 1100)], { follow, floorFriction: 0 });
  const app = show(scene);
  app.frames(10);
  app.fling(2, 1000);
  expect([app.follower.followed, app.sees(1)]).toEqual([[2], false]);

  const watcher = show(scene, DESK, new Timeline(app.session.run.cut()));
  watcher.rewind(100);
  expect([watcher.follower.followed, watcher.sees(2)]).toEqual([[2], true]);

  app.rewind(0);
  expect([app.follower.followed, app.sees(1), app.sees(2)]).toEqual([follow, true, true]);
  app.rewind(100);
  expect([app.follower.followed, app.sees(2)]).toEqual([[2], true]);
  app.rewind(10);
  app.session.takeOver();
  app.session.resume();
  app.frames(30);
  expect(app.follower.followed).toEqual(follow);
});

test('a body that is let go while paused is free, and neither it nor the view runs off', () => {
  const { session, hand, frames, on, pointer, pose, rig } = show(
    sceneWith([ball(2000, 2000)], { follow: [1] }),
  );
  const grab = hand.press(on(1));
  frames(5);
  session.pause();
  const edge = pointer({ x: 890, y: 300 }, { time: 50 });
  grab.move(edge);
  frames(60);
  grab.end(edge, false);
  frames(60);
  expect(hand.holds).toEqual([]);
  expect(apart(rig.camera.center, { x: 2000, y: 2000 })).toBeLessThan(1);
  session.resume();
  frames(30);
  expect(apart(pose(1), { x: 2000, y: 2000 })).toBeLessThan(1);
});

test('a finger grabs characters, and a plain click does only where it cannot shoot', () => {
  const enemy = { kind: 'enemy', x: 2100, y: 2000 };
  const { hand, on } = show(sceneWith([{ kind: 'player', x: 2000, y: 2000 }, enemy]));
  expect([1, 2].map((id) => hand.grabbable(on(id, { touch: true }))?.id)).toEqual([1, 2]);
  expect(hand.grabbable(on(2))).toBeUndefined();
  const alone = show(sceneWith([enemy]));
  expect(alone.hand.grabbable(alone.on(1)).id).toBe(1);
});

test('the camera can be given bodies that no hand can grab, and a moving one wins over a fixed one behind it', () => {
  const scene = sceneWith([
    ball(2000, 2000),
    ball(2000, 2000, { type: 'static', sensor: true, shape: { type: 'circle', radius: 80 } }),
    ball(2200, 2000, { type: 'kinematic' }),
  ]);
  const { rig, follower, hand, frames, pointer } = show(scene);
  const doc = { scene, revise: (revised) => (doc.scene = revised) };
  const picker = new TargetPicker({ follower, controls: { pointers: {}, pointerInput: hand } }, doc);
  const pick = (x, shift = false) => {
    picker.toggle();
    picker.press(pointer(rig.camera.worldToScreen({ x, y: 2000 }), { shift }));
    frames(2);
    return [follower.followed, doc.scene.follow];
  };
  expect(pick(2000)).toEqual([[1], [1]]);
  expect(pick(2060)).toEqual([[2], [2]]);
  expect(pick(2120)).toEqual([[2], [2]]);
  expect(pick(2200, true)).toEqual([
    [2, 3],
    [2, 3],
  ]);
});

test('zooming by hand keeps to the pointer and the limits, and leaves the scene alone', () => {
  const scene = sceneWith([ball(2000, 2000)], { follow: [1] });
  const { rig, pointer } = show(scene);
  const at = pointer({ x: 200, y: 100 });
  const under = rig.worldAt(at);
  for (let step = 0; step < 3; step++) rig.zoomBy(1.25, at);
  expect(rig.camera.zoom).toBeCloseTo(1.25 ** 3, 9);
  expect(rig.scene).toBe(scene);
  expect(apart(rig.worldAt(at), under)).toBeLessThan(1e-6);
  for (let step = 0; step < 20; step++) rig.zoomBy(4);
  expect(rig.camera.zoom).toBeCloseTo(8, 9);
  rig.setScene({ ...scene, camera: { zoom: 3 } });
  expect(rig.camera.zoom).toBe(3);
});

test('the editor keeps a zoom of its own, and play has that of the scene or its room', () => {
  const rooms = [{ x: 0, y: 0, width: 3000, height: 3000, settings: { zoom: 2 } }];
  const { rig } = show(sceneWith([ball(2000, 2000)], { follow: [1], camera: { rooms } }));
  const zooms = [
    () => rig.enterEditor(),
    () => rig.zoomBy(1.25),
    () => rig.leaveEditor(),
    () => rig.enterEditor(),
  ].map((step) => (step(), rig.camera.zoom));
  expect(zooms).toEqual([2, 2.5, 2, 2.5]);
});

test('rooms are made for the whole screen, also while it is split', () => {
  const { rig } = show(sceneWith([ball(100, 100)], { follow: [1] }));
  rig.compare({}, undefined);
  expect(rig.wholeView).toEqual({ x: 0, y: 0, ...DESK });
});

test('the yard’s inner boundary is a box on any screen, and 100 px in on a large one', async () => {
  const yard = await builtIn('yard.json');
  for (const size of SIZES) {
    const { width, height } = show(yard, size).rig.camera.boundary;
    expect(Math.min(width / size.width, height / size.height)).toBeGreaterThan(0.45);
  }
  expect(show(yard).rig.camera.boundary).toEqual({ x: 100, y: 100, width: 700, height: 400 });
});

const [PLAYER, RED_BALL] = [1, 12];

test('while the enemies sleep the camera goes with a fling, and a move brings it back', async () => {
  const { fling, frames, follower, sees } = show(await builtIn('arena.json'));
  fling(RED_BALL, 50);
  expect(follower.followed, 'it was only put down').toEqual([PLAYER]);
  fling(RED_BALL, 900);
  frames(400);
  expect(follower.followed).toEqual([RED_BALL]);
  frames(60, { move: { x: -1, y: 0 } });
  expect([follower.followed, sees(PLAYER)]).toEqual([[PLAYER], true]);
});

test('with the enemies awake the camera stays through a fling, and comes back after a shot', async () => {
  const { fling, frames, follower } = show(await builtIn('arena.json'));
  frames(1, { move: { x: -1, y: 0 } });
  fling(RED_BALL, 900);
  expect(follower.followed).toEqual([PLAYER]);
  frames(1, { launch: [{ entity: RED_BALL, vx: 200, vy: 0 }] });
  frames(30);
  expect(follower.followed).toEqual([RED_BALL]);
  frames(120);
  expect(follower.followed).toEqual([PLAYER]);
});

test('a recording follows at each tick what the live run followed', async () => {
  const scene = await builtIn('arena.json');
  const live = show(scene);
  live.fling(RED_BALL, 900);
  live.frames(20, { move: { x: -1, y: 0 } });
  live.frames(1, { launch: [{ entity: RED_BALL, vx: 200, vy: 0 }] });
  live.frames(200);
  const watcher = show(scene, DESK, new Timeline(live.session.run.cut()));
  const followedBy = (app) =>
    [1, 60, 105, 130, 310].map((tick) => (app.rewind(tick), app.follower.followed[0]));
  const expected = [PLAYER, RED_BALL, PLAYER, RED_BALL, PLAYER];
  expect([followedBy(live), followedBy(watcher)]).toEqual([expected, expected]);
});

test('the camera is for this screen’s slots, and another’s fling does not take it', () => {
  const players = [1000, 3000].map((x) => ({ kind: 'player', x, y: 2000 }));
  const { session, frames, follower, sees } = show(
    sceneWith([...players, ball(2000, 1000)], { follow: [1] }),
  );
  const launch = [{ entity: 3, vx: 500, vy: 0 }];
  session.slots = [1];
  frames(1, { launch });
  frames(60);
  expect([follower.followed, sees(2)]).toEqual([[2], true]);
  frames(1, { players: [{}, { launch }] });
  expect(follower.followed).toEqual([3]);
});

test('Return leads back from a fling, also after editing, and from a picked body after a restart', async () => {
  const scene = await builtIn('arena.json');
  const app = show(scene);
  const { session, follower, rig, frames } = app;
  const doc = { scene, original: scene, revise: (next) => rig.setScene((doc.scene = next)) };
  const goBack = () => {
    expect(follower.followed).toEqual([RED_BALL]);
    wayBack({ runtime: app, doc }).go();
    frames(60);
    expect([follower.followed, app.sees(PLAYER), wayBack({ runtime: app, doc })]).toEqual([
      [PLAYER],
      true,
      undefined,
    ]);
  };
  app.fling(RED_BALL, 900);
  session.edit();
  follower.letGo(session.moment);
  session.returnToRun();
  follower.goOn(session.moment);
  frames(5);
  goBack();
  doc.revise({ ...scene, follow: [RED_BALL] });
  session.start(doc.scene);
  follower.restart(session.moment);
  goBack();
});

test('a comparison shows the other mode in a room that has a mode of its own', () => {
  const rooms = [{ x: 0, y: 0, width: 2000, height: 2000, settings: { mode: 'inner-boundary' } }];
  const rig = new CameraRig(sceneWith([], { camera: { mode: 'centered', margin: 100, rooms } }));
  rig.resize({ width: 1000, height: 600 }, 1);
  rig.compare({}, undefined);
  for (const camera of rig.cameras) camera.snapTo({ x: 1000, y: 1000 });
  expect(rig.cameras.map(({ boundary }) => boundary.width)).toEqual([500 - 2 * 100, 0]);
});
