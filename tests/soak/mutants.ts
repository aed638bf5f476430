// A child process that opens spoilt files. Its arguments are the first seed and the one past the last.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { loadLevel, Recorder, replay } from '../../src/index.js';
import { packLink, unpackLink } from '../../src/encoding/link.js';
import { withRecording } from '../../src/replay/open-recording.js';
import { packInputs } from '../../src/replay/packed-inputs.js';
import { JOINT_TYPES } from '../../src/scene/joint.js';
import { FULL_PROJECT, openLdtk } from '../support/ldtk.js';
import { ball, crate, load, readerOf, sceneWith, slab } from '../support/play.js';
import { objects, open, points, props, shaped, tiles, tileset, tmj, tmx } from '../support/tiled.js';
import { diceOf } from './dice.js';
import { mutateData, mutateJson, mutateText } from './mutate.js';
import { randomGame } from './random-game.js';
import { checkNumbers, playBriefly, report } from './outcome.js';

const DART = points([0, 0], [40, 10], [0, 40], [10, 15]);
const sceneOf = (type, at) =>
  sceneWith(
    [
      { kind: 'player', x: 96, y: 96 },
      { kind: 'enemy', x: 300, y: 96 },
      ball(130, 100),
      crate(160, 120),
      { shape: { type: 'polygon', points: DART }, x: 170, y: 130 },
      slab(200, 170, 200, 10),
      { type: 'tree', shape: { type: 'line', points: DART }, x: 250, y: 100 },
    ],
    {
      bounds: { x: 0, y: 0, width: 448, height: 256 },
      gravity: at % 2 ? 1800 : 0,
      tiles: { rows: ['7#', '#....T#', '#.=...#', '7#'] },
      joints: [
        {
          id: 8,
          type,
          a: 4,
          b: 5,
          anchorA: DART[0],
          anchorB: DART[1],
          limits: { lower: -1, upper: 1 },
          motor: {},
        },
      ],
      spawners: [{ id: 9, x: 300, y: 150 }],
    },
  );
const SCENES = [...JOINT_TYPES.map(sceneOf), ...[1, 2, 3].map((seed) => randomGame(diceOf(seed)))];
const TEXT_MAP = '// A room\n#######\n#P.T.E#\n#.O.B.#\n#######\n';
const TMJ = JSON.parse(
  tmj(
    [
      tiles(
        'walls',
        [
          [0, 0],
          [1, 0, 2],
          [2, 0, 0x80000002],
          [3, 1],
        ],
        { offsetx: 0 },
      ),
      {
        type: 'group',
        name: 'all',
        offsety: 2,
        layers: [
          objects('solid', [
            { id: 1, name: 'player', x: 100, y: 200, point: true },
            { id: 2, x: 200, y: 200, polygon: DART, rotation: 10 },
            {
              id: 3,
              x: 300,
              y: 300,
              width: 30,
              height: 20,
              ellipse: true,
              properties: props({ bodyType: 'dynamic', density: 2 }),
            },
            { id: 4, x: 60, y: 400, width: 64, height: 64, gid: 2 },
            { id: 5, type: 'enemy', x: 400, y: 100, width: 10, height: 10 },
          ]),
        ],
      },
    ],
    { tilesets: [tileset([shaped(1, { x: 0, y: 0, polygon: DART })], { margin: 0, spacing: 0 })] },
  ),
);
const CELLS = deflateSync(Uint32Array.of(1, 0, 2, 0, 1, 0)).toString('base64');
const OBJECTS = `<objectgroup name="solid" offsetx="1"><object id="1" name="player" x="90" y="20"/>
  <object id="2" x="10" y="70" rotation="5"><polyline points="0,0 40,10 0,40"/></object>
  <object id="3" x="150" y="90" width="20" height="10"><properties><property name="bodyType" value="dynamic"/></properties></object>
  </objectgroup><imagelayer name="back" repeatx="1"><image source="art.png" width="256" height="128"/></imagelayer>`;
const TMXS = [
  '<data encoding="csv">1,0,2,0,1,0</data>',
  `<data encoding="base64" compression="zlib">${CELLS}</data>`,
  '<data encoding="csv"><chunk x="-2" y="0" width="2" height="1">1,2</chunk></data>',
].map((data) => tmx(`<layer name="walls" width="3" height="2">${data}</layer>${OBJECTS}`));
const WITH_MAP = (await open(JSON.stringify(TMJ))).scene;

const [LEVEL_FILE, LEVEL_MAP] = ['json', 'tmx'].map((end) =>
  readFileSync(`tests/fixtures/formats/level-v1.${end}`, 'utf8'),
);

const INPUTS = [
  { move: { x: 1, y: 0 }, aim: { x: 300, y: 100 }, fire: true, add: [ball(220, 100, { density: 1, vx: 5 })] },
  {
    grabs: [{ id: 1, entity: 3, x: 130, y: 100, velocity: { x: 9, y: 9 } }],
    launch: [{ entity: 2, vx: 90, vy: 0 }],
  },
  {
    settings: { gravity: 10, pixelsPerMeter: 30, player: { radius: 20 } },
    materials: [{ id: 4, density: 2 }],
  },
  { jump: true },
  { actions: { dash: true }, remove: [5], place: [{ entity: 3, x: 200, y: 90 }], settings: { substeps: 3 } },
];
const recorder = new Recorder(SCENES[0]);
for (const input of INPUTS) recorder.step(input);
const RECORDING = recorder.recording();

const play = async (loading) => playBriefly((await loading).scene);
const KINDS = Object.entries({
  scene: (dice) => play(load(mutateJson(dice.chance(0.3) ? WITH_MAP : dice.pick(SCENES), dice))),
  'text map': (dice) => play(load(mutateText(TEXT_MAP, dice))),
  TMX: (dice) => play(open(mutateText(dice.pick(TMXS), dice))),
  TMJ: (dice) => play(open(mutateJson(TMJ, dice))),
  LDtk(dice) {
    const { project, external } = FULL_PROJECT;
    const [spoilt, whole] = [(data) => mutateJson(data, dice), (data) => JSON.stringify(data)];
    const [ofProject, ofLevel] = dice.chance(0.7) ? [spoilt, whole] : [whole, spoilt];
    return play(openLdtk(ofProject(project), { 'game/world/Cave.ldtkl': ofLevel(external) }));
  },
  'level file'(dice) {
    // A level file outlives edits to its map, so either may be the spoilt one.
    const files = dice.chance(0.7)
      ? { 'a.flingbox.json': mutateJson(JSON.parse(LEVEL_FILE), dice), 'level-v1.tmx': LEVEL_MAP }
      : { 'a.flingbox.json': LEVEL_FILE, 'level-v1.tmx': mutateText(LEVEL_MAP, dice) };
    return play(loadLevel('a.flingbox.json', readerOf(files)));
  },
  link(dice) {
    // The checksum stops a spoilt link at once, so most are spoilt before they are packed.
    const link = packLink(mutateJson(dice.pick(SCENES), dice));
    return play(load(unpackLink(dice.chance(0.3) ? mutateText(link, dice) : link)));
  },
  async recording(dice) {
    const text = dice.chance(0.5)
      ? mutateJson(RECORDING, dice)
      : JSON.stringify({
          ...RECORDING,
          inputs: packInputs(Array.from(mutateData(INPUTS, dice), (one) => one ?? {})),
        });
    checkNumbers((await withRecording(text, 'run.json', replay)).simulation);
  },
});

const [from, to] = process.argv.slice(2).map(Number);
for (let seed = from; seed < to; seed++) {
  const [kind, attempt] = KINDS[seed % KINDS.length];
  await report(`${kind}, seed ${seed}`, () => attempt(diceOf(seed)));
}
