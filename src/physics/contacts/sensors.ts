import { type Body as PlanckBody, World } from 'planck';
import type { Store } from '../../state/store.js';
import type { Table } from '../../state/table.js';
import { type BodySpec, createBody } from '../body-spec.js';
import { type Body, type BodyFacts, bodyOf } from '../body.js';
import type { Units } from '../units.js';
import { boxAroundWay, forEachPieces } from './overlap.js';
import { comparePairs, type Pair, PRESSING } from './pairs.js';
import { forgetNewFixtures } from './passing.js';
import type { ContactTracker, Touch } from './tracker.js';

function isSensor(raw: PlanckBody): boolean {
  return !!raw.getFixtureList()?.isSensor();
}

/** The simulation's sensors. For each body that has moved or changed, it shows the tracker what that may have met. */
export class Sensors {
  /** Holds the fixed sensors and takes no part in a tick, so that any number of them cost nothing. */
  readonly fixedWorld = new World();
  readonly #fixed = new Map<number, Body>();
  readonly #moving: Table<true>;
  /** What is at rest and has come or changed since the last step. */
  readonly #changed: Table<true>;

  constructor(
    private readonly world: World,
    private readonly units: Units,
    store: Store,
    private readonly facts: BodyFacts,
    private readonly tracker: ContactTracker,
  ) {
    this.#moving = store.table('movingSensors');
    this.#changed = store.table('changedAtRest');
  }

  /** Call for each body or fixed sensor that is added, changed or put somewhere else, but not in a restore. */
  notice(id: number, body = this.bodyWithId(id)): void {
    const raw = body?.raw;
    if (!raw || raw.isStatic() || !raw.isAwake()) this.#changed.set(id, true);
    if (raw && !raw.isStatic() && isSensor(raw)) this.#moving.set(id, true);
    else this.#moving.delete(id);
  }

  /** Adds, replaces or (with no `spec`) removes a fixed sensor. They are the owner's state, so call it in a restore too. */
  setFixed(id: number, spec?: BodySpec): void {
    const old = this.#fixed.get(id);
    if (old) this.fixedWorld.destroyBody(old.raw);
    if (spec) this.#fixed.set(id, createBody(this.fixedWorld, this.units, { ...spec, type: 'static' }));
    else this.#fixed.delete(id);
    forgetNewFixtures(this.fixedWorld);
  }

  /** Any body, or a fixed sensor. */
  bodyWithId(id: number): Body | undefined {
    return this.#fixed.get(id) ?? this.facts.bodyWithId(id);
  }

  /** The ids of what a body is in, and of what is in it. */
  overlapping(id: number): number[] {
    return this.#insidesOf(id).map((one) => (one.id === id ? one.sensor : one.id));
  }

  /** Call before a body or a sensor is removed. Returns which bodies leave which sensors by that. */
  forget(id: number): { sensor: number; id: number }[] {
    const parted = this.#insidesOf(id);
    for (const pair of this.tracker.pairs.of(id)) this.tracker.pairs.delete(pair);
    this.#moving.delete(id);
    return parted;
  }

  /** `moving` has at least the bodies that are awake. */
  beforeStep(moving: Iterable<Body>): void {
    const awake: PlanckBody[] = [];
    if (this.#areAny) for (const { raw } of moving) if (raw.isAwake()) awake.push(raw);
    this.tracker.beforeStep(awake);
  }

  afterStep(moving: Iterable<Body>): Touch[] {
    const { tracker } = this;
    const changed = this.#changed.keys();
    for (const id of changed) this.#changed.delete(id);
    if (!this.#areAny && tracker.pairs.isEmpty) return tracker.afterStep([]);
    const due = new Set(changed.map((id) => this.bodyWithId(id)));
    for (const raw of tracker.starts.keys()) due.add(bodyOf(raw));
    for (const body of moving) if (body.awake) due.add(body);
    const pairs = new Set<Pair>();
    for (const body of due) if (body) for (const pair of tracker.pairs.of(body.id)) pairs.add(pair);
    for (const { id, other, part } of pairs)
      if (part !== PRESSING) this.#sense(this.bodyWithId(other), this.bodyWithId(id));
    if (this.#areAny) for (const body of due) if (body) this.#searchAround(body);
    return tracker.afterStep(pairs);
  }

  get #areAny(): boolean {
    return this.#fixed.size > 0 || this.#moving.size > 0;
  }

  #insidesOf(id: number): { sensor: number; id: number }[] {
    const pairs = this.tracker.pairs.of(id).filter(({ part }) => part !== PRESSING);
    return pairs.sort(comparePairs).map((pair) => ({ sensor: pair.other, id: pair.id }));
  }

  #searchAround(body: Body): void {
    const { raw } = body;
    const box = boxAroundWay(raw, this.tracker.starts.get(raw), this.units.toMeters(body.reach));
    const near = new Set<PlanckBody>();
    const search = (world: World): void => world.queryAABB(box, (fixture) => !!near.add(fixture.getBody()));
    if (!raw.isStatic() && this.#fixed.size) search(this.fixedWorld);
    // Only a dynamic body has a contact with every moving sensor that is near.
    if (isSensor(raw) || (this.#moving.size && !raw.isDynamic())) search(this.world);
    else if (this.#moving.size)
      for (let edge = raw.getContactList(); edge; edge = edge.next ?? null)
        if (edge.other && isSensor(edge.other)) near.add(edge.other);
    for (const one of near) {
      const other = bodyOf(one);
      this.#sense(other, body);
      this.#sense(body, other);
    }
  }

  /** A fixed sensor senses what moves. A moving one senses fixed solids too. */
  #sense(sensor: Body | undefined, body: Body | undefined): void {
    if (!sensor || !body || sensor === body || !isSensor(sensor.raw)) return;
    if (body.raw.isStatic() && (sensor.raw.isStatic() || isSensor(body.raw))) return;
    if (!this.facts.passes(sensor.id, body.id))
      forEachPieces(sensor.raw, body.raw, (pieces) => this.tracker.sense(body.id, sensor.id, 0, pieces));
  }
}
