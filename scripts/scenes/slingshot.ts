import type { Scene } from '../../src/scene/scene.js';
import { Cell } from '../../src/tiles/grid.js';
import { Draft, TILE } from './draft.js';

const GROUND = 20 * TILE;
const PLANK = 22;
const STOREY = 120;
const WOOD = { acts: 'breakable', data: { strength: 1700, value: 10 }, friction: 0.8, bounce: 0 } as const;
const GLASS = { ...WOOD, data: { strength: 1000, value: 20 }, color: '#b5e6fa' } as const;

/** Four shots, and three towers with targets in them. With targets and no player, it opens with the slingshot. */
export function slingshot(): Scene {
  const draft = new Draft(44, 22);
  draft.fill(Cell.wall, 0, 20, 44, 2);
  draft.fill(Cell.wall, 3, 19, 7, 1);
  draft.fill(Cell.wall, 34, 19, 10, 1);
  draft.fill(Cell.wall, 35, 18, 9, 1);

  // Each stands higher than the one in front, and so has a clear line.
  for (const [at, height] of [70, 110, 150, 190].entries()) {
    const [x, foot] = [580 - 100 * at, GROUND - TILE];
    draft.ball(x, foot - height - 26, 26, {
      name: `shot ${at + 1}`,
      tags: ['shot'],
      density: 5,
      bounce: 0.2,
      damping: 0.15,
      color: '#5fb4ff',
    });
    draft.box(x, foot - height / 2, 24, height, { type: 'static', color: '#9c6437' });
  }

  const target = (x: number, floor: number): number =>
    draft.ball(x, floor - 26, 26, { acts: 'target', data: { strength: 450, value: 100 }, bounce: 0.1 });
  /** Returns the height of its roof. */
  const storey = (x: number, floor: number, width: number, walls: typeof WOOD | object = WOOD): number => {
    for (const side of [-1, 1])
      draft.box(x + side * (width / 2 - 20), floor - STOREY / 2, PLANK, STOREY, walls);
    draft.box(x, floor - STOREY - PLANK / 2, width, PLANK, WOOD);
    return floor - STOREY - PLANK;
  };

  target(1250, GROUND);
  target(1250, storey(1250, storey(1250, GROUND, 170), 150, GLASS));

  const first = storey(1600, GROUND, 200);
  target(1600, first);
  const roof = storey(1600, storey(1600, first, 180, GLASS), 160);
  const gable = [
    { x: -70, y: 20 },
    { x: 0, y: -40 },
    { x: 70, y: 20 },
  ];
  draft.prop({ type: 'polygon', points: gable }, 1600, roof - 20, { ...WOOD, color: '#ff7a66' });

  const hill = GROUND - 2 * TILE;
  target(2420, hill);
  target(2420, storey(2420, hill, 190, GLASS));

  return draft.finish({
    name: 'Slingshot',
    gravity: 1000,
    substeps: 2,
    edges: { top: 'open' },
    camera: { mode: 'centered', zoom: 0.65, groupPadding: 16, halfLife: 0.12, transition: 0.9 },
  });
}
