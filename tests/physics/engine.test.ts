import { createRequire } from 'node:module';
import * as bundled from 'planck';
import { expect, onTestFinished, test } from 'vitest';
import { createRandom } from '../../src/math/random.js';
import { atan2, cos, sin } from '../../src/math/trig.js';
import { EngineWorld } from '../../src/physics/engine/world.js';

const ours = { ...bundled, World: EngineWorld };

let unpatched;

/** planck as it is published, but for the trigonometry, which it takes from Math as it loads and as it runs. */
function loadUnpatched() {
  const saved = { sin: Math.sin, cos: Math.cos, atan2: Math.atan2 };
  Object.assign(Math, { sin, cos, atan2 });
  onTestFinished(() => void Object.assign(Math, saved));
  if (unpatched) return unpatched;
  // A copy of its own, since other test files in this process load planck with Math as it is.
  const require = createRequire(import.meta.url);
  const path = require.resolve('planck');
  delete require.cache[path];
  unpatched = require(path);
  delete require.cache[path];
  return unpatched;
}

/** The one way in which the engine differs: pairs go by the age of their bodies, and then of their fixtures. */
function withSortedPairs(planck) {
  class World extends planck.World {
    ages = new Map();
    constructor(options) {
      super(options);
      this.on('add-body', (body) => this.ages.set(body, this.ages.size));
    }
    findNewContacts() {
      const ageOf = (proxy) => this.ages.get(proxy.fixture.getBody());
      const compare = (a, b) => ageOf(a) - ageOf(b) || a.proxyId - b.proxyId;
      const pairs = [];
      this.m_broadPhase.updatePairs((...pair) => pairs.push(pair.sort(compare)));
      pairs.sort((a, b) => compare(a[0], b[0]) || compare(a[1], b[1]));
      for (const [a, b] of pairs) this.createContact(a, b);
    }
  }
  return { ...planck, World };
}

const xy = (x, y) => ({ x, y });

/** Boxes and balls fall on a box in a bowl of edges, and a few are shot into the pile. */
function createPile({ World, Box, Chain, Circle }, random) {
  const world = new World({ gravity: xy(0, 20) });
  const ground = world.createBody({ userData: 'ground' });
  ground.createFixture(new Box(3, 1, xy(5, 1)));
  ground.createFixture(new Chain([xy(-4, -9), xy(-1, 0.5), xy(5, 1), xy(11, 0.5), xy(14, -9)]));
  const bodies = Array.from({ length: 80 }, (_, at) => {
    const bullet = at > 74;
    const body = world.createDynamicBody({
      position: xy((at % 10) * 1.1 + 0.08 * random(), -0.6 - Math.floor(at / 10) * 1.1 - (bullet ? at : 0)),
      linearVelocity: xy(0, bullet ? 100 : 0),
      bullet,
      userData: at,
    });
    const shape = random() < 0.3 ? new Circle(0.5) : new Box(0.5, 0.5, xy(0.02, 0.03));
    body.createFixture(shape, { density: 1, restitution: 0.2 });
    return body;
  });
  return { world, ground, bodies };
}

/** Each adds something to the pile, and may return what to do before each step. */
const EXTRAS = {
  'a joint'({ RevoluteJoint }, { world, bodies }) {
    world.createJoint(new RevoluteJoint({}, bodies[0], bodies[1], bodies[0].getPosition()));
  },
  'every kind of joint'(planck, { world, ground, bodies }) {
    const kinds = ['Revolute', 'Weld', 'Prismatic', 'Wheel', 'Rope'];
    kinds.forEach((kind, at) => {
      const [a, b] = [bodies[40 + at], bodies[50 + at]];
      const options = { enableMotor: true, motorSpeed: 2, maxMotorTorque: 9, maxMotorForce: 9, maxLength: 2 };
      world.createJoint(new planck[`${kind}Joint`](options, a, b, b.getPosition(), xy(0, 1)));
    });
    const grip = world.createJoint(
      new planck.MouseJoint({ maxForce: 900 }, ground, bodies[5], bodies[5].getPosition()),
    );
    return (step) => grip.setTarget(xy(5, -step / 20));
  },
  // Rows of boxes fall asleep apart, and are woken in the midst of a step: by a blow, a new filter or the loss of a floor.
  sleepers({ Box, Circle, Polygon }, { world }) {
    const floors = [40, 60, 80].map((x) =>
      world.createBody({ position: xy(x, 1), angle: 0.01, userData: `floor ${x}` }),
    );
    const boxes = floors.flatMap((floor) => {
      floor.createFixture(new Box(8, 1));
      return [3, 0, 4, 1, 2].map((at) => {
        const x = floor.getPosition().x + 1.03 * at;
        const box = world.createDynamicBody({ position: xy(x, -0.5), userData: `box ${x}` });
        const wedge = new Polygon([xy(-0.5, 0.5), xy(0.5, 0.5), xy(0.5, 0), xy(-0.3, -0.4)]);
        box.createFixture(at % 2 ? wedge : new Box(0.5, 0.5), { density: 1 });
        return box;
      });
    });
    return (step) => {
      if (step === 80) expect(boxes.filter((box) => box.isAwake())).toEqual([]);
      if (step === 90) boxes[7].getFixtureList().setFilterMaskBits(0);
      if (step === 95) world.destroyBody(floors[2]);
      if (step !== 85) return;
      const shot = { position: xy(30, -0.6), linearVelocity: xy(70, 0), bullet: true, userData: 'shot' };
      world.createDynamicBody(shot).createFixture(new Circle(0.3), { density: 9 });
    };
  },
  sensors({ Box, Circle }, { ground, bodies }) {
    ground.createFixture(new Box(4, 0.5, xy(5, -3)), { isSensor: true });
    for (const body of bodies.slice(30, 35)) body.createFixture(new Circle(1), { isSensor: true });
    return (step) => step === 60 && bodies[12].getFixtureList().setSensor(true);
  },
  'kinematic bodies'({ Box }, { world }) {
    const paddle = world.createKinematicBody({
      position: xy(-2, -2),
      angularVelocity: 2,
      userData: 'paddle',
    });
    paddle.createFixture(new Box(2, 0.2));
    return (step) => {
      paddle.setLinearVelocity(xy(step < 90 ? 5 : -5, 0));
    };
  },
  // Each kind has steps to itself, with idle ones between, where a force left uncleared would show.
  forces(_, { world, bodies }) {
    return (step) => {
      const body = bodies[(7 * step) % 70];
      if (step % 6 === 0) body.applyForce(xy(300, -200), body.getWorldPoint(xy(0.3, 0.1)));
      if (step % 6 === 2) body.applyForceToCenter(xy(-300, -200));
      if (step % 6 === 4) body.applyTorque(100);
      world.setAutoClearForces(step < 60 || step > 70);
      if (step === 65) world.clearForces();
    };
  },
  removal({ Circle, DistanceJoint }, { world, bodies }) {
    const tie = (a, b) => world.createJoint(new DistanceJoint({}, a, b, a.getPosition(), b.getPosition()));
    const joint = tie(bodies[20], bodies[21]);
    tie(bodies[3], bodies[13]);
    const lump = bodies[15].createFixture(new Circle(xy(0.4, 0), 0.3), { density: 2 });
    return (step) => {
      if (step === 30) world.destroyJoint(joint);
      if (step === 45) bodies[15].destroyFixture(lump);
      if (step >= 40 && step <= 100 && step % 10 === 0) world.destroyBody(bodies[step / 10 - 2]);
    };
  },
  'listeners that change contacts'(_, { world, bodies }) {
    world.on('pre-solve', (contact) => {
      const body = contact.getFixtureB().getBody();
      if (body === bodies[22]) contact.setEnabled(false);
      if (body.getUserData() < 10) contact.setTangentSpeed(1);
      if (body === bodies[33]) contact.setFriction(0.9);
    });
    world.on('post-solve', (contact) => contact.getFixtureA().getBody().applyForceToCenter(xy(0, -1)));
  },
  // Its two points are so close that planck solves only one.
  'a needle'({ Box }, { world }) {
    world.createBody({ position: xy(30, 1), userData: 'shelf' }).createFixture(new Box(3, 1));
    const needle = world.createDynamicBody({ position: xy(30, -1), userData: 'needle' });
    needle.createFixture(new Box(0.005, 1), { density: 1 });
    needle.setMassData({ mass: 1, center: xy(0, 0), I: 0.001 });
    return (step) => step === 10 && needle.resetMassData();
  },
};

const nameOf = (fixture) => fixture.getBody().getUserData();
const endsOf = (contact) => [nameOf(contact.getFixtureA()), nameOf(contact.getFixtureB())];

function numbersOf({ type, localNormal, localPoint, points, pointCount }) {
  const ofPoints = points
    .slice(0, pointCount)
    .flatMap(({ localPoint, normalImpulse, tangentImpulse, id }) => [
      ...[localPoint.x, localPoint.y, normalImpulse, tangentImpulse],
      id.key,
    ]);
  return [type, localNormal.x, localNormal.y, localPoint.x, localPoint.y, ...ofPoints];
}

function logEvents(world, log) {
  for (const name of ['begin-contact', 'end-contact'])
    world.on(name, (contact) => log(name, ...endsOf(contact)));
  world.on('pre-solve', (contact) =>
    log('pre-solve', ...endsOf(contact), ...numbersOf(contact.getManifold())),
  );
  world.on('post-solve', (contact, { normalImpulses, tangentImpulses }) =>
    log('post-solve', ...endsOf(contact), ...normalImpulses, ...tangentImpulses),
  );
  world.on('remove-body', (body) => log('remove-body', body.getUserData()));
  world.on('remove-fixture', (fixture) => log('remove-fixture', fixture.getType()));
  world.on('remove-joint', (joint) => log('remove-joint', joint.getBodyA().getUserData()));
}

/** A line for each event and for each body after each step. A number's text is exact, but for the sign of a zero. */
function logOfRun(planck, seed, extras, isListening) {
  const lines = [];
  let step = 0;
  const log = (...parts) => lines.push(`step ${step}: ${parts.join(' ')}`);
  const pile = createPile(planck, createRandom(seed));
  const actions = extras.map((name) => EXTRAS[name](planck, pile));
  if (isListening) logEvents(pile.world, log);
  for (; step < 150; step++) {
    for (const act of actions) act?.(step);
    pile.world.step(1 / 60);
    for (let body = pile.world.getBodyList(); body; body = body.getNext()) {
      const { x, y } = body.getPosition();
      const { x: vx, y: vy } = body.getLinearVelocity();
      log(
        'body',
        body.getUserData(),
        x,
        y,
        body.getAngle(),
        vx,
        vy,
        body.getAngularVelocity(),
        body.isStatic() || body.isAwake(),
      );
    }
  }
  return lines;
}

test.each([
  { seed: 1, extras: [], isListening: false },
  { seed: 2, extras: [], isListening: true },
  ...Object.keys(EXTRAS).map((name, at) => ({ seed: 3 + at, extras: [name], isListening: true })),
  { seed: 20, extras: Object.keys(EXTRAS), isListening: true },
])(
  'the engine gives planck’s results bit for bit on a pile with $extras (listening: $isListening)',
  (run) => {
    const actual = logOfRun(ours, run.seed, run.extras, run.isListening);
    const expected = logOfRun(withSortedPairs(loadUnpatched()), run.seed, run.extras, run.isListening);
    const firstDifference = expected.findIndex((line, at) => line !== actual[at]);
    expect(actual[firstDifference]).toBe(expected[firstDifference]);
    expect(actual.length).toBe(expected.length);
  },
);

/** Rows of bodies, each joined to the last by a joint with random settings. They swing, hit a floor, and come to rest. */
function logOfJoints(planck, kind) {
  const random = createRandom(kind.length);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const near = () => xy(random() - 0.5, random() - 0.5);
  const world = new planck.World({ gravity: xy(0, 20) });
  const ground = world.createBody({ angle: 0.1 });
  ground.createFixture(new planck.Box(400, 1, xy(0, 5)));
  const [bodies, joints] = [[], []];
  for (let at = 0; at < 48; at++) {
    const [row, link] = [Math.floor(at / 3), at % 3];
    const bodyB = world.createDynamicBody({
      position: xy(12 * row + link, 1.2 * row),
      angle: random(),
      fixedRotation: row % 4 === 3,
      linearDamping: row % 2 ? 6 : 0,
      angularDamping: row % 2 ? 6 : 0,
    });
    bodyB.createFixture(new planck.Box(0.4, 0.2, near()), { density: pick(1, 9) });
    const bodyA = link ? bodies[at - 1] : ground;
    const anchor = bodyB.getWorldPoint(near());
    const [lower, upper] = pick([-0.3, 0.2], [0.1, 0.4], [0, 0], [0.05, 0.05]);
    const frequencyHz = { Distance: pick(0, 3), Wheel: pick(2, 6) }[kind];
    const settings = {
      ...{
        bodyA,
        bodyB,
        localAnchorA: bodyA.getLocalPoint(anchor),
        localAnchorB: bodyB.getLocalPoint(anchor),
      },
      ...{ enableLimit: pick(true, true, false), lowerAngle: lower, upperAngle: upper },
      ...{ lowerTranslation: lower, upperTranslation: upper, localAxisA: pick(xy(0.6, 0.8), xy(1, 0)) },
      ...{ enableMotor: pick(true, false), motorSpeed: pick(-2, 0, 2), maxMotorTorque: 9, maxMotorForce: 40 },
      ...{ frequencyHz, dampingRatio: random(), length: pick(0.5, 1), maxLength: pick(0, 0.5, 2) },
      ...{ referenceAngle: bodyB.getAngle() - bodyA.getAngle() + pick(0, 0.2), target: anchor, maxForce: 60 },
    };
    bodies.push(bodyB);
    joints.push(world.createJoint(new planck[`${kind}Joint`](settings)));
  }
  const lines = [];
  for (let step = 0; step < 160; step++) {
    // Changes from outside, which nothing that the solver keeps may outlive.
    if (step === 20) for (const joint of joints) joint.enableLimit?.(!joint.isLimitEnabled());
    if (step === 30) for (const joint of joints) joint.enableMotor?.(!joint.isMotorEnabled());
    if (step === 40) for (const body of bodies.slice(0, 9)) body.setAngle(4 * random());
    if (step === 50)
      for (const body of bodies.slice(9, 18)) body.setMassData({ mass: 2, center: near(), I: 3 });
    world.step(step % 50 < 10 ? 1 / 240 : 1 / 60);
    bodies.forEach((body, at) => {
      const vectors = [body.getPosition(), body.getLinearVelocity(), joints[at].getReactionForce(60)];
      const rest = [
        body.getAngle(),
        body.getAngularVelocity(),
        joints[at].getReactionTorque(60),
        body.isAwake(),
      ];
      lines.push(`step ${step}, body ${at}: ${vectors.map(({ x, y }) => [x, y])} ${rest}`);
    });
  }
  return lines;
}

test.each(['Revolute', 'Prismatic', 'Distance', 'Rope', 'Weld', 'Wheel', 'Mouse'])(
  'the engine gives planck’s motion and forces bit for bit with %s joints',
  (kind) => {
    const actual = logOfJoints(ours, kind);
    const expected = logOfJoints(withSortedPairs(loadUnpatched()), kind);
    const firstDifference = expected.findIndex((line, at) => line !== actual[at]);
    expect(actual[firstDifference]).toBe(expected[firstDifference]);
    expect(expected.at(-1)).not.toContain('NaN');
  },
);

test('a joint that the engine cannot solve is refused', () => {
  const world = new ours.World();
  const [a, b] = [world.createDynamicBody(), world.createDynamicBody()];
  for (const joint of [new ours.FrictionJoint({}, a, b), new ours.WeldJoint({ frequencyHz: 2 }, a, b)])
    expect(() => world.createJoint(joint)).toThrow(`cannot solve this ${joint.getType()}`);
  expect(world.getJointCount()).toBe(0);
});

test('post-solve reports the weight of a resting box', () => {
  const world = new ours.World({ gravity: xy(0, 10), allowSleep: false });
  world.createBody({ position: xy(0, 2) }).createFixture(new ours.Box(5, 1));
  world.createDynamicBody().createFixture(new ours.Box(1, 1), { density: 3 });
  let impulse;
  world.on('post-solve', (_, { normalImpulses }) => (impulse = normalImpulses[0] + normalImpulses[1]));
  for (let step = 0; step < 60; step++) world.step(1 / 60);
  expect(impulse).toBeCloseTo((12 * 10) / 60, 6);
});

test('a force acts for one step', () => {
  const world = new ours.World();
  const body = world.createDynamicBody();
  body.createFixture(new ours.Box(1, 1), { density: 3 });
  body.applyForceToCenter(xy(720, 0));
  for (let step = 0; step < 10; step++) world.step(1 / 60);
  expect(body.getLinearVelocity().x).toBeCloseTo(720 / 12 / 60, 12);
});

test('queries find what planck’s find, in an order that the world’s history does not change', () => {
  const random = createRandom(5);
  const places = Array.from({ length: 300 }, () => xy(Math.round(40 * random()), Math.round(40 * random())));
  const build = (World, order) => {
    const world = new World();
    for (const key of order) {
      const type = key % 3 ? 'dynamic' : 'static';
      const body = world.createBody({ key, type, position: xy(key, -key), userData: key });
      body.createFixture(new bundled.Box(0.7, 0.7));
      body.setPosition(places[key]);
    }
    return world;
  };
  const keys = places.map((_, key) => key);
  const worlds = [
    build(EngineWorld, keys),
    build(EngineWorld, keys.toReversed()),
    build(bundled.World, keys),
  ];
  for (let round = 0; round < 50; round++) {
    const [from, to] = [xy(40 * random(), 40 * random()), xy(40 * random(), round % 5 ? 40 * random() : 0)];
    const [first, second, plain] = worlds.map((world) => {
      const [inBox, onRay] = [[], []];
      world.queryAABB(
        { lowerBound: from, upperBound: xy(from.x + 6, from.y + 4) },
        (fixture) => inBox.push(nameOf(fixture)) > 0,
      );
      world.rayCast(from, to, (fixture, _point, _normal, share) => (onRay.push([share, nameOf(fixture)]), 1));
      return { inBox, onRay };
    });
    expect(second).toEqual(first);
    expect(first.inBox).toEqual(plain.inBox.sort((a, b) => a - b));
    expect(first.onRay).toEqual(plain.onRay.sort((a, b) => a[0] - b[0] || a[1] - b[1]));
  }
});
