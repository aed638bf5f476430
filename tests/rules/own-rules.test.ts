import { describe, expect, test } from 'vitest';
import { defineRule, FlingboxError, inputsOf, Recorder, replay, Simulation } from '../../src/index.js';
import { ball, crate, first, ofType, player, RIGHT, run, sceneWith, slab, speedOf } from '../support/play.js';

const stored = (recorder) => JSON.parse(JSON.stringify(recorder.recording()));
const PLAYER = { kind: 'player', x: 500, y: 500 };

/** Runs `act` once, in the given phase of the first tick. */
function once(bodies, act, settings = {}, phase = 'before') {
  const rule = { name: 'once', [phase]: (world) => world.tick === 0 && act(world) };
  const sim = new Simulation(sceneWith(bodies, settings), { rules: [rule] });
  return { sim, events: sim.step() };
}

/** Drops a ball at random now and then, removes the oldest, and holds one object in two places. */
const rain = defineRule({
  name: 'rain',
  version: 3,
  start() {
    const tally = { drops: 0 };
    return { ids: [], tally, sameTally: tally };
  },
  before(world, state, input) {
    if (world.random() > 0.2 && !input.actions?.pour) return;
    state.ids.push(world.add({ ...ball(400 + 200 * world.random(), 400), tags: ['drop'] }));
    state.tally.drops++;
    if (state.ids.length > 5) world.remove(state.ids.shift());
  },
  after(world, state, events) {
    world.addScore(ofType(events, 'collided').length + state.sameTally.drops);
  },
});
const RAINY = sceneWith([PLAYER, slab(500, 700, 900, 20)], { gravity: 900 });
const pouring = (tick) => ({ actions: { pour: tick % 30 === 0 } });

test('a rule’s state and random numbers are saved, restored, hashed and replayed', () => {
  const recorder = new Recorder(RAINY, { rules: [rain] });
  const sim = recorder.simulation;
  run(recorder, 50, pouring);
  const saved = sim.save();
  const firstTime = [run(recorder, 100, pouring), sim.hash(), sim.score, sim.stateOf(rain)];
  for (let again = 0; again < 2; again++) {
    sim.restore(saved);
    expect([run(recorder, 100, pouring), sim.hash(), sim.score, sim.stateOf(rain)]).toEqual(firstTime);
  }
  expect(sim.find('DROP').map(({ id }) => id)).toEqual(sim.stateOf(rain).ids);
  expect(replay(stored(recorder), { rules: [rain] }).difference).toBeUndefined();
});

test('the hash covers a rule’s state and its draws, and a rule that does nothing changes no hash', () => {
  const hashWith = (...rules) => {
    const sim = new Simulation(RAINY, { rules });
    run(sim, 3);
    return sim.hash();
  };
  const hashes = [
    hashWith(),
    hashWith({ name: 'a', start: () => ({ reload: 1 }) }),
    hashWith({ name: 'a', start: () => ({ reload: 2 }) }),
    hashWith({ name: 'a', after: (world) => world.random() }),
    hashWith({ name: 'a', after: (world) => world.addScore(1) }),
    hashWith({ name: 'a', after: (world) => world.remove(2) }),
  ];
  expect(new Set(hashes).size).toBe(hashes.length);
  expect(hashWith({ name: 'gun', after: (world) => world.find('player') })).toBe(hashes[0]);
});

test('rules run in their order, start once, and cannot spoil each other’s events', () => {
  const calls = [];
  const constant = { count: 0 };
  const ruleOf = (name) => ({
    name,
    start: () => (calls.push(`start ${name}`), constant),
    before(_, state, input) {
      calls.push(`before ${name} ${input.move.x} ${state.count++}`);
    },
    after: (_, __, events) => calls.push(`after ${name} ${events.splice(0).length}`),
  });
  const sim = new Simulation(sceneWith([PLAYER]), { rules: [ruleOf('a'), ruleOf('b')] });
  expect(sim.step({ move: RIGHT, fire: true, settings: { pixelsPerMeter: 32 } })).toHaveLength(1);
  expect(calls).toEqual(['start a', 'start b', 'before a 1 0', 'before b 1 0', 'after a 1', 'after b 1']);
});

describe('a faulty rule', () => {
  const cyclic = {};
  cyclic.self = cyclic;
  test.each([
    [() => null.x, 'Cannot read'],
    [(_, state) => (state.seen = new Set()), 'state.seen is a Set'],
    [(_, state) => (state.list = [1, NaN]), 'state.list[1] is NaN'],
    [(_, state) => (state.loop = cyclic), 'state holds itself'],
    [(_, state) => (state.act = () => 1), 'state.act is a function'],
    [(world) => world.push(1, { x: NaN, y: 0 }), 'push: x must be a finite number, not NaN'],
    [(world) => world.place(1, { x: 0 }), 'place: y must be a finite number, not undefined'],
    [(world) => world.setVelocity(1, { x: 1e300, y: 0 }), 'setVelocity: x must be from'],
    [(world) => world.addScore(Infinity), 'addScore: the points must be a finite number'],
    [(world) => world.hurt(1, '5'), 'hurt: hp must be a finite number, not "5"'],
    [(world) => world.remove(world.get(1)), 'remove: the id must be a whole number, not an object'],
    [(world) => world.add(ball(NaN, 0)), 'add.x: must be a number'],
    [(world) => [...Array(8)].forEach(() => world.add({ kind: 'player', x: 0, y: 0 })), 'at most 8 players'],
    [(world) => world.emit('boom', { at: new Date(0) }), 'emit: data.at is a Date'],
    [(world) => world.end('draw'), 'must be "won" or "lost"'],
    [async () => {}, 'cannot be async'],
  ])('is named with the tick, and the recording so far is kept: %#', (fault, cause) => {
    const rule = {
      name: 'faulty',
      start: () => ({}),
      after: (world, state) => world.tick === 70 && fault(world, state),
    };
    const recorder = new Recorder(RAINY, { rules: [rule] });
    run(recorder, 70, { move: RIGHT });
    const saved = recorder.simulation.save();
    for (let again = 0; again < 2; again++) {
      expect(() => recorder.step()).toThrow(FlingboxError);
      expect(() => recorder.step()).toThrow('rule "faulty", in after, at tick 71: ');
      expect(() => recorder.step()).toThrow(cause);
      expect(replay(stored(recorder), { rules: [rule] })).toMatchObject({ simulation: { tick: 70 } });
      expect(replay(stored(recorder), { rules: [rule] }).difference).toBeUndefined();
      recorder.simulation.restore(saved);
    }
  });

  test.each([
    [[{}], 'rules[0] needs a name'],
    [[rain, rain], 'two rules are called "rain"'],
    [[{ name: 'a', after: 1 }], 'after must be a function'],
    [[{ name: 'a', update() {} }], 'rule "a": update is never called'],
    [[{ name: 'a', start: () => new Map() }], 'rule "a", in start, at tick 0: state is a Map'],
    [rain, 'rules must be a list'],
  ])('is refused at the start: %#', (rules, message) => {
    expect(() => new Simulation(RAINY, { rules })).toThrow(message);
  });

  test('may keep a helper beside the functions that are called', () => {
    const rule = {
      name: 'a',
      points: () => 3,
      after(world) {
        world.addScore(this.points());
      },
    };
    const simulation = new Simulation(RAINY, { rules: [rule] });
    simulation.step();
    expect(simulation.score).toBe(3);
  });

  test('cannot change the world outside its turn', () => {
    let kept;
    once([PLAYER], (world) => (kept = world));
    expect(() => kept.remove(1)).toThrow('rule "once": its world can be changed only while');
  });
});

test('a recording lists its rules, holds no code, and says what is missing or changed', () => {
  const recorder = new Recorder(RAINY, { rules: [rain] });
  run(recorder, 61, pouring);
  const recording = stored(recorder);
  expect(recording.ownRules).toEqual([{ name: 'rain', version: 3 }]);
  expect(() => replay(recording)).toThrow('the rule "rain" (version 3), which is missing');
  const newer = { ...rain, version: 4, after: undefined };
  expect(replay(recording, { rules: [newer] }).difference.reason).toContain(
    'version 3 of the rule "rain", which now has version 4',
  );
  expect(inputsOf(recording)).toEqual(Array.from({ length: 61 }, (_, tick) => pouring(tick)));
});

describe('the world', () => {
  test('finds by name, tag or kind in any case, fixed bodies too, and gives copies', () => {
    const bodies = [
      ball(1, 1, { name: 'Red', data: { n: [1] } }),
      slab(90, 90, 9, 9, { tags: ['RED', 'x'] }),
      PLAYER,
    ];
    const sim = new Simulation(sceneWith(bodies));
    expect(sim.find('rEd')).toMatchObject([
      { id: 1, name: 'Red', data: { n: [1] }, shape: { radius: 20 } },
      { id: 2, tags: ['RED', 'x'], type: 'static', x: 90 },
    ]);
    sim.find('red')[0].data.n.push(2);
    expect([sim.find('red')[0].data, sim.find('player')[0].id, sim.find('')]).toEqual([{ n: [1] }, 3, []]);
    expect(sim.entities().map(({ id }) => id)).toEqual([1, 3]);
  });

  test('pushes in kg px/s, and places a centre', () => {
    const points = [
      { x: 0, y: 0 },
      { x: 90, y: 0 },
      { x: 0, y: 60 },
    ];
    const { sim } = once(
      [{ shape: { type: 'polygon', points }, x: 100, y: 100, angle: 1 }],
      (world) => {
        world.place(1, { x: 900, y: 700 });
        world.push(1, { x: 180, y: 0 });
      },
      { floorFriction: 0 },
    );
    // The triangle is 3 m² at 1 kg/m².
    expect(first(sim, 'prop')).toMatchObject({
      x: expect.closeTo(901),
      y: expect.closeTo(700),
      angle: expect.closeTo(1),
    });
  });

  test('throws a player that is seen from above, or takes the place of its step', () => {
    const thrown = once([PLAYER], (world) => world.setVelocity(1, { x: 900, y: 0 }), {}, 'after').sim;
    const steered = once([PLAYER], (world) => world.setVelocity(1, { x: 900, y: 0 })).sim;
    for (const sim of [thrown, steered]) run(sim, 10);
    expect(speedOf(player(thrown))).toBeGreaterThan(400);
    // It stays in control, and the ground takes 30 px/s of its momentum in each tick.
    expect(player(thrown).mode).toBe('knockback');
    expect(player(steered)).toMatchObject({ mode: 'idle', vx: expect.closeTo(600) });
  });

  test('hurts and heals, and a death loses the game unless a rule undoes it', () => {
    const enemy = { kind: 'enemy', x: 2000, y: 2000 };
    const { sim, events } = once([PLAYER, enemy], (world) => [1, 2].forEach((id) => world.hurt(id, 500)));
    expect([sim.outcome, ofType(events, 'died').length, ofType(events, 'ended')]).toMatchObject([
      'lost',
      2,
      [{ outcome: 'lost' }],
    ]);
    const saved = once([PLAYER], (world) => (world.hurt(1, 500), world.heal(1, 30), world.heal(1, 500)));
    expect([saved.sim.outcome, player(saved.sim).hp, ofType(saved.events, 'ended')]).toEqual([
      undefined,
      100,
      [],
    ]);
  });

  test('keeps the first outcome, and emits what it is given', () => {
    const { sim, events } = once(
      [],
      (world) => (world.end('won'), world.end('lost'), world.emit('hi', { x: 1, y: 2 })),
    );
    expect([sim.outcome, run(sim, 3)]).toEqual(['won', []]);
    expect(events).toMatchObject([
      { type: 'custom', name: 'hi', data: { x: 1, y: 2 }, x: 1 },
      { type: 'ended' },
    ]);
  });

  test('casts rays at bodies, at far tiles and at the map’s edge, and past sensors', () => {
    const rows = [...Array(100).fill(''), '900.#'];
    const bounds = { x: 0, y: 0, width: 64_000, height: 8000 };
    const hits = [];
    const bodies = [crate(300, 100, { sensor: true }), crate(600, 100), crate(900, 100)];
    once(
      bodies,
      ({ raycast }) => {
        for (const y of [100, 6432, 500]) hits.push(raycast({ x: 10, y }, { x: 1e6, y }));
        hits.push(raycast({ x: 10, y: 500 }, { x: 900, y: 500 }));
      },
      { bounds, tiles: { rows } },
    );
    const hitAt = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y), normal: { x: -1, y: 0 } });
    expect(hits).toEqual([{ id: 2, ...hitAt(580, 100) }, hitAt(57_600, 6432), hitAt(64_000, 500), undefined]);
  });

  test('adds fixed bodies that are solid at once, and moves them', () => {
    const { sim } = once(
      [ball(500, 100)],
      (world) => world.place(world.add(slab(0, 0, 400, 20)), { x: 500, y: 300 }),
      { gravity: 900 },
    );
    run(sim, 120);
    expect(first(sim, 'prop').y).toBeCloseTo(270, 0);
  });
});
