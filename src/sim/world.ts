import { copyJson } from '../encoding/plain-data.js';
import { PhysicsWorld, type StepNotes } from '../physics/physics-world.js';
import { saveAll, type SavedPart, saveMap } from '../saved-part.js';
import type { Scene } from '../scene/scene.js';
import { openEdgesOf } from '../scene/view.js';
import type { Terrain } from '../tiles/terrain.js';
import { Bodies } from './bodies.js';
import type { Outcome, SimEvent } from './events.js';
import type { CheckedInput } from './input.js';
import type { RuleOver } from './rule.js';

/** A built-in rule, which sees the whole world. */
export type CoreRule<State = unknown> = RuleOver<SimWorld, CheckedInput, State>;

/** All the state that belongs to no body. It is copied and hashed whole, so nothing lists its parts. */
export type WorldState = {
  tick: number;
  nextId: number;
  /** By the name of each built-in rule. */
  rules: Record<string, unknown>;
  /** These are left out until they are used. */
  score?: number;
  outcome?: Outcome;
  /** How many random numbers each rule has drawn, by its seed. */
  draws?: Record<number, number>;
  /** A digest of what has been done to fixed bodies and joints. */
  changes?: string;
};

/** Something that rules work with and that can be made again, such as a route field. It is saved, but not hashed. */
type Service = object & { save?(): SavedPart };
type ServiceClass<T extends Service> = new (world: SimWorld) => T;

/** Of memory, for plain data by the length of its JSON. */
const BYTES_PER_CHARACTER = 4;

/** What rules act on. */
export class SimWorld {
  readonly physics: PhysicsWorld;
  readonly bodies: Bodies;
  /** This tick's. */
  events: SimEvent[] = [];
  /** The pairs of shapes that this tick's new bodies have put on top of each other. */
  addedOverlaps = 0;
  /** What the physics noted in this tick. */
  notes: StepNotes = { hits: [], impacts: [], collisions: [], crossings: [], breaks: [] };
  /** The states of the user's rules, in their order. They may be large, so snapshots leave them out. */
  ownStates: unknown[] = [];
  /** The id that a body goes by wherever ids only spread work out or break ties. */
  aliasOf = (id: number): number => id;
  readonly #services = new Map<ServiceClass<Service>, Service>();

  constructor(
    public scene: Scene,
    terrain: Terrain,
    public state: WorldState,
  ) {
    const spec = { ...scene, open: openEdgesOf(scene) };
    this.bodies = new Bodies(
      (facts) => new PhysicsWorld(spec, terrain, facts),
      () => this.scene,
    );
    this.physics = this.bodies.physics;
  }

  newId(): number {
    return this.state.nextId++;
  }

  report(event: SimEvent): void {
    this.events.push(event);
  }

  /** Undefined for a rule that this world does not run. */
  stateOf<State>(rule: CoreRule<State>): State | undefined {
    return this.state.rules[rule.name] as State | undefined;
  }

  /** This world's one of a kind, made on first use. */
  use<T extends Service>(service: ServiceClass<T>): T {
    if (!this.#services.has(service)) this.#services.set(service, new service(this));
    return this.#services.get(service) as T;
  }

  dropServices(): void {
    this.#services.clear();
  }

  save(): SavedPart {
    const { scene } = this;
    const state = copyJson(this.state);
    // Unlike `copyJson`, this keeps an object that a state holds twice as one.
    const ownStates = this.ownStates.length ? structuredClone(this.ownStates) : [];
    const restore = (): void => {
      this.ownStates = ownStates.length ? structuredClone(ownStates) : [];
      this.scene = scene;
      this.state = copyJson(state);
    };
    return saveAll([
      { bytes: BYTES_PER_CHARACTER * JSON.stringify([state, ownStates]).length, restore },
      this.physics.save(),
      this.bodies.save(),
      saveMap(this.#services),
      ...[...this.#services.values()].flatMap((service) => service.save?.() ?? []),
    ]);
  }
}
