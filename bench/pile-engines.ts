// One pile in five engines: the same bodies, gravity, friction and bounce, and each engine's default solver.
import Rapier from '@dimforge/rapier2d-compat';
import createBox2D from 'box2d3-wasm';
import Matter from 'matter-js';
import { Box, Circle, World } from 'planck';
import type { Point } from '../src/math/point.js';
import type { Pose } from '../src/math/pose.js';
import { createRandom } from '../src/math/random.js';
import { loadSubject } from './load-subject.js';
import type { Timeline } from './subject.js';

/** In pixels. A body is a ball of radius `half`, or a square twice that across. */
export type Piece = { x: number; y: number; angle: number; half: number; isBall: boolean };
export type Engine = {
  step(): unknown;
  poses(): Pick<Piece, 'x' | 'y' | 'angle'>[];
  /** Gives its size in bytes, and a function that restores it. */
  save?(): { bytes: number; toBytes(): Uint8Array; restore(): void };
};

const [WIDTH, FLOOR, GRAVITY, FRICTION] = [3200, 1500, 600, 0.5];
const random = createRandom(1);
export const PIECES = Array.from({ length: 1000 }, (_, at): Piece => {
  const [x, y] = [50 + (at % 70) * 44.5 + 6 * random(), FLOOR - 60 - Math.floor(at / 70) * 46];
  return { x, y, angle: 0, half: 15, isBall: random() < 0.5 };
});
/** Centre, width and height. */
const WALLS = [
  [WIDTH / 2, FLOOR + 50, WIDTH, 100],
  [-50, FLOOR / 2, 100, FLOOR + 200],
  [WIDTH + 50, FLOOR / 2, 100, FLOOR + 200],
];
export const metres = (x: number, y: number): Point => ({ x: x / 30, y: y / 30 });
export const poseOf = ({ x, y }: Point, angle: number): Pose => ({ x: x * 30, y: y * 30, angle });

async function timelineOfPile(): Promise<Timeline> {
  const { createScene, emptyTape, Timeline } = await loadSubject();
  const material = { kind: 'prop', friction: FRICTION, bounce: 0 } as const;
  const pieces = PIECES.map(({ x, y, half, isBall }) => ({
    ...material,
    x,
    y,
    shape: isBall
      ? ({ type: 'circle', radius: half } as const)
      : ({ type: 'box', width: 2 * half, height: 2 * half } as const),
  }));
  const walls = WALLS.map(
    ([x, y, width, height]) =>
      ({ ...material, x, y, type: 'static', shape: { type: 'box', width, height } }) as const,
  );
  const bounds = { x: -200, y: -200, width: WIDTH + 400, height: FLOOR + 400 };
  return new Timeline(
    emptyTape(
      createScene({
        bounds,
        gravity: GRAVITY,
        bodies: [...pieces, ...walls].map((body, at) => ({ ...body, id: at + 1 })),
      }),
    ),
  );
}

export async function flingbox(): Promise<Engine> {
  const timeline = await timelineOfPile();
  return {
    step: () => timeline.forward(() => ({})),
    poses: () => timeline.simulation.entities(),
  };
}

/** In a process where a pile has fallen before, so that V8 has compiled the code. */
export async function secondPile(): Promise<Engine> {
  const first = await flingbox();
  for (let tick = 0; tick < 300; tick++) first.step();
  return flingbox();
}

/** With no timeline, which would take saves of its own. */
export async function simulation(): Promise<Engine> {
  // The public class, which brings the code for bytes.
  const { Simulation } = await loadSubject();
  const simulation = new Simulation((await timelineOfPile()).simulation.scene);
  return {
    step: () => simulation.step(),
    poses: () => simulation.entities(),
    save() {
      const saved = simulation.save();
      return { bytes: saved.bytes, toBytes: () => saved.toBytes(), restore: () => simulation.restore(saved) };
    },
  };
}

export function plainPlanck(): Engine {
  const world = new World({ gravity: metres(0, GRAVITY) });
  for (const [x, y, width, height] of WALLS)
    world.createBody(metres(x, y)).createFixture(new Box(width / 60, height / 60), { friction: FRICTION });
  const bodies = PIECES.map(({ x, y, half, isBall }) => {
    const body = world.createDynamicBody(metres(x, y));
    body.createFixture(isBall ? new Circle(half / 30) : new Box(half / 30, half / 30), {
      density: 1,
      friction: FRICTION,
    });
    return body;
  });
  return {
    step: () => world.step(1 / 60),
    poses: () => bodies.map((body) => poseOf(body.getPosition(), body.getAngle())),
  };
}

export function matter(): Engine {
  const engine = Matter.Engine.create({ gravity: { y: GRAVITY / 1000 } });
  const options = { friction: FRICTION, frictionAir: 0 };
  const bodies = PIECES.map(({ x, y, half, isBall }) =>
    isBall
      ? Matter.Bodies.circle(x, y, half, options)
      : Matter.Bodies.rectangle(x, y, 2 * half, 2 * half, options),
  );
  Matter.Composite.add(engine.world, [
    ...bodies,
    ...WALLS.map(([x, y, width, height]) => Matter.Bodies.rectangle(x, y, width, height, { isStatic: true })),
  ]);
  return {
    step: () => Matter.Engine.update(engine, 1000 / 60),
    poses: () => bodies.map(({ position, angle }) => ({ ...position, angle })),
  };
}

export async function rapier(): Promise<Engine> {
  await Rapier.init();
  const { ColliderDesc, RigidBodyDesc } = Rapier;
  const world = new Rapier.World(metres(0, GRAVITY));
  for (const [x, y, width, height] of WALLS)
    world.createCollider(
      ColliderDesc.cuboid(width / 60, height / 60)
        .setTranslation(x / 30, y / 30)
        .setFriction(FRICTION),
    );
  const bodies = PIECES.map(({ x, y, half, isBall }) => {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x / 30, y / 30));
    world.createCollider(
      (isBall ? ColliderDesc.ball(half / 30) : ColliderDesc.cuboid(half / 30, half / 30)).setFriction(
        FRICTION,
      ),
      body,
    );
    return body;
  });
  return {
    step: () => world.step(),
    poses: () => bodies.map((body) => poseOf(body.translation(), body.rotation())),
    save() {
      const snapshot = world.takeSnapshot();
      // Rapier restores into a new world, and the old one has to be freed.
      return {
        bytes: snapshot.byteLength,
        toBytes: () => snapshot,
        restore: () => Rapier.World.restoreSnapshot(snapshot).free(),
      };
    },
  };
}

export async function box2d(): Promise<Engine> {
  const b2 = await createBox2D();
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(0, GRAVITY / 30);
  const world = b2.b2CreateWorld(worldDef);
  const shapeDef = b2.b2DefaultShapeDef();
  shapeDef.material.friction = FRICTION;
  const bodyAt = (x: number, y: number, moves: boolean) => {
    const def = b2.b2DefaultBodyDef();
    def.position.Set(x / 30, y / 30);
    if (moves) def.type = b2.b2BodyType.b2_dynamicBody;
    return b2.b2CreateBody(world, def);
  };
  for (const [x, y, width, height] of WALLS)
    b2.b2CreatePolygonShape(bodyAt(x, y, false), shapeDef, b2.b2MakeBox(width / 60, height / 60));
  const bodies = PIECES.map(({ x, y, half, isBall }) => {
    const body = bodyAt(x, y, true);
    if (isBall)
      b2.b2CreateCircleShape(
        body,
        shapeDef,
        Object.assign(new b2.b2Circle(), { center: new b2.b2Vec2(0, 0), radius: half / 30 }),
      );
    else b2.b2CreatePolygonShape(body, shapeDef, b2.b2MakeBox(half / 30, half / 30));
    return body;
  });
  return {
    step: () => b2.b2World_Step(world, 1 / 60, 4),
    poses: () =>
      bodies.map((body) =>
        poseOf(b2.b2Body_GetPosition(body), b2.b2Rot_GetAngle(b2.b2Body_GetRotation(body))),
      ),
  };
}
