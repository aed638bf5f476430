import * as bundled from 'planck';
import * as adapters from '../../src/physics/index.js';

/** A character on plain planck. Lengths are pixels. `shape` is a radius, or a box's half width and half height. */
export function playground({
  x,
  y,
  shape = 22,
  gravity = 1800,
  scale = 30,
  substeps = 1,
  settings = {},
  kit = { ...bundled, ...adapters },
}) {
  const { Box, Chain, Circle, Polygon, World, createPlatformer, createUnits } = kit;
  const units = createUnits(scale);
  const meters = units.toMeters;
  const world = new World({ gravity: { x: 0, y: meters(gravity) } });
  const shapeOf = (size) =>
    size.length ? new Box(meters(size[0]), meters(size[1])) : new Circle(meters(size));
  const pointsOf = (corners) => corners.map(([x, y]) => meters({ x, y }));
  function add(type, x, y, size, material = {}) {
    const body = world.createBody({ type, position: meters({ x, y }) });
    body.createFixture(shapeOf(size), { density: 1, friction: 0.5, ...material });
    return body;
  }
  const body = add('dynamic', x, y, shape, { density: 2 });
  body.setFixedRotation(true);
  const hero = createPlatformer(world, units, body, settings);
  const now = () => {
    const { x: vx, y: vy } = units.toPixels(body.getLinearVelocity());
    return { ...units.toPixels(body.getPosition()), vx, vy, grounded: hero.grounded, mode: hero.mode };
  };
  return {
    world,
    body,
    hero,
    add,
    now,
    /** Ground along the corners: one line, or a polygon under each stretch. */
    ground(corners, kind = 'polygons', material = {}) {
      if (kind === 'line')
        return void world.createBody().createFixture(new Chain(pointsOf(corners)), material);
      const bottom = Math.max(...corners.map(([, y]) => y)) + 100;
      corners.slice(1).forEach((to, at) => {
        const piece = [corners[at], to, [to[0], bottom], [corners[at][0], bottom]];
        world.createBody().createFixture(new Polygon(pointsOf(piece)), material);
      });
    },
    /** Where the character is after each tick. */
    run: (ticks, controls = {}) =>
      Array.from({ length: ticks }, (_, tick) => {
        for (let step = 0; step < substeps; step++) {
          hero.update(typeof controls === 'function' ? controls(tick) : controls, 1 / 60 / substeps);
          world.step(1 / 60 / substeps);
        }
        return now();
      }),
  };
}
