import { expect, test, vi } from 'vitest';
import { ContactTracker } from '../../src/physics/contacts/tracker.js';
import { entriesOf } from '../../src/state/rows.js';
import { ball, crate, ofType, playBodies, run, slab } from '../support/play.js';

const zone = (x, y, more = {}) => slab(x, y, 60, 60, { sensor: true, ...more });
const crossings = (events) =>
  events.flatMap(({ type, sensor, id }) => (sensor ? `${id} ${type} ${sensor}` : []));

function rowsOf(sim) {
  const { store } = sim.world.physics;
  return entriesOf(store.save()[store.names.indexOf('touches')]);
}

test('what touches is plain data by id, and a restore brings it back', () => {
  const sim = playBodies([slab(500, 530, 400, 20), crate(500, 500, { name: 'box' }), zone(500, 500)], {
    gravity: 900,
  });
  run(sim, 5);
  const pairs = [
    { id: 2, other: 1, part: -1 },
    { id: 2, other: 3, part: 0 },
  ];
  expect(rowsOf(sim)).toEqual([[2, pairs]]);
  const saved = sim.save();
  const away = { place: [{ entity: 2, x: 900, y: 100 }] };
  for (let again = 0; again < 2; again++) {
    expect(crossings(sim.step(away))).toEqual(['2 left 3']);
    expect(rowsOf(sim)).toEqual([]);
    sim.restore(saved);
    expect(rowsOf(sim)).toEqual([[2, pairs]]);
  }
});

test('events come in order of id, whatever came first', () => {
  const sim = playBodies([zone(500, 500), ball(100, 100), ball(200, 100), ball(300, 100)]);
  for (const entity of [4, 2, 3]) sim.step({ place: [{ entity, x: 500 + 42 * (entity - 3), y: 500 }] });
  expect(crossings(sim.step({ remove: [1] }))).toEqual(['2 left 1', '3 left 1', '4 left 1']);
});

test('a tick reports its eight hardest impacts', () => {
  const balls = Array.from({ length: 12 }, (_, at) =>
    ball(968, 100 + 50 * at, { vx: 500 + 100 * ((at * 5) % 12) }),
  );
  const sim = playBodies([slab(1000, 500, 20, 1000), ...balls], { floorFriction: 0 });
  const speeds = ofType(sim.step(), 'impact').map(({ speed }) => Math.round(speed));
  expect(speeds).toEqual([1600, 1500, 1400, 1300, 1200, 1100, 1000, 900]);
});

test('sleepers in sensors are not looked at, until a sensor is moved on to one', () => {
  const places = Array.from({ length: 100 }, (_, at) => [
    100 + 150 * (at % 10),
    100 + 150 * Math.floor(at / 10),
  ]);
  const sim = playBodies([zone(3000, 3000), ...places.flatMap(([x, y]) => [ball(x, y), zone(x, y)])]);
  expect(crossings(run(sim, 40))).toHaveLength(100);
  // Fixed sensors have no body in the stepped world.
  expect(sim.world.physics.world.getBodyCount()).toBeLessThan(110);
  const saved = sim.save();
  const sense = vi.spyOn(ContactTracker.prototype, 'sense');
  run(sim, 2);
  sim.restore(saved);
  run(sim, 2);
  expect(sense).not.toHaveBeenCalled();
  expect(crossings(sim.step({ place: [{ entity: 1, x: 100, y: 100 }] }))).toEqual(['2 entered 1']);
  expect(sense.mock.calls.length).toBeLessThan(4);
  sense.mockRestore();
});
