// One rig in four engines, each with its default solver. Joined parts do not collide.
import Rapier from '@dimforge/rapier2d-compat';
import createBox2D from 'box2d3-wasm';
import Matter from 'matter-js';
import type { Point } from '../src/math/point.js';
import { anchorOf, GRAVITY, type Link, type Part, type Rig } from './joint-rigs.js';
import { loadSubject } from './load-subject.js';
import { type Engine, metres, poseOf } from './pile-engines.js';

function anchorsOf({ parts }: Rig, link: Link): [Point, Point] {
  return [anchorOf(link, link.toWorld ? undefined : parts[link.b - 1]), anchorOf(link, parts[link.b])];
}

const inMetres = ({ x, y }: Point): Point => metres(x, y);

export async function flingbox(rig: Rig, substeps: number): Promise<Engine> {
  const { createScene, emptyTape, Timeline } = await loadSubject();
  const bodies = rig.parts.map(({ x, y, width, height, density }, at) => ({
    id: at + 1,
    kind: 'prop' as const,
    x,
    y,
    density,
    shape: height ? { type: 'box' as const, width, height } : { type: 'circle' as const, radius: width / 2 },
  }));
  const joints = rig.links.map((link, at) => {
    const [anchorA, anchorB] = anchorsOf(rig, link);
    const type = rig.isWelded ? ('weld' as const) : ('hinge' as const);
    const a = link.toWorld ? undefined : link.b;
    return { id: bodies.length + at + 1, type, a, b: link.b + 1, anchorA, anchorB };
  });
  const bounds = { x: -2000, y: -2000, width: 30_000, height: 4000 };
  const scene = createScene({ bounds, gravity: GRAVITY, substeps, bodies, joints });
  const { simulation } = new Timeline(emptyTape(scene));
  return { step: () => simulation.step(), poses: () => simulation.entities() };
}

/** matter-js has no weld, so two pins stand for one. */
export function matter(rig: Rig): Engine {
  const engine = Matter.Engine.create({ gravity: { y: GRAVITY / 1000 } });
  const bodies = rig.parts.map(({ x, y, width, height, density }) => {
    const options = { density: density / 1000, frictionAir: 0, collisionFilter: { group: -1 } };
    return height
      ? Matter.Bodies.rectangle(x, y, width, height, options)
      : Matter.Bodies.circle(x, y, width / 2, options);
  });
  const pins = rig.links.flatMap((link) => {
    const half = (rig.parts[link.b].height ?? 0) / 2;
    return (rig.isWelded ? [-half, half] : [0]).map((y) => {
      const [pointA, pointB] = anchorsOf(rig, { ...link, y });
      const bodyA = link.toWorld ? undefined : bodies[link.b - 1];
      return Matter.Constraint.create({ bodyA, bodyB: bodies[link.b], pointA, pointB, length: 0 });
    });
  });
  Matter.Composite.add(engine.world, [...bodies, ...pins]);
  return {
    step: () => Matter.Engine.update(engine, 1000 / 60),
    poses: () => bodies.map(({ position, angle }) => ({ ...position, angle })),
  };
}

export async function rapier(rig: Rig): Promise<Engine> {
  await Rapier.init();
  const { ColliderDesc, JointData, RigidBodyDesc } = Rapier;
  const world = new Rapier.World(metres(0, GRAVITY));
  const ground = world.createRigidBody(RigidBodyDesc.fixed());
  const bodies = rig.parts.map(({ x, y, width, height, density }) => {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x / 30, y / 30));
    const shape = height ? ColliderDesc.cuboid(width / 60, height / 60) : ColliderDesc.ball(width / 60);
    world.createCollider(shape.setDensity(density), body);
    return body;
  });
  for (const link of rig.links) {
    const [a, b] = anchorsOf(rig, link).map(inMetres);
    const data = rig.isWelded ? JointData.fixed(a, 0, b, 0) : JointData.revolute(a, b);
    const first = link.toWorld ? ground : bodies[link.b - 1];
    world.createImpulseJoint(data, first, bodies[link.b], true).setContactsEnabled(false);
  }
  return {
    step: () => world.step(),
    poses: () => bodies.map((body) => poseOf(body.translation(), body.rotation())),
  };
}

export async function box2d(rig: Rig): Promise<Engine> {
  const b2 = await createBox2D();
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(0, GRAVITY / 30);
  const world = b2.b2CreateWorld(worldDef);
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  const bodyOf = ({ x, y, width, height, density }: Part): typeof ground => {
    const def = b2.b2DefaultBodyDef();
    def.position.Set(x / 30, y / 30);
    def.type = b2.b2BodyType.b2_dynamicBody;
    const body = b2.b2CreateBody(world, def);
    const shapeDef = Object.assign(b2.b2DefaultShapeDef(), { density });
    const ball = Object.assign(new b2.b2Circle(), { center: new b2.b2Vec2(0, 0), radius: width / 60 });
    if (height) b2.b2CreatePolygonShape(body, shapeDef, b2.b2MakeBox(width / 60, height / 60));
    else b2.b2CreateCircleShape(body, shapeDef, ball);
    return body;
  };
  const bodies = rig.parts.map(bodyOf);
  for (const link of rig.links) {
    const [a, b] = anchorsOf(rig, link).map(inMetres);
    const joining = <Def extends Pick<ReturnType<typeof b2.b2DefaultWeldJointDef>, 'base'>>(
      def: Def,
    ): Def => {
      def.base.bodyIdA = link.toWorld ? ground : bodies[link.b - 1];
      def.base.bodyIdB = bodies[link.b];
      def.base.localFrameA.p.Set(a.x, a.y);
      def.base.localFrameB.p.Set(b.x, b.y);
      return def;
    };
    if (rig.isWelded) b2.b2CreateWeldJoint(world, joining(b2.b2DefaultWeldJointDef()));
    else b2.b2CreateRevoluteJoint(world, joining(b2.b2DefaultRevoluteJointDef()));
  }
  return {
    step: () => b2.b2World_Step(world, 1 / 60, 4),
    poses: () =>
      bodies.map((body) =>
        poseOf(b2.b2Body_GetPosition(body), b2.b2Rot_GetAngle(b2.b2Body_GetRotation(body))),
      ),
  };
}
