import { createRequire } from 'node:module';
import * as patched from 'planck';
import { expect, onTestFinished, test } from 'vitest';
import { createRandom } from '../../src/math/random.js';
import { atan2, cos, sin } from '../../src/math/trig.js';

/** planck as it is published, but for the trigonometry, which it takes from Math as it loads and as it runs. */
function loadUnpatched() {
  const saved = { sin: Math.sin, cos: Math.cos, atan2: Math.atan2 };
  Object.assign(Math, { sin, cos, atan2 });
  onTestFinished(() => void Object.assign(Math, saved));
  return createRequire(import.meta.url)('planck');
}

/** Boxes and balls fall on a box in a bowl of edges, and a few are shot into the pile. */
function pile({ World, Box, Chain, Circle, RevoluteJoint }, seed, isJointed) {
  const [world, random] = [new World({ gravity: { x: 0, y: 20 } }), createRandom(seed)];
  const ground = world.createBody();
  ground.createFixture(new Box(3, 1, { x: 5, y: 1 }));
  ground.createFixture(
    new Chain(
      [
        [-4, -9],
        [-1, 0.5],
        [5, 1],
        [11, 0.5],
        [14, -9],
      ].map(([x, y]) => ({ x, y })),
    ),
  );
  const bodies = Array.from({ length: 80 }, (_, at) => {
    const bullet = at > 74;
    const body = world.createDynamicBody({
      position: {
        x: (at % 10) * 1.1 + 0.08 * random(),
        y: -0.6 - Math.floor(at / 10) * 1.1 - (bullet ? at : 0),
      },
      linearVelocity: { x: 0, y: bullet ? 100 : 0 },
      bullet,
    });
    body.createFixture(random() < 0.3 ? new Circle(0.5) : new Box(0.5, 0.5, { x: 0.02, y: 0.03 }), {
      density: 1,
      restitution: 0.2,
    });
    return body;
  });
  if (isJointed) world.createJoint(new RevoluteJoint({}, bodies[0], bodies[1], bodies[0].getPosition()));
  for (let step = 0; step < 150; step++) world.step(1 / 60);
  return bodies.map((body) => [body.getPosition().x, body.getPosition().y, body.getAngle()]);
}

test.each([
  [1, false],
  [2, false],
  [3, true],
])('the speed patches leave a pile the same to the last bit (seed %i, a joint: %s)', (seed, isJointed) => {
  expect(pile(patched, seed, isJointed)).toEqual(pile(loadUnpatched(), seed, isJointed));
});
