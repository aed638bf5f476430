import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FlingboxError } from '../../src/index.js';
import { at, cameraAt, follow } from '../support/cameras.js';
import { SEEDED } from '../support/play.js';

const worldOf = (width) => ({ x: 0, y: -5000, width, height: 10_000 });
const after = (camera, x) => (camera.update(at(x), 1 / 60), camera.center.x);

test('the view moves only when the target pushes the inner boundary', () => {
  const camera = cameraAt(400);
  expect([700, 760, 500].map((x) => after(camera, x))).toEqual([400, 460, 460]);
});

test('a percentage margin keeps its screen size under zoom', () => {
  expect(after(cameraAt(0, { margin: '25%', zoom: 2 }), 150)).toBe(50);
});

test('each side can have its own margin', () => {
  expect(after(cameraAt(400, { margin: { left: 100, right: 500 } }), 350)).toBe(450);
});

test('margins that meet leave a line', () => {
  const camera = cameraAt(0, { margin: 900 });
  expect([30, -70].map((x) => after(camera, x))).toEqual([30, -70]);
});

test.each(['centered', 'inner-boundary'])('a world smaller than the view is centred in %s mode', (mode) => {
  const camera = cameraAt(0, { mode, bounds: worldOf(400) });
  expect([-500, 0, 399, 9000].map((x) => after(camera, x))).toEqual([200, 200, 200, 200]);
});

test('the bounds hold under zoom', () => {
  expect(after(cameraAt(0, { mode: 'centered', zoom: 2, bounds: worldOf(2000) }), 0)).toBe(200);
});

test('a wider view is held to the bounds in the same frame', () => {
  const camera = cameraAt(0, { mode: 'centered', bounds: worldOf(2000) });
  expect(after(camera, 1900)).toBe(1600);
  camera.configure({ viewport: { width: 1200, height: 600 } });
  expect(camera.center.x).toBe(1400);
  camera.configure({ bounds: undefined });
  expect(after(camera, 1900)).toBe(1900);
});

test('a still pointer moves through the world with the camera', () => {
  const camera = cameraAt(1000, { mode: 'centered' });
  expect(camera.screenToWorld(at(500)).x).toBe(1100);
  after(camera, 1200);
  expect(camera.screenToWorld(at(500)).x).toBe(1300);
});

test('a change of mode with a transition starts from the same picture', () => {
  const camera = cameraAt(0, { transition: 0.5 });
  after(camera, 250);
  camera.configure({ mode: 'centered' });
  const steps = [camera.center.x];
  follow(
    camera,
    () => at(250),
    0.6,
    60,
    () => steps.push(camera.center.x),
  );
  expect([steps[0], steps.at(-1)]).toEqual([0, 250]);
  // Smoothstep's steepest slope is 1.5.
  expect(Math.max(...steps.slice(1).map((x, frame) => x - steps[frame]))).toBeLessThanOrEqual(
    (1.5 * 250) / 30,
  );
});

describe('refusals', () => {
  test.each([
    [{ halfLife: -1 }, 'halfLife'],
    [{ zoom: 0 }, 'zoom'],
    [{ mode: 'centred' }, 'mode'],
    [{ margin: '35' }, 'margin'],
    [{ margin: { left: NaN } }, 'margin.left'],
    [{ margin: { lft: 1 } }, 'margin.lft'],
    [{ viewport: { width: 0, height: 5 } }, 'viewport.width'],
    [{ bounds: { x: 0, y: 0, width: 5 } }, 'bounds.height'],
    [{ halflife: 1 }, 'halflife'],
    [{ minZoom: 3, maxZoom: 2 }, 'minZoom'],
    [{ rooms: [{ x: 0, y: 0, width: 1, height: 1, settings: { zoom: -1 } }] }, 'rooms[0].settings.zoom'],
  ])('%o is refused by name and changes nothing', (options, name) => {
    const camera = cameraAt(400);
    expect(() => camera.configure({ mode: 'centered', zoom: 2, ...options })).toThrow(`camera.${name} `);
    expect([after(camera, 760), camera.zoom]).toEqual([460, 1]);
  });

  test.each([
    [at(NaN), 0.1, 'target.x'],
    [{ x: 1, y: '2' }, 0.1, 'target.y'],
    [undefined, 0.1, 'target'],
    [at(9000), -1, 'dt'],
  ])('update(%o, %s) is refused', (target, dt, name) => {
    const camera = cameraAt(400);
    expect(() => camera.update(target, dt)).toThrow(FlingboxError);
    expect(() => camera.update(target, dt)).toThrow(name);
    expect(camera.center).toEqual(at(400));
  });
});

describe('invariants', () => {
  const number = (min, max) => fc.integer({ min: min * 64, max: max * 64 }).map((value) => value / 64);
  const point = fc.record({ x: number(-3000, 3000), y: number(-3000, 3000) });
  const path = fc.array(point, { minLength: 1, maxLength: 15 });
  const plain = {
    mode: fc.constantFrom('centered', 'inner-boundary'),
    margin: number(0, 500),
    zoom: number(0.25, 4),
  };

  test('screen and world points survive a round trip', () => {
    const property = fc.property(fc.record(plain), point, point, (options, target, probe) => {
      const camera = cameraAt(0, options);
      camera.update(target, 0.1);
      expect(camera.screenToWorld(camera.worldToScreen(probe))).toEqual({
        x: expect.closeTo(probe.x, 8),
        y: expect.closeTo(probe.y, 8),
      });
    });
    fc.assert(property, SEEDED);
  });

  test('the view moves no more than it takes to keep the target inside the boundary', () => {
    const property = fc.property(number(0, 290), plain.zoom, path, (margin, zoom, targets) => {
      const camera = cameraAt(0, { margin, zoom });
      for (const target of targets) {
        const before = camera.worldToScreen(target);
        camera.update(Object.freeze(target), 0.016);
        const inside = (value, size) => expect.closeTo(Math.min(Math.max(value, margin), size - margin), 6);
        expect(camera.worldToScreen(target)).toEqual({ x: inside(before.x, 800), y: inside(before.y, 600) });
      }
    });
    fc.assert(property, SEEDED);
  });

  test('with any options the view stays in the bounds, or centres a smaller world', () => {
    const options = fc.record({
      ...plain,
      halfLife: number(0, 1),
      lookAhead: number(0, 1),
      softBounds: number(0, 300),
      speedZoom: number(0, 2),
      recenter: number(0, 2),
      transition: number(0, 1),
    });
    const property = fc.property(options, number(100, 5000), path, (settings, width, targets) => {
      const camera = cameraAt(0, { ...settings, bounds: { x: -200, y: 0, width, height: 900 } });
      targets.forEach((target, frame) => {
        if (frame % 5 === 3) camera.resume();
        camera.update(target, 0.02 * (frame % 4));
        const { view, center } = camera;
        if (view.width >= width) return expect(center.x).toBeCloseTo(width / 2 - 200, 6);
        expect(view.x).toBeGreaterThan(-200 - 1e-6);
        expect(view.x + view.width).toBeLessThan(width - 200 + 1e-6);
      });
    });
    fc.assert(property, SEEDED);
  });
});
