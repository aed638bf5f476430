import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPlatformer } from '../../src/physics/adapters/create-platformer.js';
import { createUnits } from '../../src/physics/units.js';
import { KITS } from '../support/own-planck.js';
import { SEEDED } from '../support/play.js';
import { playground } from '../support/rough-ground.js';

const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);
const most = (path, measure) => Math.max(...path.map(measure));
const top = (path) => -most(path, ({ y }) => -y);
// prettier-ignore
const FLAT = [[-3000, 0], [3000, 0]];

// All are 44 px tall, so they stand at y = -22. Two run on the published plancks.
describe.each([
  { shape: 22, substeps: 1, gravity: 1800, scale: 30, kind: 'polygons', kit: KITS[1] },
  { shape: 22, substeps: 16, gravity: 3000, scale: 60, kind: 'line' },
  { shape: [16, 22], substeps: 1, gravity: 900, scale: 30, kind: 'line', kit: KITS[0] },
  { shape: [16, 22], substeps: 8, gravity: 1800, scale: 30, kind: 'polygons' },
])('shape $shape on $kind, with $substeps substeps', ({ kind, ...setup }) => {
  function standOn(corners, material = {}) {
    const game = playground({ ...setup, x: 0, y: -22 });
    game.ground(corners, kind, material);
    game.run(10);
    return game;
  }

  test('jumps its height, and lands dead on bouncy ground', () => {
    const path = standOn(FLAT, { restitution: 1 }).run(120, { jump: true });
    expect(-22 - top(path)).toBeCloseTo(210, -0.5);
    expect(top(path.slice(85))).toBeGreaterThan(-23);
  });

  test('keeps its speed and its feet over seams, crests and hollows', () => {
    const heights = [0, 0, 0, 0, -60, 0, -30, -30, 50, -10, -10, -10, -10, -10, -10];
    const path = standOn(heights.map((y, at) => [at * 60 - 30, y])).run(200, { move: 1 });
    const speeds = path.slice(1).map(({ x, y }, at) => Math.hypot(x - path[at].x, y - path[at].y) * 60);
    expect(speeds.reduce((sum, speed) => sum + speed) / speeds.length).toBeCloseTo(240, -1);
    expect(path.every(({ grounded }) => grounded)).toBe(true);
  });

  test.each([58, 70, 85])('cannot climb %i degrees', (degrees) => {
    const game = standOn([
      [-100, 0],
      [60, 0],
      [60 + 900 / tan(degrees), -900],
    ]);
    expect(top(game.run(60, { move: 1 }))).toBeGreaterThan(-25);
    expect(top(game.run(200, (tick) => ({ move: 1, jump: tick % 25 < 22 })))).toBeGreaterThan(-22 - 214);
  });

  test('jumps out of a steep notch', () => {
    const game = standOn([
      [-100, -50],
      [0, 150],
      [60, -50],
    ]);
    const { y, grounded } = game.run(90).at(-1);
    expect(grounded).toBe(true);
    expect(y - top(game.run(60, { jump: true }))).toBeCloseTo(210, -1);
  });

  test('pushes a light crate up to a wall, and neither sinks in', () => {
    const game = standOn(FLAT);
    game.add('static', 310, -100, [10, 100]);
    const crate = game.add('dynamic', 100, -25, [25, 25], { density: 0.02 });
    const furthest = most(game.run(150, { move: 1 }), ({ x }) => x);
    expect(furthest + (setup.shape[0] ?? setup.shape)).toBeCloseTo(250, -1.1);
    expect(crate.getPosition().x * setup.scale).toBeCloseTo(275, -0.5);
  });

  test.each(['kinematic', 'dynamic'])('rides a %s lift, and jumps from it as from still ground', (type) => {
    const game = playground({ ...setup, x: 0, y: -32 });
    const lift = game.add(type, 0, 0, [300, 10], { density: 1e4 });
    lift.setGravityScale(0);
    for (const vy of [-300, 300]) {
      lift.setLinearVelocity({ x: 150 / setup.scale, y: vy / setup.scale });
      expect(
        game
          .run(20)
          .slice(2)
          .every(({ grounded }) => grounded),
      ).toBe(true);
      const path = Array.from({ length: 100 }, () => {
        const [{ x, y }] = game.run(1, { jump: true });
        return { x: x - lift.getPosition().x * setup.scale, y: y - lift.getPosition().y * setup.scale };
      });
      expect(-32 - top(path)).toBeCloseTo(210, -0.9);
      expect(path.at(-1).x).toBeCloseTo(path[0].x, -0.9);
    }
  });

  test('gains no more from a ball than its fall gives', () => {
    const game = playground({ ...setup, x: 5, y: -63 });
    game.ground(FLAT, kind);
    game.add('dynamic', 0, -20, 20);
    expect(most(game.run(200), ({ vx }) => Math.abs(vx))).toBeLessThan(Math.sqrt(2 * setup.gravity * 41));
  });

  test.each([0, 3])('a throw %i ticks into a jump is not held down or cut short', (ticks) => {
    const game = standOn(FLAT);
    game.run(ticks, { move: 1, jump: true });
    const { y } = game.now();
    game.body.setLinearVelocity({ x: 0, y: -Math.sqrt(2 * setup.gravity * 400) / setup.scale });
    expect(y - top(game.run(70, { move: 1 }))).toBeCloseTo(400, -1.4);
  });
});

test('over random ground and props it keeps to its settings, and never sticks', () => {
  const integer = (min, max) => fc.integer({ min, max });
  const worlds = fc.record({
    shape: fc.constantFrom(12, 22, 35, [16, 22]),
    substeps: fc.constantFrom(1, 2, 4),
    gravity: integer(900, 3000),
    kind: fc.constantFrom('line', 'polygons'),
    heights: fc.array(integer(-100, 100), { minLength: 15, maxLength: 15 }),
    props: fc.array(fc.tuple(integer(-400, 400), integer(10, 30), fc.boolean()), { maxLength: 4 }),
    keys: fc.array(fc.record({ move: integer(-1, 1), jump: fc.boolean() }), { minLength: 15, maxLength: 15 }),
  });
  fc.assert(
    fc.property(worlds, ({ kind, heights, props, keys, ...setup }) => {
      const game = playground({ ...setup, x: 0, y: -300 });
      game.ground([[-600, -1200], ...heights.map((y, at) => [at * 70 - 490, y]), [600, -1200]], kind);
      const bodies = props.map(([x, size, round]) =>
        game.add('dynamic', x, -170, round ? size : [size, size]),
      );
      game.run(120);
      let last = game.now();
      // The highest that its last footing lets it reach: a jump, with the speed of the fastest prop on top.
      let ceiling = -Infinity;
      for (let tick = 0; tick < 300; tick++) {
        const ride =
          30 *
          Math.max(
            0,
            ...bodies.map(
              (body) => body.getLinearVelocity().length() + Math.abs(body.getAngularVelocity()) * 1.5,
            ),
          );
        const [now] = game.run(1, keys[Math.floor(tick / 20)]);
        const launch = Math.sqrt(2 * setup.gravity * 210) + ride;
        const jumped = keys[Math.floor(tick / 20)].jump && now.vy < last.vy - 300;
        if (now.grounded || jumped) ceiling = Math.min(now.y, last.y) - launch ** 2 / (2 * setup.gravity) - 5;
        expect(now.y).toBeGreaterThan(ceiling);
        expect(-now.vy).toBeLessThan(launch + 30);
        if (now.grounded && last.grounded) expect(Math.abs(now.vx)).toBeLessThan(240 + ride + 30);
        last = now;
      }
      expect(game.run(150).at(-1).grounded).toBe(true);
      expect(game.run(1, { jump: true })[0].grounded).toBe(false);
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test('with random settings and keys it keeps to them, and it never sticks', () => {
  const integer = (min, max) => fc.integer({ min, max });
  const share = (most) => integer(0, 100 * most).map((hundredths) => hundredths / 100);
  const moves = fc.record(
    {
      speed: integer(60, 500),
      jumpHeight: integer(40, 250),
      acceleration: integer(300, 6000),
      airControl: share(1),
      coyoteTime: share(0.3),
      jumpBuffer: share(0.3),
      airJumps: integer(0, 2),
      wallSlide: integer(20, 300),
      wallJump: fc.boolean(),
      dash: fc.record({ distance: integer(40, 200), time: fc.constantFrom(0.11, 0.2), cooldown: share(1) }),
      maxFall: integer(200, 900),
      cornerCorrection: integer(0, 10),
    },
    { requiredKeys: ['speed', 'jumpHeight'] },
  );
  const key = fc.record({ move: integer(-1, 1), jump: fc.boolean(), dash: fc.boolean() });
  const worlds = fc.record({
    shape: fc.constantFrom(12, 22, [16, 22], [10, 32]),
    substeps: fc.constantFrom(1, 2, 4),
    gravity: integer(900, 3000),
    scale: fc.constantFrom(20, 30, 60),
    kind: fc.constantFrom('line', 'polygons'),
    heights: fc.array(integer(-100, 100), { minLength: 15, maxLength: 15 }),
    keys: fc.array(key, { minLength: 30, maxLength: 30 }),
    settings: moves,
  });
  fc.assert(
    fc.property(worlds, ({ kind, heights, keys, ...setup }) => {
      const {
        speed,
        jumpHeight,
        airJumps = 0,
        wallJump,
        dash,
        maxFall = Infinity,
        wallSlide,
      } = setup.settings;
      const game = playground({ ...setup, x: 0, y: -150 });
      game.ground([[-560, 0], ...heights.map((y, at) => [at * 70 - 490, y]), [560, 0]], kind);
      for (const x of [-510, 510]) game.add('static', x, -4000, [10, 4200]);
      let last = game.run(150).at(-1);
      let footing = last.y;
      for (const now of game.run(300, (tick) => keys[Math.floor(tick / 10)])) {
        const isDashing = now.mode === 'dash' || last.mode === 'dash';
        // A dash up a slope goes on rising for a moment, as any body would.
        if (now.grounded || isDashing || wallJump) footing = Math.min(now.y, last.y);
        if (!dash) expect(footing - now.y).toBeLessThan((1 + airJumps) * jumpHeight + 20);
        if (now.grounded && last.grounded && !isDashing) expect(Math.abs(now.vx)).toBeLessThan(speed + 30);
        if (now.mode === 'fall') expect(now.vy).toBeLessThan(maxFall + speed);
        if (now.mode === 'slide') expect(now.vy).toBeLessThan(wallSlide + speed);
        if (!dash) expect(now.mode).not.toBe('dash');
        expect(Math.abs(now.x)).toBeLessThan(500);
        expect(now.y).toBeLessThan(100);
        last = now;
      }
      expect(game.run(600).at(-1)).toMatchObject({ grounded: true, mode: 'idle' });
      expect(game.run(1, { jump: true })[0].mode).toBe('jump');
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test('a press during a step of no length is kept', () => {
  const game = playground({ x: 0, y: -22 });
  game.ground(FLAT);
  game.run(60);
  game.hero.update({ jump: true }, 0);
  game.world.step(0);
  expect(game.now()).toMatchObject({ vy: 0, grounded: true });
  expect(-22 - top(game.run(40, { jump: true }))).toBeCloseTo(210, -0.5);
});

test('a jump keeps its height at any gravity scale, and settings can change', () => {
  const settings = { jumpHeight: 210 };
  const game = playground({ x: 0, y: -22, settings });
  game.ground(FLAT);
  game.body.setGravityScale(2);
  game.run(10);
  settings.jumpHeight = 100;
  expect(-22 - top(game.run(40, { jump: true }))).toBeCloseTo(100, -0.5);
});

test('once destroyed, it leaves the body to bounce', () => {
  const game = playground({ x: 0, y: -222 });
  game.ground(FLAT, 'polygons', { restitution: 1 });
  game.run(5);
  game.hero.destroy();
  const path = game.run(60, { move: 1 });
  expect(top(path.slice(35))).toBeLessThan(-180);
  expect(path.at(-1).x).toBeCloseTo(0);
});

test('bad arguments are refused by name', () => {
  const { world, body, hero, add } = playground({ x: 0, y: 0 });
  expect(() => createPlatformer(world, createUnits(), add('dynamic', 0, 0, 10))).toThrow(/fixedRotation/);
  expect(() => createPlatformer(world, createUnits(), body, { speed: -1 })).toThrow(/speed/);
  expect(() => hero.update({ move: NaN }, 0.01)).toThrow(/move/);
  const make = (settings) => () => createPlatformer(world, createUnits(), body, settings);
  expect(make({ wallSlide: true })).toThrow(/wallSlide/);
  expect(make({ dash: { time: 0 } })).toThrow(/dash.time/);
  expect(make({ dash: { distanse: 9 } })).toThrow(/"distance"/);
  expect(() => hero.update({ ladders: [{ x: 0, y: 0 }] } as never, 0.01)).toThrow(/ladders/);
  expect(() => hero.update({ water: {} } as never, 0.01)).toThrow(/water.depth/);
  expect(() => hero.update({}, NaN)).toThrow(/dt/);
});
