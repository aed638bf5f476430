import { createRandom } from '../../src/math/random.js';
import type { Scene } from '../../src/scene/scene.js';
import { Cell } from '../../src/tiles/grid.js';
import { Draft, tileCenter } from './draft.js';

export function horde(): Scene {
  const [draft, random] = [new Draft(81, 61), createRandom(3)];
  draft.character('player', tileCenter(40, 30));
  draft.frame(Cell.wall, 0, 0, 81, 61);
  // A keep with four one-tile doors, for the horde to pour through.
  draft.frame(Cell.wall, 33, 25, 15, 11);
  for (const [column, row] of [
    [40, 25],
    [40, 35],
    [33, 30],
    [47, 30],
  ])
    draft.fill(Cell.ground, column, row);
  for (let at = 0; at < 70; at++) {
    const [column, row] = [3 + Math.floor(random() * 72), 3 + Math.floor(random() * 52)];
    const [long, upright] = [2 + Math.floor(random() * 4), random() < 0.5];
    if (Math.abs(column - 38) > 13 || Math.abs(row - 28) > 11)
      draft.fill(at % 2 ? Cell.tree : Cell.wall, column, row, upright ? 1 : long, upright ? long : 1);
  }
  for (const [column, row] of [
    [36, 27],
    [44, 27],
    [36, 33],
    [44, 33],
  ]) {
    const { x, y } = tileCenter(column, row);
    draft.ball(x, y, 48, { density: 6, color: '#ff5d4f' });
  }
  const taken = new Set<number>();
  while (taken.size < 1000) {
    const [column, row] = [1 + Math.floor(random() * 79), 1 + Math.floor(random() * 59)];
    const isOutside = Math.abs(column - 40) > 8 || Math.abs(row - 30) > 6;
    if (!isOutside || draft.cellAt(column, row) !== Cell.ground || taken.has(row * 81 + column)) continue;
    taken.add(row * 81 + column);
    draft.character('enemy', tileCenter(column, row));
  }
  const camera = { margin: '38%', zoom: 0.55, halfLife: 0.08 } as const;
  return draft.finish({
    name: 'Horde',
    enemy: { hp: 25, damage: 1 },
    bullet: { interval: 0.05 },
    peaceful: true,
    camera,
  });
}
