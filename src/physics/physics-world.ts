import { World } from 'planck';
import { reachOf, type Shape } from '../geometry/shape.js';
import { length, type Point } from '../math/point.js';
import type { Pose } from '../math/pose.js';
import type { Rect } from '../math/rect.js';
import type { Terrain } from '../tiles/terrain.js';
import { Body } from './body.js';
import { Confinement } from './confinement.js';
import { type StepNotes, watchContacts } from './contacts.js';
import { type DebugView, debugView } from './debug-view.js';
import { createDragger, type Dragger, type DragPointer } from './dragger.js';
import { addShape } from './fixtures.js';
import type { SceneJoint } from '../scene/joint.js';
import { addJoint, type Throttle } from './joints.js';
import { Category, type Filter, filterOptions, FILTERS, isIn } from './filters.js';
import { MapEdges } from './map-edges.js';
import { OneWayPlatforms } from './one-way.js';
import { type Quality, runSteps, stepCountOf } from './stepping.js';
import { TerrainColliders } from './terrain-colliders.js';
import { TreeGates } from './tree-gates.js';
import { createUnits, type Units } from './units.js';

/** In pixels and seconds. What is left out is 0 or false. */
export type BodySpec = Pose & {
  id: number;
  type: 'dynamic' | 'static' | 'platform' | 'tree';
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
};

type WorldSpec = { bounds: Rect; gravity: number; pixelsPerMeter: number; openBelow: boolean };
type Grip = Omit<DragPointer, 'body'> & { body?: Body };

/** Metres: planck's cap of 2 m a step, and room for the solver's corrections on top. */
const STEP_REACH = 3;
const STEPS_BETWEEN_SWEEPS = 120;
/** A body that moves less than this share of its own thickness in a step cannot pass through anything. */
const SAFE_TRAVEL = 0.15;

/** One for each set of fixtures that the body needs. */
function filtersOf({ type, filter, sensor }: BodySpec): Filter[] {
  if (type === 'dynamic') return [filter ?? FILTERS.prop];
  if (type !== 'tree') return [type === 'static' ? FILTERS.wall : FILTERS.platform];
  // A tree that is a sensor anyway needs no gate, which would close on landing.
  return sensor ? [FILTERS.tree] : [FILTERS.tree, FILTERS.gate];
}

/** Pixels across, at its thinnest, or 0 where that is not known. */
function thicknessOf(shape: Shape): number {
  if (shape.type === 'circle') return 2 * shape.radius;
  return shape.type === 'box' ? Math.min(shape.width, shape.height) : 0;
}

/** The simulation's planck world, in pixels. */
export class PhysicsWorld {
  readonly trees: TreeGates;
  readonly world: World;
  readonly units: Units;
  readonly #colliders: TerrainColliders;
  readonly #edges: MapEdges;
  readonly #dragger: Dragger;
  readonly #platforms: OneWayPlatforms;
  readonly #takeNotes: () => StepNotes;
  readonly #moving = new Set<Body>();
  readonly #confinement: Confinement;
  /** What runs before each step of the next tick. */
  readonly #drivers: ((dt: number) => void)[] = [];
  #ground?: Body['raw'];
  #steps = 0;

  constructor(
    { bounds, gravity, pixelsPerMeter, openBelow }: WorldSpec,
    readonly terrain: Terrain,
  ) {
    this.units = createUnits(pixelsPerMeter);
    this.world = new World({ gravity: this.units.toMeters({ x: 0, y: gravity }) });
    this.#colliders = new TerrainColliders(this.world, this.units, terrain);
    this.#dragger = createDragger(this.world, this.units, (body) => {
      const fixture = body.getFixtureList();
      return !!fixture && !isIn(fixture, Category.probe);
    });
    this.#platforms = new OneWayPlatforms(this.world);
    this.#takeNotes = watchContacts(this.world, this.units, this.#platforms);
    this.trees = new TreeGates(this.world, this.units, terrain.grid);
    const inside = openBelow ? { ...bounds, height: Infinity } : bounds;
    this.#confinement = new Confinement(this.units, terrain.grid, inside, this.trees);
    this.#edges = new MapEdges(this.world, this.units, bounds, openBelow);
  }

  add(spec: BodySpec): Body {
    const { shape, density, friction = 0, bounce, damping = 0 } = spec;
    const moves = spec.type === 'dynamic';
    const raw = this.world.createBody({
      type: moves ? 'dynamic' : 'static',
      position: this.units.toMeters(moves ? this.#confinement.startOf(spec) : spec),
      angle: spec.angle,
      linearDamping: damping,
      angularDamping: damping,
      fixedRotation: spec.upright ?? false,
      bullet: spec.fast ?? false,
      gravityScale: spec.gravityScale ?? 1,
    });
    const surface = { density, friction, restitution: bounce, isSensor: spec.sensor };
    for (const filter of filtersOf(spec))
      addShape(raw, this.units, shape, { ...filterOptions(filter), ...surface });
    const body = new Body(spec.id, raw, reachOf(shape), this.units);
    if (!spec.alwaysSwept) body.thickness = thicknessOf(shape);
    raw.setUserData(body);
    if (!moves) return body;
    body.setVelocity(spec.vx ?? 0, spec.vy ?? 0);
    raw.setAngularVelocity(spec.spin ?? 0);
    this.#moving.add(body);
    this.#cover(body);
    return body;
  }

  /** With no `a`, joins `b` to the world. Returns a throttle if the joint has a motor. */
  join(joint: SceneJoint, a: Body | undefined, b: Body): Throttle | undefined {
    return addJoint(this.world, this.units, joint, a?.raw ?? (this.#ground ??= this.world.createBody()), b);
  }

  remove(body: Body): void {
    this.#moving.delete(body);
    this.world.destroyBody(body.raw);
  }

  setGravity(gravity: number): void {
    this.world.setGravity(this.units.toMeters({ x: 0, y: gravity }));
    for (const body of this.#moving) body.raw.setAwake(true);
  }

  /** Moves a body without passing what lies between. */
  teleport(body: Body, point: Point): void {
    body.moveTo(point);
    this.#cover(body);
  }

  /** Notes where a body is, and makes the tiles that it can reach within one step solid. */
  #cover(body: Body): void {
    body.lastX = body.x;
    body.lastY = body.y;
    const reach = body.reach + this.units.toPixels(STEP_REACH);
    this.#colliders.cover(body.lastX, body.lastY, reach);
    this.#edges.cover(body.lastX, body.lastY, reach);
  }

  /** Moves what is held, and returns the body of each grip that has one. */
  drag(grips: readonly Grip[], dt: number): Map<number, Body> {
    this.#dragger.update(
      grips.map((grip) => ({ ...grip, body: grip.body?.raw })),
      dt,
    );
    const held = new Map<number, Body>();
    for (const { id } of grips) {
      const raw = this.#dragger.held(id);
      if (raw) held.set(id, raw.getUserData() as Body);
    }
    return held;
  }

  /** Calls `drive` before each step of the next tick, with that step's length in seconds. */
  beforeEachStep(drive: (dt: number) => void): void {
    this.#drivers.push(drive);
  }

  step(dt: number, quality: Quality): StepNotes {
    if (++this.#steps % STEPS_BETWEEN_SWEEPS === 0) {
      this.#colliders.keepOnly(this.#moving, this.units.toPixels(3 * STEP_REACH));
    }
    const drivers = this.#drivers.splice(0);
    runSteps(this.world, dt, stepCountOf(this.world, dt, quality, 0), quality, (stepDt) => {
      for (const drive of drivers) drive(stepDt);
      this.world.setContinuousPhysics(this.#needsSweeping(stepDt));
    });
    // Covering after the step serves sleepers too: one that is woken mid-step has not moved since.
    for (const body of this.#moving) {
      if (!body.awake) continue;
      this.#confinement.keepOutOfWalls(body);
      this.#cover(body);
    }
    return this.#takeNotes();
  }

  /** Whether something of these categories lies between two points. Tiles count only near bodies. */
  isBlocked(from: Point, to: Point, categories = Category.wall | Category.tree): boolean {
    let blocked = false;
    if (from.x === to.x && from.y === to.y) return blocked;
    this.world.rayCast(this.units.toMeters(from), this.units.toMeters(to), (fixture) => {
      blocked = !fixture.isSensor() && isIn(fixture, categories);
      return blocked ? 0 : -1;
    });
    return blocked;
  }

  debugView(view: Rect): DebugView {
    return debugView(this.world, this.units, view);
  }

  /** Sweeping bodies along their paths takes a sixth of a pile's step, and a pile that only settles needs none. */
  #needsSweeping(dt: number): boolean {
    if (this.world.getJointCount() || this.#platforms.inUse) return true;
    const fall = this.units.toPixels(this.world.getGravity().y) * dt;
    for (const body of this.#moving) {
      if (!body.awake) continue;
      const speed = length(body.vx, body.vy) + Math.abs(body.spin) * body.reach + fall;
      if (speed * dt >= SAFE_TRAVEL * body.thickness) return true;
    }
    return false;
  }
}
