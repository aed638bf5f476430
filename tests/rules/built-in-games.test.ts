import { expect, test, vi } from 'vitest';
import { Simulation } from '../../src/index.js';
import { emptyTape } from '../../src/replay/tape.js';
import { Timeline } from '../../src/replay/timeline.js';
import { handlingOf, isSlingshotGame } from '../../src/runtime/handling.js';
import { CameraRig } from '../../src/runtime/rig/camera-rig.js';
import { Follower } from '../../src/runtime/rig/follower.js';
import { standingOf } from '../../src/runtime/standing.js';
import { apart, ball, builtIn, ofType, playBodies, run } from '../support/play.js';

/** Plays the platformer as a person would. Places are in tiles. */
function platformerPlayer(scene) {
  const timeline = new Timeline(emptyTape(scene));
  const sim = timeline.simulation;
  const me = () => sim.find('player')[0];
  const until = (isDone, input = () => ({})) => {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks > 1200) throw new Error(`stuck at ${me().x / 16}, ${me().y / 16}`);
      const aim = sim.find('enemy').find((enemy) => apart(enemy, me()) < 60);
      timeline.forward(() => ({ ...input(), ...(aim && { fire: true, aim: { x: aim.x, y: aim.y } }) }));
    }
  };
  const towards = (column) => ({ x: Math.max(-1, Math.min(1, column * 16 - me().x)), y: 0 });
  const isAt = (column) => !!sim.outcome || (Math.abs(me().x - column * 16) < 1 && me().grounded);
  const walk = (column) =>
    until(
      () => isAt(column),
      () => ({ move: towards(column) }),
    );
  const jump = (column) =>
    until(
      () => isAt(column),
      () => ({ move: towards(column), jump: true }),
    );
  const marks = () => timeline.marks.map(({ type }) => type);
  return { timeline, sim, me, until, walk, jump, marks };
}

function reachFirstFlag({ walk, jump }) {
  walk(20.5);
  jump(22);
  walk(23.8);
  jump(26);
  walk(29.8);
  jump(33);
  walk(34.7);
  jump(38);
  walk(41);
}

function reachDoor({ sim, me, until, walk, jump }) {
  const lift = () => sim.find('lift')[0].x / 16;
  walk(59.5);
  until(() => lift() > 62);
  until(() => lift() < 61.3);
  walk(61.2);
  until(() => lift() > 67.7);
  walk(86.1);
  jump(89.3);
  walk(91.5);
  until(
    () => me().y < 12.5 * 16,
    () => ({ move: { x: 0, y: -1 } }),
  );
  walk(94.6);
}

test('the platformer is won by way of the spring, the key, the lift, the ladder and the door', async () => {
  const scene = await builtIn('platformer.tmx');
  const game = platformerPlayer(scene);
  const { timeline, sim, me, until, walk, marks } = game;
  reachFirstFlag(game);
  until(
    () => me().vy < -300,
    () => ({ move: { x: 1, y: 0 } }),
  );
  until(() => me().y < 12 * 16);
  walk(50.5);
  expect(standingOf(scene, timeline.frame.snapshot).keys).toEqual(['gold']);
  walk(53.5);
  game.jump(58);
  reachDoor(game);
  walk(100.5);
  expect(sim.outcome).toBe('won');
  expect(marks().filter((type) => type === 'scored')).toHaveLength(sim.score);
  expect(sim.score).toBeGreaterThan(10);
  expect(marks().filter((type) => /checkpoint|died|won/.test(type))).toEqual([
    'checkpoint',
    'checkpoint',
    'won',
  ]);
  expect(handlingOf(scene).upJumps).toBe(false);
});

test('the spikes lose the platformer, but a fall after a flag does not', async () => {
  const scene = await builtIn('platformer.tmx');
  const careless = platformerPlayer(scene);
  careless.walk(24);
  expect(careless.marks().slice(-2)).toEqual(['died', 'lost']);
  const game = platformerPlayer(scene);
  reachFirstFlag(game);
  game.walk(54);
  game.jump(57.5);
  game.until(() => game.sim.find('lift')[0].x > 66 * 16);
  game.until(
    () => game.marks().includes('died'),
    () => ({ move: { x: 1, y: 0 } }),
  );
  expect([game.sim.outcome, Math.floor(game.me().x / 16)]).toEqual([undefined, 39]);
});

/** How a tower falls hangs on the smallest detail, so several first shots are tried. */
const FIRST_SHOTS = [1200, 1150, 1300].flatMap((vx) => [-350, -250].map((vy) => ({ vx, vy })));
const SECOND_SHOT = { vx: 1300, vy: -750 };

test('the slingshot’s towers stand by themselves, and its shots can win', async () => {
  const scene = await builtIn('slingshot.json');
  const sim = new Simulation(scene);
  expect(isSlingshotGame(scene)).toBe(true);
  expect(ofType(run(sim, 300), 'removed')).toEqual([]);
  expect(standingOf(scene, sim.snapshot())).toMatchObject({ score: 0, targets: 5 });
  const standing = sim.save();
  for (const first of FIRST_SHOTS) {
    sim.restore(standing);
    [first, SECOND_SHOT].forEach((shot, at) => {
      sim.step({ launch: [{ entity: sim.find('shot')[at].id, ...shot }] });
      run(sim, 300);
    });
    if (sim.outcome) break;
  }
  expect(standingOf(scene, sim.snapshot())).toMatchObject({ outcome: 'won', targets: 0 });
});

test('each shot flies once, wherever it lands, and the loss holds and rewinds', async () => {
  const scene = await builtIn('slingshot.json');
  const sim = new Simulation(scene);
  const left = () => standingOf(scene, sim.snapshot()).shots;
  const ids = sim.find('shot').map(({ id }) => id);
  const start = sim.save();
  sim.step({ launch: [{ entity: ids[0], vx: 0, vy: 0 }] });
  const counts = ids.map((entity) => {
    const before = left();
    // Straight up, and back on to its post.
    sim.step({ launch: [{ entity, vx: 0, vy: -200 }] });
    return before;
  });
  expect([...counts, left(), sim.outcome]).toEqual([4, 3, 2, 1, 0, undefined]);
  expect(ofType(sim.step({ launch: [{ entity: ids[0], vx: 1200, vy: -300 }] }), 'flung')).toEqual([]);
  expect(ofType(run(sim, 150), 'ended')).toMatchObject([{ outcome: 'lost' }]);
  run(sim, 2, { remove: sim.find('target').map(({ id }) => id) });
  expect(sim.outcome).toBe('lost');
  sim.restore(start);
  expect([left(), sim.outcome]).toEqual([4, undefined]);
});

test('the last shot may still win', () => {
  const target = ball(3000, 500, { acts: 'target', data: { strength: 10 } });
  const sim = playBodies([ball(200, 500, { tags: ['Shot'] }), target], { floorFriction: 0 });
  sim.step({ launch: [{ entity: 1, vx: 600, vy: 0 }] });
  expect(ofType(run(sim, 900), 'ended')).toMatchObject([{ outcome: 'won' }]);
});

test('the camera follows a shot, and comes back for the next', async () => {
  const scene = await builtIn('slingshot.json');
  const sim = new Simulation(scene);
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  const follower = new Follower(new CameraRig(scene));
  const [{ id }] = sim.find('shot');
  const momentOf = (now) => ({ before: now, now, alpha: 1 });
  follower.open(momentOf(sim.snapshot()));
  const followed = Array.from({ length: 400 }, (_, tick) => {
    const events = sim.step(tick ? {} : { launch: [{ entity: id, vx: 900, vy: -500 }] });
    const moment = momentOf(sim.snapshot());
    follower.noticeTick(events, moment.now, true);
    follower.update(moment, 1 / 60, { holds: [], dragging: true, panning: false });
    return follower.followed;
  });
  expect([followed[0], followed[90], followed[399]]).toEqual([[id], [id], [sim.find('shot 2')[0].id]]);
});

test('a scene that uses no score shows none', async () => {
  const scene = await builtIn('classic.txt');
  expect(standingOf(scene, new Simulation(scene).snapshot())).toEqual({ keys: [] });
});
