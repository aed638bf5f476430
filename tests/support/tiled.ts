// Builders for small Tiled files, and a way to ask planck where a scene is solid.
import { loadLevel, Simulation } from '../../src/index.js';
import { readRuns } from '../../src/scene/map-cells.js';
import { readerOf } from './play.js';

/** A PNG that is whole but has no pixels, so that the sizes which a test's tileset states hold. */
export const PNG = Uint8Array.from(`\x89PNG\r\n\x1a\n\0\0\0\rIHDR${'\0'.repeat(21)}IEND\0\0\0\0`, (letter) =>
  letter.charCodeAt(0),
);

export const props = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
export const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
export const SHEET = { tilewidth: 64, tileheight: 64, image: 'art.png', columns: 4, tilecount: 8 };
export const tileset = (tiles = [], more = {}) => ({ firstgid: 1, ...SHEET, tiles, ...more });
export const shaped = (id, ...objects) => ({ id, objectgroup: { objects } });
export const objects = (name, list, more = {}) => ({ type: 'objectgroup', name, objects: list, ...more });

/** A layer of 8 x 8 cells, from [column, row, tile id]. */
export function tiles(name, cells, more = {}) {
  const data = new Array(64).fill(0);
  for (const [column, row, gid = 1] of cells) data[8 * row + column] = gid;
  return { type: 'tilelayer', name, width: 8, height: 8, data, ...more };
}

export const tmj = (layers, more = {}) =>
  JSON.stringify({
    width: 8,
    height: 8,
    tilewidth: 64,
    tileheight: 64,
    tilesets: [tileset()],
    layers,
    ...more,
  });

export const tmx = (inner, attributes = 'width="3" height="2"') => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" tilewidth="64" tileheight="64" ${attributes}>
 <tileset firstgid="1" tilewidth="64" tileheight="64"><image source="art.png" width="256" height="128"/></tileset>
 ${inner}
</map>`;

export const open = (text, files = {}) =>
  loadLevel('maps/level.map', readerOf({ 'maps/level.map': text, 'maps/art.png': PNG, ...files }));
export const sceneOf = async (layers, more = {}, files = {}) => (await open(tmj(layers, more), files)).scene;

/** A zstd frame of one raw block. */
export function zstd(bytes, declared = bytes.length) {
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  head.writeUInt32LE(declared, 5);
  head.writeUIntLE((bytes.length << 3) | 1, 9, 3);
  return Buffer.concat([head, bytes]);
}

/** Each filled cell as [column, row, tile number in a sheet of four columns]. */
export function cellsOf({ map }) {
  const cells = [];
  map.layers[0].rows.forEach((text, row) =>
    readRuns(text, (tile, from, to) => {
      const [x, y] = map.tiles[tile - 1].crop;
      for (let at = from; at < to; at++) cells.push([map.x / 64 + at, map.y / 64 + row, 1 + x / 64 + y / 16]);
    }),
  );
  return cells;
}

/** planck's fixed shapes. */
export function fixturesOf(scene) {
  const { x, y } = scene.bounds;
  const sim = new Simulation({ ...scene, pixelsPerMeter: 1000, bodies: [] });
  return sim
    .debugView({ x: x - 500, y: y - 500, width: 5000, height: 5000 })
    .fixtures.filter(({ state }) => state === 'static');
}

/** Left, top, right and bottom of all that is solid. */
export function extentOf(scene) {
  const corners = fixturesOf(scene).flatMap(({ points, radius = 0 }) =>
    points.flatMap(({ x, y }) => [-radius, radius].map((by) => [x + by, y + by])),
  );
  const pick = (most, axis) => Math.round(most(...corners.map((corner) => corner[axis]))) + 0;
  return [pick(Math.min, 0), pick(Math.min, 1), pick(Math.max, 0), pick(Math.max, 1)];
}

/** Returns a test for a point, which counts the sides that a ray from it crosses. Not for polylines. */
export function solidityOf(scene) {
  const fixtures = fixturesOf(scene);
  const loose = fixtures.filter(({ points }) => points.length === 2).map(({ points }) => points);
  const rings = fixtures
    .filter(({ closed }) => closed)
    .map(({ points }) => points.map((a, at) => [a, points.at(at - 1)]));
  return (x, y) =>
    fixtures.some(({ points: [at], radius }) => Math.hypot(at.x - x, at.y - y) < radius) ||
    [loose, ...rings].some(
      (sides) =>
        sides.filter(([a, b]) => a.y > y !== b.y > y && a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x) > x)
          .length % 2,
    );
}
