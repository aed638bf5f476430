import type { Point } from '../math/point.js';
import type { Rect } from '../math/rect.js';
import type { OpenEdges } from '../scene/view.js';
import { Store } from '../state/store.js';
import type { Table } from '../state/table.js';
import type { Terrain } from '../tiles/terrain.js';
import { type BodySpec, changeBody, createBody, isSameKind } from './body-spec.js';
import { type Body, type BodyFacts, bodyOf } from './body.js';
import { ContactRules, type Hit } from './contacts/contact-rules.js';
import { Confinement } from './map/confinement.js';
import { addTouches, type ContactNotes, trackContacts } from './contacts/notes.js';
import type { EngineBody, EngineContact } from './engine/parts.js';
import { EngineTables } from './engine/tables/tables.js';
import { EngineWorld } from './engine/world.js';
import { Category, isIn } from './filters.js';
import { type DragPointer, type Grips } from './joints/grips.js';
import { type Break, Joints } from './joints/joints.js';
import { type Crush, rescueAll } from './map/rescue.js';
import { isPlatform, OneWayPlatforms } from './contacts/one-way.js';
import { letPass, lookForContacts } from './contacts/passing.js';
import { SavedMeetings } from './contacts/saved-meetings.js';
import { SavedGrips } from './joints/saved-grips.js';
import { Spins } from './spins.js';
import { Queries } from './queries/queries.js';
import { Sensors } from './contacts/sensors.js';
import type { ContactTracker } from './contacts/tracker.js';
import { type Quality, runSteps, effortOf } from './stepping.js';
import { StreamedMap } from './map/streamed-map.js';
import { STEPS_BETWEEN_DROPS } from './map/terrain-colliders.js';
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
export type StepNotes = ContactNotes & { hits: Hit[]; breaks: Break[]; crushes: Crush[] };
type Grip = Omit<DragPointer, 'body'> & { body?: Body };

const ownerOf = (raw: EngineBody): Body => raw.getUserData() as Body;

/** The simulation's physics, in pixels. All its state is in the store, but for which bodies and joints there are. */
export class PhysicsWorld {
  readonly queries: Queries;
  readonly grips: Grips;
  readonly joints: Joints;
  readonly sensors: Sensors;
  readonly world: EngineWorld;
  readonly units: Units;
  readonly #map: StreamedMap;
  readonly #platforms: OneWayPlatforms;
  readonly #rules: ContactRules;
  readonly #tracker: ContactTracker;
  readonly #spins: Spins;
  readonly #confinement: Confinement;
  /** What runs before each step of the next tick. */
  readonly #drivers: ((dt: number) => void)[] = [];
  /** One row: the ticks since tiles were last dropped. */
  readonly #ticks: Table<number>;
  /** Those that have changed at rest or fallen asleep: since `takeChanged`, and in this tick's steps. */
  readonly #unseen = new Set<EngineBody>();
  readonly #stirred = new Set<EngineBody>();
  #awake: { raws?: readonly EngineBody[]; owners: readonly Body[] } = { owners: [] };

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
    this.world.watchers.push(this.#unseen, this.#stirred);
    // The tables that make bodies and joints come before those that hold their numbers.
    this.#map = new StreamedMap(this.world, this.units, store, { terrain, bounds, open });
    this.joints = new Joints(this.world, this.units, undefined, store);
    this.grips = new SavedGrips(this.world, this.units, store, (body) => {
      const fixture = body.getFixtureList();
      return !!fixture && !isIn(fixture, Category.probe);
    });
    new EngineTables(this.world, store, (raw) => {
      ownerOf(raw).notePlace();
      if (!raw.m_awakeFlag) this.#unseen.add(raw);
    });
    this.#spins = new Spins(store, (id) => this.bodyWithId(id));
    const meetings = new SavedMeetings(this.world, store);
    this.#platforms = new OneWayPlatforms(meetings, isPlatform, (raw) => !!bodyOf(raw)?.dropsThrough);
    this.world.on('end-contact', this.#platforms.part);
    this.#rules = new ContactRules(this.units, this.#platforms);
    this.#tracker = trackContacts(this.world, this.units, store, facts);
    this.world.on('begin-contact', this.#tracker.begin);
    this.world.on('pre-solve', (contact) => {
      if (!this.#rules.admits(contact)) return contact.setEnabled(false);
      const { bodyA, bodyB } = contact as EngineContact;
      const speed = facts.surfaceSpeedOf(bodyA.key, bodyB.key);
      // With y down, planck's tangent runs anticlockwise.
      if (speed !== undefined) contact.setTangentSpeed(0 - this.units.toMeters(speed));
      this.#tracker.beforeSolving(contact);
    });
    this.#confinement = new Confinement(this.units, terrain.grid, bounds, open);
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
    this.#ticks = store.table<number>('physics.ticks', {
      restored: ([{ row }]) => {
        if (row === undefined) this.#startCold();
      },
    });
    this.#ticks.set(0, 0);
  }

  /** In the order of creation. Fixed bodies are never among them. */
  get awake(): readonly Body[] {
    // The engine's list only grows, until another takes its place.
    const raws = this.world.awakeBodies;
    if (raws !== this.#awake.raws || raws.length !== this.#awake.owners.length)
      this.#awake = { raws, owners: raws.map(ownerOf) };
    return this.#awake.owners;
  }

  /** The moving bodies that may have changed since the last call, also by a restore, in no useful order. */
  takeChanged(): Body[] {
    const changed = [...this.awake];
    for (const raw of this.#unseen) if (raw.moves && !raw.m_awakeFlag) changed.push(ownerOf(raw));
    if (this.#unseen.size) this.#unseen.clear();
    return changed;
  }

  bodyWithId(id: number): Body | undefined {
    const raw = this.world.bodies.get(id);
    return raw && bodyOf(raw);
  }

  add(spec: BodySpec): Body {
    const placed = spec.type === 'dynamic' ? { ...spec, ...this.#confinement.startOf(spec) } : spec;
    const body = createBody(this.world, this.units, placed);
    this.sensors.notice(body.id, body);
    this.#spins.add(body);
    this.#cover(body);
    return body;
  }

  /** Gives a body another shape, surface or damping, and leaves its motion and whatever holds it alone. */
  change(body: Body, before: BodySpec, after: BodySpec): void {
    if (!changeBody(body, this.units, before, after)) return;
    this.grips.adjust(body.raw, after.damping ?? 0);
    this.sensors.notice(body.id, body);
    if (before.density !== after.density) this.joints.reweigh();
    this.#cover(body);
  }

  remove(body: Body): void {
    this.#spins.delete(body);
    this.joints.forget(body);
    this.world.destroyBody(body.raw);
  }

  /**
   * For the owner's `restored` hooks: makes, changes or (with no `spec`) removes the body with this id. Its place and
   * motion are left to the physics' own tables, which are restored afterwards.
   */
  restoreBody(id: number, spec: BodySpec | undefined): Body | undefined {
    const body = this.bodyWithId(id);
    if (body && spec && isSameKind(body.spec, spec)) {
      changeBody(body, this.units, body.spec, spec);
      return body;
    }
    if (body) this.remove(body);
    if (!spec) return undefined;
    const made = createBody(this.world, this.units, spec);
    this.#spins.add(made);
    made.notePlace();
    return made;
  }

  /** Call before a restore, if a tick failed halfway. */
  abandonTick(): void {
    this.#drivers.length = 0;
  }

  /** Goes on from a world that this one replaces, so that what already touches is not reported again. */
  takeOver(old: PhysicsWorld): void {
    for (const pair of old.#tracker.pairs.all()) this.#tracker.pairs.add(pair);
    this.#tracker.isRebuilt = true;
  }

  setGravity(gravity: number): void {
    this.world.setGravity(this.units.toMeters({ x: 0, y: gravity }));
    for (const raw of this.world.bodies.values()) raw.setAwake(true);
  }

  /** Moves a body without passing what lies between. */
  teleport(body: Body, point: Point): void {
    body.moveTo(point);
    this.sensors.notice(body.id, body);
    this.#cover(body);
    if (body.raw.isStatic()) body.wakeNeighbours();
  }

  /** As `teleport`, but a dynamic body stays on the map. */
  place(body: Body, spec: BodySpec): void {
    this.teleport(body, body.raw.isDynamic() ? this.#confinement.startOf(spec) : spec);
    // A body that is put into another meets it in the very next step.
    lookForContacts(this.world);
  }

  /** Turns a body about its centre, without passing what lies between. */
  turn(body: Body, angle: number): void {
    body.turnTo(angle);
    this.teleport(body, body);
    body.raw.setAwake(true);
    lookForContacts(this.world);
  }

  /** Unlike planck's own, it lets a body that has all but stopped fall asleep. */
  setSpin(body: Body, spin: number): void {
    const raw = body.raw as EngineBody;
    if (raw.isFixedRotation()) return;
    if (raw.isAwake()) raw.m_angularVelocity = spin;
    else raw.setAngularVelocity(spin);
    this.#spins.add(body);
  }

  /** The terrain has changed within an area. After a restore, the tables say which tiles are built. */
  changeTiles(area: Rect, isRestore: boolean): void {
    this.#map.changeTiles(area, isRestore);
    this.queries.tiles.forget(area);
    // A character finds its footing among its contacts, before the step would make them.
    if (!isRestore) this.world.findNewContacts();
  }

  /** Notes where a body is, and makes the tiles that it can reach within one step solid. */
  #cover(body: Body): void {
    body.notePlace();
    if (body.raw.isDynamic()) this.#map.cover(body);
  }

  /** After a restore that had only what is where, works out what else the next step needs. */
  #startCold(): void {
    this.#ticks.set(0, 0);
    this.joints.rebuild();
    for (const raw of [...this.world.bodies.values()]) {
      const body = bodyOf(raw);
      if (!body) continue;
      this.#cover(body);
      this.sensors.notice(body.id, body);
    }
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
    if (this.#stirred.size) this.#stirred.clear();
    const drivers = this.#drivers.splice(0);
    const awake = this.world.awakeBodies.filter((raw) => raw.isDynamic());
    const effort = effortOf(
      this.world,
      dt,
      quality,
      awake,
      Math.max(this.joints.fastestSpin, this.#spins.fastest()),
    );
    this.#rules.fall = this.world.getGravity().y * (dt / effort.steps);
    const notes: ContactNotes = { collisions: [], impacts: [], crossings: [] };
    const breaks: Break[] = [];
    runSteps(this.world, dt, effort, (stepDt, share, solve) => {
      if (effort.steps > 1) this.grips.aimAt(share);
      for (const drive of drivers) drive(stepDt);
      this.world.setContinuousPhysics(
        this.#platforms.areUsedBy(this.world.awakeBodies) ||
          needsSweeping(this.world, this.units, this.awake, stepDt),
      );
      this.sensors.beforeStep(this.awake);
      solve();
      addTouches(notes, this.sensors.afterStep(this.awake), this.sensors);
      breaks.push(...this.joints.breakStrained(stepDt, this.world.awakeBodies));
    });
    const ticks = ((this.#ticks.get(0) ?? 0) + 1) % STEPS_BETWEEN_DROPS;
    this.#ticks.set(0, ticks);
    if (!ticks) this.#map.dropUnused();
    for (const raw of this.#stirred) if (!raw.m_awakeFlag) ownerOf(raw).notePlace();
    // Covering after the step serves sleepers too: one that is woken mid-step has not moved since.
    for (const body of this.awake) {
      if (body.raw.isDynamic()) this.#confinement.keepOutOfWalls(body);
      this.#cover(body);
    }
    return { ...notes, hits: this.#rules.takeHits(), breaks, crushes: this.#rescue() };
  }

  #rescue(): Crush[] {
    const nearSolids = this.world.awakeBodies.filter((raw) => raw.solidContacts).map(ownerOf);
    return rescueAll(nearSolids, {
      units: this.units,
      queries: this.queries,
      platforms: this.#platforms,
      cellSize: this.terrain.grid.cellWidth,
      isOpen: ({ x, y }, reach) => {
        if (this.#confinement.isWalledIn(x, y)) return false;
        this.#map.cover({ x, y, reach });
        return true;
      },
      passes: (a, b) => this.facts.passes(a, b),
      place: (body, point) => {
        this.teleport(body, point);
        lookForContacts(this.world);
      },
    });
  }
}
