import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, cameraAt, follow } from '../support/cameras.js';
import { SEEDED } from '../support/play.js';

const RATES = [30, 60, 144, [0.004, 0.1, 0.016, 0.033]].map((rate) => [rate]);
const SMOOTH = { mode: 'centered', halfLife: 0.1 };
const moving = (speed) => (time) => at(speed * time);

describe('smoothing', () => {
  test.each(RATES)('halves the gap to a standing target every half-life, at %j', (rate) => {
    expect(follow(cameraAt(0, SMOOTH), () => at(300), 0.5, rate)).toBeCloseTo(290.625, 9);
  });

  test.each(RATES)('trails a target at 1,000 px/s by 144.27 px, at %j', (rate) => {
    expect(3000 - follow(cameraAt(0, SMOOTH), moving(1000), 3, rate)).toBeCloseTo(144.27, 2);
  });

  test('each axis has its own half-life', () => {
    const camera = cameraAt(0, { mode: 'centered', halfLife: { x: 0.1, y: 0.2 } });
    camera.update(at(200, 200), 0.2);
    expect(camera.center).toEqual({ x: expect.closeTo(150, 9), y: expect.closeTo(100, 9) });
  });

  test('one long frame across the inner boundary matches a fine numerical integration', () => {
    const options = fc.record({
      halfLife: fc.constantFrom(0.03, 0.1, 0.4),
      recenter: fc.constantFrom(0, 0.5),
      margin: fc.constantFrom(330, 380, 400),
    });
    const property = fc.property(
      options,
      fc.integer({ min: -150, max: 150 }),
      fc.integer({ min: -500, max: 500 }),
      (settings, start, speed) => {
        const half = 400 - settings.margin;
        let expected = 0;
        for (let step = 0; step < 20_000; step++) {
          const gap = start + (speed * (step + 0.5)) / 50_000 - expected;
          const outside = gap - Math.min(Math.max(gap, -half), half);
          expected +=
            (Math.LN2 * (outside / settings.halfLife + (settings.recenter && gap / settings.recenter))) /
            50_000;
        }
        expect(follow(cameraAt(0, settings), (time) => at(start + speed * time), 0.4, [0.4])).toBeCloseTo(
          expected,
          1,
        );
      },
    );
    fc.assert(property, SEEDED);
  });

  test.each([
    [{ mode: 'centered' }, 760],
    [{}, 760],
    [{ margin: 10 }, 790],
  ])('a target at 3,600 px/s stays on screen: %o', (options, limit) => {
    const camera = cameraAt(0, { halfLife: 0.1, ...options });
    const places = [];
    follow(camera, moving(3600), 2, 60, (time) => places.push(camera.worldToScreen(at(3600 * time)).x));
    expect(Math.max(...places)).toBeCloseTo(limit, 6);
  });
});

describe('look-ahead', () => {
  test.each([
    [200, 100],
    [2000, 200],
  ])('at %i px/s leads by half a second, up to the limit', (speed, lead) => {
    expect(
      follow(cameraAt(0, { mode: 'centered', lookAhead: 0.5 }), moving(speed), 6) - 6 * speed,
    ).toBeCloseTo(lead, 3);
  });

  test('stays calm while the body bounces to and fro', () => {
    const camera = cameraAt(0, { mode: 'centered', lookAhead: 0.5 });
    const path = (time) => at(400 * Math.abs((time % 0.5) - 0.25));
    const leads = [];
    follow(camera, path, 5, 60, (time) => time > 2 && leads.push(Math.abs(camera.center.x - path(time).x)));
    // Unfiltered, the lead would swing by 200 px each way.
    expect(Math.max(...leads)).toBeLessThan(20);
  });

  test('leans towards the aim', () => {
    expect(
      follow(cameraAt(0, { mode: 'centered', aimAhead: 0.25 }), () => ({ ...at(0), aim: at(400) }), 6),
    ).toBeCloseTo(100, 3);
  });
});

test('useExtent tests the edge of the body', () => {
  expect(follow(cameraAt(0, { useExtent: true }), () => ({ ...at(300), width: 60, height: 60 }), 0.1)).toBe(
    30,
  );
});

test('recenter drifts to the middle by its own half-life', () => {
  expect(follow(cameraAt(0, { recenter: 1 }), () => at(200), 2)).toBeCloseTo(150, 9);
});

test('soft stops brake evenly and still reach the bounds', () => {
  const camera = cameraAt(0, {
    mode: 'centered',
    softBounds: 120,
    bounds: { x: -1000, y: -1000, width: 2000, height: 2000 },
  });
  const places = [];
  follow(camera, moving(600), 1.5, 60, () => places.push(camera.center.x));
  const steps = places.slice(1).map((x, frame) => x - places[frame]);
  expect(places.at(-1)).toBe(600);
  // From 10 px a frame to rest over 24 frames. A hard stop takes one.
  expect(Math.max(...steps.slice(1).map((step, frame) => steps[frame] - step))).toBeCloseTo(10 / 24, 6);
});

describe('zoom', () => {
  test('zoomAt keeps the point in place, within the limits', () => {
    const camera = cameraAt(0, { minZoom: 0.5, maxZoom: 3 });
    const before = camera.screenToWorld(at(700, 100));
    const zooms = [2, 100, 0.5, 0.001].map((factor) => {
      camera.zoomAt(at(700, 100), factor);
      expect(camera.screenToWorld(at(700, 100))).toEqual({
        x: expect.closeTo(before.x, 9),
        y: expect.closeTo(before.y, 9),
      });
      return camera.zoom;
    });
    expect(zooms).toEqual([2, 3, 1.5, 0.5]);
  });

  test('it zooms out with speed', () => {
    const camera = cameraAt(0, { speedZoom: 0.5 });
    follow(camera, moving(2000), 6);
    expect(camera.zoom).toBeCloseTo(0.5, 5);
  });

  test('a group is always in view, and settles with its padding', () => {
    const camera = cameraAt(0, { mode: 'centered', halfLife: 0.3, groupPadding: 100 });
    const pair = (time) => [at(0), at(Math.min(6000 * time, 3000))];
    follow(camera, pair, 8, 60, (time) => {
      const [left, right] = pair(time).map((target) => camera.worldToScreen(target).x);
      expect(left > -1e-6 && right < 800 + 1e-6).toBe(true);
    });
    expect([camera.center.x, camera.zoom]).toEqual([expect.closeTo(1500, 2), expect.closeTo(0.2, 5)]);
  });
});

describe('rooms', () => {
  const rooms = [
    { x: 0, y: -300, width: 800, height: 600 },
    { x: 800, y: -300, width: 800, height: 600, settings: { zoom: 2 } },
  ];

  test('entering blends to the bounds and settings of the room', () => {
    const camera = cameraAt(700, { mode: 'centered', rooms, transition: 1 });
    follow(camera, () => at(900), 0.5);
    expect([camera.center.x, camera.zoom]).toEqual([expect.closeTo(700, 6), expect.closeTo(Math.SQRT2, 6)]);
    follow(camera, () => at(900), 0.6);
    expect([camera.center.x, camera.zoom]).toEqual([1000, 2]);
  });

  test('dithering in a doorway changes nothing', () => {
    const camera = cameraAt(700, { mode: 'centered', rooms });
    follow(
      camera,
      (time) => at(800 + 15 * Math.sin(time * 9)),
      3,
      60,
      () => expect(camera.center.x).toBe(400),
    );
  });

  test('a group leaves out those in other rooms', () => {
    const camera = cameraAt(700, { mode: 'centered', rooms });
    camera.update([at(100), at(1500)], 1);
    expect([camera.center.x, camera.zoom]).toEqual([400, 1]);
  });
});

test.each([0, 1])('a pan pauses following, until resume() or resumeAfter %i', (resumeAfter) => {
  const camera = cameraAt(0, { mode: 'centered', zoom: 2, transition: 0.5, resumeAfter });
  camera.panBy(at(-300));
  expect([follow(camera, () => at(0), 0.9), camera.following]).toEqual([150, false]);
  if (!resumeAfter) camera.resume();
  const partWay = follow(camera, () => at(0), 0.3);
  expect(partWay > 10 && partWay < 140).toBe(true);
  expect(follow(camera, () => at(0), 0.5)).toBe(0);
});

test('a shake repeats by its seed at any rate, dies away, and moves only the drawing', () => {
  const shaken = (seed, rate, seconds = 0.2) => {
    const camera = cameraAt(0, { seed });
    camera.shake(20, 0.5);
    follow(camera, () => at(0), seconds, rate);
    expect([camera.center, camera.screenToWorld(at(400, 300))]).toEqual([at(0), at(0)]);
    return camera.transform.x - 400;
  };
  expect(shaken(1, 30)).toBeCloseTo(shaken(1, 144), 9);
  expect(shaken(1, 30)).not.toBeCloseTo(shaken(2, 30), 1);
  expect(shaken(1, 60, 0.6)).toBe(0);
});

test('pixel snapping rounds the drawing to device pixels, and not the following', () => {
  const camera = cameraAt(10.3, { pixelSnap: true, pixelRatio: 2 });
  expect([camera.center.x, camera.transform.x]).toEqual([10.3, 389.5]);
});

test.each([0.5, 1, 2.5])('at zoom %d, a shake never shows past the bounds, and still shakes', (zoom) => {
  const bounds = { x: -100, y: 50, width: 3000, height: 2000 };
  for (const corner of [at(-100, 50), at(2900, 2050)]) {
    const camera = cameraAt(0, { bounds, zoom, mode: 'centered' });
    const seen = new Set();
    camera.shake(40, 1);
    follow(
      camera,
      () => corner,
      1,
      60,
      () => {
        const { x, y } = camera.transform;
        const gaps = [x - 100 * zoom, y + 50 * zoom, 800 - x - 2900 * zoom, 600 - y - 2050 * zoom];
        expect(Math.max(...gaps)).toBeLessThan(1e-9);
        seen.add(x);
      },
    );
    expect(seen.size).toBeGreaterThan(10);
  }
});
