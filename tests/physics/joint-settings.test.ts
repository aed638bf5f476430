import fc from 'fast-check';
import { Body } from 'planck';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  apart,
  ball,
  crate,
  first,
  load,
  playBodies,
  RESCALE,
  run,
  sceneWith,
  SEEDED,
} from '../support/play.js';

const ORIGIN = { x: 0, y: 0 };
const AT = { x: 1000, y: 1000 };
const bar = (angle, more) => ({ shape: { type: 'box', width: 200, height: 20 }, ...AT, angle, ...more });
const pinned = (type, more) => ({ id: 9, type, b: 1, anchorA: AT, anchorB: ORIGIN, ...more });

test('a joint at rest stays at rest, at any angle, on load and after a change of scale', () => {
  const angle = fc.double({ min: -40, max: 40, noNaN: true });
  const kinds = [
    { type: 'weld' },
    { type: 'slider' },
    { type: 'hinge', limits: { lower: -0.3, upper: 0.2 } },
  ];
  fc.assert(
    fc.property(
      angle,
      angle,
      fc.integer({ min: -2, max: 2 }),
      fc.constantFrom(...kinds),
      (a, b, turns, kind) => {
        const joint = {
          id: 9,
          a: 1,
          b: 2,
          anchorA: ORIGIN,
          anchorB: ORIGIN,
          angle: b - a + 2 * Math.PI * turns,
        };
        const bodies = [bar(a, { spin: 3 }), bar(b, { spin: 3 })];
        const sim = playBodies(bodies, { floorFriction: 0, joints: [{ ...joint, ...kind }] });
        run(sim, 120, (tick) =>
          tick % 40 === 39 ? { settings: { pixelsPerMeter: 30 + (tick + 1) / 40 } } : {},
        );
        const [one, two] = sim.entities();
        expect(Math.cos(one.angle - (a + 6))).toBeCloseTo(1, 5);
        expect(Math.cos(two.angle - (b + 6))).toBeCloseTo(1, 5);
      },
    ),
    { ...SEEDED, numRuns: 60 },
  );
});

test('a hinge with limits of several turns still knows which turn it is in after a change of scale', () => {
  const joints = [pinned('hinge', { limits: { lower: 0, upper: 10 }, motor: { speed: 4, power: 1e5 } })];
  const sim = playBodies([bar(0)], { joints });
  run(sim, 300, (tick) => (tick === 120 ? RESCALE : {}));
  // It passed 8 rad at the change, which took one turn off its angle.
  expect(first(sim, 'prop').angle + 2 * Math.PI).toBeCloseTo(10, 0.9);
});

test.each([
  ['hinge', 0.03],
  ['hinge', -0.001],
  ['wheel', 0.02],
  ['hinge', 200],
  ['wheel', -1400],
])('a %s motor turns at %d rad/s', (type, speed) => {
  const sim = playBodies([ball(AT.x, AT.y)], { joints: [pinned(type, { motor: { speed, power: 1e6 } })] });
  run(sim, 60);
  const { angle } = first(sim, 'prop');
  run(sim, 120);
  expect((first(sim, 'prop').angle - angle) / 2 / speed).toBeCloseTo(1, 2);
});

test('a slow slider keeps going', () => {
  const sim = playBodies([crate(AT.x, AT.y)], { joints: [pinned('slider', { motor: { speed: 0.2 } })] });
  run(sim, 600);
  expect(first(sim, 'prop').x).toBeCloseTo(1002, 1);
});

test.each([150, -1000])('a body keeps a spin of %i rad/s', (spin) => {
  const sim = playBodies([ball(AT.x, AT.y, { spin })], { floorFriction: 0 });
  run(sim, 60);
  expect(first(sim, 'prop').angle).toBeCloseTo(spin);
});

test('a wheel at 0 Hz has a rigid suspension, as a spring at 0 Hz is a rod', () => {
  const joints = [pinned('wheel', { axis: Math.PI / 2, frequency: 0, motor: { speed: 2, power: 1e5 } })];
  const sim = playBodies([ball(AT.x, AT.y)], { gravity: 1200, joints });
  run(sim, 60);
  expect(apart(first(sim, 'prop'), AT)).toBeLessThan(0.2);
  expect(first(sim, 'prop').angle).toBeCloseTo(2, 1);
});

test.each([
  [
    { joints: [pinned('hinge', { motor: { speed: 2000 } })] },
    'Joint 9: nothing turns faster than 1507 rad/s',
  ],
  [
    { joints: [pinned('slider', { motor: { speed: 4000 } })] },
    'Joint 9: nothing moves faster than 3600 px/s',
  ],
  [{ joints: [pinned('rope', { motor: {} })] }, 'Joint 9: a rope has no motor'],
  [{ joints: [pinned('wheel', { limits: { lower: 0, upper: 1 } })] }, 'Joint 9: a wheel has no limits'],
  [{ bullet: { speed: 5000 } }, 'bullet.speed: nothing moves faster than 3600 px/s'],
  [{ gravity: 1e6, player: { jumpHeight: 1 } }, 'gravity: at this scale it is too strong'],
])('what planck cannot do is told on opening: %#', async (settings, warning) => {
  const scene = sceneWith([ball(AT.x, AT.y), { kind: 'player', x: 50, y: 50 }], settings);
  expect((await load(JSON.stringify(scene), 'a.json')).warnings).toEqual([expect.stringContaining(warning)]);
});

test('a train of motors is weighed once, not once for each motor', () => {
  const count = 500;
  const bodies = Array.from({ length: count }, (_, at) =>
    ball(100 + 7 * at, 100, { shape: { type: 'circle', radius: 3 } }),
  );
  const joints = bodies.slice(1).map((_, at) => ({
    ...pinned('hinge', { anchorA: { x: 7, y: 0 }, motor: {} }),
    id: count + 1 + at,
    a: at + 1,
    b: at + 2,
  }));
  const sim = playBodies(bodies, { joints });
  const weighings = vi.spyOn(Body.prototype, 'getMass');
  onTestFinished(() => weighings.mockRestore());
  sim.step();
  // Choosing the tick's steps also weighs each body a few times.
  expect(weighings.mock.calls.length).toBeLessThan(20 * count);
});
