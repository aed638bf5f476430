import {
  type Body as PlanckBody,
  DistanceJoint,
  type Joint,
  PrismaticJoint,
  RevoluteJoint,
  RopeJoint,
  WheelJoint,
  type World,
} from 'planck';
import { isSameJson } from '../../encoding/plain-data.js';
import { clamp, length, type Point } from '../../math/point.js';
import { saveAll, type SavedPart, saveMap } from '../../saved-part.js';
import type { SceneJoint } from '../../scene/joint.js';
import { Store } from '../../state/store.js';
import type { Table } from '../../state/table.js';
import type { Body } from '../body.js';
import { jointKeys, SceneryKey } from '../engine/keys.js';
import { ownSite, type Site } from '../site.js';
import type { Units } from '../units.js';
import { createJoint } from './create-joint.js';
import { joinedMass } from './joined-mass.js';

/** A joint that has broken, and where. */
export type Break = { id: number; at: Point };

type MotorJoint = RevoluteJoint | PrismaticJoint | WheelJoint;
type Entry = Readonly<{ spec: SceneJoint; joint: Joint; a?: Body; b: Body }>;
type Motor = Entry & NonNullable<SceneJoint['motor']> & { joint: MotorJoint };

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

const byId = (a: Entry, b: Entry): number => a.spec.id - b.spec.id;

/** A scene's joints, and their motors. */
export class Joints {
  readonly #entries = new Map<number, Entry>();
  /** By id: the share of its speed that a motor was last run at. */
  readonly #shares: Table<number>;
  /** In the order of their ids, and those that have a `breakForce`. Any change drops them. */
  #lists?: { motors: Motor[]; frail: Entry[] };
  /** What joints to the world hang from. */
  #ground?: PlanckBody;

  constructor(
    private readonly world: World,
    private readonly units: Units,
    private readonly site: Site = ownSite(world),
    private readonly store = new Store(),
  ) {
    this.#shares = store.table('physics.motors');
  }

  /** rad/s: the most that any motor is asked to turn at. */
  get fastestSpin(): number {
    let fastest = 0;
    for (const { joint } of this.#listed().motors)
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
    return this.#entries.get(id)?.joint;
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

  /** Gives a joint another length, motor or limits. It keeps the load that it bears, unless the limits differ. */
  change(spec: SceneJoint): void {
    const entry = this.#entries.get(spec.id);
    if (!entry) return;
    const { joint, a, b } = entry;
    for (const body of [joint.getBodyA(), joint.getBodyB()]) body.setAwake(true);
    if (!isSameJson(spec.limits, entry.spec.limits)) {
      this.#destroy(joint);
      return this.#add(spec, a, b);
    }
    if (joint instanceof RopeJoint) joint.setMaxLength(this.units.toMeters(spec.length));
    if (joint instanceof DistanceJoint) joint.setLength(this.units.toMeters(spec.length));
    if (canHaveMotor(joint)) joint.enableMotor(!!spec.motor);
    this.#entries.set(spec.id, { ...entry, spec });
    this.#shares.delete(spec.id);
    this.#lists = undefined;
  }

  /** Makes each joint anew, for where its bodies now are. */
  rebuild(): void {
    for (const { spec, joint, a, b } of [...this.#entries.values()]) {
      this.#destroy(joint);
      this.#add(spec, a, b);
    }
  }

  /** Call after a step of `dt` seconds. With `awake`, it looks only at the joints of those bodies. */
  breakStrained(dt: number, awake?: readonly PlanckBody[]): Break[] {
    const { frail } = this.#listed();
    const strained = (awake && frail.length ? this.#frailOn(awake) : frail).filter(({ joint, spec }) => {
      const { x, y } = this.units.toPixels(joint.getReactionForce(1 / dt));
      return length(x, y) > (spec.breakForce ?? Infinity);
    });
    return strained.sort(byId).map(({ joint, spec }) => ({ id: spec.id, at: this.#destroy(joint) }));
  }

  /** Runs each motor at the share of its speed that its keys ask for. Right and up run one forwards. */
  drive(move: Point): void {
    const shares = { always: 1, 'left-right': clamp(move.x, -1, 1), 'up-down': clamp(0 - move.y, -1, 1) };
    const masses = new Map<PlanckBody, number>();
    for (const motor of this.#listed().motors) {
      // Setting a motor wakes its bodies, so a parked machine is left alone.
      if (this.#shares.get(motor.spec.id) !== shares[motor.keys])
        this.#run(motor, shares[motor.keys], masses);
      keepAwake(motor.joint);
    }
  }

  /** Call after a mass has changed, since a motor's force goes by the mass that it moves. */
  reweigh(): void {
    for (const id of this.#shares.keys()) this.#shares.delete(id);
  }

  /** For a caller's world, whose own save brings the joints back. */
  save(): SavedPart {
    const [ground, lists, state] = [this.#ground, this.#lists, this.store.save()];
    const restore = (): void => {
      [this.#ground, this.#lists] = [ground, lists];
      this.store.restore(state);
    };
    return saveAll([saveMap(this.#entries), { bytes: 0, restore }]);
  }

  /** Call when something else destroys a joint. */
  forgetJoint(joint: Joint): void {
    const id = this.#entryOf(joint)?.spec.id;
    if (id === undefined) return;
    this.#entries.delete(id);
    this.#shares.delete(id);
    this.#lists = undefined;
  }

  #entryOf(joint: Joint | null): Entry | undefined {
    const entry = joint ? this.#entries.get(jointKeys.get(joint) ?? -1) : undefined;
    return entry?.joint === joint ? entry : undefined;
  }

  #listed(): { motors: Motor[]; frail: Entry[] } {
    if (this.#lists) return this.#lists;
    const entries = [...this.#entries.values()].sort(byId);
    const motors = entries.flatMap(({ joint, ...entry }) =>
      entry.spec.motor && canHaveMotor(joint) ? { ...entry, ...entry.spec.motor, joint } : [],
    );
    return (this.#lists = { motors, frail: entries.filter(({ spec }) => spec.breakForce !== undefined) });
  }

  #frailOn(bodies: readonly PlanckBody[]): Entry[] {
    const frail = new Set<Entry>();
    for (const body of bodies) {
      for (let edge = body.getJointList(); edge; edge = edge.next) {
        const entry = this.#entryOf(edge.joint);
        if (entry?.spec.breakForce !== undefined) frail.add(entry);
      }
    }
    return [...frail];
  }

  /** With no `a`, joins `b` to the world. */
  #add(spec: SceneJoint, a: Body | undefined, b: Body): void {
    const bodyA = a?.raw ?? (this.#ground ??= this.site.createGround(SceneryKey.jointAnchor));
    const joint = createJoint(spec, this.units, bodyA, b.raw, b.lostTurns - (a?.lostTurns ?? 0));
    jointKeys.set(joint, spec.id);
    this.world.createJoint(joint);
    if (spec.motor && canHaveMotor(joint)) joint.enableMotor(true);
    this.#entries.set(spec.id, { spec, joint, a, b });
    this.#lists = undefined;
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

  #run({ spec, joint, b, power, speed }: Motor, share: number, masses: Map<PlanckBody, number>): void {
    const { units } = this;
    this.#shares.set(spec.id, share);
    const force = joinedMass(b.raw.isDynamic() ? b.raw : joint.getBodyA(), masses) * units.toMeters(power);
    if (joint instanceof PrismaticJoint) {
      joint.setMaxMotorForce(force);
      joint.setMotorSpeed(units.toMeters(speed * share));
    } else {
      const drag = spec.type === 'wheel' && !share ? WHEEL_DRAG : 1;
      joint.setMaxMotorTorque(force * units.toMeters(b.reach) * drag);
      joint.setMotorSpeed(speed * share);
    }
  }
}
