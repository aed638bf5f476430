import { createRandom } from '../../src/math/random.js';
import { PROP_COLORS } from '../../src/render/art/palette.js';
import type { Scene } from '../../src/scene/scene.js';
import { Cell } from '../../src/tiles/grid.js';
import { Draft, tileCenter } from './draft.js';

/** Left, top, width, height. */
const ROOMS = [
  [4, 4, 13, 10],
  [25, 3, 14, 9],
  [47, 4, 13, 10],
  [4, 33, 12, 11],
  [26, 37, 12, 8],
  [47, 33, 13, 11],
  [3, 19, 9, 9],
  [52, 19, 9, 9],
];
const GROVES = [
  [25, 21, 2, 5],
  [35, 27, 5, 2],
  [19, 14, 6, 2],
  [40, 14, 2, 5],
  [19, 29, 2, 6],
  [41, 32, 4, 2],
  [14, 22, 3, 4],
  [46, 22, 2, 4],
  [29, 32, 5, 1],
  [20, 5, 2, 5],
  [42, 39, 2, 5],
  [19, 40, 4, 2],
  [29, 15, 5, 1],
];
/** Stubs of wall to bounce things off. */
const RUINS = [
  [29, 20, 3, 1],
  [38, 20, 3, 1],
  [40, 21, 1, 2],
  [28, 28, 3, 1],
  [23, 27, 1, 2],
];

const POND = Array.from({ length: 28 }, (_, corner) => {
  const angle = (corner * Math.PI) / 14;
  const reach = 1 + 0.08 * Math.sin(3 * angle);
  return { x: Math.round(120 * reach * Math.cos(angle)), y: Math.round(60 * reach * Math.sin(angle)) };
});

function addRooms(draft: Draft): void {
  const random = createRandom(7);
  for (const [left, top, width, height] of ROOMS) {
    draft.frame(Cell.wall, left, top, width, height);
    const [column, row] = [left + (width >> 1), top + (height >> 1)];
    for (const side of [top, top + height - 1]) draft.fill(Cell.ground, column - 1, side, 2, 1);
    for (const side of [left, left + width - 1]) draft.fill(Cell.ground, side, row - 1, 1, 2);
    for (let at = 0; at < 3; at++) {
      const { x, y } = tileCenter(left + 2 + at, top + 2);
      draft.box(x, y, 44, 44, { angle: Math.round(random() * 6) / 10 });
    }
    const { x, y } = tileCenter(left + width - 3, top + height - 3);
    draft.ball(x, y, 20 + Math.round(random() * 10));
  }
}

function addToys(draft: Draft, x: number, y: number): void {
  for (let rank = 0; rank < 4; rank++) {
    for (let at = 0; at <= rank; at++) {
      const color = PROP_COLORS[(rank + 2 * at) % PROP_COLORS.length];
      draft.ball(x + 310 + rank * 34, y - 20 + (at - rank / 2) * 39, 18, {
        color,
        bounce: 0.85,
        density: 0.6,
      });
    }
  }
  draft.ball(x + 140, y - 20, 28, { color: '#ff5d4f', density: 2 });
  for (const [dx, dy, angle] of [
    [-190, -70, 0],
    [-142, -70, 0],
    [-166, -118, 0],
    [-200, 60, 0.4],
  ]) {
    draft.box(x + dx, y + dy, 44, 44, { angle });
  }
  draft.box(x - 20, y + 140, 150, 22, { angle: -0.2, color: '#5fb4ff' });
  const star = Array.from({ length: 10 }, (_, corner) => {
    const [reach, angle] = [corner % 2 ? 19 : 40, (corner * Math.PI) / 5];
    return { x: Math.round(reach * Math.sin(angle)), y: Math.round(-reach * Math.cos(angle)) };
  });
  draft.prop({ type: 'polygon', points: star }, x + 50, y - 150, { color: '#ffd34f', bounce: 0.5 });
}

export function arena(): Scene {
  const draft = new Draft(64, 48);
  const start = tileCenter(32, 24);
  draft.character('player', start);
  draft.frame(Cell.wall, 0, 0, 64, 48);
  for (const [left, top, width, height] of GROVES) draft.fill(Cell.tree, left, top, width, height);
  for (const [left, top, width, height] of RUINS) draft.fill(Cell.wall, left, top, width, height);
  addToys(draft, start.x, start.y);
  addRooms(draft);
  for (const [column, row] of [
    [40.5, 25],
    [23.3, 22],
    [34, 17],
    [24, 33],
    [45, 28],
  ]) {
    draft.character('enemy', tileCenter(column, row));
  }
  [
    [10, 9],
    [53, 9],
    [9, 38],
    [53, 38],
    [32, 8],
    [32, 41],
  ].forEach(([column, row], at) => {
    draft.spawner(tileCenter(column, row), 7 + at, 16);
  });
  // A pond, a bomb among the crates, and one to throw.
  draft.prop({ type: 'polygon', points: POND }, start.x + 215, start.y + 95, {
    type: 'static',
    acts: 'water',
    sensor: true,
  });
  draft.ball(start.x - 250, start.y - 112, 20, { acts: 'bomb', bounce: 0.3 });
  draft.ball(start.x + 190, start.y - 150, 20, { acts: 'bomb', bounce: 0.3 });
  const camera = { mode: 'inner-boundary', margin: '32%' } as const;
  return draft.finish({ name: 'Arena', enemy: { asleep: true }, camera });
}
