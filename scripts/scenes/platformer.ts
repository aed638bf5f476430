import { png } from './png.js';
import { TILES } from './platformer-tiles.js';

/** `\` and `L` are `/` and `J` flipped. P, E and B are objects. */
const PICTURE = String.raw`
......................................................................................................
...............................................................................................F......
...............................................................................................|......
...............................................................................................|......
.........................................B.................................................S===SSSS...
.......................................=====...............................................SssssssS...
.................................................f.E.......................................SssssssS...
..........................B......====..........""""""".....................................S===sssS...
..........................BB...................#######...====..............................SssssssS...
.........................=====..............................................E.f............SssssssS...
................................................................====...../"""""""\.........Ssss===S...
......................................................................../J#######L\........SssssssS...
..............fb....====...................................B.........../J#########L\.......ss===ssS...
............/""""\...........................b..E..........BB........./J###########L\......sssssssS...
..b.P.f..B./J####L\...f...E...b.........../""""""""\...f..BBBB..b..../J#############L\.f.E.sssssssS.b.
"""""""""""J######L""""""""""""""""...""""J########L"""""""""""""""""J###############L"""""SSSSSSSS"""
###################################...################################################################
###################################...################################################################`;

const FLIPPED = 0x80000000;
const MIRRORS: Record<string, string> = { '\\': '/', L: 'J' };

/** An ordinary Tiled map, with an external tileset and its image, by file name. */
export function platformerFiles(): Record<string, string | Buffer> {
  const columns = 102;
  const rows = [...Array<string>(5).fill(''), ...PICTURE.slice(1).split('\n')].map((line) =>
    line.padEnd(columns, '.'),
  );
  const symbols = Object.keys(TILES);
  const gidOf = (symbol: string): number =>
    symbol in MIRRORS ? FLIPPED + gidOf(MIRRORS[symbol]) : symbols.indexOf(symbol) + 1;
  const isGround = (symbol: string): boolean => !!TILES[MIRRORS[symbol] ?? symbol]?.shape;
  const layer = (id: number, name: string, pick: (symbol: string, column: number) => string): string => {
    const csv = rows
      .map((row) => [...row].map((symbol, column) => gidOf(pick(symbol, column))).join(','))
      .join(',\n');
    return ` <layer id="${id}" name="${name}" width="${columns}" height="${rows.length}">\n  <data encoding="csv">\n${csv}\n</data>\n </layer>`;
  };
  const objects = rows
    .flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x: x * 16, y: y * 16 })))
    .filter(({ symbol }) => 'PEB'.includes(symbol))
    .map(({ symbol, x, y }, at) =>
      symbol === 'B'
        ? `  <object id="${at + 1}" gid="${gidOf('B')}" x="${x}" y="${y + 16}" width="16" height="16"/>`
        : `  <object id="${at + 1}" type="${symbol === 'P' ? 'player' : 'enemy'}" x="${x + 8}" y="${y + 10}"><point/></object>`,
    );
  const map = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="${columns}" height="${rows.length}" tilewidth="16" tileheight="16" infinite="0" nextlayerid="4" nextobjectid="${objects.length + 1}">
 <tileset firstgid="1" source="platformer.tsj"/>
${layer(1, 'Decoration', (symbol, column) => (symbol === '=' && column > 90 ? 's' : isGround(symbol) || symbol === 'B' ? '.' : symbol))}
${layer(2, 'Terrain', (symbol) => (isGround(symbol) ? symbol : '.'))}
 <objectgroup id="3" name="Things">
${objects.join('\n')}
 </objectgroup>
</map>
`;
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
    name: 'platformer',
    image: 'platformer.png',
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
    'platformer.tmx': map,
    'platformer.tsj': `${JSON.stringify(tileset, null, 1)}\n`,
    'platformer.png': png(16 * count, 16, (x, y) => TILES[symbols[x >> 4]].pixels(x % 16, y)),
  };
}
