import { expect, test } from 'vitest';
import { Clips } from '../../src/animation/clips.js';
import { Simulation } from '../../src/index.js';
import { crate, player, RESCALE, RIGHT, run, sceneWith, slab } from '../support/play.js';

const FRAMES = Array.from({ length: 12 }, () => ({ x: 0, y: 0, width: 1, height: 1 }));
const clipsOf = (lists, frames = FRAMES) =>
  new Clips(
    { clips: Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, { frames: list }])) },
    frames,
  );
const HERO = { kind: 'player', x: 2000, y: 950 };

function sideView(rules = []) {
  const scene = sceneWith([HERO, slab(2000, 1050, 4000, 100), crate(100, 980)], {
    gravity: 1800,
    without: ['gun'],
  });
  const sim = new Simulation(scene, { rules });
  run(sim, 30);
  return sim;
}

/** The frame that a body shows after each tick. */
function watch(sim, clips, ticks, input = {}, id = 1) {
  return Array.from({ length: ticks }, () => {
    sim.step(input);
    return clips.shownBy(sim.snapshot(), id).frame;
  });
}

const times = (count, frame) => Array(count).fill(frame);
const atTick = (tick, act) => ({
  name: `at ${tick}`,
  before: (world) => void (world.tick === tick && act(world)),
});

test('a mode’s clip starts with the mode, and each frame lasts its own duration', () => {
  const clips = clipsOf(
    { Idle: [0], Hero_Walk: [1, 2], 'run and shoot': [5] },
    FRAMES.with(2, { ...FRAMES[0], duration: 0.05 }),
  );
  expect(watch(sideView(), clips, 16, { move: RIGHT })).toEqual([
    ...times(6, 1),
    ...times(3, 2),
    ...times(6, 1),
    2,
  ]);
});

test('a jump plays once, and a missing fall holds its last frame', () => {
  const [sim, clips] = [sideView(), clipsOf({ idle: [0], jump: [3, 4] })];
  const frames = watch(sim, clips, 6, { jump: true });
  const modes = new Set();
  while (!player(sim).grounded) {
    modes.add(player(sim).mode);
    frames.push(...watch(sim, clips, 1, { jump: true }));
  }
  expect([...modes]).toEqual(['jump', 'fall']);
  expect(frames).toEqual([...times(6, 3), ...times(frames.length - 7, 4), 0]);
});

test('a sheet with only a run stands still when idle, and one with no clips plays all its frames', () => {
  expect(new Set(watch(sideView(), clipsOf({ run: [7, 8] }), 20))).toEqual(new Set([7]));
  expect(new Set(watch(sideView(), clipsOf({}), 72, {}, 3)).size).toBe(12);
});

test.each([
  [
    { x: 1, y: 0 },
    { frame: 2, isMirrored: true },
  ],
  [
    { x: -1, y: 0 },
    { frame: 2, isMirrored: false },
  ],
  [
    { x: -0.1, y: -1 },
    { frame: 0, isMirrored: false },
  ],
  [
    { x: 0, y: 1 },
    { frame: 1, isMirrored: false },
  ],
])('top-down, heading %j picks the clip that is drawn that way', (move, shown) => {
  const sim = new Simulation(sceneWith([HERO]));
  run(sim, 2, { move, aim: { x: HERO.x + 900 * move.x, y: HERO.y + 900 * move.y } });
  expect(clipsOf({ 'walk-up': [0], walkDown: [1], walk_left: [2] }).shownBy(sim.snapshot(), 1)).toEqual(
    shown,
  );
});

test.each([1, 2, 3])(
  'a rule chooses a clip for body %i, does not restart it by asking again, and gives it back',
  (id) => {
    const rule = {
      name: 'pose',
      before: (world) => world.animate(id, world.tick >= 32 && world.tick < 42 ? 'wave' : undefined),
    };
    const frames = watch(sideView([rule]), clipsOf({ idle: [0], Wave: [5, 6] }), 13, {}, id);
    expect(frames).toEqual([0, 0, ...times(6, 5), ...times(4, 6), 0]);
  },
);

test('a clip with a time ends by itself, and outlasts a rebuilt world', () => {
  const [sim, clips] = [
    sideView([atTick(30, (world) => world.animate(1, 'wave', 0.15))]),
    clipsOf({ idle: [0], wave: [5, 6] }),
  ];
  const frames = [...watch(sim, clips, 2), ...watch(sim, clips, 8, RESCALE)];
  expect(frames).toEqual([...times(6, 5), ...times(3, 6), 0]);
});

test('an old snapshot keeps its frame, and a rollback shows the same frames again', () => {
  const sim = sideView([atTick(40, (world) => world.animate(1, 'wave'))]);
  const clips = clipsOf({ idle: [0], run: [1, 2, 3], wave: [5, 6] });
  run(sim, 7, { move: RIGHT });
  const [saved, snapshot, hash] = [sim.save(), sim.snapshot(), sim.hash()];
  const frames = watch(sim, clips, 20, { move: RIGHT });
  expect(clips.shownBy(snapshot, 1).frame).toBe(2);
  sim.restore(saved);
  expect(sim.hash()).toBe(hash);
  expect(watch(sim, clips, 20, { move: RIGHT })).toEqual(frames);
});

test('a misspelt clip and a bad argument are refused by name', () => {
  const sim = sideView([
    atTick(30, (world) => world.animate(1, 'atack')),
    atTick(31, (world) => world.animate(1, 3)),
  ]);
  expect(() => watch(sim, clipsOf({ attack: [1] }), 1)).toThrow('no clip "atack". Did you mean "attack"?');
  expect(() => sim.step()).toThrow('animate: the clip must be text, not 3');
});

test('a save’s bytes carry a clip into another simulation', () => {
  const rules = [atTick(30, (world) => world.animate(1, 'wave', 1))];
  const [sim, other, clips] = [sideView(rules), sideView(rules), clipsOf({ idle: [0], wave: [5, 6] })];
  run(sim, 8);
  other.restore(sim.save().toBytes());
  expect(watch(other, clips, 6)).toEqual([...times(4, 6), ...times(2, 5)]);
});
