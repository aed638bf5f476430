// The scenes and files that the manual's text takes for granted.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../support/command.js';
import * as ldtk from '../support/ldtk.js';
import { png } from '../support/pictures.js';
import { objects, props, tiles, tmj, tmx } from '../support/tiled.js';

export const sideView = (...bodies) => ({
  version: 1,
  bounds: { x: 0, y: 0, width: 800, height: 300 },
  edges: { bottom: 'closed' },
  gravity: 1800,
  bodies: bodies.map((body, at) => ({ id: at + 1, y: 278, ...body })),
});

const ball = (x, more) => ({ kind: 'prop', shape: { type: 'circle', radius: 22 }, x, ...more });
export const PLAYER = { kind: 'player', x: 100 };
export const STONES = sideView(
  ...[200, 260, 320].map((x) => ball(x, { tags: ['stone'] })),
  ball(380, { name: 'crate' }),
  ball(700, { acts: 'target' }),
);

export const HERO_COLOR = 0xff0000;
export const COIN_COLOR = 0x0000ff;
const plain = (color, width = 8, height = 8) =>
  png(width, height, () => [color >> 16, (color >> 8) & 255, color & 255]);

const row = (name, ...cells) =>
  `<layer name="${name}" width="6" height="3"><data encoding="csv">${Array.from({ length: 18 }, (_, at) => +cells.includes(at))}</data></layer>`;

/** Has all that the level file of level-file.md names. */
const CAVE = tmx(
  `${row('Ground', 12, 13, 14, 15, 16, 17)}${row('Ledges', 4)}${row('Vines', 11)}
  <objectgroup name="Things">
    <object id="1" name="player" x="32" y="100"><point/></object>
    <object id="2" name="coin" x="150" y="90" width="24" height="24"/>
    <object id="7" type="Gem" x="56" y="6" width="16" height="16"/>
    <object id="8" type="Gem" x="200" y="6" width="16" height="16"/>
  </objectgroup>`,
  'width="6" height="3"',
);

/** It is won by walking to the right. */
const LEVEL = tmx(
  `<properties><property name="sideView" type="bool" value="true"/></properties>
  ${row('Ground', 12, 13, 14, 15, 16, 17)}
  <objectgroup name="Things">
    <object id="1" name="player" x="32" y="100"><point/></object>
    <object id="2" name="key" x="150" y="90" width="24" height="24"/>
    <object id="3" name="exit" x="340" y="64" width="32" height="64">
      <properties><property name="acts" value="goal"/></properties>
    </object>
  </objectgroup>`,
  'width="6" height="3"',
);

const floor = Array.from({ length: 8 }, (_, column) => [column, 2]);

export function writeGivenFiles(folder) {
  const copy = (from, to = from) => cpSync(from, join(folder, to), { recursive: true });
  copy('public/scenes/classic.txt', 'node_modules/flingbox/public/scenes/classic.txt');
  for (const to of ['levels', 'public/levels']) copy('template/public/levels', to);
  copy('template/public/levels/meadow.tmx', 'public/levels/hills.tmx');
  for (const type of ['tmx', 'tsj', 'png']) copy(`public/scenes/platformer.${type}`);

  const lever = ldtk.entity('Lever', 0, 16, {
    fieldInstances: ldtk.fields({ opens: { entityIid: 'Gate-48-16' } }),
  });
  const things = ldtk.entities([lever, ldtk.entity('Gate', 32, 16), ldtk.entity('Gate', 48, 16)]);
  const sheet = plain(0x808080, 256, 128);
  writeFiles(folder, {
    'art.png': sheet,
    'maps/art.png': sheet,
    'levels/art.png': sheet,
    'level.tmx': LEVEL,
    'cave.tmx': CAVE,
    'tower.tmx': LEVEL,
    'maps/cave.tmx': CAVE,
    'levels/cave.tmx': CAVE,
    'hero.png': plain(HERO_COLOR),
    'art/hero.png': plain(HERO_COLOR),
    'art/coin.png': plain(COIN_COLOR),
    'art/crate.png': plain(COIN_COLOR),
    'world.ldtk': JSON.stringify(
      ldtk.project([ldtk.level('Hall', 0, 0, [things, ldtk.intGrid(['1111', '....', '1111'])])]),
    ),
    'castle.tmj': tmj([
      objects('Things', [
        { id: 1, name: 'Lever', x: 0, y: 0, properties: [{ name: 'target', type: 'object', value: 9 }] },
        { id: 9, name: 'Drawbridge', x: 64, y: 0, width: 64, height: 16 },
      ]),
    ]),
    // Drawn as physics.md says.
    'level.tmj': tmj(
      [
        tiles('Tiles', floor, { properties: props({ collides: true }) }),
        objects('Things', [
          { id: 1, name: 'start', point: true, x: 32, y: 100 },
          { id: 2, type: 'coin', x: 120, y: 90, width: 24, height: 24 },
        ]),
      ],
      { properties: props({ sideView: true }) },
    ),
  });
}
