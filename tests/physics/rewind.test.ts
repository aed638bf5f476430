import { createRequire } from 'node:module';
import * as patched from 'planck';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/math/random.js';
import { restoreWorld, saveWorld } from '../../src/physics/index.js';
import { bodiesOf, createYard, jointsOf, meddle, stateOf } from '../support/planck-yard.js';

const published = createRequire(import.meta.url)('planck');
const EVENTS = ['begin-contact', 'end-contact', 'pre-solve', 'post-solve'].concat(
  ['body', 'fixture', 'joint'].flatMap((thing) => [`add-${thing}`, `remove-${thing}`]),
);

describe.each([
  ['published', published],
  ['older', createRequire(import.meta.url)('planck-1.4')],
  ['bundled', patched],
])('on the %s planck', (_, planck) => {
  test.each([4, 7])('any save goes on as it did, in any order (seed %i)', (seed) => {
    const random = createRandom(seed);
    const world = createYard(planck, random);
    const neighbour = createYard(planck, createRandom(0));
    let neighbourSteps = 0;
    let events: string[] = [];
    for (const name of EVENTS) world.on(name, () => events.push(name));
    const advance = (tick, script = seed) => {
      events = [];
      world.step(tick % 7 ? 1 / 60 : 1 / 45);
      meddle(planck, world, createRandom(script * 1000 + tick));
      neighbour.step(1 / 60);
      neighbourSteps++;
      return `${stateOf(world)} ${events}`;
    };
    const first = Array.from({ length: 120 }, (_, tick) => ({
      saved: saveWorld(world),
      before: stateOf(world),
      things: [...bodiesOf(world), ...jointsOf(world)],
      after: advance(tick),
    }));

    for (let round = 0; round < 6; round++) {
      const from = Math.floor(random() * 100);
      events = [];
      restoreWorld(world, first[from].saved);
      expect(events).toEqual([]);
      expect(stateOf(world)).toBe(first[from].before);
      const things = [...bodiesOf(world), ...jointsOf(world)];
      expect(things.every((thing, at) => thing === first[from].things[at])).toBe(true);
      for (let tick = from; tick < from + 15; tick++) expect(advance(tick)).toBe(first[tick].after);
      for (let tick = 0; tick < 5; tick++) advance(tick, 99 + round);
    }

    const undisturbed = createYard(planck, createRandom(0));
    for (let step = 0; step < neighbourSteps; step++) undisturbed.step(1 / 60);
    expect(stateOf(neighbour)).toBe(stateOf(undisturbed));
  });

  test('what was made since leaves, is safe to destroy, and comes back with a later save', () => {
    const world = new planck.World();
    const empty = saveWorld(world);
    const kept = world.createDynamicBody();
    kept.createFixture(new planck.Circle(1), 1);
    const early = saveWorld(world);
    const state = stateOf(world);
    const made = world.createDynamicBody();
    const fixture = made.createFixture(new planck.Circle(1), 1);
    const extra = kept.createFixture(new planck.Circle(2), 1);
    world.step(1 / 60);
    const late = saveWorld(world);

    restoreWorld(world, early);
    expect(world.destroyBody(made)).toBe(false);
    kept.destroyFixture(extra);
    expect(stateOf(world)).toBe(state);
    restoreWorld(world, empty);
    expect(world.getBodyList()).toBe(null);
    restoreWorld(world, late);
    expect(made.getFixtureList()).toBe(fixture);
    expect(kept.getFixtureList()).toBe(extra);
    expect(world.getContactCount()).toBe(2);
  });

  test('a saved force acts for one step', () => {
    const world = new planck.World();
    const body = world.createDynamicBody();
    body.applyForceToCenter({ x: 6, y: 0 });
    const saved = saveWorld(world);
    world.step(0.5);
    restoreWorld(world, saved);
    for (let step = 0; step < 3; step++) world.step(0.25);
    expect(body.getLinearVelocity().x).toBe(1.5);
  });
});

test('refusals name their cause', () => {
  const world = createYard(published, createRandom(1));
  const saved = saveWorld(world);
  expect(() => restoreWorld(new published.World(), saved)).toThrow('the save is of another world');
  expect(() => restoreWorld(world, { ...saved })).toThrow('not what saveWorld returned');
  world.on('begin-contact', () => {
    expect(() => saveWorld(world)).toThrow('cannot save the world during a step');
    expect(() => restoreWorld(world, saved)).toThrow('cannot restore the world during a step');
  });
  for (let tick = 0; tick < 60; tick++) world.step(1 / 60);
  expect(world.getContactCount()).toBeGreaterThan(0);
  delete world.m_broadPhase.m_tree.m_lastProxyId;
  expect(() => saveWorld(world)).toThrow('this planck has no world.m_broadPhase.m_tree.m_lastProxyId');
});
