import { expect, test } from 'vitest';
import { findRoute, Recorder, replay, Simulation } from '../../src/index.js';
import { ball, crate, playBodies, player, RIGHT, run, sceneWith, slab } from '../support/play.js';

const hero = { kind: 'player', x: 500, y: 500 };
const scene = sceneWith([hero], { data: { lives: 3 } });
const play = (rule, ticks = 2) => {
  const sim = new Simulation(scene, { rules: [{ name: 'mine', ...rule }] });
  run(sim, ticks, { move: RIGHT });
  return sim;
};

test('every entry refuses an unknown option, and suggests the nearest', () => {
  const recording = new Recorder(scene).recording();
  expect(() => new Simulation(scene, { rule: [] })).toThrow('"rule" is not an option. Did you mean "rules"?');
  expect(() => new Simulation(scene, [])).toThrow('must be an object');
  expect(() => new Recorder(scene, { Rules: [] })).toThrow(
    'Recorder: "Rules" is not an option. Did you mean "rules"?',
  );
  expect(() => replay(recording, { level: scene })).toThrow('Use scene, rules, onTick');
  expect(() => replay(recording, { onTikc() {} })).toThrow('Did you mean "onTick"?');
  expect(() => findRoute(scene, { budjet: 5 })).toThrow('Did you mean "budget"?');
  expect(() => new Simulation(scene).step({ jmup: true })).toThrow('Did you mean "jump"?');
  expect(() => playBodies([ball(0, 0, { densty: 2 })])).toThrow('Did you mean "density"?');
  expect(() => playBodies([], { player: { sped: 2 } })).toThrow('Did you mean "speed"?');
});

test('a function that nothing calls is refused, and a helper is not', () => {
  expect(() => play({ after() {}, befor() {} })).toThrow('befor is never called. Did you mean "before"?');
  expect(() => play({ start: () => ({}), update() {} })).toThrow('update is never called');
  expect(() => play({ after() {}, verison: 2 })).toThrow('Did you mean "version"?');
  class Base {
    name = 'mine';
    points = 3;
    reward(world) {
      world.addScore(this.points);
    }
  }
  class Used extends Base {
    after(world) {
      this.reward(world);
    }
  }
  expect(() => new Simulation(scene, { rules: [new Base()] })).toThrow('reward is never called');
  const sim = new Simulation(scene, { rules: [new Used()] });
  sim.step();
  expect(sim.score).toBe(3);
});

test('a write or a returned state that would have no effect is refused', () => {
  expect(() => play({ before: (_, __, input) => void (input.jump = true) })).toThrow('wrote to input');
  expect(() => play({ before: (_, __, input) => void (input.move.x = 0) })).toThrow('wrote to input');
  expect(() => play({ after: (world) => void (world.settings.player.speed = 1) })).toThrow('world.settings');
  expect(() => play({ after: (world) => void world.data.lives-- })).toThrow('wrote to world.data');
  for (const [state, next] of [
    [{ n: 0 }, { n: 1 }],
    [0, 1],
    [[], [1]],
  ])
    expect(() => play({ start: () => state, after: () => next })).toThrow('returned a new state');
});

test('what a short arrow function happens to return is let be', () => {
  const start = () => ({ n: 0, queue: [{ x: 1 }, { x: 2 }] });
  const hooks = [
    (_, state) => state.n++,
    (_, state) => Object.assign(state, { n: 1 }),
    (_, state) => (state.last = { n: 1 }),
    (_, state) => state.queue.shift(),
    (world) => world.add(ball(0, 0)),
    (world) => world.find('player').map(({ id }) => id),
  ];
  for (const before of hooks) expect(play({ start, before }).tick).toBe(2);
});

test('a rule’s bodies and an input’s actions have limits, as a scene has', () => {
  const adding = (count, bodyAt) => ({
    before(world) {
      for (let at = 0; at < count; at++) world.add(bodyAt(at, world.tick));
    },
  });
  expect(() => play(adding(5000, () => ball(900, 900)))).toThrow('limit of 50000 pairs');
  expect(() =>
    play(
      adding(20, () => ball(900, 900, { sensor: true })),
      100,
    ),
  ).toThrow('limit of 50000 pairs');
  const inRows = (at) => crate(100 + 40 * (at % 60), 1000 + 40 * Math.floor(at / 60));
  expect(play(adding(600, inRows), 1).entities()).toHaveLength(601);
  const points = Array.from({ length: 10_000 }, (_, x) => ({ x, y: 0 }));
  const line = (at) => ({
    type: 'static',
    sensor: true,
    tags: ['a'],
    shape: { type: 'line', points },
    x: 0,
    y: at,
  });
  expect(() => play(adding(21, line), 1)).toThrow('limit of 200000 corners');
  const actions = Object.fromEntries(Array.from({ length: 257 }, (_, at) => [at, true]));
  expect(() => new Simulation(scene).step({ actions })).toThrow('input.actions: must have at most 256');
});

test('an act’s data and a key’s word ignore letter case and spaces', () => {
  const zone = (x, acts, data) => slab(x, 500, 40, 400, { sensor: acts !== 'door', acts, data });
  const sim = playBodies([
    hero,
    zone(600, 'hazard', { Damage: 10 }),
    zone(700, 'pickup', { ' VALUE ': 7 }),
    zone(800, 'key', { Key: 'Red ' }),
    zone(900, 'door', { key: 'red' }),
  ]);
  run(sim, 150, { move: RIGHT });
  expect([player(sim).hp, sim.score, sim.find('door')]).toEqual([90, 7, []]);
});

test('with no player, the car that the keys drive collects and wins, and a crate does not', () => {
  const wheel = (b, x) => ({
    id: 20 + b,
    type: 'wheel',
    a: 1,
    b,
    anchorA: { x, y: 20 },
    anchorB: { x: 0, y: 0 },
    axis: Math.PI / 2,
    motor: { keys: 'left-right', speed: 20 },
  });
  const zone = (x, acts) => slab(x, 900, 20, 200, { sensor: true, acts });
  const bodies = [
    crate(200, 960, { shape: { type: 'box', width: 120, height: 20 } }),
    ball(160, 980),
    ball(240, 980),
    slab(2000, 1050, 4000, 100),
    zone(500, 'pickup'),
    zone(800, 'goal'),
    crate(3000, 980),
    zone(3000, 'pickup'),
  ];
  const settings = { gravity: 1200, joints: [wheel(2, -40), wheel(3, 40)] };
  const results = [bodies, [...bodies, { kind: 'player', x: 3500, y: 978 }]].map((all) => {
    const sim = playBodies(all, settings);
    run(sim, 240, { move: RIGHT });
    return [sim.score, sim.outcome];
  });
  expect(results).toEqual([
    [1, 'won'],
    [0, undefined],
  ]);
});
