// A planck world with a bit of everything, changed at random through the public API alone.
const xy = (x, y) => ({ x, y });

function listFrom(first) {
  const list = [first].filter(Boolean);
  for (const item of list) if (item.getNext()) list.push(item.getNext());
  return list;
}
export const bodiesOf = (world) => listFrom(world.getBodyList());
export const jointsOf = (world) => listFrom(world.getJointList());
const fixturesOf = (body) => listFrom(body.getFixtureList());
const contactsOf = (world) => listFrom(world.getContactList());

function addFixture({ Box, Circle }, body, random) {
  const offset = xy(0.3 * random(), 0);
  const shape = random() < 0.5 ? new Circle(offset, 0.5) : new Box(0.5, 0.3 + 0.3 * random(), offset);
  body.createFixture(shape, { density: 1, friction: random() < 0.5 ? 0.5 : random() });
}

function addBody(planck, world, random) {
  const body = world.createDynamicBody({ position: xy(10 * random(), -5 * random()), angle: random() });
  addFixture(planck, body, random);
  return body;
}

function addJoint(planck, world, [a, b, ground], kind) {
  const [atA, atB] = [a.getPosition(), b.getPosition()];
  const motor = { enableMotor: true, motorSpeed: 1, maxMotorTorque: 5, maxMotorForce: 5 };
  const hinge = (body) => world.createJoint(new planck.RevoluteJoint({}, ground, body, body.getPosition()));
  const makers = [
    () => new planck.RevoluteJoint({ ...motor, enableLimit: true, upperAngle: 0.3 }, a, b, atA),
    () =>
      new planck.PrismaticJoint({ ...motor, enableLimit: true, upperTranslation: 1 }, a, b, atA, xy(1, 0)),
    () => new planck.WheelJoint(motor, a, b, atB, xy(0, 1)),
    () => new planck.DistanceJoint({ frequencyHz: 3 }, a, b, atA, atB),
    () => new planck.WeldJoint({}, a, b, atA),
    () => new planck.RopeJoint({ maxLength: 3 }, a, b, atA),
    () => new planck.FrictionJoint({ maxForce: 2, maxTorque: 2 }, a, b, atA),
    () => new planck.MotorJoint({ maxForce: 20, maxTorque: 20 }, a, b),
    () => new planck.MouseJoint({ maxForce: 100 }, ground, b, atB),
    () => new planck.PulleyJoint({}, a, b, xy(0, -9), xy(9, -9), atA, atB, 1.5),
    () => new planck.GearJoint({}, a, b, hinge(a), hinge(b), 2),
  ];
  world.createJoint(makers[kind % makers.length]());
}

export function createYard(planck, random) {
  const world = new planck.World({ gravity: xy(0, 20) });
  const ground = world.createBody();
  ground.createFixture(new planck.Chain([xy(-4, -9), xy(-1, 0.5), xy(5, 1), xy(11, 0.5), xy(14, -9)]));
  const bodies = Array.from({ length: 40 }, () => addBody(planck, world, random));
  for (let kind = 0; kind < 11; kind++)
    addJoint(planck, world, [bodies[kind], bodies[kind + 11], ground], kind);
  return world;
}

export function meddle(planck, world, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const bodies = bodiesOf(world);
  const ground = bodies.pop();
  const body = pick(bodies);
  const other = pick(bodies);
  const fixture = pick(fixturesOf(body));
  const joint = pick(jointsOf(world));
  const contact = pick(contactsOf(world));
  const changes = [
    () => addBody(planck, world, random),
    () => world.destroyBody(body),
    () => addFixture(planck, body, random),
    () => fixture && body.destroyFixture(fixture),
    () => body !== other && addJoint(planck, world, [body, other, ground], Math.floor(random() * 11)),
    () => joint && world.destroyJoint(joint),
    () => body.setType(pick(['static', 'kinematic', 'dynamic'])),
    () => body.setActive(!body.isActive()),
    () => body.setAwake(false),
    () => body.setSleepingAllowed(false),
    () => body.setMassData({ mass: 2, center: xy(0.1, 0), I: 1 }),
    () => [body.setLinearDamping(random()), body.setAngularDamping(random()), body.setGravityScale(random())],
    () => [body.setBullet(true), body.setLinearVelocity(xy(0, 90))],
    () => body.setFixedRotation(true),
    () => body.applyForce(xy(50, -90), xy(1, 1), true),
    () => body.setTransform(xy(10 * random(), -2), random()),
    () => fixture?.setSensor(!fixture.isSensor()),
    () => fixture?.setFilterData({ groupIndex: -1, categoryBits: 2, maskBits: 0xfffffffd }),
    () => [fixture?.setFriction(random()), fixture?.setRestitution(random()), fixture?.setDensity(3)],
    () => [contact?.setFriction(random()), contact?.setRestitution(random()), contact?.setTangentSpeed(2)],
    () => contact?.setEnabled(false),
    () => [joint?.setMotorSpeed?.(random()), joint?.setLimits?.(-1, random()), joint?.setLength?.(2)],
    () => jointsOf(world).forEach((each) => each.setTarget?.(xy(10 * random(), -3))),
    () => world.setGravity(xy(random(), 20)),
    () => world.setSubStepping(random() < 0.3),
    () => [world.setWarmStarting(random() < 0.8), world.setAutoClearForces(random() < 0.8)],
  ];
  pick(random() < 0.3 ? changes.slice(0, 6) : changes)();
}

/** All that the getters say, in the order of planck's lists. */
export function stateOf(world) {
  const bodies = bodiesOf(world);
  const ask = (thing, getters) => getters.split(' ').map((getter) => thing[getter]?.());
  const found: number[] = [];
  world.queryAABB({ lowerBound: xy(-99, -99), upperBound: xy(99, 99) }, (fixture) =>
    found.push(bodies.indexOf(fixture.getBody())),
  );
  return JSON.stringify([
    found,
    ask(world, 'getGravity getBodyCount getJointCount getContactCount getSubStepping getWarmStarting'),
    bodies.map((body) => [
      ask(body, 'getTransform getLinearVelocity getAngularVelocity getType isAwake isActive isBullet'),
      ask(body, 'getMass getInertia getLocalCenter getLinearDamping getGravityScale isFixedRotation'),
      fixturesOf(body).map((fixture) => [
        ask(fixture, 'isSensor getFriction getRestitution getDensity getFilterMaskBits'),
        body.isActive() && fixture.getAABB(0),
      ]),
    ]),
    jointsOf(world).map((joint) => ask(joint, 'getType getMotorSpeed getUpperLimit getTarget getLength')),
    contactsOf(world).map((contact) => [
      ask(contact, 'isTouching isEnabled getFriction getRestitution getTangentSpeed getChildIndexA'),
      bodies.indexOf(contact.getFixtureA().getBody()),
      contact.getManifold().points.slice(0, contact.getManifold().pointCount),
    ]),
  ]);
}
