import { expect, test } from 'vitest';
import { contains, grow } from '../../src/math/rect.js';
import { Simulation } from '../../src/rules/simulation.js';
import { poseAt } from '../../src/rules/snapshot.js';
import { inputOf } from '../../src/runtime/controls/held.js';
import { Keyboard } from '../../src/runtime/controls/keyboard.js';
import { parseActions } from '../../src/runtime/controls/actions.js';
import { Seats } from '../../src/runtime/controls/seats.js';
import { stretchedPull } from '../../src/runtime/controls/slingshot.js';
import { CameraRig } from '../../src/runtime/rig/camera-rig.js';
import { Follower } from '../../src/runtime/rig/follower.js';
import { PLAIN_RUNS } from '../../src/runtime/run.js';
import { Session } from '../../src/runtime/session.js';
import { apart, ball, builtIn, sceneWith } from '../support/play.js';

globalThis.matchMedia = () => ({ matches: false });
Object.assign(globalThis, { window: new EventTarget(), document: new EventTarget() });
globalThis.navigator ??= {};

const DESK = { width: 900, height: 600 };
const player = (x, y = 2000, more = {}) => ({ kind: 'player', x, y, ...more });
const going = (...ways) => ({ players: ways.map(([x, y]) => ({ move: { x, y } })) });

async function show(scene, slots, size = DESK) {
  const session = Object.assign(new Session(scene, PLAIN_RUNS), { slots });
  const rig = new CameraRig(scene);
  const follower = new Follower(rig, session);
  await follower.loadSplitScreen();
  rig.resize(size, 1);
  rig.open(scene);
  follower.open(session.moment);
  const poses = () => session.players.map(({ origin }) => poseAt(session.moment, origin.id));
  /** For each frame: the number of panes, and the world under some points of the screen. */
  const frames = (count, input = {}, each = () => {}) =>
    Array.from({ length: count }, () => {
      session.step(() => input);
      follower.update(session.moment, 1 / 60, { holds: [] });
      each();
      const under = [0.1, 0.4, 0.6, 0.9].map((share) => {
        const point = { x: size.width * share, y: size.height * share };
        const { camera, area } = rig.panes.find((pane) => contains(pane.area, point));
        return camera.screenToWorld({ x: point.x - area.x, y: point.y - area.y });
      });
      return { panes: rig.panes.length, under };
    });
  const seesAll = () => poses().every((pose) => rig.panes.some(({ camera }) => contains(camera.view, pose)));
  return { rig, follower, frames, poses, seesAll };
}

const changesIn = (frames) =>
  frames.map(({ panes }) => panes).filter((count, at, all) => count !== all[at - 1]);
/** The most that the world under a point of the screen moves between two frames. */
const largestStep = (frames) =>
  Math.max(
    ...frames
      .slice(1)
      .flatMap(({ under }, at) => under.map((one, point) => apart(one, frames[at].under[point]))),
  );

test.each([
  [1, 0],
  [0, 1],
])(
  'two who part along %i, %i stay in the boundary until the view splits, and it joins without a jump',
  async (x, y) => {
    const { rig, frames, poses, seesAll } = await show(
      sceneWith([player(1970, 1970), player(2030, 2030)]),
      [0, 1],
    );
    const check = () => {
      expect(seesAll()).toBe(true);
      if (rig.panes.length === 1)
        for (const pose of poses())
          expect(contains(grow(rig.camera.boundary, 1), rig.camera.worldToScreen(pose))).toBe(true);
    };
    const all = [
      ...frames(240, going([-x, -y], [x, y]), check),
      ...frames(240, going([x, y], [-x, -y]), check),
    ];
    expect(changesIn(all)).toEqual([1, 2, 1]);
    // A player walks 4 px a frame, and a cut would move the picture by hundreds.
    expect(largestStep(all)).toBeLessThan(25);
  },
);

test('two who go to and fro at the edge of splitting do not make it flicker', async () => {
  const { rig, frames } = await show(
    sceneWith([player(1970), player(2030), ball(2000, 2200)], { follow: [1, 3] }),
    [0, 1],
  );
  for (let left = 600; left && rig.panes.length === 1; left--) frames(1, going([-1, 0], [1, 0]));
  const dithering = [1, -1, 1, -1, 1, -1].flatMap((way) => frames(12, going([way, 0], [-way, 0])));
  expect(changesIn(dithering)).toEqual([2]);
});

test('four who scatter each get a pane, and one who leaves gives it up', async () => {
  const ways = [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ];
  const { rig, frames, seesAll } = await show(
    sceneWith(ways.map(([x, y]) => player(2000 + 40 * x, 2000 + 40 * y))),
    [0, 1, 2, 3],
  );
  expect(largestStep(frames(400, going(...ways)))).toBeLessThan(40);
  expect([rig.panes.length, seesAll()]).toEqual([4, true]);
  frames(1, { players: [{}, { leave: true }] });
  frames(120);
  expect([rig.panes.length, seesAll()]).toEqual([3, true]);
});

test('a map that fits the screen is never split, and neither is a room that all are in', async () => {
  const bounds = { x: 0, y: 0, ...DESK };
  const players = [player(30, 30), player(870, 570)];
  for (const more of [{ bounds }, { camera: { rooms: [bounds] } }]) {
    const { rig, frames } = await show(sceneWith(players, more), [0, 1]);
    expect([changesIn(frames(60)), rig.camera.zoom]).toEqual([[1], 1]);
  }
});

test.each([{ bottom: 150 }, { left: 150, right: 180 }])(
  'a player in a corner stays clear of controls over %j',
  async (edges) => {
    const scene = sceneWith([player(300, 3800)], { camera: { halfLife: 0.5 } });
    const { rig, frames, poses } = await show(scene, [0]);
    rig.cover(edges);
    frames(200, going([-1, 1]), () => {
      const { x, y } = rig.camera.worldToScreen(poses()[0]);
      expect(x - 22).toBeGreaterThan((edges.left ?? 0) - 1);
      expect(y + 22).toBeLessThan(DESK.height - (edges.bottom ?? 0) + 1);
    });
  },
);

test('the slingshot’s view has every target on a desktop, and a shot to take hold of on a phone', async () => {
  const scene = await builtIn('slingshot.json');
  const targets = scene.bodies.filter(({ acts }) => acts === 'target');
  const [desk, phone] = [
    await show(scene, [0], { width: 1200, height: 650 }),
    await show(scene, [0], { width: 360, height: 560 }),
  ];
  for (const { frames } of [desk, phone]) frames(200);
  expect(targets.filter((target) => contains(desk.rig.camera.view, target))).toHaveLength(5);
  expect(52 * phone.rig.camera.zoom).toBeGreaterThanOrEqual(20);
});

test('a pull to the edge of a narrow view is a full one, and a wide view changes nothing', () => {
  const [shot, hand] = [
    { x: 100, y: 0 },
    { x: 0, y: 0 },
  ];
  expect(stretchedPull(shot, hand, { x: 0, y: -500, width: 900, height: 900 }, 375)).toEqual({
    x: -275,
    y: 0,
  });
  expect(stretchedPull(shot, hand, { x: -400, y: -500, width: 900, height: 900 }, 375)).toEqual(hand);
});

function keyboardWith(actions = {}) {
  const element = new EventTarget();
  return new Keyboard({ element, scope: element }, parseActions(actions), {});
}

/** Returns a function that plays a tick with these keys and gamepads, and gives each slot's input. */
function table(count, actions) {
  const session = new Session(sceneWith([player(2000)]), PLAIN_RUNS);
  const keyboard = keyboardWith(actions);
  const seats = new Seats(session, keyboard);
  seats.fill(count);
  const tick = (codes = [], pads = {}) => {
    const gamepads = new Map(Object.entries(pads).map(([index, pad]) => [Number(index), pad]));
    const players = [];
    for (const [slot, held] of seats.share({ codes, gamepads, pointer: {} }))
      players[slot] = inputOf(held, slot, session.moment.now, keyboard);
    session.step(() => ({ players }));
    return players;
  };
  return { session, tick, slots: () => session.moment.now.players.map(({ state }) => state.slot) };
}

test('one has the whole keyboard until Enter brings a second, who is back after a restart and leaves by Backspace', () => {
  const { session, tick, slots } = table(1, { bomb: ['E', 'Period'] });
  expect(tick(['ArrowLeft'])).toMatchObject([{ move: { x: -1 } }]);
  tick(['Enter']);
  expect(tick(['KeyD', 'ArrowLeft', 'Slash', 'Period'])).toMatchObject([
    { move: { x: 1 }, actions: undefined },
    { move: { x: -1 }, fire: true, actions: { bomb: true } },
  ]);
  session.start(session.scene);
  tick();
  expect(slots()).toEqual([0, 1]);
  tick(['Backspace']);
  expect([slots(), session.slots]).toEqual([[0], [0]]);
});

test('an action on Enter joins nobody', () => {
  const { tick, slots } = table(1, { bomb: 'Enter' });
  expect([tick(['Enter'])[0].actions, slots()]).toEqual([{ bomb: true }, [0]]);
});

test('gamepads take the free seats and then join, and one alone may change from the keys to a gamepad', () => {
  const [A, RIGHT] = [{ jump: true }, { move: { x: 1, y: 0 } }];
  const two = table(2);
  two.tick(['KeyA']);
  two.tick([], { 3: A, 5: {} });
  expect(two.slots()).toEqual([0, 1]);
  two.tick([], { 3: {}, 5: A });
  expect(two.tick([], { 3: A, 5: RIGHT })).toMatchObject([{ jump: false }, A, RIGHT]);

  const one = table(1);
  one.tick(['KeyA']);
  expect(one.tick([], { 0: A })).toMatchObject([A]);
  const pressSelect = () => [{}, { select: true }].map((pad) => one.tick([], { 0: pad })) && one.slots();
  expect([pressSelect(), pressSelect()]).toEqual([[0, 1], [0]]);
});

test('Shift dashes a player who has the move, unless an action has the key; an action called dash goes on working', () => {
  const press = (code, settings, actions, more) => {
    const now = new Simulation(sceneWith([player(2000, 2000, { settings })], more)).snapshot();
    const input = inputOf({ codes: [code], gamepads: new Map(), pointer: {} }, 0, now, keyboardWith(actions));
    return [input.dash, input.actions];
  };
  const dash = { dash: {} };
  expect(press('ShiftLeft', dash)).toEqual([true, undefined]);
  expect(press('ShiftLeft', {})).toEqual([undefined, undefined]);
  expect(press('ShiftLeft', dash, {}, { without: ['walk'] })).toEqual([undefined, undefined]);
  expect(press('ShiftLeft', dash, { sneak: 'Shift' })).toEqual([undefined, { sneak: true }]);
  expect(press('ShiftLeft', {}, { dash: 'Shift' })).toEqual([undefined, { dash: true }]);
  expect(press('KeyE', dash, { dash: 'E' })).toEqual([true, { dash: true }]);
});

test('the view keeps to the map for as long as the controls cover nobody', async () => {
  const scene = sceneWith([player(2000, 3800)], { camera: { mode: 'centered' } });
  const { rig, frames } = await show(scene, [0]);
  rig.cover({ bottom: 150 });
  frames(60);
  const { y, height } = rig.camera.view;
  expect(y + height).toBeCloseTo(scene.bounds.height);
});
