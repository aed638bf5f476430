import {
  type Body as PlanckBody,
  type Joint,
  PrismaticJoint,
  RevoluteJoint,
  WheelJoint,
  type World,
} from 'planck';
import { clamp, length, type Point } from '../../math/point.js';
import { saveAll, type SavedPart, saveMap } from '../../saved-part.js';
import type { SceneJoint } from '../../scene/joint.js';
import type { Body } from '../body.js';
import { jointKeys, SceneryKey } from '../engine/keys.js';
import { ownSite, type Site } from '../site.js';
import type { Units } from '../units.js';
import { createJoint } from './create-joint.js';
import { joinedMass } from './joined-mass.js';

/** A joint that has broken, and where. */
export type Break = { id: number; at: Point };

type MotorSpec = NonNullable<SceneJoint['motor']>;
type MotorJoint = RevoluteJoint | PrismaticJoint | WheelJoint;
/** Never changed, only replaced. `share` is what it was last run at. */
type Motor = Readonly<MotorSpec & { joint: MotorJoint; isWheel: boolean; b: Body; share?: number }>;

/** The share of its power with which an idle wheel brakes. Other motors hold with all of it. */
const WHEEL_DRAG = 0.15;
/** rad/s or m/s. A motor that makes less headway than this, and than half of its speed, has stalled. */
const STALLED = 1e-4;

function canHaveMotor(joint: Joint): joint is MotorJoint {
  return joint instanceof RevoluteJoint || joint instanceof PrismaticJoint || joint instanceof WheelJoint;
}

/** planck would put a slow motor to sleep. One that has stalled may rest. */
function keepAwake(joint: MotorJoint): void {
  const wanted = joint.getMotorSpeed();
  if (joint.getJointSpeed() * Math.sign(wanted) <= Math.min(STALLED, Math.abs(wanted) / 2)) return;
  for (const body of [joint.getBodyA(), joint.getBodyB()]) if (body.isDynamic()) body.setAwake(true);
}

/** A scene's joints, and their motors. */
export class Joints {
  readonly #ids = new WeakMap<Joint, number>();
  readonly #motors = new Map<Joint, Motor>();
  /** Those that have a `breakForce`. */
  readonly #frail = new Map<Joint, SceneJoint>();
  /** What joints to the world hang from. */
  #ground?: PlanckBody;

  constructor(
    private readonly world: World,
    private readonly units: Units,
    private readonly site: Site = ownSite(world),
  ) {}

  /** rad/s: the most that any motor is asked to turn at. */
  get fastestSpin(): number {
    let fastest = 0;
    for (const { joint } of this.#motors.values())
      if (!(joint instanceof PrismaticJoint)) fastest = Math.max(fastest, Math.abs(joint.getMotorSpeed()));
    return fastest;
  }

  /** A joint to a body that is not in the world is left out. */
  addAll(specs: readonly SceneJoint[], bodyWithId: (id: number) => Body | undefined): void {
    for (const spec of specs) {
      const a = spec.a === undefined ? undefined : bodyWithId(spec.a);
      const b = bodyWithId(spec.b);
      if (b && (a || spec.a === undefined)) this.#add(spec, a, b);
    }
  }

  /** Undefined once it has left the world. */
  withId(id: number): Joint | undefined {
    let joint = this.world.getJointList();
    while (joint && this.#ids.get(joint) !== id) joint = joint.getNext();
    return joint ?? undefined;
  }

  /** With no `a`, joins `b` to the world. */
  #add(spec: SceneJoint, a: Body | undefined, b: Body): void {
    const bodyA = a?.raw ?? (this.#ground ??= this.site.createGround(SceneryKey.jointAnchor));
    const joint = createJoint(spec, this.units, bodyA, b.raw, b.lostTurns - (a?.lostTurns ?? 0));
    this.#ids.set(joint, spec.id);
    jointKeys.set(joint, spec.id);
    this.world.createJoint(joint);
    if (spec.breakForce !== undefined) this.#frail.set(joint, spec);
    if (!spec.motor || !canHaveMotor(joint)) return;
    joint.enableMotor(true);
    this.#motors.set(joint, { ...spec.motor, joint, isWheel: spec.type === 'wheel', b });
  }

  /** Call before a body is destroyed, which takes its joints along. */
  forget(body: Body): void {
    for (let edge = body.raw.getJointList(); edge; edge = edge.next)
      if (edge.joint) this.forgetJoint(edge.joint);
  }

  /** Returns where it was, or undefined if there is no such joint. */
  remove(id: number): Point | undefined {
    const joint = this.withId(id);
    return joint && this.#destroy(joint);
  }

  /** Call after a step of `dt` seconds. */
  breakStrained(dt: number): Break[] {
    const breaks: Break[] = [];
    for (const [joint, { id, breakForce = Infinity }] of this.#frail) {
      const { x, y } = this.units.toPixels(joint.getReactionForce(1 / dt));
      if (length(x, y) > breakForce) breaks.push({ id, at: this.#destroy(joint) });
    }
    return breaks;
  }

  /** Runs each motor at the share of its speed that its keys ask for. Right and up run one forwards. */
  drive(move: Point): void {
    const shares = { always: 1, 'left-right': clamp(move.x, -1, 1), 'up-down': clamp(0 - move.y, -1, 1) };
    const masses = new Map<PlanckBody, number>();
    for (const motor of this.#motors.values()) {
      // Setting a motor wakes its bodies, so a parked machine is left alone.
      if (motor.share !== shares[motor.keys]) this.#run(motor, shares[motor.keys], masses);
      keepAwake(motor.joint);
    }
  }

  /** Call after a mass has changed, since a motor's force goes by the mass that it moves. */
  reweigh(): void {
    for (const [joint, motor] of this.#motors) this.#motors.set(joint, { ...motor, share: undefined });
  }

  save(): SavedPart {
    const ground = this.#ground;
    return saveAll([
      saveMap(this.#motors),
      saveMap(this.#frail),
      { bytes: 0, restore: () => (this.#ground = ground) },
    ]);
  }

  /** Call when something else destroys a joint. */
  forgetJoint(joint: Joint): void {
    this.#motors.delete(joint);
    this.#frail.delete(joint);
  }

  #destroy(joint: Joint): Point {
    const at = this.units.toPixels(joint.getAnchorB());
    this.forgetJoint(joint);
    this.world.destroyJoint(joint);
    // planck looks for new contacts only for what has moved far, and the two may collide from now on.
    for (let fixture = joint.getBodyB().getFixtureList(); fixture; fixture = fixture.getNext())
      fixture.refilter();
    return at;
  }

  #run(motor: Motor, share: number, masses: Map<PlanckBody, number>): void {
    const { joint, b, power, speed } = motor;
    const { units } = this;
    this.#motors.set(joint, { ...motor, share });
    const force = joinedMass(b.raw.isDynamic() ? b.raw : joint.getBodyA(), masses) * units.toMeters(power);
    if (joint instanceof PrismaticJoint) {
      joint.setMaxMotorForce(force);
      joint.setMotorSpeed(units.toMeters(speed * share));
    } else {
      joint.setMaxMotorTorque(force * units.toMeters(b.reach) * (motor.isWheel && !share ? WHEEL_DRAG : 1));
      joint.setMotorSpeed(speed * share);
    }
  }
}
