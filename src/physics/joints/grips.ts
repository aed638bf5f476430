import { type Body, MouseJoint, type World } from 'planck';
import { FlingboxError } from '../../error.js';
import { FLING_WINDOW, flingVelocity } from '../../math/fling.js';
import { lerp, type Point } from '../../math/point.js';
import { type SavedPart, saveMap } from '../../saved-part.js';
import { checkNotNegative, checkUnlocked, isDestroyed } from '../checks.js';
import { jointKeys, SceneryKey } from '../engine/keys.js';
import { ownSite } from '../site.js';
import type { Units } from '../units.js';
import { joinedMass } from './joined-mass.js';

/** A pointer that is down, in world pixels. */
export type DragPointer = Point & {
  id: number;
  /** What a new id takes, if not what is under it. */
  body?: Body;
  /** In px/s, for a fling straight after this update. By default it is worked out from the pointer's path. */
  velocity?: Point;
};

/** m/s². The force is this times the mass, so light and heavy bodies follow equally well. */
const MAX_ACCELERATION = 1200;
/** planck's default of 5 Hz trails far behind a flick. */
const STIFFNESS_HZ = 15;
/** Per second. It keeps a body held by its corner from whirling. */
const HELD_ANGULAR_DAMPING = 6;
/** Above the id of any scene's joint. */
export const FIRST_JOINT_KEY = 1e15;

/** Never changed, only replaced, so that a save can share it. `angularDamping` is the body's own. */
export type Hold = Readonly<{
  body: Body;
  joint: MouseJoint;
  angularDamping: number;
  path: readonly (Point & { age: number })[];
  velocity?: Point;
}>;

/** A body that is destroyed takes its joints with it, and destroying one again corrupts the world. */
export function isAttached({ body, joint }: Hold): boolean {
  for (let edge = body.getJointList(); edge; edge = edge.next) if (edge.joint === joint) return true;
  return false;
}

/** Pulling with the strength for a far heavier load tears a light body's joints apart. */
function strengthFor(body: Body): number {
  return MAX_ACCELERATION * Math.max(body.getMass(), joinedMass(body) / 4);
}

/** The pointers that hold bodies. */
export class Grips {
  /** A held body passes through the joint's other body, so that one has no fixtures. */
  readonly #anchor: Body;
  /** A pointer that found nothing stays here too, so that it does not pick things up as it moves. */
  protected readonly holds = new Map<number, Hold | undefined>();

  constructor(
    private readonly world: World,
    private readonly units: Units,
    private readonly canGrab: (body: Body) => boolean,
  ) {
    this.#anchor = ownSite(world).createGround(SceneryKey.gripAnchor);
  }

  bodyAt(pixels: Point): Body | undefined {
    const point = this.units.toMeters(pixels);
    let found: Body | undefined;
    this.world.queryAABB({ lowerBound: point, upperBound: point }, (fixture) => {
      const body = fixture.getBody();
      if (body.isDynamic() && fixture.testPoint(point) && this.canGrab(body)) found = body;
      return !found;
    });
    return found;
  }

  held(id: number): Body | undefined {
    const hold = this.holds.get(id);
    return hold && isAttached(hold) ? hold.body : undefined;
  }

  update(pointers: readonly DragPointer[], dt: number): void {
    checkNotNegative(dt, 'dt');
    checkUnlocked(this.world, 'update a drag');
    const bad = pointers.find(
      ({ x, y, velocity }) => !Number.isFinite(x + y + (velocity ? velocity.x + velocity.y : 0)),
    );
    if (bad) throw new FlingboxError(`pointer ${bad.id}: x and y must be finite numbers`);
    for (const id of this.holds.keys())
      if (!pointers.some((pointer) => pointer.id === id)) this.#release(id, true);
    for (const pointer of pointers) {
      // A mouse joint divides by its body's mass, and only a dynamic body has one.
      if (this.holds.get(pointer.id)?.body.isDynamic() === false) {
        this.#release(pointer.id, false);
        this.holds.set(pointer.id, undefined);
      }
      const hold = this.holds.has(pointer.id) ? this.holds.get(pointer.id) : this.#grab(pointer);
      this.holds.set(pointer.id, hold && this.#pull(hold, pointer, dt));
    }
  }

  /** For a tick of several steps: aims at this share of each pointer's last move, so that bodies follow smoothly. */
  aimAt(share: number): void {
    for (const hold of this.holds.values()) {
      if (!hold || hold.path.length < 2) continue;
      const [from, to] = hold.path.slice(-2);
      hold.joint.setTarget(
        this.units.toMeters({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }),
      );
    }
  }

  /** Call after a body has been given another mass, or `angularDamping` of its own. */
  adjust(body: Body, angularDamping: number): void {
    for (const [id, hold] of this.holds) {
      hold?.joint.setMaxForce(strengthFor(hold.body));
      if (hold?.body !== body) continue;
      this.holds.set(id, { ...hold, angularDamping });
      body.setAngularDamping(Math.max(angularDamping, HELD_ANGULAR_DAMPING));
    }
  }

  /** Goes on with the holds of a world that this one replaces. */
  takeOver(old: Grips, twinOf: (body: Body) => Body | undefined): void {
    for (const [id, hold] of old.holds) {
      const body = hold && isAttached(hold) ? twinOf(hold.body) : undefined;
      const point = hold && this.units.toMeters(old.units.toPixels(hold.joint.getAnchorB()));
      this.holds.set(
        id,
        body && point && { ...this.attach(body, point), path: hold.path, velocity: hold.velocity },
      );
    }
  }

  /** For a caller's world, whose own save brings the joints back. */
  save(): SavedPart {
    return saveMap(this.holds);
  }

  cancel(): void {
    checkUnlocked(this.world, 'end a drag');
    for (const id of this.holds.keys()) this.#release(id, false);
  }

  /** For holds whose joints a restore takes out of the world. */
  forget(): void {
    this.holds.clear();
  }

  destroy(): void {
    this.cancel();
    this.world.destroyBody(this.#anchor);
  }

  #grab(pointer: DragPointer): Hold | undefined {
    const body = pointer.body ?? this.bodyAt(pointer);
    if (!body?.isDynamic() || isDestroyed(body)) return undefined;
    const point = this.units.toMeters(pointer);
    for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext())
      if (fixture.testPoint(point)) return this.attach(body, point);
    return this.attach(body, body.getWorldCenter());
  }

  #freeKey(): number {
    const taken = [...this.holds.values()].map(
      (hold) => hold && isAttached(hold) && jointKeys.get(hold.joint),
    );
    let key = FIRST_JOINT_KEY;
    while (taken.includes(key)) key++;
    return key;
  }

  protected attach(body: Body, point: Point, key = this.#freeKey()): Hold {
    const joint = new MouseJoint(
      { maxForce: strengthFor(body), frequencyHz: STIFFNESS_HZ },
      this.#anchor,
      body,
      point,
    );
    jointKeys.set(joint, key);
    this.world.createJoint(joint);
    const angularDamping = this.#holdOn(body)?.angularDamping ?? body.getAngularDamping();
    body.setAngularDamping(Math.max(angularDamping, HELD_ANGULAR_DAMPING));
    return { body, joint, angularDamping, path: [] };
  }

  #pull(hold: Hold, { x, y, velocity }: DragPointer, dt: number): Hold {
    // A pointer that moves while no time passes only changes its latest sample.
    const earlier = dt ? hold.path : hold.path.slice(0, -1);
    const path = [...earlier.map((sample) => ({ ...sample, age: sample.age + dt })), { x, y, age: 0 }];
    while (path.length > 2 && path[0].age > FLING_WINDOW + dt / 2) path.shift();
    hold.joint.setTarget(this.units.toMeters({ x, y }));
    hold.body.setAwake(true);
    return { ...hold, path, velocity };
  }

  #holdOn(body: Body): Hold | undefined {
    return [...this.holds.values()].find((hold) => hold?.body === body);
  }

  #release(id: number, fling: boolean): void {
    const hold = this.holds.get(id);
    this.holds.delete(id);
    if (!hold || !isAttached(hold)) return;
    const { body, joint, angularDamping, path } = hold;
    this.world.destroyJoint(joint);
    if (this.#holdOn(body)) return;
    body.setAngularDamping(angularDamping);
    if (!body.isDynamic()) return;
    // The body leaves at the pointer's speed, not its own: a soft joint lags, overshoots and swings.
    const measured = flingVelocity(path[0], path[path.length - 1], path[0].age);
    const velocity = fling ? (hold.velocity ?? measured) : { x: 0, y: 0 };
    body.setLinearVelocity(this.units.toMeters(velocity));
    if (!velocity.x && !velocity.y) body.setAngularVelocity(0);
  }
}
