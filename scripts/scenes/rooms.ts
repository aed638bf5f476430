import type { Room } from '../../src/camera/options.js';
import { PROP_COLORS } from '../../src/render/art/palette.js';
import type { Scene } from '../../src/scene/scene.js';
import { Cell } from '../../src/tiles/grid.js';
import { Draft, TILE, tileCenter } from './draft.js';

/** Left, top, width and height in tiles, and how the camera behaves there. */
const PLAN: [number, number, number, number, Room['settings']?][] = [
  [0, 0, 20, 12],
  [20, 0, 34, 12, { mode: 'inner-boundary', margin: '40%', lookAhead: 0.7 }],
  [0, 12, 20, 10, { zoom: 1.6 }],
  [0, 22, 20, 12, { aimAhead: 0.35 }],
  [20, 12, 34, 22, { groupPadding: 130 }],
];
const DOORS = [
  [19, 5, 2, 2],
  [9, 11, 2, 2],
  [9, 21, 2, 2],
  [19, 27, 2, 2],
  [26, 11, 2, 2],
  [48, 11, 2, 2],
];

export function rooms(): Scene {
  const draft = new Draft(54, 34);
  const player = draft.character('player', tileCenter(10, 6));
  for (const [left, top, width, height] of PLAN) draft.frame(Cell.wall, left, top, width, height);
  for (const [left, top, width, height] of DOORS) draft.fill(Cell.ground, left, top, width, height);
  for (let column = 24; column < 52; column += 6)
    for (const row of [2, 8]) draft.fill(Cell.tree, column + 5, row, 1, 2);
  for (const [column, row] of [
    [2, 2],
    [16, 2],
    [2, 8],
    [3, 14],
    [15, 18],
    [4, 27],
    [13, 25],
    [28, 18],
    [44, 26],
    [30, 28],
    [45, 16],
  ]) {
    draft.fill(Cell.tree, column, row, 2, 2);
  }
  for (const [column, row] of [
    [6, 4],
    [7, 4],
    [13, 8],
    [7, 16],
    [12, 16],
    [13, 15],
    [33, 6],
    [39, 5],
  ]) {
    draft.box(tileCenter(column, row).x, tileCenter(column, row).y, 44, 44);
  }
  for (const [column, row] of [
    [3, 31],
    [16, 31],
    [17, 24],
  ])
    draft.character('enemy', tileCenter(column, row));
  // In the hall these two join the player in the frame, wherever they are flung.
  const pair = [
    [33, 20],
    [40, 24],
  ].map(([column, row], at) => {
    const { x, y } = tileCenter(column, row);
    return draft.ball(x, y, 40, { color: PROP_COLORS[at], bounce: 0.9, density: 0.4 });
  });
  const areas = PLAN.map(([left, top, width, height, settings]) => ({
    x: left * TILE,
    y: top * TILE,
    width: width * TILE,
    height: height * TILE,
    settings,
  }));
  const camera = { mode: 'centered', halfLife: 0.08, transition: 0.6, rooms: areas } as const;
  return draft.finish({
    name: 'Rooms',
    enemy: { asleep: true, speed: 60 },
    follow: [player, ...pair],
    camera,
  });
}
