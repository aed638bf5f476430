import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadLevel, Recorder, replay } from '../../src/index.js';
import { readRecording } from '../../src/replay/recording.js';
import { findChecks } from '../../src/replay/test-checks.js';
import { testSource } from '../../src/replay/test-source.js';
import { readerOf } from '../support/play.js';
import { objects, props, tmj } from '../support/tiled.js';

const NAME = '`${x}`"); throw 1; //\n*/\u2028';
const box = (width, height) => ({ type: 'box', width, height });
const prop = (x, y, more = {}) => ({ kind: 'prop', shape: box(30, 30), x, y, ...more });
const numbered = (list) => list.map((item, at) => ({ ...item, id: at + 1 }));
const sceneOf = (bodies, more = {}) => ({
  version: 1,
  name: NAME,
  bounds: { x: 0, y: 0, width: 900, height: 512 },
  bodies: numbered(bodies),
  ...more,
});
const object = (x, y, width, height, more) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
  ...more,
});
const loose = (x, y, name = '') => object(x, y, 30, 30, { name, properties: props({ bodyType: 'dynamic' }) });

const FORMATS = {
  'level.json': {
    write: (things) => JSON.stringify(sceneOf(things)),
    things: [
      { kind: 'player', x: 60, y: 100 },
      prop(160, 100, { type: 'static', sensor: true, acts: 'pickup', name: 'coin' }),
      prop(290, 100, { type: 'static', sensor: true, acts: 'goal' }),
      prop(100, 250, { name: NAME }),
      prop(100, 330),
    ],
    wall: prop(220, 200, { type: 'static', shape: box(20, 400) }),
    crate: prop(470, 470),
  },
  'level.tmj': {
    write: (things) => tmj([objects('things', numbered(things))], { tilesets: [] }),
    things: [{ name: 'player', point: true, x: 60, y: 100 }, loose(100, 250, NAME), loose(100, 330)],
    wall: object(220, 200, 20, 400, { properties: props({ solid: true }) }),
    crate: loose(470, 470),
  },
};
const RUNS = {
  walk: () => ({ move: { x: 1, y: 0 } }),
  grabs: (tick, game) => {
    const crates = game.entities().filter(({ kind }) => kind === 'prop');
    return {
      grabs: crates.map(({ id }, at) => ({ id: at + 1, entity: id, x: 100 + 4 * tick, y: 250 + 80 * at })),
    };
  },
};
const CHANGES = {
  same: [({ things }) => things, 'passed'],
  wall: [({ things, wall }) => [...things, wall], 'failed'],
  crate: [({ things, crate }) => [crate, ...things], 'passed'],
  reordered: [({ things }) => things.toReversed(), 'passed'],
} as const;

function exported(scene, inputAt, ticks) {
  const recorder = new Recorder(scene);
  for (let tick = 0; tick < ticks; tick++) recorder.step(inputAt(tick, recorder.simulation));
  const recording = recorder.recording();
  const tape = readRecording(recording);
  const work = findChecks(tape);
  let step = work.next();
  while (!step.done) step = work.next();
  return { recording, tape, checks: step.value };
}

const project = mkdtempSync(join(tmpdir(), 'flingbox-export-'));
const expected = {};
let results;
afterAll(() => rmSync(project, { recursive: true, force: true }));

beforeAll(async () => {
  for (const [file, format] of Object.entries(FORMATS)) {
    const { scene } = await loadLevel(file, readerOf({ [file]: format.write(format.things) }));
    for (const [run, inputAt] of Object.entries(RUNS)) {
      const { recording, tape, checks } = exported(scene, inputAt, 60);
      const add = (name, things, status, withHash = false) => {
        const folder = `${file}-${run}-${name}`;
        const level =
          run === 'walk' ? { path: `${folder}/${file}`, isBeside: false } : { path: file, isBeside: true };
        mkdirSync(join(project, folder));
        writeFileSync(join(project, folder, file), format.write(things));
        writeFileSync(join(project, folder, 'run.json'), JSON.stringify(recording));
        writeFileSync(
          join(project, folder, 'run.test.ts'),
          testSource(tape, checks, { recording: 'run.json', level, withHash }),
        );
        expected[folder] = status;
      };
      for (const [name, [change, status]] of Object.entries(CHANGES)) add(name, change(format), status);
      if (file !== 'level.json' || run !== 'walk') continue;
      add('hash', format.things, 'passed', true);
      add('hash-and-crate', CHANGES.crate[0](format), 'failed', true);
      add('no-coin', format.things.toSpliced(1, 1), 'failed');
      add('no-goal', format.things.toSpliced(2, 1), 'failed');
    }
  }
  const config = {
    resolve: { alias: { flingbox: resolve('src/index.ts') } },
    test: { isolate: false, maxWorkers: 1 },
  };
  writeFileSync(
    join(project, 'vitest.config.mjs'),
    `import ours from ${JSON.stringify(resolve('vite.config.ts'))};
    const { plugins, test } = ours({ mode: 'test', command: 'serve' });
    const config = ${JSON.stringify(config)};
    export default { ...config, plugins, test: { ...config.test, server: test.server } };`,
  );
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [resolve('node_modules/vitest/vitest.mjs'), 'run', '--reporter=json'],
    { cwd: project, encoding: 'utf8' },
  );
  expect(stdout, stderr).toContain('testResults');
  results = JSON.parse(stdout).testResults;
}, 180_000);

test('a wall in the way turns an exported test red, and a distant crate or a new order leaves it green', () => {
  const statuses = results.map(({ name, assertionResults }) => [
    name.split('/').at(-2),
    assertionResults[0]?.status,
  ]);
  expect(Object.fromEntries(statuses)).toEqual(expected);
  for (const { assertionResults } of results)
    for (const message of assertionResults[0].failureMessages) expect(message).toMatch(/^AssertionError/);
});

test('what a collapsing pile magnifies is checked earlier or more widely, so that it holds beside one more crate', () => {
  const floor = prop(450, 500, { type: 'static', shape: box(900, 24) });
  const pile = Array.from({ length: 18 }, (_, at) =>
    prop(300 + 25 * (at % 3) + 3 * (at % 5), 470 - 34 * Math.floor(at / 3) - 11 * (at % 3), {
      shape: { type: 'circle', radius: 11 },
      bounce: 0.6,
      name: `ball ${at}`,
    }),
  );
  const bodies = [
    { kind: 'player', x: 30, y: 466 },
    floor,
    prop(90, 400, { type: 'static', shape: box(20, 200) }),
    ...pile,
  ];
  const { recording, checks } = exported(sceneOf(bodies, { gravity: 1200 }), () => ({}), 150);
  expect(checks.places[0]).toMatchObject({ word: 'player', within: 1 });
  expect(checks.places.filter(({ tick }) => tick).length).toBeGreaterThan(0);
  const gaps = [];
  replay(recording, {
    scene: sceneOf([prop(30, 30, { gravityScale: 0 }), ...bodies], { gravity: 1200 }),
    onTick(simulation) {
      for (const { word, x, within, tick = 150 } of checks.places)
        if (tick === simulation.tick) gaps.push(Math.abs(simulation.find(word)[0].x - x) / within);
    },
  });
  expect(gaps).toHaveLength(checks.places.length);
  expect(Math.max(...gaps)).toBeLessThan(1);
});
