import { png } from './png.js';
import { TILES } from './platformer-tiles.js';

/** `top` is from the cell's top, in pixels. With none, it stands on the cell's floor. */
type Acting = {
  name: string;
  width: number;
  height: number;
  top?: number;
  round?: boolean;
  properties: Record<string, string | number>;
};

const ACTING: Record<string, Acting> = {
  o: { name: 'coin', width: 8, height: 8, top: 5, round: true, properties: { acts: 'pickup' } },
  '^': { name: 'spikes', width: 16, height: 7, properties: { acts: 'hazard' } },
  C: { name: 'flag', width: 14, height: 26, properties: { acts: 'checkpoint' } },
  Z: { name: 'spring', width: 16, height: 9, properties: { acts: 'spring', speed: 360, solid: 'false' } },
  K: { name: 'key', width: 13, height: 13, top: 1, properties: { acts: 'key', key: 'gold' } },
  D: { name: 'door', width: 16, height: 32, properties: { acts: 'door', key: 'gold' } },
  X: { name: 'exit', width: 18, height: 28, properties: { acts: 'goal' } },
  G: { name: 'exit', width: 18, height: 28, properties: { acts: 'goal' } },
  H: { name: 'ladder', width: 12, height: 118, properties: { acts: 'ladder' } },
  M: {
    name: 'lift',
    width: 40,
    height: 7,
    top: 0,
    properties: { bodyType: 'kinematic', path: '104,0', speed: 36, pause: 1 },
  },
};

/** A narrow one is centred in its cell, and a wide one starts there. */
function actingObject(id: number, x: number, y: number, acting: Acting): string {
  const { name, width, height, top = 16 - height, round, properties } = acting;
  const list = Object.entries(properties).map(
    ([key, value]) =>
      `<property name="${key}"${typeof value === 'number' ? ' type="float"' : ''} value="${value}"/>`,
  );
  const place = `x="${x + Math.max(8 - width / 2, 0)}" y="${y + top}" width="${width}" height="${height}"`;
  return `  <object id="${id}" name="${name}" ${place}><properties>${list.join('')}</properties>${round ? '<ellipse/>' : ''}</object>`;
}

const FLIPPED = 0x80000000;
const MIRRORS: Record<string, string> = { '\\': '/', L: 'J' };

const symbols = Object.keys(TILES);

/**
 * An ordinary Tiled map of a picture, under five rows of sky. `\` and `L` are `/` and `J` flipped. P, E, B and the letters of
 * `ACTING` are objects.
 */
export function tiledMapOf(picture: string, tileset: string): string {
  const lines = picture.slice(1).split('\n');
  const columns = lines[lines.length - 1].length;
  const rows = [...Array<string>(5).fill(''), ...lines].map((line) => line.padEnd(columns, '.'));
  const gidOf = (symbol: string): number =>
    symbol in MIRRORS ? FLIPPED + gidOf(MIRRORS[symbol]) : symbols.indexOf(symbol) + 1;
  const isGround = (symbol: string): boolean => !!TILES[MIRRORS[symbol] ?? symbol]?.shape;
  const layer = (id: number, name: string, pick: (symbol: string) => string): string => {
    const csv = rows.map((row) => [...row].map((symbol) => gidOf(pick(symbol))).join(',')).join(',\n');
    return ` <layer id="${id}" name="${name}" width="${columns}" height="${rows.length}">\n  <data encoding="csv">\n${csv}\n</data>\n </layer>`;
  };
  const objects = rows
    .flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x: x * 16, y: y * 16 })))
    .filter(({ symbol }) => 'PEB'.includes(symbol) || symbol in ACTING)
    // The ladder goes behind its coins.
    .sort((a, b) => Number(b.symbol === 'H') - Number(a.symbol === 'H'))
    .map(({ symbol, x, y }, at) =>
      symbol in ACTING
        ? actingObject(at + 1, x, y, ACTING[symbol])
        : symbol === 'B'
          ? `  <object id="${at + 1}" gid="${gidOf('B')}" x="${x}" y="${y + 16}" width="16" height="16"/>`
          : `  <object id="${at + 1}" type="${symbol === 'P' ? 'player' : 'enemy'}" x="${x + 8}" y="${y + 10}"><point/></object>`,
    );
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="${columns}" height="${rows.length}" tilewidth="16" tileheight="16" infinite="0" nextlayerid="4" nextobjectid="${objects.length + 1}">
 <tileset firstgid="1" source="${tileset}.tsj"/>
${layer(1, 'Decoration', (symbol) => ('DX'.includes(symbol) ? 's' : isGround(symbol) || symbol === 'B' ? '.' : symbol))}
${layer(2, 'Terrain', (symbol) => (isGround(symbol) ? symbol : '.'))}
 <objectgroup id="3" name="Things">
${objects.join('\n')}
 </objectgroup>
</map>
`;
}

/** The external tileset of those maps and its image, by file name. */
export function tilesetFiles(name: string): Record<string, string | Uint8Array> {
  const crate = [
    { name: 'bodyType', type: 'string', value: 'dynamic' },
    { name: 'density', type: 'float', value: 0.3 },
  ];
  const tiles = Object.values(TILES).flatMap(({ shape, type }, id): object[] => {
    if (symbols[id] === 'B') return [{ id, properties: crate }];
    return shape
      ? [
          {
            id,
            type,
            objectgroup: { type: 'objectgroup', draworder: 'index', objects: [{ id: 1, ...shape }] },
          },
        ]
      : [];
  });
  const count = symbols.length;
  const tileset = {
    type: 'tileset',
    version: '1.10',
    name,
    image: `${name}.png`,
    imagewidth: 16 * count,
    imageheight: 16,
    tilewidth: 16,
    tileheight: 16,
    columns: count,
    tilecount: count,
    margin: 0,
    spacing: 0,
    tiles,
  };
  return {
    [`${name}.tsj`]: `${JSON.stringify(tileset, null, 1)}\n`,
    [`${name}.png`]: png(16 * count, 16, (x, y) => TILES[symbols[x >> 4]].pixels(x % 16, y)),
  };
}
