// The members of a rule's world that reach into the physics.
import { expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { ball, crate, ofType, RESCALE, run, sceneWith, slab, speedOf } from '../support/play.js';
import { ask, entity, expectRollback, hero, scripted, sideScene } from '../support/scripts.js';
import { objects, points, props, sceneOf } from '../support/tiled.js';

const at = (x, y) => ({ x, y });
const idsOf = (entities) => entities.map(({ id }) => id);

test('query goes by outlines and sees sensors, and find and raycast know props', () => {
  const scene = sceneWith([
    ball(1060, 1060),
    slab(1000, 1000, 10, 10, { sensor: true }),
    crate(940, 1000),
    hero(1200, 1000),
  ]);
  const box = { type: 'box', width: 200, height: 4 };
  const answers = ask(scene, (world) => [
    idsOf(world.query({ x: 1000, y: 1000, shape: { type: 'circle', radius: 50 } })),
    idsOf(world.query({ x: 1000, y: 1000, shape: box, angle: Math.PI / 4 })),
    idsOf(world.find('Prop')),
    [{ ignore: [3] }, { only: ['player'] }, { ignore: ['prop'] }, {}].map(
      (options) => world.raycast(at(800, 1000), at(1500, 1000), options).id,
    ),
  ]);
  expect(answers).toEqual([
    [2, 3],
    [1, 2],
    [1, 2, 3],
    [4, 4, 4, 3],
  ]);
});

test('a push off centre, a force, a spin and an angle follow the mechanics', () => {
  const wedge = { shape: { type: 'polygon', points: points([0, 0], [90, 0], [0, 90]) }, x: 3000, y: 1000 };
  const scene = sideScene(
    [crate(500, 200), crate(1000, 200), ball(2000, 200), wedge].map((one) => ({
      ...one,
      y: 200,
      gravityScale: 0,
    })),
  );
  const create = scripted(scene, {
    0: (world) => {
      world.push(1, at(0, 10 * world.get(1).mass), at(520, 200));
      world.setSpin(3, -2);
      world.setAngle(4, 1);
    },
    every: (world) => world.applyForce(2, at(30 * world.get(2).mass, 0)),
  });
  const sim = expectRollback(create, 60);
  expect(entity(sim, 1).spin).toBeCloseTo((10 * 20 * 6) / 40 ** 2, 1);
  expect(entity(sim, 2).vx).toBeCloseTo(30);
  expect(entity(sim, 3).angle).toBeCloseTo(-2);
  expect(entity(sim, 4)).toMatchObject({
    x: expect.closeTo(3030),
    y: expect.closeTo(230),
    angle: expect.closeTo(1),
  });
});

test('tilting a fixed shelf wakes what lies on it, and setData keeps the other fields', () => {
  const scene = sideScene([ball(2000, 570, { data: { a: 1, b: 2 } }), slab(2000, 600, 400, 20)]);
  const create = scripted(scene, {
    60: (world) => world.setAngle(2, 0.2),
    61: (world) => world.setData(1, { b: undefined, c: [3] }),
  });
  const { x, data } = entity(expectRollback(create, 100), 1);
  expect(x).toBeGreaterThan(2030);
  expect(data).toEqual({ a: 1, c: [3] });
});

test('a blast falls evenly with the distance to the nearest point, whatever the mass, and walls shield', () => {
  const bodies = [
    ball(1070, 1000),
    crate(1000, 830, { density: 50 }),
    ball(850, 1000),
    slab(900, 1000, 10, 200),
    ball(1000, 1230),
  ];
  const sim = scripted(
    sceneWith(bodies),
    { 0: (world) => world.explode(at(1000, 1000), { radius: 200, speed: 800 }) },
    'after',
  )();
  expect(ofType(sim.step(), 'exploded')).toEqual([{ type: 'exploded', x: 1000, y: 1000, radius: 200 }]);
  expect(sim.entities().map(speedOf).map(Math.round)).toEqual([600, 200, 0, 0]);
});

test('a blast from after sets off a bomb, though the bomb’s rule has had its turn', () => {
  const explode = (world) => world.explode(at(900, 1000), { radius: 200, speed: 10 });
  const sim = expectRollback(
    scripted(sceneWith([ball(1000, 1000, { acts: 'bomb' })]), { 1: explode }, 'after'),
    4,
  );
  expect(sim.find('bomb')).toEqual([]);
});

test('a rope is made as the body lies, reeled in and cut', () => {
  const create = scripted(sideScene([ball(1000, 600)]), {
    10: (world, state) =>
      (state.rope = world.addJoint({ type: 'rope', name: 'Line', b: 1, anchorA: at(1000, 300) })),
    every(world) {
      const rope = world.joint('line');
      if (rope && world.tick === 150) world.remove(rope.id);
      else if (rope) world.setJoint('LINE', { length: Math.max(rope.length - 2, 200) });
    },
  });
  const sim = create();
  run(sim, 149);
  expect(entity(sim, 1).y).toBeCloseTo(500, 0);
  expect(sim.joint('line')).toMatchObject({ length: 200, position: expect.closeTo(200, 0) });
  expect(entity(expectRollback(create, 240), 1).y).toBeCloseTo(980, -1);
});

test('a hinge on a fixed sensor gets a motor, and then limits', () => {
  const scene = sceneWith([crate(1000, 1000), slab(1000, 1000, 10, 10, { sensor: true })]);
  const seen = [];
  const create = scripted(scene, {
    5: (world) => world.addJoint({ type: 'hinge', a: 2, b: 1, motor: { power: 1e5, speed: 0 } }),
    10: (world) => world.setJoint(3, { motor: { speed: 3 } }),
    30: (world) => seen.push(world.joint(3)) && world.setJoint(3, { limits: { lower: 0, upper: 1.5 } }),
    70: (world) => seen.push(world.joint(3)) && world.setJoint(3, { limits: null, motor: null }),
    80: (world) => world.remove(2),
  });
  expect(expectRollback(create, 90).scene.joints).toEqual([]);
  expect(seen[0]).toMatchObject({
    motor: { power: 1e5, speed: 3 },
    position: expect.closeTo(1, 1),
    to: at(expect.closeTo(1000), expect.closeTo(1000)),
  });
  expect(seen[1].position).toBeCloseTo(1.5, 1);
  const rescaled = create();
  run(rescaled, 20, (tick) => (tick === 12 ? RESCALE : {}));
  expect(entity(rescaled, 1).spin).toBeCloseTo(3);
});

test('a map’s solid object can be joined, turned and removed', async () => {
  const beam = {
    id: 1,
    name: 'beam',
    x: 200,
    y: 0,
    width: 100,
    height: 20,
    properties: props({ collides: true }),
  };
  const scene = { ...(await sceneOf([objects('Walls', [beam])])), gravity: 1800 };
  const create = scripted(scene, {
    2: (world) =>
      world.addJoint({
        type: 'rope',
        a: world.find('beam')[0].id,
        b: world.add(ball(250, 100, { name: 'bob' })),
      }),
    10: (world) => world.setAngle(world.find('beam')[0].id, 0.5),
    30: (world) => world.remove(world.find('beam')[0].id),
  });
  const sim = create();
  run(sim, 30);
  expect([sim.find('bob')[0].y, sim.find('beam')[0].angle]).toEqual([expect.closeTo(100, 0), 0.5]);
  expect(expectRollback(create, 40).scene.joints).toEqual([]);
});

test.each([
  [(world) => world.query({ x: 0, y: 0, shape: { type: 'circle', radius: -1 } }), /query\.shape\.radius/],
  [(world) => world.query({ x: 0, y: 0, radius: 5 }), /query.*"radius"/],
  [(world) => world.push(1, at(0, 0), at(NaN, 0)), /push: at: x must be a finite number/],
  [(world) => world.setSpin(1, 1e4), /setSpin: the spin must be from -1000 to 1000/],
  [(world) => world.setAngle(1, '1'), /setAngle: the angle/],
  [(world) => world.setData(1, [1]), /setData: the data must be an object, not a list/],
  [(world) => world.setData(1, { when: new Date(0) }), /setData\.when.*plain JSON/],
  [(world) => world.setData(1, { radius: 'big' }), /setData\.radius: for a bomb/],
  [(world) => world.explode(at(0, 0), { radius: 5 }), /explode: speed must be a finite number/],
  [(world) => world.explode(at(0, 0), { radius: 5, sped: 1 }), /Did you mean "speed"/],
  [(world) => world.addJoint({ type: 'rope', b: 9 }), /addJoint: b: no body/],
  [(world) => world.addJoint({ type: 'rope', a: 1, b: 1 }), /joined to itself/],
  [(world) => world.addJoint({ type: 'rope', b: 1, lenght: 4 }), /addJoint.*lenght/],
  [(world) => world.setJoint(1, { length: 4 }), /1 is the id of a body/],
  [(world) => world.setJoint(world.addJoint({ type: 'weld', b: 1 }), { length: 4 }), /a weld has no length/],
  [(world) => world.setJoint(world.addJoint({ type: 'rope', b: 1 }), { length: 0 }), /setJoint\.length/],
  [(world) => world.setTile(at(0, 0), 'wal'), /setTile: no tile has the class "wal". Did you mean "wall"/],
  [(world) => world.setTile(at(0, 0), 3), /setTile: no tile has the index 3/],
  [(world) => world.setTile(at(0, 0)), /setTile: the tile must be/],
  [(world) => world.setTile(at(0, 0), null, 'Ground'), /no tile layer is called "Ground"/],
])('a bad argument is refused by name: %#', (call, message) => {
  expect(() => ask(sceneWith([ball(100, 100, { acts: 'bomb' })]), call)).toThrow(message);
});

test('a solid that a rule makes a sensor leaves the moving sensor that it was in', () => {
  const scene = sceneWith([slab(1000, 1000, 10, 10), ball(1000, 1000, { sensor: true })]);
  const opens = { name: 'opens', before: (world) => world.setSensor(1, world.tick >= 3) };
  const crossings = run(new Simulation(scene, { rules: [opens] }), 6).filter(({ sensor }) => sensor === 2);
  expect(crossings.map(({ type }) => type)).toEqual(['entered', 'left']);
});

test('a body that a joint has thrown across the map in one step can be saved as bytes', () => {
  const anchors = { anchorA: at(0, 0), anchorB: at(0, 0) };
  const joints = [{ id: 9, type: 'weld', a: 1, b: 2, ...anchors }];
  const scene = sceneWith([slab(200, 1000, 10, 10), crate(1700, 1000)], { joints });
  const [sim, other] = [new Simulation(scene), new Simulation(scene)];
  sim.step();
  expect(sim.entities().at(-1).x).toBeLessThan(300);
  other.restore(sim.save().toBytes());
  expect(other.hash()).toBe(sim.hash());
});

test('a sensor that turns solid as it meets a body rolls back', () => {
  const scene = sceneWith([slab(1000, 1000, 10, 200), ball(940, 1000, { sensor: true, vx: 900 })]);
  for (let solidAt = 2; solidAt < 6; solidAt++)
    expectRollback(scripted(scene, { [solidAt]: (world) => world.setSensor(2, false) }), 8);
});
