import type { NewBody, SceneSource } from 'flingbox';

const GROUND = 900;
/** Where a stone waits to be pulled. */
export const SLING = { x: 300, y: GROUND - 150 };
export const STONE = { type: 'circle', radius: 22 } as const;

/** `foot` is the y of its lower edge. */
const box = (x: number, foot: number, width: number, height: number) =>
  ({ shape: { type: 'box', width, height }, x, y: foot - height / 2 }) as const;
const plank = (x: number, foot: number, width: number, height: number): NewBody => ({
  ...box(x, foot, width, height),
  acts: 'breakable',
  data: { strength: 1500, value: 10 },
  friction: 0.8,
  bounce: 0,
});
const slime = (x: number, foot: number): NewBody => ({
  ...box(x, foot, 52, 44),
  acts: 'target',
  data: { strength: 500, value: 100 },
  bounce: 0,
});
const hut = (x: number, foot: number): NewBody[] => [
  plank(x - 60, foot, 20, 110),
  plank(x + 60, foot, 20, 110),
  plank(x, foot - 110, 160, 20),
];
const spare = (x: number): NewBody => ({
  name: 'spare',
  type: 'static',
  sensor: true,
  shape: STONE,
  x,
  y: GROUND - STONE.radius,
});

const flag = (x: number): NewBody => ({
  name: 'flag',
  type: 'static',
  sensor: true,
  ...box(x, GROUND, 6, 200),
});

const bodies: NewBody[] = [
  flag(70),
  flag(1270),
  { type: 'static', color: '#5fb35a', ...box(800, GROUND + 200, 2200, 200) },
  { name: 'sling', type: 'static', ...box(SLING.x, GROUND, 16, GROUND - SLING.y - STONE.radius) },
  ...[230, 180, 130].map(spare),
  ...[...hut(850, GROUND), slime(850, GROUND)],
  ...[...hut(1100, GROUND), ...hut(1100, GROUND - 130), slime(1100, GROUND - 130)],
];

export const scene: SceneSource = {
  version: 1,
  name: 'Slingshot',
  bounds: { x: -300, y: -1800, width: 2200, height: GROUND + 2000 },
  gravity: 1000,
  substeps: 2,
  bodies: bodies.map((body, at) => ({ kind: 'prop', ...body, id: at + 1 })),
  // The camera frames the two flags, and so all between them, on a screen of any shape.
  follow: [1, 2],
  camera: { mode: 'centered', zoom: 1, groupPadding: 24, halfLife: 0.12, transition: 0.8 },
};
