import type { NewBody, SceneJson } from 'flingbox';

const fixed = (x: number, y: number, width: number, height: number, more: Partial<NewBody> = {}): object => ({
  type: 'static',
  shape: { type: 'box', width, height },
  x,
  y,
  ...more,
});

const ring = (x: number, y: number): object => ({
  type: 'static',
  sensor: true,
  shape: { type: 'circle', radius: 16 },
  x,
  y,
  tags: ['ring'],
  color: '#ff6b5e',
});

const bodies = [
  { kind: 'player', x: 160, y: 554 },
  fixed(160, 536, 40, 80, { acts: 'checkpoint', sensor: true }),
  ring(640, 280),
  ring(1080, 260),
  fixed(896, 884, 1024, 24, { acts: 'hazard', sensor: true }),
  fixed(1700, 724, 56, 88, { acts: 'goal', sensor: true }),
];

/** A pit of spikes that is far too wide to jump. */
export const scene = {
  version: 1,
  bounds: { x: 0, y: 0, width: 1856, height: 960 },
  gravity: 1800,
  camera: { zoom: 0.7 },
  without: ['gun'],
  tiles: { rows: [...new Array<string>(9).fill(''), '6#', '6#', '6#', '6#16.7#', '6#16.7#', '29#'] },
  bodies: bodies.map((body, at) => ({ id: at + 1, kind: 'prop', ...body })),
} as SceneJson;
