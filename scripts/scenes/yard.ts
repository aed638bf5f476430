import type { Scene } from '../../src/scene/scene.js';
import { Cell } from '../../src/tiles/grid.js';
import { Draft, TILE } from './draft.js';
import { dominoes, pyramid, tower } from './stacks.js';

/** Just past the first tower, so that its pieces fall in. */
function addPool(draft: Draft, floor: number): void {
  const [column, columns, rows, freeboard] = [13, 6, 3, 20];
  const [middle, depth] = [(column + columns / 2) * TILE, rows * TILE - freeboard];
  draft.fill(Cell.ground, column, floor / TILE, columns, rows);
  draft.box(middle, floor + freeboard + depth / 2, columns * TILE, depth, {
    type: 'static',
    acts: 'water',
    sensor: true,
  });
  draft.box(middle + 70, floor + freeboard - 5, 130, 20, { name: 'Raft', density: 0.5, color: '#e2a65c' });
  for (const level of [0.5, 1.5])
    draft.box(802, floor - level * 44.45, 44, 44, { name: 'Crate', density: 0.7, bounce: 0 });
}

export function yard(): Scene {
  const draft = new Draft(80, 34);
  const floor = 30 * TILE;
  draft.frame(Cell.wall, 0, 0, 80, 34);
  draft.fill(Cell.wall, 0, 30, 80, 4);
  const ball = draft.ball(260, floor - 30.2, 30, {
    name: 'Ball',
    color: '#ff5d4f',
    density: 4,
    bounce: 0.45,
    damping: 0.15,
  });
  tower(draft, 700, floor, 3);
  pyramid(draft, 1420, floor, 6);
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
  addPool(draft, floor);
  draft.ball(150, floor - 22.2, 22, { name: 'Bomb', acts: 'bomb', density: 2, bounce: 0.2 });
  return draft.finish({
    name: 'Yard',
    gravity: 900,
    follow: [ball],
    camera: { mode: 'inner-boundary' },
  });
}
