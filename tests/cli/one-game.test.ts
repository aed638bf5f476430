// A level is the same game in every way that it can be opened.
import { readFileSync, symlinkSync } from 'node:fs';
import { relative } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Dropped } from '../../src/app/files/dropped.js';
import { LeftLevels } from '../../src/app/files/left-levels.js';
import { copyOf } from '../../src/app/served/served-copy.js';
import { LevelOnDisk } from '../../src/cli/level-on-disk.js';
import { openAsPlayed } from '../../src/cli/open.js';
import { loadLevel, Simulation } from '../../src/index.js';
import { fetchLevelAt } from '../../src/levels/fetch-level.js';
import { testSource } from '../../src/replay/test-source.js';
import { folderWith } from '../support/command.js';
import { entities, entity, intGrid, level, project } from '../support/ldtk.js';
import { player, readerOf, RIGHT, run } from '../support/play.js';
import { objects, PNG, props, tiles, tmj } from '../support/tiled.js';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const START = { id: 1, name: 'player', x: 64, y: 96, point: true };
const COIN = { id: 2, name: 'coin', x: 200, y: 80, width: 32, height: 32 };
const BARRIER = { id: 3, type: 'Zork', x: 320, y: 0, width: 64, height: 512 };
const mapOf = (...things) => tmj([tiles('Art', [[7, 7]]), objects('Things', [START, ...things])]);
const levelFile = (map, more) => JSON.stringify({ format: 'flingbox-level', version: 1, map, ...more });
const SLOW = { settings: { player: { speed: 30 } } };
const CLASSES = {
  'maps/a.tmj': mapOf(BARRIER),
  'maps/art.png': PNG,
  'My Quest.tiled-project': JSON.stringify({
    propertyTypes: [{ name: 'Zork', type: 'class', useAs: ['object'], members: props({ solid: true }) }],
  }),
};
const COINS = { 'maps/a.tmj': mapOf(COIN), 'maps/art.png': PNG };
const TUNED = { ...COINS, 'maps/a.flingbox.json': levelFile('a.tmj', SLOW) };
const hall = [entities([entity('Player', 0, 16), entity('Coin', 40, 16)]), intGrid(['1111', '....', '1111'])];

/** The first file is the map. `shows` holds after two seconds of walking right, and only if the level was opened whole. */
const LEVELS = {
  'a class that its project makes solid': { files: CLASSES, shows: { x: 320 - 22, score: 0 } },
  'a coin by its name': { files: COINS, shows: { score: 1 } },
  'a map with a level file': { files: TUNED, shows: { x: 64 + 60, score: 0 } },
  'a level file and a project': {
    files: {
      ...CLASSES,
      'maps/a.flingbox.json': levelFile('a.tmj', { settings: { player: { radius: 10 } } }),
    },
    shows: { x: 320 - 10 },
  },
  'a text map with a level file': {
    files: { 'a.txt': 'P......', 'a.flingbox.json': levelFile('a.txt', SLOW) },
    shows: { x: 32 + 60 },
  },
  'an LDtk project': {
    files: { 'w.ldtk': JSON.stringify(project([level('Hall', 0, 0, hall)])), 'art.png': PNG },
    shows: { score: 1 },
  },
};

function played(scene) {
  const simulation = new Simulation(scene);
  run(simulation, 120, { move: RIGHT });
  return {
    x: player(simulation).x,
    score: simulation.score,
    hash: simulation.hash(),
    images: scene.map?.images,
  };
}

async function dropped(...drops) {
  let last;
  for (const files of drops.filter(({ length }) => length))
    last = await Dropped.of(
      files.map(([path, content]) => ({ path, file: new Blob([content]) })),
      last,
      new LeftLevels(),
    );
  return last.openFirst(() => {});
}

async function served(request) {
  return JSON.parse(JSON.stringify(await new LevelOnDisk(request, () => {}).load()));
}

/** Runs the line by which an exported test loads its level. */
function loadedByTest(path) {
  const tape = { scene: { name: 'a' }, inputs: [], ownRules: [] };
  const source = testSource(tape, { places: [], counts: [] }, { recording: 'a', level: { path } });
  return new Function('loadLevel', 'LEVEL', `return ${/loadLevel\(.*\)/.exec(source)[0]}`)(loadLevel, path);
}

describe.each(Object.entries(LEVELS))('%s', (_, { files, shows }) => {
  test('plays the same in every way of opening it', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const folder = folderWith(files);
    const names = Object.keys(files);
    const file = `${folder}/${names[0]}`;
    const isLevelFile = (name) => name.endsWith('.flingbox.json');
    const own = names.find(isLevelFile) ?? names[0];
    const inFolder = (name) => [`game/${name}`, files[name]];
    const loose = (name) => [name.split('/').at(-1), files[name]];
    vi.stubGlobal('fetch', (url) => new Response(readFileSync(folder + decodeURIComponent(url.pathname))));
    const project = files['My Quest.tiled-project'] && '../My Quest.tiled-project';
    const page = await served({ file });
    const ways = {
      'a dropped folder': await dropped(names.map(inFolder)),
      'loose files': await dropped(names.map(loose)),
      'a folder, and then its level file': await dropped(
        names.filter((name) => !isLevelFile(name)).map(inFolder),
        names.filter(isLevelFile).map(loose),
      ),
      'the server': copyOf(page),
      'a command': (await openAsPlayed({ file })).level,
      'a command, by a relative path': (await openAsPlayed({ file: relative('.', file) })).level,
      'a command, given the level file': (await openAsPlayed({ file: `${folder}/${own}` })).level,
      loadLevel: await loadLevel(`${folder}/${own}`, { proposedActs: true }),
      fetchLevel: await fetchLevelAt(new URL(`http://localhost/${own}`), { project, proposedActs: true }),
      // Proposed acts reach a test in a level file, which its dialog offers.
      ...(!shows.score && { 'an exported test': await loadedByTest(page.path) }),
    };
    const first = played(ways['a dropped folder'].scene);
    expect(first).toMatchObject({ ...shows, ...(shows.x && { x: expect.closeTo(shows.x, -1) }) });
    for (const [way, { scene }] of Object.entries(ways)) expect(played(scene), way).toEqual(first);
  });

  test('is the map alone with --bare, as it is for loadLevel', async () => {
    const folder = folderWith(files);
    const request = { file: `${folder}/${Object.keys(files)[0]}`, bare: true };
    const alone = played((await loadLevel(request.file)).scene);
    const page = await served(request);
    expect([alone.score, page.target]).toEqual([0, undefined]);
    expect(played(copyOf(page).scene)).toEqual(alone);
    expect(played((await openAsPlayed(request)).level.scene)).toEqual(alone);
  });
});

test('loadLevel names what the app would add', async () => {
  const warningsOf = async (files, name, options) =>
    (await loadLevel(`${folderWith(files)}/maps/${name}`, options)).warnings.join();
  expect(await warningsOf(COINS, 'a.tmj')).toContain('The app would propose "coin" as pickup');
  expect(await warningsOf(COINS, 'a.tmj', { proposedActs: true })).not.toContain('coin');
  expect(await warningsOf(TUNED, 'a.tmj')).toMatch(/a\.flingbox\.json$/);
  expect(await warningsOf(TUNED, 'a.flingbox.json')).not.toMatch(/coin|flingbox/);
});

test('an unknown option is refused, with the nearest name', async () => {
  await expect(loadLevel('a.tmx', { proposeActs: true })).rejects.toThrow('Did you mean "proposedActs"?');
  await expect(loadLevel('a.tmx', readerOf({}), { proposedActs: true })).rejects.toThrow('options second');
  await expect(fetchLevelAt(new URL('http://localhost/a.tmx'), { projects: 'a' })).rejects.toThrow(
    'fetchLevel: "projects" is not an option. Did you mean "project"?',
  );
});

test.each([
  ['sky.png', 'https://game.example/maps/sky.png'],
  ['../../art/sky #1.png', 'https://game.example/art/sky %231.png'],
  ['/art/sky.png', 'https://game.example/art/sky.png'],
])('a map that is named by a whole URL finds %s', async (image, address) => {
  const url = 'https://game.example/maps/a.tmj?from=a/b';
  const files = { [url]: tmj([{ type: 'imagelayer', image }], { tilesets: [] }), [address]: PNG };
  const { scene } = await loadLevel(url, readerOf(files));
  expect([scene.name, !!scene.map.images[0].data]).toEqual(['a', true]);
});

test('pictures from outside the level’s folder are listed, also through a link', async () => {
  const images = ['own.png', '../art/far.png', 'link.png', '../notes.txt'];
  const folder = folderWith({
    'maps/a.tmj': tmj(images.map((image) => ({ type: 'imagelayer', image }))),
    'maps/own.png': PNG,
    'art/far.png': PNG,
    'maps2/linked.png': PNG,
    'notes.txt': 'BM notes',
  });
  symlinkSync(`${folder}/maps2/linked.png`, `${folder}/maps/link.png`);
  const { outsidePictures } = await openAsPlayed({ file: `${folder}/maps/a.tmj` });
  expect(outsidePictures).toEqual([
    expect.stringMatching(/art\/far.png$/),
    expect.stringMatching(/linked.png$/),
  ]);
});
