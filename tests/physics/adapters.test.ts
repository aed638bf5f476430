import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KITS } from '../support/own-planck.js';
import { SEEDED } from '../support/play.js';

const STEP = 1 / 60;

describe.each(KITS)('on planck $version', (kit) => {
  const { Box, Circle, World, createDragger, createTileColliders, createUnits, FlingboxError } = kit;
  const units = createUnits();

  describe('units', () => {
    test('30 pixels are a metre by default', () => {
      expect([units.toMeters(45), units.toPixels(2), createUnits(16).toMeters(8)]).toEqual([1.5, 60, 0.5]);
      expect(units.toMeters({ x: 30, y: -60 })).toEqual({ x: 1, y: -2 });
    });

    test('numbers and points survive a round trip either way', () => {
      const number = fc.double({ min: -1e7, max: 1e7, noNaN: true });
      const property = fc.property(
        fc.double({ min: 0.1, max: 1000, noNaN: true }),
        number,
        number,
        (scale, x, y) => {
          const { toMeters, toPixels } = createUnits(scale);
          expect(toPixels(toMeters(x))).toBeCloseTo(x, 7);
          expect(toMeters(toPixels({ x, y }))).toEqual({ x: expect.closeTo(x, 7), y: expect.closeTo(y, 7) });
        },
      );
      fc.assert(property, SEEDED);
    });

    test.each([0, -1, NaN, Infinity, '30'])('a scale of %s is refused', (scale) => {
      expect(() => createUnits(scale)).toThrow(/pixelsPerMeter/);
    });
  });

  describe('tile colliders', () => {
    test('a box slides over 60 tiles without catching', () => {
      const world = new World({ gravity: { x: 0, y: 30 } });
      const floor = createTileColliders(world, units, {
        columns: 60,
        rows: 2,
        tileSize: 32,
        isSolid: (_, row) => row === 1,
      });
      const box = world.createDynamicBody({
        position: units.toMeters({ x: 20, y: 21.6 }),
        linearVelocity: { x: 6, y: 0 },
      });
      box.createFixture(new Box(1 / 3, 1 / 3), { density: 1, friction: 0 });
      for (let step = 0; step < 600; step++) world.step(STEP);
      expect(box.getLinearVelocity().x).toBeCloseTo(6, 6);
      let fixtures = 0;
      for (let fixture = floor.getFixtureList(); fixture; fixture = fixture.getNext()) fixtures++;
      expect(fixtures).toBe(4);
    });

    test('there is an edge exactly where a solid tile meets an open one', () => {
      const property = fc.property(fc.array(fc.boolean(), { minLength: 36, maxLength: 36 }), (cells) => {
        const isSolid = (column, row) => column >= 0 && column < 6 && cells[row * 6 + column] === true;
        const world = new World();
        createTileColliders(world, units, { columns: 6, rows: 6, tileSize: 30, isSolid });
        for (let at = 0; at < 49; at++) {
          const [column, row] = [(at % 7) - 1, Math.floor(at / 7) - 1];
          for (const [dx, dy] of [
            [1, 0],
            [0, 1],
          ]) {
            let crossings = 0;
            world.rayCast(
              { x: column + 0.5, y: row + 0.5 },
              { x: column + dx + 0.5, y: row + dy + 0.5 },
              () => (crossings++, 1),
            );
            expect(crossings).toBe(Number(isSolid(column, row) !== isSolid(column + dx, row + dy)));
          }
        }
      });
      fc.assert(property, { ...SEEDED, numRuns: 50 });
    });
  });

  describe('dragger', () => {
    function setUp(canGrab?) {
      const world = new World();
      const body = world.createDynamicBody({
        position: units.toMeters({ x: 100, y: 100 }),
        angularDamping: 0.5,
      });
      body.createFixture(new Circle(1), { density: 1 });
      const dragger = createDragger(world, units, canGrab);
      const pull = (steps, dt = STEP) => {
        for (let step = 0; step < steps; step++) {
          dragger.update([{ id: 7, x: 100 + 1500 * dt * step, y: 100 }], dt);
          world.step(dt);
        }
      };
      return { world, body, dragger, pull };
    }

    test.each([30, 60, 240])(
      'flings at the speed of the pointer at %i Hz, and leaves the body as it was',
      (rate) => {
        const { world, body, dragger, pull } = setUp();
        pull(6, 1 / rate);
        expect(dragger.held(7)).toBe(body);
        dragger.update([], 1 / rate);
        expect(units.toPixels(body.getLinearVelocity().x)).toBeCloseTo(1500, 6);
        expect([world.getJointCount(), body.getAngularDamping()]).toEqual([0, 0.5]);
      },
    );

    test('cancelling drops the body, and destroying leaves nothing behind', () => {
      const { world, body, dragger, pull } = setUp();
      pull(6);
      dragger.destroy();
      expect([body.getLinearVelocity().x, world.getJointCount(), world.getBodyCount()]).toEqual([0, 0, 1]);
    });

    test('destroying a held body does not corrupt the count of joints', () => {
      const { world, body, dragger, pull } = setUp();
      pull(2);
      world.destroyBody(body);
      pull(2);
      expect(dragger.held(7)).toBeUndefined();
      dragger.update([], STEP);
      expect(world.getJointCount()).toBe(0);
    });

    test('finds only what it may grab, by its true shape', () => {
      expect(setUp().dragger.bodyAt({ x: 120, y: 120 })).toBeDefined();
      expect(setUp().dragger.bodyAt({ x: 125, y: 125 })).toBeUndefined();
      expect(setUp(() => false).dragger.bodyAt({ x: 100, y: 100 })).toBeUndefined();
    });

    test('refuses a pointer that is not a number', () => {
      expect(() => setUp().dragger.update([{ id: 1, x: NaN, y: 0 }], STEP)).toThrow(FlingboxError);
    });

    test('takes a dt of 0, which does not slow a fling', () => {
      const { world, body, dragger, pull } = setUp();
      pull(6);
      for (let frame = 0; frame < 9; frame++) {
        dragger.update([{ id: 7, x: 225, y: 100 }], 0);
        world.step(0);
      }
      dragger.update([], 0);
      expect(units.toPixels(body.getLinearVelocity().x)).toBeCloseTo(1500, 6);
    });

    test.each(['before', 'during'])('leaves a body alone that turns kinematic %s a drag', (when) => {
      const { world, body, dragger, pull } = setUp();
      if (when === 'during') pull(1);
      body.setKinematic();
      body.setLinearVelocity({ x: 0, y: 60 });
      for (const pointers of [[{ id: 7, x: 500, y: 100, body }], [{ id: 7, x: 600, y: 100, body }], []]) {
        dragger.update(pointers, STEP);
        world.step(STEP);
        expect(dragger.held(7)).toBeUndefined();
      }
      expect(units.toPixels(body.getPosition())).toEqual({ x: expect.closeTo(100), y: expect.closeTo(190) });
    });
  });
});
