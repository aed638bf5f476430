import { readFileSync } from 'node:fs';
import { zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_SCENES } from '../../src/app/files/built-in-scenes.js';
import { pack, unpack } from '../../src/encoding/packed-data.js';
import { checkRollback, FlingboxError, Simulation } from '../../src/index.js';
import { createRandom } from '../../src/math/random.js';
import { joinParts, splitParts } from '../../src/rules/saves/format.js';
import { builtIn, crate, run, sceneWith } from '../support/play.js';
import { busyGame, meddler } from '../support/saves.js';

const placesOf = (sim) =>
  sim
    .entities()
    .map(({ id, x, y, angle, vx, vy, hp }) => [id, x, y, angle, vx, vy, hp].map((one) => one?.toFixed(6)));
const firstPartOf = (bytes) => joinParts(splitParts(bytes)[0], new Uint8Array());
const isFinite = (sim) =>
  sim
    .entities()
    .every((one) => Object.values(one).every((value) => typeof value !== 'number' || Number.isFinite(value)));

describe.each(BUILT_IN_SCENES.map(({ file }, at) => [file, 65 + 9 * at]))('%s at tick %d', (file, ticks) => {
  test('goes on bit for bit from its bytes, and playably from their first part', async () => {
    const { sim, start, inputs, step } = await busyGame(file, ticks, file === 'horde.json' ? 5 : ticks);
    const [saved, places, state] = [sim.save(), placesOf(sim), sim.stateOf(meddler)];
    const events = Array.from({ length: 30 }, step);
    const bytes = saved.toBytes();
    const other = start();
    run(other, 3, { jump: true });
    other.restore(bytes);
    expect([other.tick, other.hash(), other.stateOf(meddler)]).toEqual([saved.tick, saved.hash, state]);
    expect(inputs.slice(saved.tick).map((input) => other.step(input))).toEqual(events);
    expect(other.hash()).toBe(sim.hash());

    other.restore(firstPartOf(bytes));
    expect([placesOf(other), other.stateOf(meddler)]).toEqual([places, state]);
    for (const input of inputs.slice(saved.tick)) other.step(input);
    expect(isFinite(other)).toBe(true);
  });
});

test('bytes cross a change of scale and of view, and earlier saves still restore after them', async () => {
  const changes = { 10: { settings: { pixelsPerMeter: 45 } }, 20: { settings: { gravity: 900 } } };
  const { sim, start, step, inputs } = await busyGame('arena.json', 4, 30, changes);
  const other = start();
  const first = other.save();
  other.restore(sim.save().toBytes());
  step();
  other.step(inputs[30]);
  expect(other.hash()).toBe(sim.hash());
  other.restore(first);
  for (const input of inputs) other.step(input);
  expect(other.hash()).toBe(sim.hash());
});

test('the stored sample of version 1 opens with everything in its place', () => {
  const { scene, places, score, state } = JSON.parse(
    readFileSync('tests/fixtures/formats/save-v1.json', 'utf8'),
  );
  const sim = new Simulation(scene, { rules: [meddler] });
  sim.restore(readFileSync('tests/fixtures/formats/save-v1.bin'));
  expect([placesOf(sim).map((one) => one.join()), sim.score, sim.stateOf(meddler).added]).toEqual([
    places,
    score,
    state,
  ]);
  run(sim, 60);
  expect(isFinite(sim)).toBe(true);
});

test('the platformer takes under 20 KB', async () => {
  const sim = new Simulation(await builtIn('platformer.tmx'));
  run(sim, 300, { move: { x: 1, y: 0 } });
  expect(sim.save().toBytes().length).toBeLessThan(20_000);
});

describe('bytes from a stranger', () => {
  const withFirst = (bytes, change) => {
    const [first, second] = splitParts(bytes);
    const data = unpack(first, 1e7);
    change(data);
    return joinParts(pack(data), second);
  };
  const stacked = ({ tables }) => {
    const ids = Array.from({ length: 2000 }, (_, at) => 1000 + at);
    const [model] = sceneWith([crate(500, 500)]).bodies;
    tables.game.rows[0].nextId = 5000;
    tables.origins = { keys: ids.map((_, at) => (at ? 1 : 1000)), rows: ids.map((id) => ({ ...model, id })) };
  };
  const laughs = () => Array.from({ length: 60 }).reduce((list) => [list, list], []);

  test.each([
    ['nothing', () => new Uint8Array(), 'not a Flingbox save'],
    ['a scene file', () => new TextEncoder().encode('{ "version": 1, "bounds": {} }'), 'not a Flingbox save'],
    ['cut off', (bytes) => bytes.subarray(0, -1), 'cut off'],
    ['cut off in the header', (bytes) => bytes.subarray(0, 10), 'cut off'],
    ['altered', (bytes) => bytes.with(100, bytes[100] ^ 1), 'altered'],
    ['of a later version', (bytes) => bytes.with(11, 2), 'version 2'],
    ['of later rules', (bytes) => withFirst(bytes, (data) => data.rules++), 'Upgrade'],
    ['oversized', () => new Uint8Array(33 * 1024 * 1024), 'larger than the limit'],
    [
      'a zip bomb',
      () => joinParts(zlibSync(new Uint8Array(65 * 1024 * 1024), { level: 1 }), new Uint8Array()),
      'past the limit',
    ],
    [
      'a list that holds another twice, 60 deep',
      (bytes) => withFirst(bytes, (data) => (data.more = laughs())),
      'too large',
    ],
    ['NaN', (bytes) => withFirst(bytes, ({ tables }) => (tables['physics.motion'].rows[0][0] = NaN)), 'NaN'],
    ['2,000 bodies on one spot', (bytes) => withFirst(bytes, stacked), 'on top of each other'],
    [
      'of another scene',
      () => new Simulation(sceneWith([crate(1, 1)]), { rules: [meddler] }).save().toBytes(),
      'another scene',
    ],
    ['without its rule', (_, scene) => new Simulation(scene).save().toBytes(), 'without the rule "meddler"'],
    [
      'of a changed rule',
      (_, scene) => new Simulation(scene, { rules: [{ ...meddler, version: 2 }] }).save().toBytes(),
      'version 2 of the rule',
    ],
  ])('%s: refused with the cause, and nothing changes', (_, damage, cause) => {
    const scene = sceneWith([crate(500, 500), crate(530, 500)]);
    const sim = new Simulation(scene, { rules: [meddler] });
    const bytes = damage(sim.save().toBytes(), scene);
    run(sim, 3);
    const hash = sim.hash();
    expect(() => sim.restore(bytes)).toThrow(cause);
    expect(sim.hash()).toBe(hash);
  });

  const ODD = [
    0,
    -1,
    1,
    2,
    7,
    0.5,
    -60,
    1e-300,
    1e9,
    -1e9,
    1e20,
    1e300,
    2e9,
    true,
    null,
    undefined,
    '',
    'player',
    [],
    {},
    [[]],
    [0],
  ];
  const RUNS = process.env.npm_lifecycle_event === 'soak' ? 5000 : 120;

  test.each(['machines.json', 'platformer.tmx', 'classic.txt'])(
    'fuzzed behind a valid checksum, %s is refused or plays on',
    async (file) => {
      const { sim, inputs, step } = await busyGame(file, 5, 70);
      const parts = splitParts(sim.save().toBytes());
      Array.from({ length: 8 }, step);
      const random = createRandom(21);
      const pick = (list) => list[Math.floor(random() * list.length)];
      let opened = 0;
      for (let round = 0; round < RUNS; round++) {
        const which = round % 2;
        const data = unpack(parts[which], 1e7);
        let [holder, path] = [which ? data : data.tables, []];
        for (;;) {
          path.push(pick(Object.keys(holder)));
          const part = holder[path.at(-1)];
          if (!part || typeof part !== 'object' || !Object.keys(part).length || random() < 0.05) break;
          holder = part;
          if (path.length === 1 && random() < 0.85) [holder, path] = [part.rows, [...path, 'rows']];
        }
        const value = (holder[path.at(-1)] = pick(ODD));
        const what = `${path.join('.')} = ${JSON.stringify(value)}`;
        try {
          sim.restore(joinParts(...parts.with(which, pack(data))));
          opened++;
          for (const input of inputs.slice(70)) sim.step(input);
          expect(isFinite(sim), what).toBe(true);
          sim.save().toBytes();
        } catch (error) {
          expect(error instanceof FlingboxError, `${what}: ${error.stack}`).toBe(true);
        }
      }
      expect(opened).toBeGreaterThan(RUNS / 20);
    },
    1e7,
  );
});

describe('checkRollback', () => {
  const scene = sceneWith([{ kind: 'player', x: 500, y: 500 }, crate(600, 500)]);
  const inputs = Array.from({ length: 60 }, () => ({ move: { x: 1, y: 0 } }));

  test('finds nothing in rules that keep all in their state', () => {
    let calls = 0;
    const counting = { name: 'counting', before: (world) => void (calls += world.find('player').length) };
    expect(checkRollback(scene, { rules: [meddler, counting], inputs })).toEqual({});
    expect(calls).toBeGreaterThan(8 * 50);
  });

  test.each([
    [
      'a flag',
      21,
      (kept) => ({
        after: (world) => world.tick >= 20 && !kept.done && ((kept.done = true), world.addScore(1)),
      }),
    ],
    [
      'a flag that a later tick sets',
      23,
      (kept) => ({
        before: (world) => ((kept.fast ||= world.tick === 29), kept.fast && world.push(2, { x: 9, y: 0 })),
      }),
    ],
    [
      'Math.random',
      11,
      () => ({
        before: (world) => world.tick === 10 && world.drive(1, { move: { x: Math.random(), y: 0 } }),
      }),
    ],
    ['Math.random in start', 0, () => ({ start: () => ({ seed: Math.random() }) })],
    [
      'a count that only an event shows',
      6,
      (kept) => ({
        after: (world) => world.tick === 5 && world.emit('count', (kept.count = (kept.count ?? 0) + 1)),
      }),
    ],
  ])('names the rule and the tick for %s', (_, tick, hooksOf) => {
    const rules = [meddler, { name: 'leaky', ...hooksOf({}) }, { ...meddler, name: 'later' }];
    expect(checkRollback(scene, { rules, inputs }).difference).toEqual({
      tick,
      reason: expect.stringContaining('"leaky"'),
    });
  });
});

test.each([
  ['a million items', [0xdd, 0x00, 0x0f, 0x42, 0x40]],
  ['one item', [0x91]],
])('lists within lists that each claim %s are refused before they fill the memory', (_, header) => {
  const bytes = Uint8Array.from({ length: 5e6 }, (_, at) => header[at % header.length]);
  expect(() => unpack(zlibSync(bytes), 1e7)).toThrow('the data is damaged');
});
