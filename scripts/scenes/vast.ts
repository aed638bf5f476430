import { lerp } from '../../src/math/point.js';
import { noise } from '../../src/math/random.js';
import type { Scene } from '../../src/scene/scene.js';
import { Cell } from '../../src/tiles/grid.js';
import { Draft, tileCenter } from './draft.js';

const SIZE = 1024;

/** From 0 to 1, in hills about `scale` cells wide. */
function hills(seed: number, column: number, row: number, scale: number): number {
  const [x, y] = [Math.floor(column / scale), Math.floor(row / scale)];
  const along = (down: number): number =>
    lerp(noise(seed, x, y + down), noise(seed, x + 1, y + down), column / scale - x);
  return lerp(along(0), along(1), row / scale - y);
}

/** About 15% solid: rocky ranges and woods, with open country between. */
export function vast(): Scene {
  const draft = new Draft(SIZE, SIZE);
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      const region = hills(1, column, row, 90);
      if (hills(2, column, row, 6) + 0.3 * region > 0.99) draft.fill(Cell.wall, column, row);
      else if (hills(3, column, row, 5) - 0.3 * region > 0.67) draft.fill(Cell.tree, column, row);
    }
  }
  draft.frame(Cell.wall, 0, 0, SIZE, SIZE);
  draft.fill(Cell.ground, 508, 509, 9, 7);
  const start = tileCenter(512, 512);
  draft.character('player', start);
  for (const side of [-1, 1]) {
    draft.ball(start.x + side * 170, start.y - 60, 28);
    draft.box(start.x + side * 150, start.y + 110, 44, 44);
  }
  for (let at = 0; at < 40; at++) {
    const [column, row] = [1, 2].map((axis) => 472 + Math.floor(noise(axis, at) * 80));
    if (draft.cellAt(column, row) === Cell.ground && Math.abs(column - 512) > 8)
      draft.character('enemy', tileCenter(column, row));
  }
  return draft.finish({ name: 'Vast', enemy: { asleep: true }, camera: { margin: '35%', halfLife: 0.08 } });
}
