import type { Point } from '../math/point.js';
import type { Rect } from '../math/rect.js';
import { saveAll, type SavedPart, saveSet } from '../saved-part.js';
import type { OpenEdges } from '../scene/view.js';
import { Store } from '../state/store.js';
import type { Terrain } from '../tiles/terrain.js';
import { type BodySpec, changeBody, createBody } from './body-spec.js';
import { type Body, type BodyFacts, bodyOf, saveBodies } from './body.js';
import { ContactRules, type Hit } from './contacts/contact-rules.js';
import { Confinement } from './map/confinement.js';
import { addTouches, type ContactNotes, trackContacts } from './contacts/notes.js';
import { saveMembers } from './engine/tables/members.js';
import { EngineTables } from './engine/tables/tables.js';
import { EngineWorld } from './engine/world.js';
import { Category, isIn } from './filters.js';
import { type DragPointer, Grips } from './joints/grips.js';
import { type Break, Joints } from './joints/joints.js';
import { MapEdges } from './map/map-edges.js';
import { isPlatform, OneWayPlatforms } from './contacts/one-way.js';
import { letPass, lookForContacts } from './contacts/passing.js';
import { Queries } from './queries/queries.js';
import { Sensors } from './contacts/sensors.js';
import type { ContactTracker } from './contacts/tracker.js';
import { isSpinningFast, type Quality, runSteps, effortOf } from './stepping.js';
import { STEPS_BETWEEN_DROPS, TerrainColliders } from './map/terrain-colliders.js';
import { needsSweeping } from './sweeping.js';
import { createUnits, type Units } from './units.js';

type WorldSpec = {
  /** Those that the run began with. Their order counts, and not their ids, which an editor may change. */
  bodies?: readonly { id: number }[];
  bounds: Rect;
  gravity: number;
  pixelsPerMeter: number;
  open: OpenEdges;
};
/** What happened in a tick. */
export type StepNotes = ContactNotes & { hits: Hit[]; breaks: Break[] };
type Grip = Omit<DragPointer, 'body'> & { body?: Body };

/** Metres: planck's cap of 2 m a step, and room for the solver's corrections on top. */
const STEP_REACH = 3;

/** The simulation's planck world, in pixels. */
export class PhysicsWorld {
  readonly queries: Queries;
  readonly grips: Grips;
  readonly joints: Joints;
  readonly sensors: Sensors;
  readonly world: EngineWorld;
  readonly units: Units;
  readonly #colliders: TerrainColliders;
  readonly #edges: MapEdges;
  readonly #platforms: OneWayPlatforms;
  readonly #rules: ContactRules;
  readonly #tracker: ContactTracker;
  readonly #moving = new Set<Body>();
  /** Those that began with more spin than one step a tick allows, for as long as they have it. */
  readonly #spinning = new Set<Body>();
  readonly #confinement: Confinement;
  /** What runs before each step of the next tick. */
  readonly #drivers: ((dt: number) => void)[] = [];
  #steps = 0;

  constructor(
    { bodies = [], bounds, gravity, pixelsPerMeter, open }: WorldSpec,
    readonly terrain: Terrain,
    private readonly facts: BodyFacts,
    readonly store = new Store(),
  ) {
    this.units = createUnits(pixelsPerMeter);
    this.world = new EngineWorld({ gravity: this.units.toMeters({ x: 0, y: gravity }) });
    const places = new Map(bodies.map(({ id }, at) => [id, at]));
    this.world.orderOf = (id) => places.get(id) ?? bodies.length + id;
    new EngineTables(this.world, store);
    this.#colliders = new TerrainColliders(this.world, this.units, terrain);
    this.joints = new Joints(this.world, this.units);
    this.grips = new Grips(this.world, this.units, (body) => {
      const fixture = body.getFixtureList();
      return !!fixture && !isIn(fixture, Category.probe);
    });
    this.#platforms = new OneWayPlatforms(isPlatform, (raw) => !!bodyOf(raw)?.dropsThrough);
    this.world.on('end-contact', this.#platforms.part);
    this.#rules = new ContactRules(this.units, this.#platforms);
    this.#tracker = trackContacts(this.world, this.units, store, facts);
    this.world.on('begin-contact', this.#tracker.begin);
    this.world.on('pre-solve', (contact) =>
      this.#rules.admits(contact) ? this.#tracker.beforeSolving(contact) : contact.setEnabled(false),
    );
    this.#confinement = new Confinement(this.units, terrain.grid, bounds, open);
    this.#edges = new MapEdges(this.world, this.units, bounds, open);
    this.sensors = new Sensors(this.world, this.units, store, facts, this.#tracker);
    this.queries = new Queries({
      world: this.world,
      units: this.units,
      terrain,
      bounds,
      open,
      sensorWorld: this.sensors.fixedWorld,
      bodyWithId: (id) => this.sensors.bodyWithId(id),
    });
    letPass(this.world, (a, b) => facts.passes(a, b));
  }

  /** In the order of creation. Fixed bodies are never among them. */
  get awake(): Body[] {
    return this.world.awakeBodies.map((raw) => raw.getUserData() as Body);
  }

  add(spec: BodySpec): Body {
    const placed = spec.type === 'dynamic' ? { ...spec, ...this.#confinement.startOf(spec) } : spec;
    const body = createBody(this.world, this.units, placed);
    this.sensors.notice(body.id, body);
    if (body.raw.isStatic()) return body;
    this.#moving.add(body);
    if (isSpinningFast(body.spin)) this.#spinning.add(body);
    this.#cover(body);
    return body;
  }

  /** Gives a body another shape, surface or damping, and leaves its motion and whatever holds it alone. */
  change(body: Body, before: BodySpec, after: BodySpec): void {
    if (!changeBody(body, this.units, before, after)) return;
    this.grips.adjust(body.raw, after.damping ?? 0);
    this.sensors.notice(body.id, body);
    if (before.density !== after.density) this.joints.reweigh();
    if (this.#moving.has(body)) this.#cover(body);
  }

  remove(body: Body): void {
    this.#moving.delete(body);
    this.#spinning.delete(body);
    this.joints.forget(body);
    this.world.destroyBody(body.raw);
  }

  save(): SavedPart {
    const steps = this.#steps;
    const { grips, joints } = this;
    const parts = [this.#colliders, this.#edges, this.#platforms, grips, joints];
    const state = this.store.save();
    return saveAll([
      saveMembers(this.world),
      { bytes: 0, restore: () => this.store.restore(state) },
      saveSet(this.#moving),
      saveSet(this.#spinning),
      saveBodies([...this.#moving]),
      ...parts.map((part) => part.save()),
      { bytes: 0, restore: () => (this.#steps = steps) },
      // A tick that failed halfway may have left some.
      { bytes: 0, restore: () => this.#drivers.splice(0) },
    ]);
  }

  /** Goes on from a world that this one replaces, so that what already touches is not reported again. */
  takeOver(old: PhysicsWorld): void {
    for (const pair of old.#tracker.pairs.all()) this.#tracker.pairs.add(pair);
    this.#tracker.isRebuilt = true;
  }

  setGravity(gravity: number): void {
    this.world.setGravity(this.units.toMeters({ x: 0, y: gravity }));
    for (const body of this.#moving) body.raw.setAwake(true);
  }

  /** Moves a body without passing what lies between. */
  teleport(body: Body, point: Point): void {
    body.moveTo(point);
    this.sensors.notice(body.id, body);
    if (this.#moving.has(body)) this.#cover(body);
    else body.wakeNeighbours();
  }

  /** As `teleport`, but a dynamic body stays on the map. */
  place(body: Body, spec: BodySpec): void {
    this.teleport(body, body.raw.isDynamic() ? this.#confinement.startOf(spec) : spec);
    // A body that is put into another meets it in the very next step.
    lookForContacts(this.world);
  }

  /** Notes where a body is, and makes the tiles that it can reach within one step solid. */
  #cover(body: Body): void {
    body.lastX = body.x;
    body.lastY = body.y;
    if (!body.raw.isDynamic()) return;
    const reach = body.reach + this.units.toPixels(STEP_REACH);
    this.#colliders.cover(body.lastX, body.lastY, reach);
    this.#edges.cover(body.lastX, body.lastY, reach);
  }

  /** Moves what is held, and returns the body of each grip that has one. */
  drag(grips: readonly Grip[], dt: number): Map<number, Body> {
    this.grips.update(
      grips.map((grip) => ({ ...grip, body: grip.body?.raw })),
      dt,
    );
    const held = new Map<number, Body>();
    for (const { id } of grips) {
      const raw = this.grips.held(id);
      if (raw) held.set(id, raw.getUserData() as Body);
    }
    return held;
  }

  /** Calls `drive` before each step of the next tick, with that step's length in seconds. */
  beforeEachStep(drive: (dt: number) => void): void {
    this.#drivers.push(drive);
  }

  step(dt: number, quality: Quality): StepNotes {
    if (++this.#steps % STEPS_BETWEEN_DROPS === 0) {
      this.#colliders.keepOnly(this.#moving, this.units.toPixels(3 * STEP_REACH));
    }
    const drivers = this.#drivers.splice(0);
    const awake = this.world.awakeBodies.filter((raw) => raw.isDynamic());
    const effort = effortOf(this.world, dt, quality, awake, this.#fastestSpin());
    this.#rules.fall = this.world.getGravity().y * (dt / effort.steps);
    const notes: ContactNotes = { collisions: [], impacts: [], crossings: [] };
    const breaks: Break[] = [];
    runSteps(this.world, dt, effort, (stepDt, share, solve) => {
      if (effort.steps > 1) this.grips.aimAt(share);
      for (const drive of drivers) drive(stepDt);
      this.world.setContinuousPhysics(
        this.#platforms.inUse || needsSweeping(this.world, this.units, this.awake, stepDt),
      );
      this.sensors.beforeStep(this.#moving);
      solve();
      addTouches(notes, this.sensors.afterStep(this.#moving), this.facts);
      breaks.push(...this.joints.breakStrained(stepDt));
    });
    // Covering after the step serves sleepers too: one that is woken mid-step has not moved since.
    for (const body of this.awake) {
      if (body.raw.isDynamic()) this.#confinement.keepOutOfWalls(body);
      this.#cover(body);
    }
    return { ...notes, hits: this.#rules.takeHits(), breaks };
  }

  /** rad/s: the most that a motor or a body has been set to. */
  #fastestSpin(): number {
    let fastest = this.joints.fastestSpin;
    for (const body of this.#spinning) {
      if (isSpinningFast(body.spin)) fastest = Math.max(fastest, Math.abs(body.spin));
      else this.#spinning.delete(body);
    }
    return fastest;
  }
}
