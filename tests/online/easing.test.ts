import { expect, test } from 'vitest';
import { poseAt } from '../../src/rules/snapshot.js';
import { Easing } from '../../src/runtime/online/easing.js';
import { FRAME, Network } from '../support/network.js';
import { crate, sceneWith } from '../support/play.js';

/** Pixels a tick. */
const SPEED = 15;

/** One peer drags a crate and lets it fly. Returns where each frame draws it for the other, with easing and without. */
async function watchFling(roundTrip) {
  const network = new Network();
  const bounds = { x: 0, y: 0, width: 4000, height: 600 };
  const thrower = await network.join({
    scene: sceneWith([crate(200, 300, { id: 1 })], { bounds }),
    roundTrip,
  });
  const watcher = await network.join({ roundTrip });
  network.pass(1000);
  const easing = new Easing();
  const paths = { eased: [], plain: [] };
  watcher.onFrame = () => {
    const { corrections, moment } = watcher.match;
    easing.update(FRAME / 1000, corrections);
    paths.eased.push(poseAt(easing.apply(moment), 1).x);
    paths.plain.push(poseAt(moment, 1).x);
  };
  let frame = 0;
  thrower.input = () => {
    const velocity = ++frame === 20 ? { x: SPEED * 60, y: 0 } : undefined;
    return frame > 20 ? {} : { grabs: [{ id: 1, x: 200 + SPEED * (frame - 1), y: 300, velocity }] };
  };
  network.pass(2000);
  return paths;
}

const stepsOf = (path) => path.slice(1).map((x, at) => x - path[at]);

test.each([50, 100, 200])("another's fling shows no jump at a round trip of %i ms", async (roundTrip) => {
  const { eased, plain } = await watchFling(roundTrip);
  const steps = stepsOf(eased);
  expect(Math.max(...steps)).toBeLessThan(3 * SPEED);
  expect(Math.max(...stepsOf(plain))).toBeGreaterThan(3 * SPEED);
  expect(Math.min(...steps)).toBeGreaterThan(-0.1);
  expect(eased.at(-1)).toBe(plain.at(-1));
});
