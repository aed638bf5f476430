import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { loadLevel, Simulation } from '../../src/index.js';
import { createScene } from '../../src/scene/parse.js';
import { bundle, KITS } from '../support/own-planck.js';
import { bodiesOf, jointsOf } from '../support/planck-yard.js';

const DT = 1 / 60;
const load = async (path) => (await loadLevel(path, readFile)).scene;
const machines = await load('public/scenes/machines.json');
const tiled = await load('examples/own-game/level.tmj');
const box = (id, x, y, more = {}) => ({
  id,
  kind: 'prop',
  x,
  y,
  shape: { type: 'box', width: 30, height: 30 },
  ...more,
});
const sceneOf = (more) => createScene({ bounds: { x: 0, y: 0, width: 900, height: 600 }, ...more });
const tiles = (...rows) => ({ size: 30, rows });
const blank = (count) => Array(count).fill('');
const listenersOf = (world) => Object.values(world._listeners ?? {}).flat();
const fixturesOf = (body) => {
  const fixtures = [];
  for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) fixtures.push(fixture);
  return fixtures;
};

test('the adapters need no map reader and no simulation', () => {
  const packages = bundle.moduleIds.flatMap((id) => id.match(/(?<=node_modules\/)[^/]+/) ?? []);
  expect(new Set(packages)).toEqual(new Set(['earcut', 'robust-predicates', 'zod']));
  expect(bundle.moduleIds.filter((id) => /src\/(levels|sim|rules)\//.test(id))).toEqual([]);
});

describe.each(KITS)('a level on planck $version', (kit) => {
  const { addScene, Box, Circle, World, saveWorld, restoreWorld } = kit;

  function setUp(
    scene,
    options?,
    world = new World({ gravity: { x: 0, y: scene.gravity / scene.pixelsPerMeter } }),
  ) {
    const level = addScene(world, scene, undefined, options);
    const { units } = level;
    const run = (steps, each?) => {
      for (let step = 0; step < steps; step++) {
        level.update(DT);
        each?.(step);
        world.step(DT);
      }
    };
    const ball = (x, y, velocity = { x: 0, y: 0 }, fixture = {}) => {
      const body = world.createDynamicBody({ position: units.toMeters({ x, y }), fixedRotation: true });
      body.createFixture(new Circle(units.toMeters(10)), { density: 1, ...fixture });
      body.setLinearVelocity(units.toMeters(velocity));
      return body;
    };
    return { world, level, units, run, ball, at: (body) => units.toPixels(body.getPosition()) };
  }
  const near = (x, y, digits = 0) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

  test('leaves user data, gravity, filters and listeners alone, and takes all of itself out again', () => {
    const world = new World({ gravity: { x: 1, y: 20 } });
    const own = world.createBody({ userData: 'mine' });
    const listener = () => {};
    world.on('pre-solve', listener);
    const levels = [machines, tiled].map((scene, at) =>
      setUp(scene, { offset: { x: 9000 * at, y: 0 } }, world),
    );
    levels[0].run(30);
    const added = bodiesOf(world).filter((body) => body !== own);
    const fixtures = added.flatMap(fixturesOf);
    expect(world.getJointCount()).toBe(machines.joints.length);
    expect([...added, ...fixtures, ...jointsOf(world)].filter((one) => one.getUserData() != null)).toEqual(
      [],
    );
    expect(
      new Set(fixtures.map((one) => `${one.getFilterCategoryBits()} ${one.getFilterMaskBits()}`)),
    ).toEqual(new Set(['1 65535']));
    levels[0].level.destroy();
    expect(levels[1].level.find('coin')).toHaveLength(7);
    levels[1].level.destroy();
    levels[1].level.destroy();
    levels[1].run(2);
    expect([bodiesOf(world), world.getJointCount(), listenersOf(world)]).toEqual([[own], 0, [listener]]);
    expect({ ...world.getGravity() }).toEqual({ x: 1, y: 20 });
  });

  test('tells the start, the gravity, and what each body is', () => {
    const { level, at, world } = setUp(tiled, { offset: { x: 1000, y: -50 } });
    expect([level.start, level.gravity]).toEqual([
      { x: 1080, y: 318 },
      { x: 0, y: 900 },
    ]);
    const [coin] = level.find('COIN');
    expect(level.about(coin)).toMatchObject({
      kind: 'marker',
      tags: ['coin', 'Things'],
      shape: { radius: 8 },
    });
    expect([at(coin), coin.getFixtureList().isSensor()]).toEqual([near(1000 + 31 * 32 + 16, 176 - 50), true]);
    expect(level.about(level.find('lift')[0]).data).toMatchObject({ speed: 60 });
    expect(level.find('player')[0].getFixtureList()).toBeNull();
    expect(level.about(world.createBody())).toBeUndefined();
    world.destroyBody(coin);
    expect([level.find('coin').length, level.bodies().includes(coin)]).toEqual([6, false]);
    expect(setUp(tiled, { characters: true }).level.find('player')[0].getMass()).toBeCloseTo(
      2 * Math.PI * (11 / 15) ** 2,
    );
  });

  test('a large map is solid for fast bodies, late ones and teleported ones, and stays cheap', () => {
    const rows = Array.from({ length: 2000 }, (_, row) => (row % 10 === 9 ? '2000#' : '1500.#'));
    const scene = sceneOf({
      gravity: 900,
      bounds: { x: 0, y: 0, width: 60_000, height: 60_000 },
      tiles: tiles(...rows),
    });
    const { world, level, run, ball, at, units } = setUp(scene);
    run(3);
    const fast = ball(40_000, 30_259, { x: 3500, y: 0 }, { friction: 0 });
    const moved = ball(100, 100);
    run(200, (step) => {
      if (step !== 118) return;
      moved.setPosition(units.toMeters({ x: 55_000, y: 50_050 }));
      moved.setLinearVelocity({ x: 0, y: 119 });
    });
    expect([at(fast), at(moved)]).toEqual([near(44_990, 30_260), near(55_000, 50_060)]);
    run(41);
    expect(world.getBodyCount()).toBeLessThan(30);
    const hits = [];
    level.cover({ x: 9000, y: 9000, width: 0, height: 280 });
    world.rayCast({ x: 300.5, y: 300.5 }, { x: 300.5, y: 309.5 }, (_, point) => hits.push(point.y));
    expect(hits).toEqual([expect.closeTo(309)]);
  });

  test('two levels keep their edges to themselves', () => {
    const first = setUp(sceneOf({}));
    setUp(sceneOf({}), { offset: { x: 450, y: 700 } }, first.world);
    const balls = [
      first.ball(100, 100, { x: 900, y: 0 }),
      first.ball(500, 800, { x: 900, y: 0 }),
      first.ball(100, 650, { x: 900, y: 0 }),
    ];
    first.run(120);
    expect(balls.map(first.at)).toEqual([near(890, 100), near(1340, 800), near(1900, 650)]);
  });

  test.each([1, 2, 4, 8, 128])(
    'a platform bears a body of category %i from above only',
    (filterCategoryBits) => {
      const { run, ball, at } = setUp(sceneOf({ gravity: 900, tiles: tiles(...blank(10), '30=') }));
      const body = ball(100, 400, { x: 0, y: -600 }, { filterCategoryBits, filterMaskBits: 1 });
      run(120);
      expect(at(body)).toEqual(near(100, 290));
    },
  );

  test('the platformer jumps through a platform, and drops through it', () => {
    const { world, units, run, ball, at } = setUp(
      sceneOf({ gravity: 900, tiles: tiles(...blank(10), '30=', '', '', '30#') }),
    );
    const body = ball(100, 380);
    const hero = kit.createPlatformer(world, units, body);
    run(120, (step) => hero.update({ jump: step > 5 }, DT));
    expect([at(body), hero.grounded]).toEqual([near(100, 290), true]);
    run(60, (step) => hero.update({ drop: step < 2 }, DT));
    expect(at(body)).toEqual(near(100, 380));
  });

  test('paths, motors and limits move things as in the simulation', () => {
    const hinge = (id, b, x, more) => ({
      id,
      type: 'hinge',
      b,
      anchorA: { x, y: 300 },
      anchorB: { x: 0, y: 0 },
      ...more,
    });
    const scene = sceneOf({
      bodies: [
        box(1, 100, 100, {
          name: 'lift',
          type: 'kinematic',
          path: { points: [{ x: 200, y: 100 }], speed: 100, pause: 0.5 },
        }),
        box(2, 300, 300, { name: 'fan' }),
        box(3, 500, 300, { name: 'gate' }),
      ],
      joints: [
        hinge(4, 2, 300, { name: 'Axle', motor: { speed: 1 } }),
        hinge(5, 3, 500, { motor: { keys: 'left-right' }, limits: { lower: -1, upper: 0.5 } }),
      ],
    });
    const { level, run, at } = setUp(scene, { offset: { x: 50, y: 0 } });
    const simulation = new Simulation(scene);
    const move = { x: 1, y: 0 };
    run(120, () => (level.update(0), simulation.step({ move })));
    expect(at(level.find('lift')[0])).toEqual(near(200, 100, 6));
    expect(level.find('fan')[0].getAngle()).toBeCloseTo(simulation.find('fan')[0].angle, 6);
    expect(level.joint('axle').getJointSpeed()).toBeCloseTo(1);
    const driven = setUp(scene);
    for (let step = 0; step < 60; step++) {
      driven.level.update(DT, { move });
      driven.world.step(DT);
    }
    expect([level, driven.level].map((one) => one.find('gate')[0].getAngle())).toEqual([
      expect.closeTo(0),
      expect.closeTo(0.5, 1),
    ]);
  });

  test('a joint breaks under more than its force, and one that the caller destroys is forgotten', () => {
    // Each box weighs 1 kg x 900 px/s².
    const hang = (b, breakForce) => ({
      id: b + 10,
      name: `j${b}`,
      type: 'hinge',
      b,
      anchorA: { x: 100 * b, y: 100 },
      anchorB: { x: 0, y: 0 },
      breakForce,
    });
    const bodies = [1, 2, 3, 4].map((id) => box(id, 100 * id, 100, { name: `b${id}` }));
    const { world, level, run } = setUp(
      sceneOf({ gravity: 900, bodies, joints: [hang(1, 890), hang(2, 910), hang(3, 1000), hang(4, 1000)] }),
    );
    run(1);
    expect(level.broken).toEqual([{ id: 11, name: 'j1', at: near(100, 100) }]);
    world.destroyJoint(level.joint('j3'));
    world.destroyBody(level.find('b4')[0]);
    world.step(0);
    world.step(DT / 2);
    expect([level.broken, level.joint('j1'), jointsOf(world), world.getJointCount()]).toEqual([
      [],
      undefined,
      [level.joint('j2')],
      1,
    ]);
  });

  test('a body passes through what it ignores', () => {
    const bodies = [
      box(1, 100, 100, { name: 'ghost', vx: 300, ignores: ['Wall'] }),
      box(2, 200, 100, { type: 'static', tags: ['wall'] }),
    ];
    const { level, run, at } = setUp(sceneOf({ floorFriction: 0, bodies }));
    run(60);
    expect(at(level.find('ghost')[0])).toEqual(near(400, 100));
  });

  test('an outline has its true centre and inertia, also after its mass is worked out again', () => {
    // A 3 x 1 m rectangle, with a right triangle of 3 x 3 m below it.
    const points = [
      [0, 0],
      [90, 0],
      [90, 30],
      [0, 120],
    ].map(([x, y]) => ({ x, y }));
    const { level } = setUp(sceneOf({ bodies: [box(1, 100, 100, { shape: { type: 'polygon', points } })] }));
    const [body] = level.bodies();
    body.createFixture(new Box(1, 1), { isSensor: true });
    body.resetMassData();
    expect({ ...body.getLocalCenter() }).toEqual(near((3 * 1.5 + 4.5) / 7.5, (3 * 0.5 + 4.5 * 2) / 7.5, 9));
    expect(body.getInertia()).toBeCloseTo(10 + 4.5 * (1 + 5), 9);
  });

  test('a whole game rolls back bit for bit, in any order', () => {
    const { world, level, units, ball } = setUp(tiled, { stream: true });
    const body = ball(level.start.x, level.start.y);
    const hero = kit.createPlatformer(world, units, body, tiled.player);
    const contacts = kit.createContactEvents(world, units);
    const dragger = kit.createDragger(world, units);
    const interpolator = kit.createInterpolator(world, units);
    const [crate] = level.find('crate');
    const tick = (step) => {
      if (step === 200) body.setPosition(units.toMeters({ x: 1010, y: 100 }));
      dragger.update(
        step > 20 && step < 60 ? [{ id: 1, x: 170 + 3 * step, y: 300 - step, body: crate }] : [],
        DT,
      );
      level.update(DT);
      const done = hero.update(
        { move: step % 100 < 80 ? 1 : -1, jump: step % 50 > 25, drop: step % 70 > 65 },
        DT,
      );
      world.step(DT);
      const events = contacts.take();
      for (const { type, sensor } of events) if (type === 'entered') world.destroyBody(sensor);
      const poses = bodiesOf(world).map((one) => [interpolator.poseOf(one, 0.5), one.getLinearVelocity()]);
      return JSON.stringify([done, hero.grounded, events.map(({ type, impulse }) => [type, impulse]), poses]);
    };
    const first = Array.from({ length: 400 }, (_, step) => ({ saved: saveWorld(world), after: tick(step) }));
    expect(level.find('coin').length).toBeLessThan(7);
    level.destroy();
    hero.destroy();
    for (const from of [230, 30, 310, 0, 185, 110]) {
      restoreWorld(world, first[from].saved);
      for (let step = from; step < from + 90; step++)
        expect(tick(step), `step ${step}`).toBe(first[step].after);
    }
  });

  test('going back to before a level was added takes it out, and says so', () => {
    const world = new World();
    const saved = saveWorld(world);
    const { level } = setUp(machines, {}, world);
    restoreWorld(world, saved);
    expect([world.getBodyCount(), listenersOf(world), level.bodies()]).toEqual([0, [], []]);
    expect(() => level.update(DT)).toThrow(/the level was made after the save/);
  });

  test('takes a file as the app saves it, with its defaults left out', async () => {
    const saved = JSON.parse(await readFile('public/scenes/machines.json', 'utf8'));
    const masses = (scene) =>
      setUp({ gravity: 0, pixelsPerMeter: 30, ...scene })
        .level.bodies()
        .map((body) => body.getMass());
    expect(saved).not.toEqual(machines);
    expect(masses(saved)).toEqual(masses(machines));
  });

  test('refuses a scene that is wrong, and adds nothing', () => {
    const world = new World();
    expect(() => addScene(world, { scene: tiled })).toThrow(/version/);
    expect(() => addScene(world, { ...tiled, bodies: [box(1, NaN, 0)] })).toThrow(/bodies\[0\].x/);
    expect(() => addScene(world, tiled, undefined, { offset: { x: NaN, y: 0 } })).toThrow(/offset/);
    expect(world.getBodyCount()).toBe(0);
  });

  describe('the hop', () => {
    function hopAt(row, shape) {
      const game = setUp(sceneOf({ tiles: tiles(...Array(9).fill(row)) }));
      const body = game.world.createDynamicBody({ position: { x: 2.5, y: 4.5 }, fixedRotation: true });
      body.createFixture(shape, { density: 1 });
      const other = game.ball(30, 60, { x: 240, y: 0 });
      const hopper = kit.createHopper(game.world, game.units, body);
      const log = [];
      let highest = 0;
      game.run(70, (step) => {
        body.setLinearVelocity({ x: step < 60 ? 8 : 0, y: 0 });
        log.push(
          ...Object.entries(hopper.update({ jump: step > 5 })).flatMap(([name, is]) => (is ? name : [])),
        );
        highest = Math.max(highest, hopper.height);
      });
      return { x: game.at(body).x, other: game.at(other).x, log, highest };
    }

    test.each([new Circle(1 / 3), new Box(1 / 3, 1 / 3)])(
      'clears a tree, but no grove and no wall',
      (shape) => {
        const stopped = expect.closeTo(80, -0.3);
        // The arc is 500² / (2 x 1200) = 104 px, and half a step's rise.
        expect(hopAt('3.T', shape)).toEqual({
          x: expect.closeTo(80 + 54 * 4, -0.5),
          other: stopped,
          log: ['jumped', 'landed'],
          highest: expect.closeTo(108, 0),
        });
        expect(hopAt('3.20T', shape)).toMatchObject({ x: stopped, log: ['jumped', 'landed', 'returned'] });
        expect(hopAt('3.#', shape)).toMatchObject({ x: stopped, log: ['jumped', 'landed'] });
      },
    );
  });

  test('all tiles are one thing to the contact events, and a platform counts only when it bears', () => {
    const rows = [...blank(10), '3=', '', '25.#', '30#'];
    const { world, level, units, run, ball } = setUp(sceneOf({ gravity: 900, tiles: tiles(...rows) }));
    const contacts = kit.createContactEvents(world, units);
    const body = ball(40, 360, { x: 0, y: -450 }, { friction: 0 });
    run(20);
    expect(contacts.take()).toEqual([]);
    run(40);
    expect(contacts.take().map(({ type, a }) => [type, level.about(a).kind])).toEqual([
      ['collided', 'tiles'],
    ]);
    body.setLinearVelocity({ x: 10, y: 0 });
    run(180);
    const events = contacts.take();
    expect(events.map(({ type }) => type)).toEqual(['parted', 'collided', 'collided']);
    expect(events[2]).toMatchObject({ speed: expect.closeTo(300, 0), normal: near(-1, 0) });
  });
});
