import type { Scene } from '../../src/scene/scene.js';
import { COLORS, INK } from '../../src/render/art/palette.js';
import { Cell } from '../../src/tiles/grid.js';
import { Draft, TILE } from './draft.js';

const SIGN = { width: 224, height: 128 };
const SIGNS = {
  airJump: ['Air jump', 'Jump again in the air'],
  wallJump: ['Wall jump', 'Jump from wall to wall'],
  dash: ['Dash', 'Jump, jump, then Shift'],
  stomp: ['Stomp', 'Land on their heads'],
  switch: ['Switch', 'It is down the well'],
};

/** The text is fitted to the board, since the font differs from one machine to the next. */
function signImage([title, hint]: string[]): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * SIGN.width}" height="${2 * SIGN.height}" viewBox="0 0 224 128">
<g stroke="${INK}" stroke-width="3"><path d="M104 70h16v60h-16z" fill="${COLORS.woodDark}"/>
<rect x="3" y="3" width="218" height="72" rx="10" fill="${COLORS.cream}"/></g>
<g font-family="system-ui,sans-serif" text-anchor="middle" fill="${INK}">
<text x="112" y="34" font-size="25" font-weight="700">${title}</text>
<text x="112" y="60" font-size="17" textLength="${8.6 * hint.length}" lengthAdjust="spacingAndGlyphs">${hint}</text></g></svg>`;
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}

/**
 * Three islands that teach five moves, one at a time. A jump is 2.5 tiles high and 3.5 long, and the dash is 5.
 * Any wall can be climbed, so the edges are open, and what tests another move is a platform, which has no sides.
 */
export function skyway(): Scene {
  const draft = new Draft(86, 28);
  const zone = { type: 'static', sensor: true } as const;
  /** Places are in tiles. It stands on the ground at `row`. */
  const stand = (column: number, row: number, width: number, height: number, more: object): number =>
    draft.box(column * TILE, row * TILE - height / 2, width, height, more);
  const sign = (image: keyof typeof SIGNS, column: number, row: number): number =>
    stand(column, row, SIGN.width, SIGN.height, { ...zone, name: `${SIGNS[image][0]} sign`, image });
  const flag = (name: string, column: number, row: number): number =>
    stand(column, row, 48, 96, { ...zone, name, acts: 'checkpoint' });
  const coins = (...places: [number, number][]): void => {
    for (const [column, row] of places)
      draft.ball(column * TILE, row * TILE, 14, { ...zone, name: 'coin', acts: 'pickup' });
  };
  const island = (left: number, top: number, width: number, insets: number[]): void =>
    insets.forEach((inset, row) => draft.fill(Cell.wall, left + inset, top + row, width - 2 * inset));

  island(0, 22, 18, [0, 0, 1, 3, 6]);
  draft.fill(Cell.wall, 0, 21, 1, 1);
  draft.fill(Cell.wall, 7, 21, 2, 1);
  draft.character('player', { x: 3.5 * TILE, y: 22 * TILE - 22 });
  coins([6.3, 20.2], [8, 19.6], [9.7, 20.2]);

  sign('airJump', 11.8, 22);
  draft.fill(Cell.platform, 14, 18, 4, 1);
  draft.fill(Cell.platform, 20, 17, 4, 1);
  coins([15.5, 20.5], [15.5, 19.3], [15.5, 17.3], [19, 15.6], [22, 16.3], [25.5, 14.2]);

  island(27, 16, 16, [0, 0, 2, 5]);
  flag('tower', 28.5, 16);
  sign('wallJump', 31, 16);
  draft.fill(Cell.wall, 33, 8, 1, 6);
  draft.fill(Cell.wall, 37, 8, 6, 8);
  coins([36.4, 13.5], [34.6, 11.8], [36.4, 10.1], [34.6, 8.4]);

  flag('gap', 37.7, 8);
  sign('dash', 40.2, 8);
  coins([44.2, 5.6], [46, 3.8], [47.5, 3.6], [49, 3.6], [50.5, 3.6]);
  draft.fill(Cell.platform, 52, 8, 4, 1);

  island(55, 11, 30, [0, 0, 1, 2, 4, 7, 11]);
  flag('meadow', 57.5, 11);
  sign('stomp', 60, 11);
  for (const column of [62, 69]) draft.fill(Cell.wall, column, 10);
  for (const column of [64.5, 67.5]) draft.character('enemy', { x: column * TILE, y: 11 * TILE - 22 });
  coins([64.5, 8.2], [66, 7.6], [67.5, 8.2]);

  // The guard fills the well, and is too tall to be pushed into the cave.
  draft.fill(Cell.ground, 71, 11, 1, 3);
  draft.fill(Cell.ground, 72, 13, 1, 1);
  draft.fill(Cell.ground, 73, 12, 5, 2);
  const guard = { radius: 28, height: 100, behaviour: 'still' } as const;
  draft.character('enemy', { x: 71.5 * TILE, y: 14 * TILE - 50 }, guard);
  coins([71.5, 10.4], [73.8, 13.4], [75, 13.4]);
  stand(76.8, 14, 64, 16, { ...zone, name: 'switch', acts: 'switch', data: { key: 'green', latch: true } });

  sign('switch', 74.6, 11);
  draft.frame(Cell.wall, 78, 7, 6, 5);
  for (const column of [78, 80, 81, 83]) draft.fill(Cell.wall, column, 6);
  draft.fill(Cell.ground, 78, 9, 1, 2);
  stand(78.5, 11, 40, 2 * TILE, { type: 'static', name: 'gate', acts: 'door', data: { key: 'green' } });
  stand(81.6, 11, 64, 96, { ...zone, name: 'exit', acts: 'goal' });

  return draft.finish({
    name: 'Skyway',
    gravity: 1800,
    edges: { top: 'open', left: 'open', right: 'open' },
    without: ['gun'],
    player: {
      speed: 270,
      jumpHeight: 160,
      acceleration: 3600,
      airJumps: 1,
      wallSlide: 120,
      wallJump: true,
      dash: { distance: 320, time: 0.25 },
      stomp: true,
      maxFall: 1100,
      cornerCorrection: 12,
      invulnerable: 1,
      knockback: 320,
    },
    enemy: { behaviour: 'patrol', speed: 70, damage: 20, rangeX: 48, rangeY: 48 },
    images: Object.fromEntries(Object.entries(SIGNS).map(([name, lines]) => [name, signImage(lines)])),
    camera: { zoom: 0.7, lookAhead: { x: 0.4, y: 0 } },
  });
}
