import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { createGame } from '../../examples/own-game/game.js';
import { loadLevel } from '../../src/index.js';

const { scene, warnings } = await loadLevel('examples/own-game/level.tmj', readFile);

function start() {
  const game = createGame(scene);
  const hero = () => game.poseOf(game.hero);
  const play = (seconds, keys = {}) => {
    for (let frame = 0; frame < seconds * 60; frame++) game.advance(1 / 60, keys);
  };
  const runTo = (x) => {
    for (let frame = 0; frame < 900 && hero().x < x; frame++) game.advance(1 / 60, { move: 1 });
  };
  return { ...game, hero, play, runTo, coins: () => game.level.find('coin').length };
}

test('the hero takes the coin on the hill, and rewinding puts it back', () => {
  expect(warnings).toEqual([expect.stringContaining('would propose "coin" as pickup')]);
  const { hero, play, runTo, coins, level } = start();
  runTo(130);
  play(1.2, { move: 1, jump: true });
  runTo(400);
  expect([coins(), hero().x >= 400]).toEqual([6, true]);
  play(10, { rewind: true });
  expect([coins(), hero().x]).toEqual([7, expect.closeTo(level.start.x, 6)]);
});

test('the hero crosses the pit on the lift, and starts again after falling into it', () => {
  const { hero, play, runTo, level, poseOf } = start();
  const [lift] = level.find('lift');
  runTo(130);
  play(1.2, { move: 1, jump: true });
  runTo(660);
  for (let frame = 0; frame < 900 && poseOf(lift).x > 717; frame++) play(1 / 60);
  runTo(710);
  play(3.2);
  expect(hero()).toMatchObject({ x: expect.closeTo(710 + 168, -1.5), y: expect.closeTo(384 - 11, -0.5) });
  play(0.6, { move: -1 });
  play(2);
  expect(hero().x).toBeCloseTo(level.start.x, 0);
});

test('it is short enough to read at one sitting', () => {
  const code = ['game.ts', 'main.ts'].map((file) => readFileSync(`examples/own-game/${file}`, 'utf8'));
  expect(code.join('').split('\n').length).toBeLessThan(175);
});
