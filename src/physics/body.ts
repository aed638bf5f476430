import { type Body as PlanckBody, MouseJoint } from 'planck';
import type { Shape } from '../geometry/shape.js';
import type { Point } from '../math/point.js';
import type { Pose } from '../math/pose.js';
import type { Filter } from './filters.js';
import type { Units } from './units.js';

/** In pixels and seconds. What is left out is 0 or false. */
export type BodySpec = Pose & {
  id: number;
  type: 'dynamic' | 'kinematic' | 'static' | 'platform' | 'tree';
  shape: Shape;
  /** For a dynamic body that is no plain prop. */
  filter?: Filter;
  /** Whether it is swept against walls however slowly it moves. */
  alwaysSwept?: boolean;
  /** As `Body.setFast`. */
  fast?: boolean;
  /** 1 if left out. */
  gravityScale?: number;
  vx?: number;
  vy?: number;
  spin?: number;
  density?: number;
  friction?: number;
  bounce?: number;
  damping?: number;
  sensor?: boolean;
  upright?: boolean;
  /** For a kinematic body. */
  oneWay?: boolean;
};

export const TURN = 2 * Math.PI;

/** A body's centre and angle, now and at the start of its last move, `alpha0` into a step. planck has no public way to them. */
type Sweep = { c: Point; c0: Point; a: number; a0: number; alpha0: number };

export function sweepOf(raw: PlanckBody): Sweep {
  return (raw as unknown as { m_sweep: Sweep }).m_sweep;
}

/** What the owner of a world knows of its bodies, by their ids. */
export type BodyFacts = {
  bodyWithId(id: number): Body | undefined;
  /** Whether its collisions are to be noted. */
  isWatched(id: number): boolean;
  /** Whether two go through each other. */
  passes(a: number, b: number): boolean;
  /** The sum of two bodies' surface speeds, clockwise in px/s. Undefined while no body has one. */
  surfaceSpeedOf(a: number, b: number): number | undefined;
};

/** Undefined for tiles and the map's edges. */
export function bodyOf(raw: PlanckBody): Body | undefined {
  const body = raw.getUserData() as Body | null;
  return body?.id ? body : undefined;
}

/** 0 for tiles and the map's edges. */
export function idOf(raw: PlanckBody): number {
  return bodyOf(raw)?.id ?? 0;
}

/** A planck body seen in pixels. */
export class Body {
  /** Where it was before the last step, in pixels. */
  lastX = 0;
  lastY = 0;
  /** Whether it falls through one-way platforms. */
  dropsThrough = false;
  /** Whether trees let it through. Like `dropsThrough` it is not saved: its owner sets it in each tick. */
  hops = false;
  /** Pixels across, at its thinnest. At 0 it is always swept. */
  thickness = 0;
  /** The furthest that its shape reaches from its position, in pixels. */
  reach = 0;
  /** The whole turns that planck took off the angle that it was made with. */
  lostTurns: number;

  readonly id: number;

  /** `spec` is what it was made from, or last changed to. */
  constructor(
    public spec: BodySpec,
    readonly raw: PlanckBody,
    private readonly units: Units,
  ) {
    this.id = spec.id;
    this.lostTurns = Math.round((spec.angle - raw.getAngle()) / TURN);
  }

  get x(): number {
    return this.raw.getPosition().x * this.units.pixelsPerMeter;
  }

  get y(): number {
    return this.raw.getPosition().y * this.units.pixelsPerMeter;
  }

  /** The centre of mass, which for a polygon need not be its position. */
  get center(): Point {
    return this.units.toPixels(this.raw.getWorldCenter());
  }

  get angle(): number {
    return this.raw.getAngle();
  }

  get vx(): number {
    return this.raw.getLinearVelocity().x * this.units.pixelsPerMeter;
  }

  get vy(): number {
    return this.raw.getLinearVelocity().y * this.units.pixelsPerMeter;
  }

  get spin(): number {
    return this.raw.getAngularVelocity();
  }

  get awake(): boolean {
    return this.raw.isAwake();
  }

  /** In joules: its kinetic energy, and that plus what it would gain by falling to `floor`. */
  energy(gravity: number, floor: number): [number, number] {
    const { raw, units } = this;
    const mass = raw.getMass();
    const { x, y } = raw.getLinearVelocity();
    const arm = raw.getLocalCenter();
    const inertia = Math.max(raw.getInertia() - mass * (arm.x * arm.x + arm.y * arm.y), 0);
    const kinetic = (mass * (x * x + y * y) + inertia * this.spin * this.spin) / 2;
    return [kinetic, kinetic + mass * units.toMeters(gravity) * units.toMeters(floor - this.center.y)];
  }

  notePlace(): void {
    this.lastX = this.x;
    this.lastY = this.y;
  }

  moveTo(point: Point): void {
    const { raw, angle } = this;
    raw.setPosition(this.units.toMeters(point));
    let edge = raw.getJointList();
    while (edge?.joint instanceof MouseJoint) edge = edge.next;
    if (!edge) return;
    // planck has wrapped the angle, and a weld would spin the body round to make up for it.
    const sweep = sweepOf(raw);
    sweep.a0 = sweep.a += TURN * Math.round((angle - sweep.a) / TURN);
  }

  /** About its centre. Call `moveTo` afterwards. Of the angles that look the same, it takes the one that a weld would not unwind. */
  turnTo(angle: number): void {
    const sweep = sweepOf(this.raw);
    sweep.a0 = sweep.a = angle + TURN * Math.round((sweep.a - angle) / TURN);
    this.raw.synchronizeTransform();
  }

  setVelocity(x: number, y: number): void {
    this.raw.setLinearVelocity({ x: this.units.toMeters(x), y: this.units.toMeters(y) });
  }

  /** `impulse` is in kg px/s. With no point, it acts at the centre. */
  push(impulse: Point, at?: Point): void {
    const { raw, units } = this;
    raw.applyLinearImpulse(units.toMeters(impulse), at ? units.toMeters(at) : raw.getWorldCenter(), true);
  }

  /** As `push`, in kg px/s², for all of the next tick. */
  applyForce(force: Point, at?: Point): void {
    const { raw, units } = this;
    raw.applyForce(units.toMeters(force), at ? units.toMeters(at) : raw.getWorldCenter(), true);
  }

  /** For a fixed body that has changed. */
  wakeNeighbours(): void {
    for (let edge = this.raw.getContactList(); edge; edge = edge.next ?? null) edge.other?.setAwake(true);
    for (let edge = this.raw.getJointList(); edge; edge = edge.next) edge.other?.setAwake(true);
  }

  setDamping(perSecond: number): void {
    this.raw.setLinearDamping(perSecond);
  }

  /** A fast body is swept against other moving bodies too, which is dear. Walls always stop it. */
  setFast(fast: boolean): void {
    this.raw.setBullet(fast);
  }

  setFilter({ category, mask }: Filter): void {
    for (let fixture = this.raw.getFixtureList(); fixture; fixture = fixture.getNext())
      fixture.setFilterData({ groupIndex: 0, categoryBits: category, maskBits: mask });
  }
}
