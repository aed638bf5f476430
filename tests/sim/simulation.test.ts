import { expect, test } from 'vitest';
import { FlingboxError, Simulation } from '../../src/index.js';
import { apart, ball, builtIn, playBodies, RIGHT, run, sceneWith } from '../support/play.js';

test('entities are plain copies in creation order, and the scene is left alone', async () => {
  const scene = await builtIn('classic.txt');
  const before = structuredClone(scene);
  const sim = new Simulation(scene);
  sim.step({ fire: true, aim: { x: 0, y: 0 } });
  sim.entities()[0].x = 0;
  expect(sim.entities()).toMatchObject([
    { kind: 'player', x: 160, hp: 100 },
    { kind: 'enemy', hp: 100 },
    { kind: 'bullet' },
  ]);
  expect([sim.tick, scene]).toEqual([1, before]);
});

test('the hash tells apart states that differ only in a timer', () => {
  const hashAfter = (input) => {
    const sim = playBodies([{ kind: 'player', x: 100, y: 100 }]);
    sim.step(input);
    return sim.hash();
  };
  expect(hashAfter({})).toBe(hashAfter({ jump: false }));
  expect(new Set([{}, { jump: true }, { move: RIGHT }, { aim: { x: 100, y: 0 } }].map(hashAfter)).size).toBe(
    4,
  );
});

test.each([
  [{ move: { x: NaN, y: 0 } }, 'input.move.x'],
  [{ grabs: [{ id: 1, x: 0 }] }, 'input.grabs[0].y: is missing'],
  [{ shoot: true }, 'input.shoot: is not a known field'],
])('bad input is refused and changes nothing: %o', (input, message) => {
  const sim = playBodies([ball(100, 100, { vx: 5 })]);
  const hash = sim.hash();
  expect(() => sim.step(input)).toThrow(message);
  expect(sim.hash()).toBe(hash);
});

test('a bad scene is refused', () => {
  expect(() => new Simulation({ ...sceneWith([]), gravity: NaN })).toThrow(FlingboxError);
});

test.each([10, 30, 100])('a fall in pixels is the same at %i pixels a metre', (pixelsPerMeter) => {
  const sim = playBodies([ball(100, 100)], { gravity: 600, pixelsPerMeter });
  run(sim, 60);
  expect(sim.entities()[0]).toMatchObject({
    vy: expect.closeTo(600, 6),
    y: expect.closeTo(100 + (600 * 61) / 120, 6),
  });
});

test('left alone, everything in the yard stays standing', async () => {
  const sim = new Simulation(await builtIn('yard.json'));
  const before = sim.entities();
  run(sim, 600);
  expect(Math.max(...sim.entities().map((entity, at) => apart(entity, before[at])))).toBeLessThan(3);
});
