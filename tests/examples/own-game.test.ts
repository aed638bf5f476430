import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame } from '../../examples/own-game/game.js';

test('flinging the ball scrolls the view, and the walls hold it', () => {
  const game = createGame({ width: 800, height: 600 });
  const start = game.camera.worldToScreen(game.ballAt());
  for (let frame = 0; frame < 8; frame++)
    game.advance(1 / 60, { x: start.x + 30 * frame, y: start.y - 10 * frame });
  expect(game.camera.center.x).toBe(400);
  const centers = Array.from({ length: 600 }, () => (game.advance(1 / 60), game.camera.center.x));
  // The ball bounces off the far wall, and rolls back against the boundary's left edge.
  expect(Math.max(...centers)).toBeGreaterThan(3300);
  expect(game.camera.center.x).toBeCloseTo(game.ballAt().x + 300, 0);
  expect(game.ballAt().y).toBeCloseTo(9 * 64 - 30, 0);
});

test('it takes under 80 lines', () => {
  const code = ['game.ts', 'main.ts']
    .map((file) => readFileSync(`examples/own-game/${file}`, 'utf8'))
    .join('');
  expect(code.split('\n').length).toBeLessThan(80);
});
