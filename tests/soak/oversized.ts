// A child process that opens files which are just past a limit, or built to be slow within the limits.
import { deflateSync, gzipSync } from 'node:zlib';
import { Recorder, replay, Simulation } from '../../src/index.js';
import { checksumOf } from '../../src/encoding/checksum.js';
import { unpackLink } from '../../src/encoding/link.js';
import { level, openLdtk, project, tile, tiles } from '../support/ldtk.js';
import { ball, crate, load, sceneWith } from '../support/play.js';
import { objects, open, tmj, tmx } from '../support/tiled.js';
import { playBriefly, report } from './outcome.js';

const MB = 1024 * 1024;
const many = (length, make) => Array.from({ length }, (_, at) => make(at));
const star = (corners, inner = 90) =>
  many(corners, (at) => {
    const [angle, radius] = [(2 * Math.PI * at) / corners, at % 2 ? inner : 100];
    return { x: +(radius * Math.cos(angle)).toFixed(2), y: +(radius * Math.sin(angle)).toFixed(2) };
  });
const outline = (points, x = 500) => ({ shape: { type: 'polygon', points }, x, y: 500 });
const bounds = { x: 0, y: 0, width: 262_144, height: 262_144 };
const sceneText = (bodies, more = {}) =>
  JSON.stringify({
    version: 1,
    bounds,
    bodies: bodies.map((body, at) => ({ id: at + 1, kind: 'prop', ...body })),
    ...more,
  });
const play = async (text) => playBriefly((await load(text)).scene);
const checkers = (size) => ({ size, rows: many(1024, (row) => (row % 2 ? '#.' : '.#').repeat(512)) });
const disc = (radius) => ball(32_768, 32_768, { shape: { type: 'circle', radius } });
const recording = new Recorder(sceneWith([])).recording();

const CASES = {
  'file size': () => load(new Uint8Array(128 * MB + 1)),
  'inflated link'() {
    const data = deflateSync(Buffer.alloc(16 * MB + 1)).toString('base64url');
    unpackLink(`1.${data.length}.${checksumOf(data)}.${data}`);
  },
  'inflated layer'() {
    const data = deflateSync(Buffer.alloc(25)).toString('base64');
    return open(
      tmx(`<layer width="3" height="2"><data encoding="base64" compression="zlib">${data}</data></layer>`),
    );
  },
  'inflated inputs'() {
    const data = gzipSync(Buffer.alloc(64 * MB + 1), { level: 1 }).toString('base64');
    replay({ ...recording, inputs: `${checksumOf(data)}.${data}` });
  },
  'JSON nesting': () => load('['.repeat(201) + ']'.repeat(201)),
  'XML nesting': () => open(tmx('<group>'.repeat(201) + '</group>'.repeat(201))),
  'JSON objects': () => load(`[${'{},'.repeat(1_999_999)}{}]`),
  'XML tags': () => open(`<map>${'<a/>'.repeat(1_099_999)}</map>`),
  lines: () => load('\n'.repeat(1_000_000) + '#'),
  cells: () => load('#'.repeat(4097)),
  'LDtk tiles over tiny cells'() {
    const huge = tiles([tile(0, 0)]);
    const sizes = { grid: 1, sheet: { tileGridSize: 4096 } };
    return openLdtk(project([level('A', 0, 0, [huge], { pxWid: 4096, pxHei: 4096 })], {}, sizes));
  },
  bodies: () => play(sceneText(many(50_001, (at) => ({ kind: 'enemy', x: at, y: 0 })))),
  corners: () => play(sceneText([outline(star(1001))])),
  'corners in all': () =>
    play(sceneText([...many(199, () => outline(star(1000))), outline(star(968)), outline(star(33))])),
  ticks: () => replay({ ...recording, ticks: 1_000_001 }),
  'bodies on one spot': () => play(sceneText(many(317, () => crate(500, 500)))),
  'outlines on one spot': () => play(sceneText(many(8, () => outline(star(1000, 10))))),
  'a huge body on tiles': () => play(sceneText([disc(2048)], { tiles: checkers(64) })),
  'a huge scale on tiles': () => play(sceneText([disc(1)], { tiles: checkers(64), pixelsPerMeter: 10_000 })),
  'a huge body as input': () =>
    new Simulation(sceneWith([], { bounds, tiles: checkers(64) })).step({ add: [disc(2048)] }),
  'a pile as input': () => new Simulation(sceneWith([])).step({ add: many(317, () => crate(500, 500)) }),
  'millions of faults': () =>
    load(sceneText([], { joints: [] }).replace('"joints":[', `"joints":[${'0,'.repeat(5e6)}0`)),
  'a large body pinched among tiles': () => play(sceneText([disc(1200)], { tiles: checkers(64) })),
  'a huge body on no tiles': () => play(sceneText([disc(200_000)])),
};

const FULL_CASES = {
  'carriage returns': () => load('\r'.repeat(900_000) + '#'),
  'corners in all, from Tiled': () =>
    open(
      tmj([
        objects(
          'solid',
          many(201, (id) => ({ id, x: 0, y: 0, polygon: star(1000) })),
        ),
      ]),
    ),
  'the most JSON objects': () => load(`[${'{},'.repeat(1_999_998)}{}]`),
  'the most XML tags': () => open(`<map>${'<tile gid="1"/>'.repeat(1_099_998)}</map>`),
  'the most bodies on one spot': () => play(sceneText(many(316, () => crate(500, 500)))),
  'the largest body on tiles': () => play(sceneText([disc(1980)], { tiles: checkers(64) })),
};

const chosen = process.argv[2] === 'full' ? { ...CASES, ...FULL_CASES } : CASES;
for (const [name, attempt] of Object.entries(chosen)) await report(name, attempt);
