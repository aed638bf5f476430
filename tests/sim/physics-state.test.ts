import { describe, expect, test } from 'vitest';
import { FlingboxError, Simulation } from '../../src/index.js';
import { WHAT_IS_WHERE } from '../../src/physics/engine/tables/tables.js';
import { restoreInto } from '../../src/rules/build.js';
import { digestOfRows, entriesOf, withRows } from '../../src/state/rows.js';
import { busyInput } from '../support/busy-input.js';
import { builtIn, crate, run, sceneWith, slab } from '../support/play.js';

const onlyFinite = (_, value) => {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`a row holds ${value}`);
  return value;
};

/** Each table's rows by its name, as they come out of JSON. */
function tablesOf({ world: { store } }) {
  const tables = store.save().map((rows, at) => [store.names[at], entriesOf(rows)]);
  return Object.fromEntries(JSON.parse(JSON.stringify(tables, onlyFinite)));
}

const stateOf = (sim, tables) =>
  sim.world.store.names.map((name) => {
    const rows = new Map(tables[name]);
    return withRows(undefined, rows.keys(), rows);
  });
const load = (sim, tables) => sim.world.store.restore(stateOf(sim, tables));
const digestsOf = (state, names) =>
  Object.fromEntries(state.map((rows, at) => [names[at], digestOfRows(rows)]));
const digestsIn = ({ store }) => digestsOf(store.save(), store.names);
/** JSON drops the sign of a zero. */
const plain = (value) => JSON.parse(JSON.stringify(value));

async function busy(file, seed, ticks, changes = {}) {
  const sim = new Simulation(await builtIn(file));
  const nextInput = busyInput(seed);
  const inputs = [];
  const step = () => sim.step(inputs[inputs.push({ ...nextInput(sim), ...changes[sim.tick] }) - 1]);
  for (let tick = 0; tick < ticks; tick++) step();
  return { sim, inputs, step };
}

const SCENES = [
  'arena.json',
  'yard.json',
  'machines.json',
  'platformer.tmx',
  'slingshot.json',
  'polygons.json',
  'vast.json',
];
const CHANGES = {
  20: { settings: { floorFriction: 0.4, enemy: { radius: 16 } } },
  40: { materials: [2, 3, 4, 5].map((id) => ({ id, density: 4, bounce: 0.5, sensor: id === 3 })) },
  60: { remove: [6, 7, 9] },
};

describe.each(SCENES)('%s', (file) => {
  test('goes on bit for bit from rows that went through JSON, in a new world and in a used one', async () => {
    const { sim, inputs, step } = await busy(file, 1, 125, CHANGES);
    const tables = tablesOf(sim);
    const others = [(await busy(file, 2, 0)).sim, (await busy(file, 2, 90, { 5: { remove: [4, 8] } })).sim];
    for (const other of others) load(other, tables);
    for (let tick = 0; tick < 130; tick++) {
      for (const other of others) expect(digestsIn(other.world)).toEqual(digestsIn(sim.world));
      const events = plain(step());
      for (const other of others) expect(plain(other.step(inputs.at(-1)))).toEqual(events);
    }
  });

  test('is playable from what is where alone', async () => {
    const { sim } = await busy(file, 3, 100, CHANGES);
    // A cold start drops what is held, and does not fling it.
    sim.step();
    const isKept = ([name]) => !name.startsWith('physics.') || name === WHAT_IS_WHERE;
    const cold = new Simulation(await builtIn(file));
    load(cold, Object.fromEntries(Object.entries(tablesOf(sim)).filter(isKept)));
    const near =
      (digits) =>
      ({ id, x, y }) => ({ id, x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });
    expect(cold.entities()).toMatchObject(sim.entities().map(near(9)));
    for (const one of [sim, cold]) run(one, 3);
    expect(cold.entities()).toMatchObject(sim.entities().map(near(-1)));
    // Its own saves are whole again.
    const again = new Simulation(await builtIn(file));
    load(again, tablesOf(cold));
    for (const one of [cold, again]) run(one, 20);
    expect(digestsIn(again.world)).toEqual(digestsIn(cold.world));
  });
});

test('a state of another scale gets a new world', async () => {
  const { sim } = await busy('machines.json', 1, 60, { 30: { settings: { pixelsPerMeter: 40 } } });
  const fresh = new Simulation(await builtIn('machines.json'));
  const state = stateOf(fresh, tablesOf(sim));
  const world = restoreInto(fresh.world, state);
  for (let tick = 0; tick < 30; tick++) for (const one of [world, sim.world]) one.stepPhysics();
  expect(digestsIn(world)).toEqual(digestsIn(sim.world));
  expect(() => fresh.world.store.restore(state)).toThrow('another scale or view');
});

test.each([
  ['physics.motion', (rows) => rows.push([9999, rows[0][1]]), 'there is no body 9999'],
  ['physics.motion', (rows) => rows[0][1].pop(), "a body's motion is not a list of 7"],
  ['physics.boxes', (rows) => rows[0][1].push(1, 2, 3, 4), "a body's boxes is not"],
  ['physics.contacts', (rows) => (rows[0][1][2] = 9999), 'there is no body 9999'],
  ['physics.contacts', (rows) => (rows[0][1][3] = 77), 'has no fixture 77'],
  ['physics.contacts', (rows) => rows[0][1].splice(0, 2, rows[0][1][2], 0), 'cannot have such a contact'],
  ['physics.chunks', (rows) => rows.splice(0), 'the map has no part'],
  ['physics.chunks', (rows) => rows.push([1e9, true]), 'the map has nothing'],
  ['physics.joints', (rows) => rows.push([9999, [0]]), 'there is no joint 9999'],
  ['physics.grips', (rows) => rows.push([5, [8, 9999, 2e15, 0, 0, 0, 0, 0, 0, 0]]), 'there is no body 9999'],
  ['physics.platforms', (rows) => rows.push([1e9, [0, 0]]), 'there is no contact'],
  ['physics.step', (rows) => rows[0][1].push(9999, 0), 'there is no body 9999'],
])('a bad row in %s is refused (%#), and the last good state can be restored', async (name, spoil, cause) => {
  const [{ sim }, { sim: twin }] = [await busy('platformer.tmx', 1, 30), await busy('platformer.tmx', 1, 30)];
  const tables = tablesOf((await busy('platformer.tmx', 2, 40)).sim);
  const good = sim.save();
  spoil(tables[name]);
  expect(() => load(sim, tables)).toThrow(
    expect.objectContaining({ constructor: FlingboxError, message: expect.stringContaining(cause) }),
  );
  sim.restore(good);
  for (const one of [sim, twin]) run(one, 20);
  expect(digestsIn(sim.world)).toEqual(digestsIn(twin.world));
});

test('a save writes, and the owner hears of, only what has moved', () => {
  const resting = Array.from({ length: 200 }, (_, at) =>
    (at % 2 ? crate : slab)(50 + 45 * (at % 20), 50 + 45 * Math.floor(at / 20), 20, 20),
  );
  const sim = new Simulation(sceneWith([{ ...crate(100, 700), vx: 300 }, ...resting], { floorFriction: 0 }));
  const { store, physics } = sim.world;
  run(sim, 60);
  const before = sim.save();
  physics.takeChanged();
  sim.step();
  store.save();
  expect(store.countNewRows()).toBeLessThan(10);
  expect(physics.takeChanged().map(({ id }) => id)).toEqual([1]);
  sim.step({ place: [{ entity: 3, x: 500, y: 600 }] });
  physics.takeChanged();
  sim.restore(before);
  expect(physics.takeChanged().map(({ id }) => id)).toEqual([1, 3]);
  expect(physics.awake.map(({ id }) => id)).toEqual([1]);
});
