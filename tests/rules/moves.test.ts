import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { ofType, run, sceneWith, slab } from '../support/play.js';

const [LEFT, RIGHT, UP, DOWN] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
].map(([x, y]) => ({ move: { x, y } }));
const hero = (x, y, settings?) => ({ kind: 'player', x, y, ...(settings && { settings }) });
const foe = (x, y, settings = {}) => ({ kind: 'enemy', x, y, settings });
const zone = (x, y, width, height, acts, more = {}) =>
  slab(x, y, width, height, { sensor: true, acts, ...more });
const loose = (x, y, width, height) => slab(x, y, width, height, { type: 'dynamic' });
const mover = (x, y, width, height, to, speed, more = {}) =>
  slab(x, y, width, height, { type: 'kinematic', path: { points: [to], speed, pause: 100 }, ...more });
const rules = (hooks) => ({ rules: hooks ? [{ name: 'script', ...hooks }] : [] });
/** The floor's top is at y = 1000, so a character rests at 978. */
const sideScene = (bodies, more = {}) =>
  sceneWith([...bodies, slab(2000, 1050, 4000, 100)], { gravity: 1800, ...more });
const side = (bodies, more = {}, hooks?) => new Simulation(sideScene(bodies, more), rules(hooks));
const top = (bodies, more = {}, hooks?) => new Simulation(sceneWith(bodies, more), rules(hooks));
const at = (sim, id = 1) => sim.entities().find((entity) => entity.id === id);
const once = (phase, act, tick = 10) => ({ [phase]: (world) => void (world.tick === tick && act(world)) });
const track = (sim, ticks, input = {}, id = 1) =>
  Array.from({ length: ticks }, () => (sim.step(input), at(sim, id)));
const extent = (path, field) => [Math.min, Math.max].map((pick) => pick(...path.map((one) => one[field])));
function near(got, want, by) {
  expect(got).toBeGreaterThanOrEqual(want - by);
  expect(got).toBeLessThanOrEqual(want + by);
}

describe.each(['before', 'after'])('momentum from %s', (phase) => {
  const KNOCKS = {
    setVelocity: (world, x) => world.setVelocity(1, { x, y: 0 }),
    push: (world, x) => world.push(1, { x: x * world.get(1).mass, y: 0 }),
  };
  const cases = ['player', 'enemy'].flatMap((kind) => Object.keys(KNOCKS).map((how) => [kind, how]));

  test.each(cases)('slides a standing %s 100 px after a %s of 600 px/s, at any substeps', (kind, how) => {
    for (const substeps of [1, 4]) {
      const sim = side(
        [{ kind, x: 1000, y: 978 }],
        { substeps },
        once(phase, (world) => KNOCKS[how](world, -600), 60),
      );
      run(sim, 120);
      near(at(sim).x, 900, 0.5);
    }
  });

  test.each(cases)('moves a top-down %s by a %s, gentle or hard', (kind, how) => {
    const slid = (speed) => {
      const sim = top(
        [{ kind, x: 1000, y: 1000 }],
        {},
        once(phase, (world) => KNOCKS[how](world, speed)),
      );
      run(sim, 120);
      expect(at(sim)).toMatchObject({ mode: 'idle', vx: 0 });
      return at(sim).x - 1000;
    };
    near(slid(80), 80 ** 2 / 3600, 1);
    // Only a velocity that is set in `before` leaves it in control. A flung one slows by 3.1 a second.
    near(slid(600), phase === 'before' && how === 'setVelocity' ? 105 : 166, 3);
  });

  test.each(
    ['player', 'enemy'].flatMap((kind) => [
      [kind, 'side'],
      [kind, 'top'],
    ]),
  )('gives a %s in %s view exactly a velocity that is always set', (kind, view) => {
    const hooks = { [phase]: (world) => world.setVelocity(1, { x: 500, y: -50 }) };
    const sim = { side, top }[view]([{ kind, x: 1000, y: 978 }], { substeps: 2 }, hooks);
    const path = track(sim, 63, LEFT);
    near(path[62].x - path[2].x, 500, 1e-3);
    near(path[62].y - path[2].y, -50, 1e-3);
  });

  test.each([side, top])('leaves the keys at work while a rule only hands the velocity back', (play) => {
    const hooks = {
      [phase]: (world) => world.setVelocity(1, { x: world.get(1).vx, y: Math.min(world.get(1).vy, 100) }),
    };
    const sim = play([hero(1000, 978)], {}, hooks);
    run(sim, 5);
    near(track(sim, 30, RIGHT)[29].x, 1120, 0.01);
    near(track(sim, 30)[29].x, 1120, 0.01);
  });
});

test('a sideways spring throws a player who walks into it', () => {
  const sim = side([
    hero(1000, 978),
    slab(1100, 970, 60, 20, { acts: 'spring', angle: -Math.PI / 2, data: { speed: 600 } }),
  ]);
  while (!ofType(sim.step(RIGHT), 'spring').length);
  const { x } = at(sim);
  near(x - track(sim, 60)[59].x, 100, 1);
});

test('a hero on a rope swings to the other side', () => {
  const joints = [
    { id: 9, type: 'rope', b: 1, anchorA: { x: 1300, y: 300 }, anchorB: { x: 0, y: 0 }, length: 300 },
  ];
  near(extent(track(side([hero(1000, 300)], { joints }), 120), 'x')[1], 1591, 11);
});

describe('settings', () => {
  test('come from the scene, from the body and from configure, and an enemy gets none of the player’s moves', () => {
    const hooks = {
      before(world) {
        if (!world.tick) world.configure(3, { airJumps: 2 });
        for (const id of [1, 2, 3, 4])
          world.drive(id, { jump: world.tick > 4 && (world.tick - 5) % 30 < 29 });
      },
    };
    const bodies = [
      hero(500, 978),
      hero(700, 978, { airJumps: 0 }),
      hero(900, 978),
      foe(3000, 978, { speed: 0 }),
    ];
    const heights = [1, 2, 3, 4].map(
      (id) => 978 - extent(track(side(bodies, { player: { airJumps: 1 } }, hooks), 110, {}, id), 'y')[0],
    );
    [420, 210, 630, 210].forEach((height, index) => near(heights[index], height, 3));
  });

  test('that are wrong are refused by name', () => {
    expect(() => side([], { player: { dash: { time: 0 } } })).toThrow(/dash.time/);
    expect(() => side([hero(0, 0, { behaviour: 'patrol' })])).toThrow(/behaviour/);
    expect(() => side([], { enemy: { behaviour: 'wander' } })).toThrow(/behaviour/);
  });

  test('a tall hero stands on its feet, does not fit a low gap, and can be bitten', () => {
    const sim = side([
      hero(1000, 900, { radius: 16, height: 200 }),
      slab(1200, 800, 100, 100),
      foe(700, 978),
    ]);
    const hurts = ofType(run(sim, 400, RIGHT), 'hurt');
    near(at(sim).y, 900, 1);
    near(at(sim).x, 1134, 1);
    expect(hurts.length).toBeGreaterThan(0);
  });

  test('an entity tells its mode and its wall', () => {
    const sim = side([hero(1000, 200, { wallSlide: 120 }), slab(1042, 500, 40, 1000)]);
    expect(track(sim, 60, RIGHT)[59]).toMatchObject({
      mode: 'slide',
      wall: 'right',
      vy: expect.closeTo(120),
    });
    expect(track(sim, 5, LEFT)[4]).not.toHaveProperty('wall');
  });

  test('with no gun it faces, and dashes, the way that it moves', () => {
    const sim = side([hero(1000, 978, { dash: {} })], { without: ['gun'] });
    const aim = { x: 2000, y: 978 };
    run(sim, 1, { ...LEFT, aim });
    expect(track(sim, 20, { dash: true, aim })[19]).toMatchObject({
      facing: 'left',
      x: expect.closeTo(836, 0),
    });
  });

  test('a resting character sleeps, and its state stays as it is', () => {
    const sim = side([hero(1000, 978, { dash: {}, acceleration: 900, airJumps: 1, wallJump: true })]);
    run(sim, 20, { ...RIGHT, jump: true, dash: true });
    run(sim, 180);
    const [{ body, state }] = sim.world.characters.players;
    const before = { ...state };
    run(sim, 10);
    expect(body.awake).toBe(false);
    expect(state).toEqual(before);
  });
});

describe('top-down', () => {
  test('it speeds up and stops at its acceleration, in any direction', () => {
    const sim = top([hero(1000, 1000, { acceleration: 1200 })]);
    const { vx, vy } = track(sim, 6, { move: { x: 0.6, y: 0.8 } })[5];
    expect([vx, vy]).toEqual([expect.closeTo(72), expect.closeTo(96)]);
    const { y } = track(sim, 60, DOWN)[59];
    near(track(sim, 30)[29].y - y, 24, 2.1);
  });

  test('a dash goes its distance along the move, once for each press, and a wall stops it', () => {
    const sim = top([hero(1000, 1000, { dash: { distance: 100, time: 0.1 } }), slab(1000, 1150, 400, 2)]);
    expect(track(sim, 6, { move: { x: 3, y: 4 }, dash: true })[5]).toMatchObject({ mode: 'dash' });
    expect(track(sim, 60, { dash: true })[59]).toMatchObject({
      x: expect.closeTo(1060),
      y: expect.closeTo(1080),
    });
    run(sim, 1);
    near(track(sim, 10, { ...DOWN, dash: true })[9].y, 1127, 1);
  });
});

describe('ladders', () => {
  const shaft = [slab(768, 732, 400, 64), slab(1232, 732, 400, 64), zone(1000, 850, 64, 300, 'ladder')];

  test.each([{}, { radius: 14, height: 44 }])(
    'a top is walked across, entered by Down and reached by Up: %j',
    (build) => {
      const sim = side([hero(800, 678, build), ...shaft]);
      for (const y of extent(track(sim, 100, RIGHT), 'y')) near(y, 678, 1);
      run(sim, 50, LEFT);
      expect(track(sim, 50, DOWN)[49]).toMatchObject({ mode: 'climb', y: expect.closeTo(828, -0.5) });
      expect(track(sim, 90, UP)[89]).toMatchObject({ mode: 'idle', y: expect.closeTo(678, -0.5) });
    },
  );

  test('a fast fall lands on a top, and an enemy walks over one', () => {
    near(extent(track(side([hero(1000, 30), ...shaft]), 90), 'y')[1], 678, 1);
    const path = track(side([foe(800, 678, { behaviour: 'patrol' }), ...shaft]), 300);
    expect(path[299].x).toBeGreaterThan(1200);
    near(extent(path, 'y')[1], 678, 1);
  });

  test('one that moves carries a climber', () => {
    const sim = side(
      [hero(1000, 978), mover(1000, 800, 64, 380, { x: 3000, y: 800 }, 60, { acts: 'ladder' })],
      { substeps: 4 },
    );
    run(sim, 200, UP);
    near(at(sim).x, 1200, 3);
    near(at(sim).y, 588, 1);
  });
});

test.each([1800, 0])('a character swims in water, at a gravity of %i', (gravity) => {
  const sim = top([hero(1000, 700), zone(1000, 800, 1800, 400, 'water', { data: { flow: -44 } })], {
    gravity,
  });
  run(sim, 200, RIGHT);
  expect(at(sim).mode).toBe('swim');
  near(at(sim).vx, 0.6 * 240 - 44, 0.01);
  near(at(sim).y, gravity ? 600 + 0.15 * 44 : 700, 1);
});

describe('being hurt', () => {
  test.each([1, 4])('a stomp kills, bounces half a jump and costs nothing, with %i substeps', (substeps) => {
    const sim = side(
      [
        hero(1010, 700, { stomp: true, invulnerable: 1, knockback: 600 }),
        foe(1000, 978, { behaviour: 'still', invulnerable: 9 }),
      ],
      { substeps },
    );
    while (!ofType(sim.step(), 'died').length && sim.tick < 90);
    near(at(sim).y - extent(track(sim, 40), 'y')[0], 105, 1);
    expect(sim.find('enemy')).toEqual([]);
    expect(at(sim).hp).toBe(100);
  });

  test.each([
    [100, [200, 100, undefined]],
    [0, [300, 300, 300]],
  ])('each stomp takes a stompDamage of %i from a boss, and bounces', (stompDamage, left) => {
    const boss = foe(1000, 978, { behaviour: 'still', hp: 300, stompDamage });
    const sim = side([hero(1000, 830, { stomp: true }), boss]);
    const afterBounces = left.map(() => {
      while (at(sim).vy >= 0 && sim.tick < 300) sim.step();
      run(sim, 30);
      return sim.get(2)?.hp;
    });
    expect(afterBounces).toEqual(left);
    expect(at(sim).hp).toBe(100);
  });

  test('walking into an enemy is no stomp', () => {
    const sim = side([hero(900, 978, { stomp: true }), foe(1000, 978, { behaviour: 'still' })]);
    expect(ofType(run(sim, 90, RIGHT), 'died')).toEqual([]);
    expect(at(sim).hp).toBeLessThan(100);
  });

  test('an invulnerable player is bitten once a second, for as much in all', () => {
    const sim = side([hero(1000, 978, { invulnerable: 1 }), foe(1050, 978)]);
    expect(ofType(run(sim, 170), 'hurt')).toHaveLength(3);
    expect(at(sim)).toMatchObject({ hp: 85, invulnerable: true });
  });

  test('a hazard hurts again when invulnerability ends', () => {
    const sim = side([
      hero(1000, 900, { invulnerable: 0.5 }),
      zone(1000, 990, 200, 20, 'hazard', { data: { damage: 10 } }),
    ]);
    run(sim, 90);
    expect(at(sim).hp).toBe(70);
  });

  test.each([side, top])('a knockback throws it away from what hurt it, whatever it steers', (play) => {
    const sim = play(
      [hero(1000, 978, { knockback: 600 }), foe(1500, 978, { behaviour: 'still' })],
      {},
      once('after', (world) => world.hurt(1, 5, 2)),
    );
    run(sim, 11);
    const path = track(sim, 20, RIGHT);
    expect(path.slice(0, 19).every(({ mode }) => mode === 'knockback')).toBe(true);
    near(path[19].x, 900, 5.1);
    expect(track(sim, 2, RIGHT)[1].mode).toBe('run');
  });
});

describe('enemies', () => {
  test.each([{}, { radius: 12, height: 60 }, { speed: 300, acceleration: 600 }])(
    'a patroller turns at ledges: %j',
    (build) => {
      const sim = side([
        foe(1000, 660, { behaviour: 'patrol', ...build }),
        slab(1000, 732, 400, 64),
        hero(3000, 978),
      ]);
      const [left, right] = extent(track(sim, 700), 'x');
      near(left, 820, 25);
      near(right, 1180, 25);
    },
  );

  test.each([side, top])('patrollers turn at walls, and pass each other', (play) => {
    const walls = [800, 1200].map((x) => slab(x, 950, 20, 100));
    const sim = play([foe(900, 978), { ...foe(1100, 978), angle: Math.PI }, ...walls], {
      enemy: { behaviour: 'patrol' },
    });
    const [left, right] = extent(track(sim, 500), 'x');
    near(left, 832, 5);
    near(right, 1168, 5);
  });

  test('a patroller turns at a low step, and not at the seams of a floor', () => {
    const floor = [0, 1, 2, 3, 4].map((piece) => slab(900 + 50 * piece, 725, 50, 50));
    const sim = side([foe(900, 678, { behaviour: 'patrol' }), ...floor, slab(1100, 694, 20, 12)]);
    const path = track(sim, 200);
    near(extent(path, 'x')[1], 1070, 2);
    expect(path[199].facing).toBe('left');
  });

  test('a still one stays, and shoots only at a player in sight', () => {
    const play = (more) => {
      const sim = side([hero(1000, 978), foe(1400, 978, { behaviour: 'still', shootEvery: 0.5 }), ...more], {
        bullet: { damage: 1 },
      });
      return [ofType(run(sim, 325), 'shot').length, at(sim).hp, Math.round(at(sim, 2).x)];
    };
    expect(play([])).toEqual([10, 90, 1400]);
    expect(play([slab(1200, 900, 20, 200)])).toEqual([0, 100, 1400]);
  });
});

describe('a squeeze', () => {
  const press = (speed) => mover(1000, 800, 400, 64, { x: 1000, y: 968 }, speed);
  const isClear = ({ x, y }, half) =>
    y < 1000 - half + 1 && (Math.abs(x - 1000) > 199 + half || y < 937 - half);

  test.each([60, 900])('at %i px/s kills what it crushes, and leaves nothing inside', (speed) => {
    const sim = side([
      hero(1000, 978),
      press(speed),
      foe(900, 978, { behaviour: 'still' }),
      loose(1100, 980, 40, 40),
    ]);
    const deaths = ofType(run(sim, 300), 'died');
    expect(deaths.map(({ id, by }) => [id, by]).sort()).toEqual([
      [1, 2],
      [3, 2],
    ]);
    expect([isClear(at(sim), 22), isClear(at(sim, 4), 20)]).toEqual([true, true]);
  });

  test.each([
    ['is near the edge', 1190, {}],
    ['cannot be hurt', 1000, { peaceful: true }],
  ])('puts aside a player who %s', (_, x, more) => {
    const sim = side([hero(x, 978), press(60)], more);
    run(sim, 300);
    expect(at(sim)).toMatchObject({ hp: 100, y: expect.closeTo(978, 0) });
    near(Math.abs(at(sim).x - 1000), 230, 10);
  });

  test('in a shaft of tiles puts the player on top of the press', () => {
    const rows = ['#..#', '#..#', '#..#', '#..#', '####'];
    const bodies = [hero(128, 234), mover(128, 100, 128, 40, { x: 128, y: 236 }, 120)];
    const sim = top(bodies, {
      gravity: 1800,
      peaceful: true,
      bounds: { x: 0, y: 0, width: 256, height: 320 },
      tiles: { rows },
    });
    run(sim, 200);
    near(at(sim).y, 216 - 22, 1);
  });

  test('through a crate pushes the crate out first', () => {
    const sim = side([
      hero(1000, 978, { radius: 22, height: 46 }),
      mover(1000, 800, 200, 64, { x: 1000, y: 915 }, 60),
      loose(1000, 934, 60, 40),
    ]);
    run(sim, 300);
    expect(at(sim)).toMatchObject({ hp: 100, y: expect.closeTo(977, -0.3) });
    expect(Math.abs(at(sim, 3).x - 1000)).toBeGreaterThan(50);
  });

  test('against a wall crushes in top-down view too', () => {
    const sim = top([hero(1000, 978), press(120), slab(1000, 1050, 900, 100)]);
    expect(ofType(run(sim, 200), 'died')).toMatchObject([{ id: 1, by: 2 }]);
  });

  test('a one-way lift passes through a rider that it would press into a ceiling', () => {
    const sim = side([
      hero(1000, 868),
      mover(1000, 900, 200, 20, { x: 1000, y: 500 }, 120, { oneWay: true }),
      slab(1000, 700, 600, 100),
    ]);
    const path = track(sim, 240);
    near(extent(path, 'y')[0], 772, 4);
    expect(path[239]).toMatchObject({ hp: 100, y: expect.closeTo(978, 0) });
  });
});

test.each([
  [
    'a solid one that was brushed in a fall',
    [hero(555, 590), slab(500, 632, 64, 64, { acts: 'checkpoint' })],
  ],
  ['a sensor over a pit', [hero(555, 400), zone(555, 600, 60, 60, 'checkpoint'), slab(300, 560, 200, 40)]],
  [
    'a sensor over spikes',
    [
      hero(555, 400),
      zone(555, 600, 60, 60, 'checkpoint'),
      zone(555, 790, 160, 20, 'hazard'),
      slab(555, 820, 900, 40),
    ],
  ],
])('a checkpoint returns the player to a footing: %s', (_, bodies) => {
  const sim = top(bodies, { gravity: 1800, bounds: { x: 0, y: 0, width: 2000, height: 900 } });
  run(sim, 8);
  const events = [...run(sim, 6, LEFT), ...run(sim, 300)];
  expect(ofType(events, 'respawn')).toHaveLength(1);
  expect(at(sim)).toMatchObject({ grounded: true, hp: 100 });
});

test.each([side, top])('every move is the same after a rollback', (play) => {
  const moves = {
    dash: {},
    acceleration: 1500,
    airJumps: 1,
    wallJump: true,
    wallSlide: 90,
    stomp: true,
    invulnerable: 0.3,
    knockback: 300,
  };
  const bodies = [
    hero(1000, 978, moves),
    foe(1200, 978, { behaviour: 'patrol', shootEvery: 0.4 }),
    slab(1400, 700, 20, 600),
    zone(1100, 850, 64, 300, 'ladder'),
  ];
  const sim = play(
    bodies,
    { bullet: { damage: 1 } },
    { after: (world) => void (world.tick % 50 < 3 && world.setVelocity(1, { x: -200, y: 0 })) },
  );
  for (let tick = 0; tick < 240; tick += 4) {
    const input = { move: { x: 1, y: tick % 64 < 16 ? -1 : 0 }, jump: tick % 24 < 12, dash: tick % 40 === 8 };
    const saved = sim.save();
    const [events, hash] = [run(sim, 4, input), sim.hash()];
    sim.restore(saved);
    expect([run(sim, 4, input), sim.hash()]).toEqual([events, hash]);
  }
});
