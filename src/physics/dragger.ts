import { type Body, MouseJoint, type World } from 'planck';
import { FlingboxError } from '../error.js';
import { FLING_WINDOW, flingVelocity } from '../math/fling.js';
import type { Point } from '../math/point.js';
import { checkUnlocked } from './fixtures.js';
import { checkPositive, type Units } from './units.js';

/** A pointer that is down, in world pixels. */
export type DragPointer = Point & {
  id: number;
  /** What a new id takes, if not what is under it. */
  body?: Body;
  /** In px/s, for a fling straight after this update. By default it is worked out from the pointer's path. */
  velocity?: Point;
};

export type Dragger = {
  /** The dynamic body at a point in world pixels. */
  bodyAt(point: Point): Body | undefined;
  /** Call before each step of `dt` seconds. A new id grabs, and a missing id lets go and flings. */
  update(pointers: readonly DragPointer[], dt: number): void;
  /** What a pointer holds. */
  held(id: number): Body | undefined;
  /** Lets go of everything without flinging it, as on losing focus. */
  cancel(): void;
  /** Also removes the dragger's own body from the world. */
  destroy(): void;
};

/** m/s². The force is this times the mass, so light and heavy bodies follow equally well. */
const MAX_ACCELERATION = 1200;
/** planck's default of 5 Hz trails far behind a flick. */
const STIFFNESS_HZ = 15;
/** Per second. It keeps a body held by its corner from whirling. */
const HELD_ANGULAR_DAMPING = 6;

type Hold = {
  body: Body;
  joint: MouseJoint;
  angularDamping: number;
  path: (Point & { age: number })[];
  velocity?: Point;
};

/** A body that is destroyed takes its joints with it, and destroying one again corrupts the world. */
function isAttached({ body, joint }: Hold): boolean {
  for (let edge = body.getJointList(); edge; edge = edge.next) if (edge.joint === joint) return true;
  return false;
}

/** The mass that a pull on this body has to move: its own, and that of all that is joined to it. */
export function joinedMass(body: Body): number {
  const joined = new Set([body]);
  let mass = 0;
  for (const member of joined) {
    mass += member.getMass();
    for (let edge = member.getJointList(); edge; edge = edge.next)
      if (edge.other?.isDynamic()) joined.add(edge.other);
  }
  return mass;
}

/** Drag and fling for any number of pointers. `canGrab` limits which dynamic bodies they find. */
export function createDragger(
  world: World,
  units: Units,
  canGrab: (body: Body) => boolean = () => true,
): Dragger {
  // A held body passes through the joint's other body, so that one has no fixtures.
  const anchor = world.createBody();
  /** A pointer that found nothing stays here too, so that it does not pick things up as it moves. */
  const holds = new Map<number, Hold | undefined>();

  function bodyAt(pixels: Point): Body | undefined {
    const point = units.toMeters(pixels);
    let found: Body | undefined;
    world.queryAABB({ lowerBound: point, upperBound: point }, (fixture) => {
      const body = fixture.getBody();
      if (body.isDynamic() && fixture.testPoint(point) && canGrab(body)) found = body;
      return !found;
    });
    return found;
  }

  function grab(pointer: DragPointer): Hold | undefined {
    const body = pointer.body ?? bodyAt(pointer);
    if (!body) return undefined;
    let point = body.getWorldCenter() as Point;
    for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) {
      if (fixture.testPoint(units.toMeters(pointer))) point = units.toMeters(pointer);
    }
    // Pulling with the strength for a far heavier load tears a light body's joints apart.
    const mass = Math.max(body.getMass(), joinedMass(body) / 4);
    const joint = new MouseJoint(
      { maxForce: MAX_ACCELERATION * mass, frequencyHz: STIFFNESS_HZ },
      anchor,
      body,
      point,
    );
    world.createJoint(joint);
    const angularDamping = sharing(body)?.angularDamping ?? body.getAngularDamping();
    body.setAngularDamping(Math.max(angularDamping, HELD_ANGULAR_DAMPING));
    return { body, joint, angularDamping, path: [] };
  }

  function sharing(body: Body): Hold | undefined {
    return [...holds.values()].find((hold) => hold?.body === body);
  }

  function release(id: number, fling: boolean): void {
    const hold = holds.get(id);
    holds.delete(id);
    if (!hold || !isAttached(hold)) return;
    const { body, joint, angularDamping, path } = hold;
    world.destroyJoint(joint);
    if (sharing(body)) return;
    body.setAngularDamping(angularDamping);
    // The body leaves at the pointer's speed, not its own: a soft joint lags, overshoots and swings.
    const [oldest, newest] = [path[0], path[path.length - 1]];
    const measured = flingVelocity(oldest, newest, oldest.age);
    const velocity = fling ? (hold.velocity ?? measured) : { x: 0, y: 0 };
    body.setLinearVelocity(units.toMeters(velocity));
    if (!velocity.x && !velocity.y) body.setAngularVelocity(0);
  }

  function cancel(): void {
    checkUnlocked(world, 'end a drag');
    for (const id of holds.keys()) release(id, false);
  }

  function update(pointers: readonly DragPointer[], dt: number): void {
    checkPositive(dt, 'dt');
    checkUnlocked(world, 'update a drag');
    const bad = pointers.find(
      ({ x, y, velocity }) => !Number.isFinite(x + y + (velocity ? velocity.x + velocity.y : 0)),
    );
    if (bad) throw new FlingboxError(`pointer ${bad.id}: x and y must be finite numbers`);
    for (const id of holds.keys()) if (!pointers.some((pointer) => pointer.id === id)) release(id, true);
    for (const pointer of pointers) {
      if (!holds.has(pointer.id)) holds.set(pointer.id, grab(pointer));
      const hold = holds.get(pointer.id);
      if (!hold) continue;
      for (const sample of hold.path) sample.age += dt;
      hold.path.push({ x: pointer.x, y: pointer.y, age: 0 });
      while (hold.path.length > 2 && hold.path[0].age > FLING_WINDOW + dt / 2) hold.path.shift();
      hold.velocity = pointer.velocity;
      hold.joint.setTarget(units.toMeters(pointer));
      hold.body.setAwake(true);
    }
  }

  return {
    bodyAt,
    update,
    cancel,
    held(id: number): Body | undefined {
      const hold = holds.get(id);
      return hold && isAttached(hold) ? hold.body : undefined;
    },
    destroy(): void {
      cancel();
      world.destroyBody(anchor);
    },
  };
}
