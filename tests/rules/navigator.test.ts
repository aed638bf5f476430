import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/rules/built-in.js';
import { Navigator } from '../../src/rules/enemies/navigator.js';
import { buildWorld } from '../../src/sim/build.js';
import { sceneWith, slab } from '../support/play.js';

test.each([22, 40])('a restored navigator for a radius of %i answers as it did', (radius) => {
  const scene = sceneWith([slab(2000, 1500, 30, 3000)], { enemy: { radius } });
  const navigator = buildWorld(scene, BUILT_IN).use(Navigator);
  const advance = (tick) => {
    navigator.aimAt({ x: 1800, y: 2400 + 12 * tick });
    return [2200, 2900, 3800].map((x, id) => {
      const enemy = { id, x, y: 2800 };
      return navigator.seesWay(enemy, tick) || navigator.waypointFrom(enemy);
    });
  };
  const ticks = Array.from({ length: 80 }, (_, tick) => ({
    saved: navigator.save(),
    answers: advance(tick),
  }));
  expect(ticks[0].answers[2]).toBeUndefined();
  expect(ticks[30].answers[2]).toHaveProperty('score');
  for (const from of [50, 0, 60, 7]) {
    ticks[from].saved.restore();
    for (let tick = from; tick < from + 20; tick++) expect(advance(tick)).toEqual(ticks[tick].answers);
  }
});
