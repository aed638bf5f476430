import { describe, expect, test } from 'vitest';
import { atan2, cos, defineRule, Simulation, sin } from '../../src/index.js';
import { busyInput } from '../support/busy-input.js';
import {
  all,
  ball,
  builtIn,
  crate,
  first,
  ofType,
  player,
  RIGHT,
  run,
  sceneWith,
  slab,
} from '../support/play.js';

const hero = (x, y, more = {}) => ({ kind: 'player', x, y, ...more });
const enemy = (x, y, more = {}) => ({ kind: 'enemy', x, y, ...more });
const FLOOR = slab(2000, 1020, 4000, 40);
const play = (bodies, settings = {}, ...rules) => new Simulation(sceneWith(bodies, settings), { rules });
const before = (hook) => ({ name: 'own', before: hook });

const ownGun = defineRule({
  name: 'own gun',
  start: () => ({ reload: 0 }),
  before(world, state, { aim, fire }) {
    const [me] = world.find('player');
    world.drive(me.id, { aim });
    state.reload = Math.max(state.reload - 1, 0);
    if (!fire || !me.hp || state.reload) return;
    const { speed, interval } = world.settings.bullet;
    const angle = atan2(aim.y - me.y, aim.x - me.x);
    world.add({
      kind: 'bullet',
      x: me.x,
      y: me.y,
      vx: speed * cos(angle),
      vy: speed * sin(angle),
      by: me.id,
    });
    state.reload = Math.round(interval * 60);
  },
});

const ownChase = defineRule({
  name: 'own chase',
  before(world) {
    const [me] = world.find('player');
    const { rangeX, rangeY } = world.settings.enemy;
    for (const { id, x, y, asleep, mode } of me.hp ? world.find('enemy') : []) {
      const isNear = Math.abs(me.x - x) < rangeX && Math.abs(me.y - y) < rangeY;
      const bites = isNear && !world.raycast({ x, y }, me, { only: ['wall', 'tree'] });
      const waits = bites || asleep || mode === 'knockback';
      world.drive(id, { aim: me, move: waits ? undefined : world.pathTo(id, me) });
    }
  },
});

test.each(['arena.json', 'classic.txt'])(
  'the gun and the chase, rewritten on the public world, give the same game in %s',
  async (file) => {
    const scene = await builtIn(file);
    const stock = new Simulation(scene);
    const own = new Simulation({ ...scene, without: ['gun', 'chase'] }, { rules: [ownGun, ownChase] });
    const nextInput = busyInput(3);
    const seen = new Set();
    // A bullet's angle is worked back from its velocity, which can change its last bit.
    const plain = (list) =>
      list.map((one) => (one.kind === 'bullet' || one.type === 'shot' ? { ...one, angle: 0 } : one));
    for (let tick = 0; tick < 500; tick++) {
      const input = nextInput(stock);
      const events = stock.step(input);
      expect(plain(own.step(input))).toEqual(plain(events));
      for (const { type } of events) seen.add(type);
    }
    expect(plain(own.entities())).toEqual(plain(stock.entities()));
    expect([...seen]).toEqual(expect.arrayContaining(['shot', 'hit']));
  },
);

describe('without', () => {
  const busy = { move: RIGHT, jump: true, fire: true, aim: { x: 0, y: 500 } };
  test.each([
    ['walk', (sim) => player(sim).x > 550],
    ['jump', (_, events) => ofType(events, 'jumped').length > 0],
    ['gun', (_, events) => ofType(events, 'shot').length > 0],
    ['chase', (sim) => sim.find('far')[0].x < 3000],
    ['bite', (sim) => player(sim).hp < 100],
    ['spawn', (sim) => all(sim, 'enemy').length > 2],
    ['fall', (sim) => !sim.find('lost').length],
  ])('%s leaves out that rule, and no other does', (rule, hasRun) => {
    const bodies = [
      hero(500, 500),
      enemy(500, 555),
      enemy(3000, 500, { name: 'far' }),
      ball(2000, 30, { name: 'lost', vy: -900 }),
    ];
    const world = { edges: { top: 'open' }, spawners: [{ id: 9, x: 3000, y: 3000, every: 0.1 }] };
    const others = ['walk', 'jump', 'gun', 'chase', 'bite', 'spawn', 'fall', 'ending'].filter(
      (one) => one !== rule,
    );
    const ran = [[rule], others].map((without) => {
      const sim = play(bodies, { ...world, without });
      return hasRun(sim, run(sim, 20, busy));
    });
    expect(ran).toEqual([false, true]);
  });

  test('ending, a death loses nothing, and a rule can still end the game', () => {
    const deadly = before((world) => (world.tick < 5 ? world.hurt(1, 100) : world.end('lost')));
    const sim = play([hero(500, 500)], { without: ['ending'] }, deadly);
    run(sim, 5);
    expect([player(sim).mode, sim.outcome]).toEqual(['dead', undefined]);
    expect(ofType(run(sim, 1), 'ended')).toHaveLength(1);
  });

  test('fall, a player is reported once and goes on falling', () => {
    const sim = play([hero(500, 3900)], { gravity: 1800, without: ['fall'] });
    expect(ofType(run(sim, 90), 'fell')).toHaveLength(1);
    expect(player(sim).y).toBeGreaterThan(5000);
  });

  test.each([0, 1800])('gun, under a gravity of %d the player faces the way that it moves', (gravity) => {
    const sim = play([hero(500, 978), FLOOR], { gravity, without: ['gun'] });
    run(sim, 5, { move: { x: -1, y: 0 }, aim: { x: 4000, y: 978 } });
    expect(player(sim).facing).toBe('left');
  });

  test('an unknown rule is refused', () => {
    expect(() => sceneWith([], { without: ['guns'] })).toThrow(/without\[0\].*"gun"/);
  });
});

describe('a character of its own', () => {
  test('has its own speed, size and health', () => {
    const sim = play([
      hero(500, 500, { settings: { speed: 60, radius: 10, hp: 7 } }),
      enemy(3000, 500, { settings: { speed: 300 } }),
      enemy(3000, 900),
    ]);
    run(sim, 60, { move: { x: -1, y: 0 } });
    const [me, fast, slow] = sim.entities();
    expect([me.x, me.hp, me.mass]).toEqual([expect.closeTo(440), 7, expect.closeTo((2 * Math.PI) / 9)]);
    expect([fast, slow].map(({ vx, vy }) => Math.hypot(vx, vy))).toEqual([
      expect.closeTo(300),
      expect.closeTo(90),
    ]);
  });

  test.each([0, 1800])('is driven in the same way whatever its kind, under a gravity of %d', (gravity) => {
    const rule = before((world) =>
      [1, 2].forEach((id) => world.drive(id, { move: RIGHT, jump: world.tick >= 10 })),
    );
    const settings = { speed: 200 };
    const sim = play(
      [hero(500, 978, { settings }), enemy(2000, 978, { settings }), FLOOR],
      { gravity, without: ['chase'] },
      rule,
    );
    expect(ofType(run(sim, 25), 'jumped').map(({ id }) => id)).toEqual([1, 2]);
    const [me, it] = sim.entities();
    expect([it.x - 2000, it.y, it.jumpHeight ?? 0, it.mode]).toEqual([
      expect.closeTo(me.x - 500),
      expect.closeTo(me.y),
      me.jumpHeight,
      'jump',
    ]);
  });

  test("a rule's controls replace only those that it names, and last for one tick", () => {
    const sim = play(
      [hero(500, 500)],
      {},
      before((world) => world.tick < 30 && world.drive(1, { move: RIGHT })),
    );
    const events = run(sim, 60, { move: { x: 0, y: 1 }, jump: true });
    expect([player(sim).x, player(sim).y, ofType(events, 'jumped').length]).toEqual([
      expect.closeTo(620),
      expect.closeTo(620),
      1,
    ]);
  });

  test("an enemy's bullets hurt players and pass enemies", () => {
    const rule = before((world) => world.drive(3, { aim: world.get(1), fire: world.tick === 0 }));
    const sim = play([hero(500, 500), enemy(700, 500), enemy(900, 500)], { without: ['chase'] }, rule);
    expect(ofType(run(sim, 40), 'hurt')).toMatchObject([{ id: 1, by: 3 }]);
    expect(sim.entities().map(({ hp }) => hp)).toEqual([75, 100, 100]);
  });

  test('configure is a power-up that can be taken back, and that rewinds', () => {
    const rule = before((world) => {
      if (world.tick === 10) world.configure(1, { speed: 600, radius: 40 });
      if (world.tick === 20) world.configure(1, { speed: undefined });
    });
    const sim = play([hero(500, 500)], {}, rule);
    const start = sim.save();
    for (let again = 0; again < 2; again++) {
      expect(player(sim).settings).toBeUndefined();
      run(sim, 30, { move: RIGHT });
      expect([player(sim).x, player(sim).settings]).toEqual([
        expect.closeTo(500 + 40 + 100 + 40),
        { radius: 40 },
      ]);
      sim.restore(start);
    }
  });

  test.each([
    [(world) => world.drive(1, { mvoe: RIGHT }), 'Did you mean "move"'],
    [(world) => world.drive(1, { jump: 1 }), 'drive: jump must be true or false'],
    [(world) => world.configure(1, { sped: 1 }), 'Did you mean "speed"'],
    [(world) => world.configure(1, { rangeX: 1 }), 'is a setting of enemies'],
    [(world) => world.raycast(RIGHT, RIGHT, { onyl: [] }), 'Did you mean "only"'],
    [(world) => (world.gravity = 5), 'gravity'],
  ])('a slip is refused by name: %#', (slip, cause) => {
    expect(() => play([hero(500, 500)], {}, before(slip)).step()).toThrow(cause);
  });

  test('drive is refused in after, where it would do nothing', () => {
    const sim = play([hero(500, 500)], {}, { name: 'late', after: (world) => world.drive(1, {}) });
    expect(() => sim.step()).toThrow('call it in before');
  });

  test('pathTo leads a player round a wall, and knows when there is no way', () => {
    const goal = { x: 900, y: 500 };
    const rule = before((world) => world.drive(1, { move: world.pathTo(1, goal) }));
    const [open, shut] = [600, 8000].map((height) =>
      play([hero(500, 500), slab(700, 500, 20, height)], {}, rule),
    );
    for (const sim of [open, shut]) run(sim, 240);
    expect([player(open).x, player(open).y, player(shut).x]).toEqual([
      expect.closeTo(900),
      expect.closeTo(500),
      expect.closeTo(500),
    ]);
  });
});

describe('several players', () => {
  test('slots follow ids, and plain fields drive slot 0', () => {
    const scene = sceneWith([hero(500, 500), hero(500, 900)]);
    const sim = new Simulation({ ...scene, bodies: scene.bodies.toReversed() });
    run(sim, 30, { move: RIGHT, players: [undefined, { move: { x: -1, y: 0 } }] });
    expect(sim.find('player').map(({ slot, x }) => [slot, Math.round(x)])).toEqual([
      [0, 620],
      [1, 380],
    ]);
  });

  test('a ninth is refused, and so is a change to the world from a slot', () => {
    expect(() => sceneWith(Array.from({ length: 9 }, (_, at) => hero(100 * at, 500)))).toThrow(
      'at most 8 players',
    );
    expect(() => play([hero(500, 500)]).step({ players: [{}, { remove: [1] }] })).toThrow('input.players[1]');
  });

  test('they are solid to each other, and their bullets pass each other', () => {
    const sim = play([hero(500, 500), hero(600, 500), enemy(1500, 500)], { without: ['chase'] });
    const events = run(sim, 80, (tick) => ({ move: RIGHT, aim: { x: 4000, y: 500 }, fire: !tick }));
    const [one, two, target] = sim.entities();
    expect([two.x - one.x > 40, two.hp, target.hp]).toEqual([true, 100, 75]);
    expect(ofType(events, 'hit')).toMatchObject([{ id: 3, by: 1 }]);
  });

  test("one's hop opens no tree for another", () => {
    const sim = play([hero(500, 500), hero(500, 600), slab(560, 550, 40, 400, { type: 'tree' })]);
    run(sim, 45, { players: [{ move: RIGHT, jump: true }, { move: RIGHT }] });
    expect(sim.entities().map(({ x }) => x > 560)).toEqual([true, false]);
  });

  test('each has its own keys and checkpoint, and the score is shared', () => {
    const thing = (x, y, acts) => slab(x, y, 20, 20, { acts, sensor: acts !== 'door' });
    const things = [
      thing(600, 500, 'key'),
      thing(650, 500, 'checkpoint'),
      thing(600, 900, 'pickup'),
      thing(700, 500, 'pickup'),
    ];
    const doors = [thing(800, 500, 'door'), thing(800, 900, 'door')];
    const rule = before((world) => world.tick === 100 && [1, 2].forEach((id) => world.hurt(id, 100)));
    const sim = play([hero(500, 500), hero(500, 900), ...things, ...doors], {}, rule);
    const events = run(sim, 101, { players: [{ move: RIGHT }, { move: RIGHT }] });
    expect([sim.score, sim.find('door').map(({ y }) => y)]).toEqual([2, [900]]);
    expect(ofType(events, 'pickup').map(({ by }) => by)).toEqual([2, 1]);
    expect(sim.find('player').map(({ hp }) => hp)).toEqual([100, 0]);
    expect([player(sim).x, sim.outcome]).toEqual([expect.closeTo(650), undefined]);
  });

  test('the game is lost with the last one', () => {
    const sim = play(
      [hero(500, 500), hero(500, 900)],
      {},
      before((world) => world.hurt(world.tick + 1, 100)),
    );
    expect([1, 2].map(() => (sim.step(), sim.outcome))).toEqual([undefined, 'lost']);
  });

  test('an enemy goes for the nearest living player that it can reach', () => {
    const wall = slab(900, 2000, 20, 4000);
    const sim = play([
      hero(800, 500),
      hero(1100, 500, { hp: 0 }),
      hero(1000, 1500),
      hero(1000, 3000),
      enemy(1000, 700),
      wall,
    ]);
    run(sim, 600);
    expect(sim.find('player').map(({ hp }) => Math.sign(100 - hp))).toEqual([0, 1, 1, 0]);
  });

  test('in side view it does not go for one across a pit', () => {
    const floors = [slab(400, 1020, 800, 40), slab(2000, 1020, 2000, 40)];
    const sim = play([hero(750, 978), hero(1700, 978), enemy(1100, 978), ...floors], { gravity: 1800 });
    run(sim, 120);
    expect(first(sim, 'enemy').x).toBeGreaterThan(1250);
  });

  test.each([0, 1800])(
    'those who join stand on free ground beside the start, under a gravity of %d',
    (gravity) => {
      const ground = [slab(700, 1020, 500, 40), slab(560, 960, 40, 80)];
      const sim = play([hero(700, 978), crate(753, 980), ...ground], { gravity });
      const start = sim.save();
      for (let again = 0; again < 2; again++) {
        sim.step({ players: [{ join: true }, { join: true }, null, { join: true }] });
        const came = sim.find('player');
        run(sim, 60);
        expect(came.map(({ slot }) => slot)).toEqual([0, 1, 3]);
        sim
          .find('player')
          .forEach(({ x, y }, at) => expect(Math.hypot(x - came[at].x, y - came[at].y)).toBeLessThan(1));
        sim.restore(start);
      }
    },
  );

  test("one who leaves and comes back gets the scene's body for that slot", () => {
    const sim = play([hero(500, 500), hero(900, 900)]);
    sim.step({ players: [{}, { leave: true }] });
    expect([sim.find('player').length, sim.outcome]).toEqual([1, undefined]);
    sim.step({ players: [{}, { join: true }] });
    expect(sim.find('player')[1]).toMatchObject({ id: 2, slot: 1, x: 900, y: 900 });
  });

  test('with no player each is only a hand, and two hands pull against each other', () => {
    const sim = play([crate(500, 500)]);
    const hands = (reach) =>
      [-1, 1].map((side) => ({ join: true, grabs: [{ id: 1, x: 500 + side * reach, y: 500 }] }));
    const events = run(sim, 40, (tick) => ({ players: hands(10 + tick) }));
    expect([sim.entities().length, Math.abs(sim.entities()[0].x - 500) < 15]).toEqual([1, true]);
    events.push(...run(sim, 30, { players: [{}, hands(50)[1]] }));
    expect(sim.entities()[0].x).toBeGreaterThan(525);
    events.push(...sim.step());
    expect(events.filter(({ slot }) => slot >= 0).map(({ type, slot }) => [type, slot])).toEqual([
      ['grabbed', 0],
      ['flung', 1],
    ]);
  });
});
