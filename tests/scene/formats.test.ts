import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SCHEMA_FILE, sceneSchemaText } from '../../scripts/scene-schema.js';
import { differSlightly } from '../../src/app/document/compare.js';
import { entryOf, sceneOfDraft } from '../../src/app/storage/draft.js';
import { fileStemOf } from '../../src/app/storage/save.js';
import { FlingboxError } from '../../src/error.js';
import { MAX_LINK_TEXT, packLink, unpackLink } from '../../src/encoding/link.js';
import { stringifyScene } from '../../src/scene/stringify.js';
import { ball, builtIn, load, sceneWith, SEEDED } from '../support/play.js';

const sample = (name) => readFileSync(`tests/fixtures/formats/${name}`, 'utf8');
const reopen = async (text) => (await load(text, 'scene.json')).scene;

const HOSTILE = [
  '<img src=x onerror=alert(1)>',
  '"}],\\',
  '\0\n\u2028',
  '\ud800',
  '\ufeff',
  '__proto__',
  '/* [{',
];
const name = fc.oneof(fc.constantFrom(...HOSTILE), fc.string({ unit: 'binary', maxLength: 40 }));
const number = (min, max) => fc.double({ min, max, noNaN: true });
const signed = fc.oneof(number(-1000, 1000), fc.constant(-0));
const size = number(5, 500);
const shape = fc.oneof(
  fc.record({ type: fc.constant('circle'), radius: size }),
  fc.record({ type: fc.constant('box'), width: size, height: size }),
  size.map((side) => ({
    type: 'polygon',
    points: [
      { x: 0, y: 0 },
      { x: side, y: 0 },
      { x: 0, y: side },
    ],
  })),
);
const body = fc.record(
  {
    shape,
    x: signed,
    y: signed,
    name,
    angle: signed,
    vx: signed,
    bounce: number(0, 1),
    sensor: fc.boolean(),
  },
  { requiredKeys: ['shape', 'x', 'y'] },
);
const scenes = fc
  .tuple(fc.array(body, { maxLength: 6 }), fc.record({ name, gravity: number(0, 1e6) }))
  .map(([bodies, settings]) => sceneWith(bodies, settings));

describe('files', () => {
  test('any scene comes back exactly, from its file and from its link', () =>
    fc.assert(
      fc.asyncProperty(scenes, async (scene) => {
        const text = stringifyScene(scene);
        expect(await reopen(text)).toEqual(scene);
        expect(unpackLink(packLink(text))).toBe(text);
        expect(stringifyScene(Object.fromEntries(Object.entries(scene).reverse()))).toBe(text);
      }),
      SEEDED,
    ));

  test('a Tiled map comes back with its art', async () => {
    const scene = await builtIn('platformer.tmx');
    expect(await reopen(stringifyScene(scene))).toEqual(scene);
  });

  test('file names keep only words', () => {
    expect(['../My Car: 2', '???', 'Мост'].map(fileStemOf)).toEqual(['my-car-2', 'scene', 'мост']);
  });

  test('the published schema is current (run `npm run schema` if not)', () => {
    expect(readFileSync(SCHEMA_FILE, 'utf8')).toBe(sceneSchemaText());
    expect(JSON.parse(sceneSchemaText()).required).toEqual(['version', 'bounds']);
  });

  test('the first version of every format opens', async () => {
    const scene = await reopen(sample('scene-v1.json'));
    expect(scene.bodies[1]).toMatchObject({ name: 'Ball', bounce: 0.8, density: 1 });
    expect(await reopen(unpackLink(sample('link-v1.txt').replace('#scene=', '')))).toEqual(scene);
    expect(sceneOfDraft(JSON.parse(sample('autosave-v1.json')))).toEqual(scene);
  });
});

describe('links', () => {
  const text = sample('scene-v1.json');
  const payload = packLink(text);

  test('need no escaping, and open with punctuation after them', () => {
    expect(encodeURIComponent(payload)).toBe(payload);
    expect(unpackLink(`${payload}).`)).toBe(text);
  });

  test('cut off anywhere, say so', () => {
    for (let at = 0; at < payload.length; at++)
      expect(() => unpackLink(payload.slice(0, at))).toThrow(/cut off/);
  });

  test('are refused with any one character changed', () => {
    for (let at = 0; at < payload.length; at++) {
      const changed = payload.slice(0, at) + (payload[at] === '0' ? '1' : '0') + payload.slice(at + 1);
      expect(() => unpackLink(changed)).toThrow(FlingboxError);
    }
  });

  test('are refused if newer, or if they inflate too far', () => {
    expect(() => unpackLink('2.anything')).toThrow(/version 2, from a newer Flingbox/);
    expect(() => unpackLink(packLink(' '.repeat(MAX_LINK_TEXT + 1)))).toThrow(/inflates past the limit/);
  });
});

describe('drafts', () => {
  test('newer and damaged records are listed and kept, but refused on opening', () => {
    const newer = { ...JSON.parse(sample('autosave-v1.json')), version: 2, slight: true };
    expect(entryOf('a', newer)).toMatchObject({ name: 'Sample', slight: false });
    expect(() => sceneOfDraft(newer)).toThrow(/newer Flingbox/);
    expect(entryOf('a', null)).toMatchObject({ name: 'Untitled', slight: false });
    expect(() => sceneOfDraft(null)).toThrow(/damaged/);
  });

  test('only the camera’s mode, zoom and target are slight changes', () => {
    const room = { x: 0, y: 0, width: 99, height: 99 };
    const scene = sceneWith([ball(0, 0)], { camera: { rooms: [room] } });
    const slight = (change) => differSlightly(scene, { ...scene, ...change });
    const rooms = [{ ...room, settings: { mode: 'centered' } }];
    expect(slight({ follow: [1], camera: { rooms, mode: 'centered' } })).toBe(true);
    expect(slight({ camera: { ...scene.camera, zoom: 2 } })).toBe(true);
    expect(slight({ camera: { ...scene.camera, transition: 2 } })).toBe(false);
    expect(slight({ bodies: [] })).toBe(false);
    expect(slight({ tiles: { size: 64, rows: ['#'] } })).toBe(false);
  });
});
