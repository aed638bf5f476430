import { type Body as PlanckBody, World } from 'planck';
import type { Point } from '../../math/point.js';
import type { Pose } from '../../math/pose.js';
import { saveAll, type SavedPart, saveMap } from '../../saved-part.js';
import { type BodySpec, createBody } from '../body-spec.js';
import { type Body, type BodyFacts, bodyOf } from '../body.js';
import type { Units } from '../units.js';
import { boxAroundWay, metOnTheWay, overlaps, poseOf } from './overlap.js';
import { forgetNewFixtures } from './passing.js';

/** A body that went into a sensor or out of it, and where the body then was. */
export type Crossing = { type: 'entered' | 'left'; sensor: number; id: number; at: Point };

type Pair = { sensor: Body; body: Body };
/** By ids, which outlast a rebuild. */
type Inside = Readonly<{ sensor: number; id: number }>;

function isSensor(raw: PlanckBody): boolean {
  return !!raw.getFixtureList()?.isSensor();
}

function keyOf(sensor: number, id: number): string {
  return `${sensor} ${id}`;
}

/** Knows which bodies are in which sensors. */
export class Sensors {
  /** Holds the fixed sensors and takes no part in a tick, so that any number of them cost nothing. It needs no saving. */
  readonly fixedWorld = new World();
  readonly #fixed = new Map<number, Body>();
  readonly #inside = new Map<string, Inside>();
  /** This step's awake bodies. */
  readonly #starts = new Map<Body, Pose>();
  #found: Crossing[] = [];
  #anyMoving = false;
  /** Whether sleepers have to be looked at too, since something at rest has come or changed. */
  #isStale = false;

  constructor(
    private readonly world: World,
    private readonly units: Units,
    private readonly facts: BodyFacts,
  ) {}

  /** Call for each body or fixed sensor that is added, changed or put somewhere else, but not in a restore. */
  notice(id: number, body = this.bodyWithId(id)): void {
    const raw = body?.raw;
    if (!raw || raw.isStatic() || !raw.isAwake()) this.#isStale = true;
    if (raw && !raw.isStatic()) this.#anyMoving ||= isSensor(raw);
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
    return [...this.#inside.values()].flatMap((one) =>
      one.id === id ? [one.sensor] : one.sensor === id ? [one.id] : [],
    );
  }

  /** Call before a body or a sensor is removed. Returns the pairs that this parts. */
  forget(id: number): Inside[] {
    const parted = [...this.#inside.values()].filter((one) => one.id === id || one.sensor === id);
    for (const one of parted) this.#inside.delete(keyOf(one.sensor, one.id));
    return parted;
  }

  /** Goes on from a world that this one replaces. */
  takeOver(old: Sensors): void {
    for (const [key, inside] of old.#inside) this.#inside.set(key, inside);
  }

  beforeStep(moving: Iterable<Body>): void {
    if (!this.#isInUse()) return;
    for (const body of moving) if (body.awake) this.#starts.set(body, poseOf(body.raw));
  }

  afterStep(moving: Iterable<Body>): void {
    if (!this.#isInUse()) return;
    const isDue = (body: Body): boolean =>
      this.#isStale || this.#starts.has(body) || (body.awake && !body.raw.isStatic());
    const pairs: Pair[] = [];
    for (const body of moving) if (isDue(body)) this.#addPairsOf(body, pairs);
    for (const inside of this.#inside.values()) {
      const sensor = this.bodyWithId(inside.sensor);
      const body = this.facts.bodyWithId(inside.id);
      if (sensor && body && (isDue(sensor) || isDue(body))) pairs.push({ sensor, body });
    }
    // The order in which they were found depends on the history of the fixed sensors' world.
    pairs.sort((a, b) => a.sensor.id - b.sensor.id || a.body.id - b.body.id);
    pairs.forEach((pair, at) => {
      if (pair.sensor !== pairs[at - 1]?.sensor || pair.body !== pairs[at - 1].body) this.#look(pair);
    });
    this.#starts.clear();
    this.#isStale = false;
  }

  /** Hands over what was found since it was last called. */
  take(): Crossing[] {
    return this.#found.splice(0);
  }

  save(): SavedPart {
    return saveAll([saveMap(this.#inside), { bytes: 0, restore: () => (this.#isStale = true) }]);
  }

  #isInUse(): boolean {
    return this.#anyMoving || this.#fixed.size > 0 || this.#inside.size > 0;
  }

  #addPairsOf(body: Body, pairs: Pair[]): void {
    const { raw } = body;
    const box = boxAroundWay(raw, this.#starts.get(body), this.units.toMeters(body.reach));
    const search = (world: World, visit: (other: Body) => unknown): void =>
      world.queryAABB(box, (fixture) => {
        const other = bodyOf(fixture.getBody());
        if (other && other !== body) visit(other);
        return true;
      });
    if (this.#fixed.size) search(this.fixedWorld, (sensor) => pairs.push({ sensor, body }));
    if (!this.#anyMoving) return;
    if (isSensor(raw))
      search(this.world, (other) => this.#fixed.has(other.id) || pairs.push({ sensor: body, body: other }));
    // planck gives a kinematic body no contacts with others of its kind.
    if (raw.isKinematic())
      search(this.world, (other) => isSensor(other.raw) && pairs.push({ sensor: other, body }));
    for (let edge = raw.getContactList(); edge; edge = edge.next ?? null) {
      const sensor = edge.other && !edge.other.isStatic() && isSensor(edge.other) && bodyOf(edge.other);
      if (sensor) pairs.push({ sensor, body });
    }
  }

  #look({ sensor, body }: Pair): void {
    const key = keyOf(sensor.id, body.id);
    const note = (type: Crossing['type']): void =>
      void this.#found.push({ type, sensor: sensor.id, id: body.id, at: body.center });
    const canSense = isSensor(sensor.raw) && !this.facts.passes(sensor.id, body.id);
    const wasInside = this.#inside.has(key);
    const isInside = canSense && overlaps(sensor.raw, body.raw);
    if (isInside && !wasInside) {
      this.#inside.set(key, { sensor: sensor.id, id: body.id });
      note('entered');
    } else if (!isInside && wasInside) {
      this.#inside.delete(key);
      note('left');
    } else if (
      canSense &&
      !isInside &&
      metOnTheWay(sensor.raw, this.#starts.get(sensor), body.raw, this.#starts.get(body))
    ) {
      note('entered');
      note('left');
    }
  }
}
