import { createRequire } from 'node:module';
import * as patched from 'planck';
import { expect, test } from 'vitest';
import { createRandom } from '../../src/math/random.js';
import { cos, sin } from '../../src/math/trig.js';

/** planck as it is published, but for the trigonometry, which it picks up once as it loads. */
function loadUnpatched() {
  const saved = { sin: Math.sin, cos: Math.cos };
  Object.assign(Math, { sin, cos });
  try {
    return createRequire(import.meta.url)('planck');
  } finally {
    Object.assign(Math, saved);
  }
}

function pile({ World, Box, Circle }) {
  const [world, random] = [new World({ gravity: { x: 0, y: 20 } }), createRandom(1)];
  world.createBody({ x: 0, y: 1 }).createFixture(new Box(40, 1));
  const bodies = Array.from({ length: 80 }, (_, at) => {
    const body = world.createDynamicBody({
      x: (at % 10) * 1.1 + 0.08 * random(),
      y: -0.6 - Math.floor(at / 10) * 1.1,
    });
    body.createFixture(random() < 0.3 ? new Circle(0.5) : new Box(0.5, 0.5), {
      density: 1,
      restitution: 0.2,
    });
    return body;
  });
  // Sweeps call atan2, which planck does not keep a copy of.
  world.setContinuousPhysics(false);
  for (let step = 0; step < 150; step++) world.step(1 / 60);
  return bodies.map((body) => [body.getPosition().x, body.getPosition().y, body.getAngle()]);
}

test('the speed patches leave a collapsing pile the same to the last bit', () => {
  expect(pile(patched)).toEqual(pile(loadUnpatched()));
});
