// The adapters that need no level: the stepper, interpolation, contact events and drawing. And odd uses of all.
import { describe, expect, test } from 'vitest';
import { createScene } from '../../src/scene/parse.js';
import { KITS } from '../support/own-planck.js';

const DT = 1 / 60;

describe('the stepper', () => {
  const [{ createStepper }] = KITS;

  test.each([30, 60, 144])('runs 120 steps in a second of %i frames', (frames) => {
    const steps = [];
    const stepper = createStepper((dt) => steps.push(dt), 120);
    for (let frame = 0; frame < frames; frame++) stepper.advance(1 / frames);
    expect(steps).toEqual(Array(120).fill(1 / 120));
  });

  test('returns the share of the next step, and drops most of a long gap', () => {
    let steps = 0;
    const stepper = createStepper(() => steps++);
    expect([0, 0.25 * DT, -1, 1.5 * DT].map(stepper.advance)).toEqual(
      [0, 0.25, 0.25, 0.75].map((share) => expect.closeTo(share)),
    );
    stepper.reset();
    expect([stepper.advance(600), steps]).toEqual([expect.closeTo(0), 1 + 15]);
    expect(() => stepper.advance(NaN)).toThrow(/dt must be/);
    expect(() => createStepper(() => {}, 0)).toThrow(/rate/);
  });
});

describe.each(KITS)('on planck $version', (kit) => {
  const { Box, Circle, World } = kit;
  const units = kit.createUnits(10);

  function setUp(speed, wall = {}) {
    const world = new World();
    const ball = world.createDynamicBody({ linearVelocity: { x: speed, y: 0 }, fixedRotation: true });
    ball.createFixture(new Circle(0.1), { density: 100 / Math.PI });
    const block = world.createBody({ position: { x: 5, y: 0 } });
    block.createFixture(new Box(0.1, 2), wall);
    const run = (steps) => Array.from({ length: steps }, () => world.step(DT));
    return { world, ball, block, run };
  }

  test('interpolation blends a step, but not a teleport', () => {
    const { world, ball, run } = setUp(60);
    const interpolator = kit.createInterpolator(world, units);
    run(2);
    world.step(0);
    expect(interpolator.poseOf(ball, 0.25)).toEqual({ x: expect.closeTo(12.5), y: 0, angle: 0 });
    ball.setPosition({ x: -9, y: 0 });
    expect(interpolator.poseOf(ball, 0.25).x).toBe(-90);
  });

  test('a bounce is one collision, with its speed and impulse, and one parting', () => {
    const { world, ball, block, run } = setUp(12, { restitution: 0.5 });
    const contacts = kit.createContactEvents(world, units);
    run(60);
    const pair = { a: block, b: ball };
    expect(contacts.take()).toMatchObject([
      {
        type: 'collided',
        ...pair,
        at: { x: expect.closeTo(49, 0) },
        speed: expect.closeTo(120),
        impulse: expect.closeTo(180),
      },
      { type: 'parted', ...pair },
    ]);
    expect(contacts.take()).toEqual([]);
  });

  test.each([6, 115])('a thin sensor is entered and left at %i m/s', (speed) => {
    const { world, ball, block, run } = setUp(speed, { isSensor: true });
    const contacts = kit.createContactEvents(world, units);
    run(60);
    const names = ({ type, sensor, body }) => [type, sensor === block, body === ball];
    expect(contacts.take().map(names)).toEqual([
      ['entered', true, true],
      ['left', true, true],
    ]);
  });

  test('drawing shows what is in view, whatever its filter', () => {
    const { world } = setUp(0, { filterCategoryBits: 4 });
    function drawnAt(left) {
      const calls = [];
      const known = {
        canvas: { width: 60, height: 60 },
        getTransform: () => ({ a: 2, b: 0, c: 0, d: 2, e: -2 * left, f: 30 }),
      };
      kit.drawWorld(
        world,
        units,
        new Proxy(known, { get: (_, name) => known[name] ?? ((...given) => calls.push([name, ...given])) }),
      );
      return calls
        .filter(([name]) => name === 'arc' || name === 'lineTo')
        .map((call) => call.slice(0, 4).join(' '));
    }
    expect(drawnAt(-10)).toEqual(['arc 0 0 1']);
    expect(drawnAt(30).sort()).toEqual(['lineTo 49 -20', 'lineTo 49 20', 'lineTo 51 -20', 'lineTo 51 20']);
  });

  test.each([false, true])(
    'a hop that ends in a tree goes back, also after a rollback (sensor: %s)',
    (isSensor) => {
      // The jump lasts 0.85 s, which carries the ball 5.1 m, into the middle of the block.
      const { world, ball, block } = setUp(6, { isSensor });
      block.setPosition({ x: 5.1, y: 0 });
      const hopper = kit.createHopper(world, units, ball, {
        isTree: (fixture) => fixture.getBody() === block,
      });
      const hop = (steps) =>
        Array.from({ length: steps }, () => (hopper.update({ jump: true }), world.step(DT), hopper.height));
      hop(20);
      const saved = kit.saveWorld(world);
      const heights = hop(31);
      expect([hopper.update({}), ball.getPosition().x]).toEqual([
        { jumped: false, landed: true, returned: true },
        expect.closeTo(4.9),
      ]);
      kit.restoreWorld(world, saved);
      expect([hopper.airborne, hop(31), ball.getPosition().x]).toEqual([true, heights, expect.closeTo(4.9)]);
    },
  );

  test('a platformer takes a dt of 0, and a body that is kinematic for a while', () => {
    const { world, ball } = setUp(0);
    const hero = kit.createPlatformer(world, units, ball, { speed: 30 });
    const speedAfter = (dt) => (hero.update({ move: -1 }, dt), world.step(dt), ball.getLinearVelocity().x);
    expect(speedAfter(0)).toBe(0);
    ball.setKinematic();
    expect(speedAfter(DT)).toBe(0);
    expect(() => kit.createPlatformer(world, units, ball)).toThrow(/needs a dynamic body/);
    ball.setDynamic();
    expect(speedAfter(DT)).toBe(-3);
    expect(() => kit.createPlatformer(new World(), units, ball)).toThrow(/not in this world/);
  });

  test('every adapter refuses a locked world, and changes nothing', () => {
    const { world, ball, run } = setUp(60);
    const scene = createScene({ bounds: { x: -500, y: -500, width: 1000, height: 1000 } });
    const makers = [
      () => kit.addScene(world, scene),
      () => kit.createPlatformer(world, units, ball),
      () => kit.createHopper(world, units, ball),
      () => kit.createDragger(world, units),
      () => kit.createContactEvents(world, units),
    ];
    const made = makers.map((make) => make());
    const [level, hero, hopper, dragger] = made;
    const saved = kit.saveWorld(world);
    const calls = [
      ...makers,
      ...made.map((one) => one.destroy),
      () => level.update(DT),
      () => hero.update({}, DT),
      () => hopper.update({}),
      () => dragger.update([], DT),
      () => kit.createInterpolator(world, units),
      () => kit.createTileColliders(world, units, { columns: 1, rows: 1, tileSize: 1, isSolid: () => true }),
      () =>
        kit.addPolygonFixtures(ball, units, [
          { x: 0, y: 0 },
          { x: 9, y: 0 },
          { x: 0, y: 9 },
        ]),
      () => kit.saveWorld(world),
      () => kit.restoreWorld(world, saved),
    ];
    const bodies = world.getBodyCount();
    world.on('begin-contact', () => calls.splice(0).forEach((call) => expect(call).toThrow(/during a step/)));
    run(10);
    expect([calls, world.getBodyCount()]).toEqual([[], bodies]);
  });
});
