import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { png } from '../support/pictures.js';
import { open, shaped, solidityOf, tiles, tileset, tmj } from '../support/tiled.js';

const RED = [255, 0, 0, 90];
const drawn = (side, covers) => png(side, side, (x, y) => covers((x + 0.5) / side, (y + 0.5) / side) && RED);
const rising = (x, y) => x + y >= 1;

async function levelWith(picture, { side = 64, gid = 1, own = [], more = {} } = {}) {
  const size = { tilewidth: side, tileheight: side };
  const map = tmj([tiles('Collision', [[2, 2, gid]])], {
    ...size,
    tilesets: [tileset(own, { ...size, ...more })],
  });
  return (await open(map, { 'maps/art.png': picture })).scene;
}
const cornersOf = ({ map }, side) =>
  map.tiles[0].slope
    ?.map(({ x, y }) => `${x / side},${y / side}`)
    .sort()
    .join(' ');

const SLOPES = [
  ['rising', rising, '0,1 1,0 1,1'],
  ['falling', (x, y) => y >= x, '0,0 0,1 1,1'],
  ['under a ceiling', (x, y) => y <= x, '0,0 1,0 1,1'],
  ['the foot of a long slope', (x, y) => 1 - y <= x / 2, '0,1 1,0.5 1,1'],
  ['the top of a long slope', (x, y) => 1 - y <= 0.5 + x / 2, '0,0.5 0,1 1,0 1,1'],
  ['the foot of a steep slope', (x, y) => 1 - y <= 2 * x, '0,1 0.5,0 1,0 1,1'],
  ['the top of a steep slope', (x, y) => 1 - y <= 2 * x - 1, '0.5,1 1,0 1,1'],
  ['a whole cell', () => true, undefined],
  ['an empty cell', () => false, undefined],
  ['a slab', (_, y) => y > 0.5, undefined],
  ['a pillar', (x) => x > 0.5, undefined],
  ['a ball', (x, y) => Math.hypot(x - 0.5, y - 0.5) < 0.5, undefined],
  ['a spike', (x, y) => y > Math.abs(2 * x - 1), undefined],
  ['a rounded corner', (x, y) => x + y > 0.3, undefined],
  ['a stair', (x, y) => x > 0.5 || y > 0.5, undefined],
];

test.each([8, 16, 32, 70].flatMap((side) => SLOPES.map((one) => [side, ...one])))(
  'at %i px, %s',
  async (side, _, covers, corners) =>
    expect(cornersOf(await levelWith(drawn(side, covers), { side }), side)).toBe(corners),
);

test('a slope is solid where it is drawn, and flips with its tile', async () => {
  const corners = async (gid) => {
    const isSolid = solidityOf(await levelWith(drawn(64, rising), { gid }));
    return [
      [138, 140],
      [182, 140],
      [138, 180],
      [182, 180],
    ].map(([x, y]) => isSolid(x, y));
  };
  expect(await corners(1)).toEqual([false, true, false, true]);
  expect(await corners(0x80000001)).toEqual([true, false, true, false]);
});

test('a collision shape beats the picture', async () => {
  const own = [shaped(0, { x: 0, y: 0, width: 64, height: 20 })];
  const isSolid = solidityOf(await levelWith(drawn(64, rising), { own }));
  expect([isSolid(133, 133), isSolid(185, 185)]).toEqual([true, false]);
});

test('a palette of one bit, and a transparent colour, show the slope too', async () => {
  const rows = Uint8Array.from({ length: 8 }, (_, y) => (1 << (y + 1)) - 1);
  const palette = [
    [9, 9, 9, 0],
    [9, 9, 9, 255],
  ];
  const indexed = encode({ width: 8, height: 8, depth: 1, channels: 1, palette, data: rows });
  expect(cornersOf(await levelWith(indexed, { side: 8 }), 8)).toBe('0,1 1,0 1,1');
  const keyed = png(8, 8, (x, y) => (x + y >= 7 ? [0, 0, 0] : [255, 0, 255]));
  expect(cornersOf(await levelWith(keyed, { side: 8, more: { transparentcolor: '#ff00ff' } }), 8)).toBe(
    '0,1 1,0 1,1',
  );
});

test('a picture that is cut off leaves the whole cell solid', async () => {
  expect(solidityOf(await levelWith(drawn(64, rising).subarray(0, 60)))(133, 133)).toBe(true);
});
