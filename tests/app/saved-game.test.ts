import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Simulation } from '../../src/index.js';
import { SaveSlot } from '../../src/runtime/games/save-slot.js';
import { parseSavedGame, resumptionOf, savedGameOf } from '../../src/runtime/games/saved-game.js';
import { parseScene } from '../../src/scene/parse.js';
import { RIGHT, run, sceneWith } from '../support/play.js';

const KEY = 'flingbox-game:mine';
const level = (name) => sceneWith([{ kind: 'player', x: 100, y: 100 }], { name });
const levels = ['a', 'b', 'c'].map(level);
const rules = [
  {
    name: 'ends',
    before(world, _, { actions }) {
      if (actions?.fail) throw new Error('no');
      if (actions?.won) world.addScore(5);
      if (actions?.won || actions?.lost) world.end(actions.won ? 'won' : 'lost');
    },
  },
];

function savedAt(at, { ticks = 5, action = undefined, scene = undefined } = {}) {
  const simulation = new Simulation(scene ?? levels[at], { rules });
  run(simulation, ticks, { move: RIGHT });
  if (action === 'fail') expect(() => simulation.step({ actions: { fail: true } })).toThrow();
  else if (action) simulation.step({ actions: { [action]: true } });
  return savedGameOf({ level: at, score: 10 * at, scene }, levels, simulation);
}

function tickOf({ place, bytes }) {
  const simulation = new Simulation(place.scene ?? levels[place.level], { rules });
  simulation.restore(bytes);
  return simulation.tick;
}

let stored, room;
beforeEach(() => {
  [stored, room] = [new Map(), Infinity];
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, text) {
      if (text.length > room) throw new Error('quota');
      stored.set(key, text);
    },
  });
});
afterEach(() => vi.unstubAllGlobals());
const tab = () => new SaveSlot('mine', levels);

test('the sample of version 1 goes on in its level, with its score', () => {
  const sample = JSON.parse(readFileSync('tests/fixtures/formats/saved-game-v1.json', 'utf8'));
  const scenes = sample.levels.map((scene) => parseScene(scene));
  const { place, bytes } = resumptionOf(parseSavedGame(JSON.stringify(sample.saved)), scenes);
  const simulation = new Simulation(scenes[place.level]);
  simulation.restore(bytes);
  // Half a second at 240 px/s, from 100.
  expect([place.level, place.score, simulation.tick, simulation.find('player')[0].x]).toEqual([
    1,
    7,
    30,
    expect.closeTo(220, 0),
  ]);
});

test.each([
  [1, 'lost', { level: 1, score: 10 }],
  [1, 'fail', { level: 1, score: 10 }],
  [1, 'won', { level: 2, score: 15 }],
  [2, 'won', undefined],
  [0, 'lost', undefined],
])('level %i, %s, goes on from the start of %o', (at, action, place) => {
  expect(resumptionOf(savedAt(at, { action }), levels)).toEqual(place && { place });
});

test.each([
  ['new a b c', 2],
  ['b a', 0],
  ['a renamed c', 1],
  ['b b b', 1],
  ['a', 0],
])('a player in level b is kept when the levels become %s', (names, at) => {
  expect(resumptionOf(savedAt(1), names.split(' ').map(level)).place).toEqual({ level: at, score: 10 });
});

test('a finished game goes on once it has another level', () => {
  const { place } = resumptionOf(savedAt(2, { action: 'won' }), [...levels, level('d')]);
  expect(place).toEqual({ level: 3, score: 25 });
});

test('a scene that was loaded in a level’s place is kept with it', () => {
  tab().write(savedAt(1, { scene: level('bonus'), ticks: 7 }), true);
  const resumed = tab().read();
  expect([resumed.place.scene.name, tickOf(resumed)]).toEqual(['bonus', 7]);
});

test('of two tabs, an idle one or one that is behind replaces nothing', () => {
  const [first, second] = [tab(), tab()];
  const kept = () => [tab().read().place.level, tickOf(tab().read())];
  first.write(savedAt(1, { ticks: 1 }), true);
  second.write(savedAt(1, { ticks: 2 }), false);
  second.write(savedAt(0, { ticks: 3 }), true);
  expect(kept()).toEqual([1, 1]);
  second.write(savedAt(1, { ticks: 4 }), true);
  first.write(savedAt(1, { ticks: 5 }), false);
  expect(kept()).toEqual([1, 4]);
  first.clear();
  first.write(savedAt(0, { ticks: 6 }), false);
  expect(kept()).toEqual([0, 6]);
});

test('nearly full storage keeps the level, full storage keeps the older save, and blocked storage stops nothing', () => {
  const slot = tab();
  room = 120;
  slot.write(savedAt(1), true);
  room = 0;
  slot.write(savedAt(2), true);
  expect(tab().read()).toEqual({ place: { level: 1, score: 10 } });
  vi.stubGlobal('localStorage', undefined);
  tab().write(savedAt(2), true);
  expect(tab().read()).toBeUndefined();
});

test.each(['', '{', 'null', '[]', JSON.stringify({ ...savedAt(1), level: -1 })])(
  'the damaged text %#, starts a new game and is replaced',
  (text) => {
    stored.set(KEY, text);
    const slot = tab();
    expect(slot.read()).toBeUndefined();
    slot.write(savedAt(1), false);
    expect(tickOf(tab().read())).toBe(5);
  },
);

test('a game from a newer Flingbox is left as it is', () => {
  const text = JSON.stringify({ ...savedAt(2), version: 2 });
  stored.set(KEY, text);
  tab().write(savedAt(1), true);
  expect(stored.get(KEY)).toBe(text);
});
