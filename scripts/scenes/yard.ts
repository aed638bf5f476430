import type { Scene } from '../../src/scene/scene.js';
import { Cell } from '../../src/tiles/grid.js';
import { Draft, TILE } from './draft.js';
import { dominoes, pyramid, tower } from './stacks.js';

export function yard(): Scene {
  const draft = new Draft(80, 32);
  const floor = 30 * TILE;
  draft.frame(Cell.wall, 0, 0, 80, 32);
  draft.fill(Cell.wall, 0, 30, 80, 2);
  const ball = draft.ball(260, floor - 30.2, 30, {
    name: 'Ball',
    color: '#ff5d4f',
    density: 4,
    bounce: 0.45,
    damping: 0.15,
  });
  tower(draft, 700, floor, 3);
  pyramid(draft, 1240, floor, 6);
  tower(draft, 1750, floor, 5);
  dominoes(draft, 2330, floor, 10);
  const ramp = [
    { x: -200, y: 50 },
    { x: 100, y: -100 },
    { x: 100, y: 50 },
  ];
  draft.prop({ type: 'polygon', points: ramp }, 2950, floor - 50, { type: 'static' });
  draft.fill(Cell.wall, 54, 28, 9, 2);
  for (const x of [3660, 3850]) tower(draft, x, 28 * TILE, 4);
  pyramid(draft, 4400, floor, 8);
  tower(draft, 4860, floor, 7);

  // Islands in the sky give a high throw something to pass and to hit.
  for (const [column, row, width] of [
    [14, 19, 5],
    [31, 21, 4],
    [26, 11, 5],
    [43, 16, 6],
    [58, 9, 5],
    [67, 18, 4],
    [7, 9, 4],
  ]) {
    draft.fill(Cell.wall, column, row, width, 1);
    pyramid(draft, (column + width / 2) * TILE, row * TILE, 3, 36);
  }
  return draft.finish({
    name: 'Yard',
    gravity: 900,
    follow: [ball],
    camera: { mode: 'inner-boundary' },
  });
}
