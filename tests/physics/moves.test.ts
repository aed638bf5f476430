import { RopeJoint, WeldJoint } from 'planck';
import { describe, expect, test } from 'vitest';
import { restoreWorld, saveWorld } from '../../src/physics/index.js';
import { playground } from '../support/rough-ground.js';

const RIGHT = { move: 1 };
const highest = (path) => Math.min(...path.map(({ y }) => y));
const modesOf = (path) => path.map(({ mode }) => mode).filter((mode, at, all) => mode !== all[at - 1]);
function near(got, want, by) {
  expect(got).toBeGreaterThanOrEqual(want - by);
  expect(got).toBeLessThanOrEqual(want + by);
}

// The floor's top is at y = 0, and all are 44 px tall.
describe.each([
  { shape: 22, substeps: 1, gravity: 1800, scale: 30 },
  { shape: 22, substeps: 4, gravity: 3000, scale: 60 },
  { shape: [16, 22], substeps: 1, gravity: 900, scale: 30 },
  { shape: [16, 22], substeps: 3, gravity: 1800, scale: 20 },
])('shape $shape at gravity $gravity, $scale px/m and $substeps substeps', (setup) => {
  const { gravity, scale, substeps } = setup;
  const side = setup.shape[0] ?? setup.shape;
  const braking = 60 * scale;
  const toApex = Math.ceil(60 * Math.sqrt(420 / gravity));

  function world(settings = {}, y = -22, floorEnd = 5000) {
    const game = playground({ ...setup, x: 0, y, settings });
    const floor = game.add('static', floorEnd - 5000, 50, [5000, 50]);
    if (y === -22) game.run(5);
    const set = (x, y) => game.body.setLinearVelocity({ x: x / scale, y: y / scale });
    const push = (x, y) =>
      game.body.applyLinearImpulse(
        { x: (x / scale) * game.body.getMass(), y: (y / scale) * game.body.getMass() },
        game.body.getWorldCenter(),
        true,
      );
    return { ...game, floor, set, push, after: (ticks, controls?) => game.run(ticks, controls).at(-1) };
  }

  describe('momentum', () => {
    test.each(['set', 'push'])(
      'a knock by %s slides as far as the ground’s braking allows, and then it sleeps',
      (how) => {
        const game = world();
        game.run(60);
        game[how](600, 0);
        near(game.after(120).x, 600 ** 2 / (2 * braking), 0.5);
        expect(game.body.isAwake()).toBe(false);
      },
    );

    test('a push adds to a run', () => {
      const game = world();
      game.run(10, RIGHT);
      game.push(-600, 0);
      near(game.after(50, RIGHT).x, 240 - 600 ** 2 / (2 * braking), 0.5);
    });

    test('in the air it lasts until it is steered against', () => {
      const game = world({}, -9000);
      game.push(600, 0);
      near(game.after(20).vx, 600, 1e-6);
      near(game.after(5, RIGHT).vx, 840, 1e-6);
      game.run(6, { move: -1 });
      near(game.after(1).vx, 600 - braking / 10, 1e-6);
    });

    test('a wall ends it', () => {
      const game = world({}, -9000);
      game.add('static', 100, -9000, [10, 200]);
      game.push(600, 0);
      near(game.after(90).x, 90 - side, 2);
    });

    test('a steady force counts', () => {
      const game = world({}, -9000);
      const path = game.run(30, () => (game.body.applyForceToCenter({ x: game.body.getMass(), y: 0 }), {}));
      near(path.at(-1).vx, scale / 2, 1e-6);
    });

    test.each([
      [-22, 300, 0],
      [-22, 0, 0],
      [-900, 100, -50],
      [-900, 0, 0],
    ])('at y = %i, a velocity of %i, %i that is always set is kept, whatever the keys', (y, vx, vy) => {
      const game = world({}, y);
      const from = game.now();
      const to = game.after(60, (tick) => (game.set(vx, vy), { move: (tick % 3) - 1, jump: tick % 20 < 5 }));
      near(to.x - from.x, vx, 0.01);
      near(to.y - from.y, vy, 0.2);
      near(to.vx, vx, 1e-6);
    });

    test('an axis that is only handed back stays the character’s own', () => {
      const game = world({}, -9000);
      game.push(300, 0);
      const glide = (move) => () => (game.set(game.now().vx, Math.min(game.now().vy, 100)), { move });
      near(game.after(60, glide(-1)).vx, -240, 1e-3);
      expect(game.after(5, glide(0))).toMatchObject({ vx: expect.closeTo(0) });
      near(game.now().vy, 100, 1e-3);
    });

    test.each(['static', 'dynamic'])('a %s conveyor carries it, and a jump keeps that speed', (type) => {
      const game = world({}, -42);
      const belt = game.add(type, 0, -10, [900, 10], { density: 50, friction: 1 });
      game.world.on('begin-contact', (contact) => {
        if ([contact.getFixtureA(), contact.getFixtureB()].every((one) => one.getBody() !== game.floor))
          contact.setTangentSpeed(-100 / scale);
      });
      near(game.after(40).vx, 100, 1);
      near(game.after(10, RIGHT).vx, 340, 1);
      near(game.after(10, { jump: true }).vx, 100, 1);
      near(belt.getPosition().x * scale, 0, 1);
    });
  });

  describe('on a rope', () => {
    function hang(x, y) {
      const game = world({}, -1000);
      const hook = game.world.createBody({ position: { x: x / scale, y: (y - 1000) / scale } });
      const origin = { x: 0, y: 0 };
      const ends = { bodyA: hook, bodyB: game.body, localAnchorA: origin, localAnchorB: origin };
      const rope = game.world.createJoint(new RopeJoint({ ...ends, maxLength: 300 / scale }));
      return { ...game, rope };
    }

    test('it swings to the other side, and keeps its speed when it lets go', () => {
      const game = hang(300, 0);
      near(Math.max(...game.run(150).map(({ x }) => x)), 592, 10);
      while (Math.abs(game.now().x - 300) > 20 || game.now().vx > 0) game.run(1);
      const { vx } = game.now();
      expect(vx).toBeLessThan(-500);
      game.world.destroyJoint(game.rope);
      near(game.after(5, { move: -1 }).vx, vx, 1e-6);
    });

    test('steering pumps the swing, and cannot hold it level', () => {
      const held = hang(0, -300);
      held.run(10);
      expect(highest(held.run(600, RIGHT))).toBeGreaterThan(-1030);
      const pumped = hang(0, -300);
      pumped.run(10);
      expect(highest(pumped.run(400, () => ({ move: pumped.now().vx < 0 ? -1 : 1 })))).toBeLessThan(-1150);
    });

    test('what it only carries leaves it in control', () => {
      const game = world();
      const hat = game.add('dynamic', 0, -50, 5);
      game.world.createJoint(new WeldJoint({}, game.body, hat, hat.getPosition()));
      game.run(10, { jump: true });
      near(game.after(5, { jump: true, move: 1 }).vx, 240, 1);
    });
  });

  test('it speeds up and stops at its acceleration, and by a share of that in the air', () => {
    const game = world({ acceleration: 1200, airControl: 0.25 });
    near(game.after(6, RIGHT).vx, 120, 0.01);
    const { x } = game.after(24, RIGHT);
    near(game.after(30).x - x, 24, 2.1);
    near(game.after(12, { move: 1, jump: true }).vx, 60, 0.01);
  });

  test('with acceleration, it turns from a wall at once', () => {
    const game = world({ acceleration: 1200 });
    game.add('static', 100, -100, [10, 100]);
    game.run(60, RIGHT);
    expect(game.hero.wall).toBe('right');
    near(game.after(6, { move: -1 }).vx, -120, 1);
  });

  test('with no air control, a jump keeps the run that it began with', () => {
    const game = world({ airControl: 0 });
    game.run(5, RIGHT);
    near(game.after(15, { move: -1, jump: true }).vx, 240, 1e-6);
  });

  test.each([0, 0.1, 0.3])('a coyote time and a jump buffer of %f s last that long', (time) => {
    function jumpsLate(ticks) {
      const game = world({ coyoteTime: time }, -22, 30);
      while (game.now().grounded) game.run(1, RIGHT);
      game.run(ticks, RIGHT);
      return game.after(1, { move: 1, jump: true }).mode === 'jump';
    }
    function jumpsEarly(ticks) {
      const landing = world({}, -600)
        .run(120)
        .findIndex(({ grounded }) => grounded);
      const game = world({ jumpBuffer: time }, -600);
      return modesOf(game.run(landing + 3, (tick) => ({ jump: tick >= landing - ticks }))).includes('jump');
    }
    for (const jumps of [jumpsLate, jumpsEarly]) {
      if (time) expect(jumps(60 * time - 2)).toBe(true);
      expect(jumps(60 * time + 1)).toBe(false);
    }
  });

  test.each([0, 1, 2])('%i air jumps are each a full one, and the ground gives them back', (airJumps) => {
    const game = world({ airJumps });
    for (let round = 0; round < 2; round++) {
      const path = game.run((airJumps + 2) * toApex, (tick) => ({ jump: tick % toApex < toApex - 1 }));
      near(-22 - highest(path), 210 * (airJumps + 1), 5);
      game.run(200);
    }
  });

  test('an air jump is cut short like any other', () => {
    const tap = (game) => game.now().y - highest(game.run(40, (tick) => ({ jump: tick < 2 })));
    const falling = world({ airJumps: 1 }, -9000);
    falling.run(30);
    near(tap(falling), tap(world()), 0.5);
  });

  test('it slides down a wall only while it presses on it', () => {
    const game = world({ wallSlide: 120 }, -2000);
    game.add('static', side + 20, -2000, [20, 2000]);
    expect(game.after(40, RIGHT)).toMatchObject({ mode: 'slide', vy: expect.closeTo(120) });
    expect(game.hero.wall).toBe('right');
    expect(game.after(6)).toMatchObject({ mode: 'fall', vy: expect.closeTo(120 + gravity / 10) });
  });

  test('a wall jump is a full jump away, and steering back counts after 0.15 s', () => {
    const game = world({ wallJump: true }, -2000);
    game.add('static', side + 20, -2000, [20, 2000]);
    const { y } = game.after(10, RIGHT);
    const path = game.run(60, { move: 1, jump: true });
    near(path[8].x, -36, 1);
    expect([path[8].vx, path[9].vx]).toEqual([expect.closeTo(-240), expect.closeTo(240)]);
    near(y - highest(path), 210, 1);
    game.run(1);
    near(game.after(20, { jump: true }).vx, -240, 1e-6);
  });

  describe('a dash', () => {
    const dash = { distance: 160, time: 0.16, cooldown: 0.5 };

    test.each([
      ['on the ground', -22, 5000],
      ['off a ledge', -22, 60],
      ['in the air', -900, 5000],
    ])('goes its distance, level, %s', (_, y, floorEnd) => {
      const game = world({ dash }, y, floorEnd);
      const from = game.after(5);
      const path = game.run(10, { dash: true });
      near(path[9].x, 160, 0.5);
      near(path[9].y, from.y, 0.5);
      expect(path[8].mode).toBe('dash');
      near(game.after(40, { dash: true }).x, 160, 0.5);
    });

    test('goes the way that it last moved, and stops at a thin wall', () => {
      const game = world({ dash });
      game.add('static', -100, -100, [1, 100]);
      game.run(1, { move: -1 });
      near(game.after(20, { dash: true }).x, side - 99, 1);
    });

    test('waits for its cooldown, and comes once for each time in the air', () => {
      const mash = (tick) => ({ dash: tick % 2 === 0 });
      near(world({ dash }).after(75, mash).x, 3 * 160, 1);
      near(world({ dash }, -9000).after(75, mash).x, 160, 1);
    });

    test('has defaults that grow with the scale', () => {
      near(world({ dash: {} }).after(20, { dash: true }).x, (160 * scale) / 30, 0.5);
    });
  });

  test('a fall is no faster than maxFall, but a throw is', () => {
    const game = world({ maxFall: 400 }, -9000);
    near(game.after(60).vy, 400, 1e-6);
    game.set(0, 1000);
    near(game.after(10).vy, 1000, 1e-6);
  });

  test.each([
    [3, true],
    [8, true],
    [12, false],
  ])('with a corner correction of 8, a jump that clips %i px passes: %s', (clip, passes) => {
    const game = world({ cornerCorrection: 8 });
    game.add('static', side - clip + 100, -110, [100, 30]);
    const path = game.run(toApex, { jump: true });
    expect(-22 - highest(path) > 208).toBe(passes);
    if (passes) near(path.at(-1).x, -clip, 1.2);
  });

  describe('a ladder', () => {
    // It stands in a hole of its own width, in two pieces.
    const ladders = [
      { x: 68, y: -150, width: 64, height: 150 },
      { x: 68, y: -300, width: 64, height: 150 },
    ];
    function shaft(y, settings = {}) {
      const game = world(settings, y);
      for (const x of [-132, 332]) game.add('static', x, -280, [200, 20]);
      const go = (ticks, controls = {}) => game.run(ticks, { ...controls, ladders });
      go(5);
      return { ...game, go };
    }

    test('is climbed at three quarters of the running speed, up to standing on its top', () => {
      const game = shaft(-22);
      game.go(25, RIGHT);
      near(game.go(30, { moveY: -1 }).at(-1).y, -22 - 90, 1);
      expect(game.go(30).at(-1)).toMatchObject({ mode: 'climb', vy: expect.closeTo(0) });
      const path = game.go(120, { moveY: -1 });
      expect(modesOf(path)).toEqual(['climb', 'idle']);
      near(highest(path), -322, 1);
      near(game.go(30, RIGHT).at(-1).x, 220, 1);
    });

    test('has a top that is walked across, and landed on', () => {
      const game = shaft(-322);
      const path = game.go(50, RIGHT);
      expect(modesOf(path)).toEqual(['run']);
      near(path.at(-1).x, 200, 0.5);
      for (const { y } of path) near(y, -322, 1);
      game.go(25, { move: -1 });
      const jump = game.go(3 * toApex, { jump: true });
      expect(modesOf(jump)).toEqual(['jump', 'fall', 'idle']);
      expect(Math.max(...jump.map(({ y }) => y))).toBeLessThan(-321);
    });

    test.each([18, 25, 32])('is entered by Down after %i ticks of walking, as far as the floor', (ticks) => {
      const game = shaft(-322);
      game.go(ticks, RIGHT);
      const path = game.go(130, { moveY: 1 });
      expect(modesOf(path)).toEqual(['climb', 'idle']);
      near(path.at(-1).y, -22, 1);
    });

    test('is left by a full jump, and gives air jumps back', () => {
      const game = world({ airJumps: 1 }, -2000);
      const tall = [{ x: -32, y: -5000, width: 64, height: 5000 }];
      game.run(5, { jump: true });
      const { y } = game.after(5, { moveY: -1, ladders: tall });
      const path = game.run(3 * toApex, (tick) => ({ jump: tick % toApex < toApex - 1, ladders: tall }));
      near(y - highest(path), 420, 4);
    });
  });

  describe('in water', () => {
    function pool(y, flow?) {
      const game = world({}, y);
      const go = (ticks, controls = {}) =>
        game.run(ticks, () => ({ ...controls, water: { depth: game.now().y + 22 + 400, flow } }));
      return { ...game, go };
    }

    test('it plunges, floats up, and jumps out', () => {
      const game = pool(-600);
      const path = game.go(400);
      expect(modesOf(path)).toEqual(['fall', 'swim']);
      near(path.at(-1).y, -400 + 0.15 * 44, 1);
      near(path.at(-1).y - highest(game.go(toApex, { jump: true })), 210, 1);
    });

    test('it swims in any direction, and drifts with the flow', () => {
      const game = pool(-300, { x: -50, y: 0 });
      const { vx, vy } = game.go(50, { move: 1, moveY: 1 }).at(-1);
      near(vx, 144 - 50, 1);
      near(vy, 144, 1);
      near(game.go(120, { moveY: 1 }).at(-1).y, -22, 1);
      near(game.go(50, { jump: true }).at(-1).vy, -144, 1);
    });
  });

  test('a save in the middle of any move goes on in the same way', () => {
    const game = world({ airJumps: 1, wallJump: true, wallSlide: 90, dash: {}, acceleration: 2000 });
    game.add('static', 200, -500, [10, 500]);
    const keys = (tick) => ({ move: 1, jump: tick % 13 < 9, dash: tick % 31 === 5 });
    for (let round = 0; round < 6; round++) {
      if (round === 2) game.set(-500, -300);
      const saved = saveWorld(game.world);
      const first = game.run(7 + round * substeps, keys);
      restoreWorld(game.world, saved);
      expect(game.run(first.length, keys)).toEqual(first);
    }
  });
});
