import type { StepNotes } from '../physics/contacts.js';
import type { Throttle } from '../physics/joints.js';
import { PhysicsWorld } from '../physics/physics-world.js';
import type { Scene } from '../scene/scene.js';
import { viewOf } from '../scene/view.js';
import type { Terrain } from '../tiles/terrain.js';
import { Bodies } from './bodies.js';
import type { SimEvent } from './events.js';
import type { RuleOver } from './rule.js';

/** A built-in rule, which sees the whole world. */
export type CoreRule<State = unknown> = RuleOver<SimWorld, State>;

/** All the state that belongs to no body. It is copied and hashed whole, so nothing lists its parts. */
export type WorldState = {
  tick: number;
  nextId: number;
  /** By each rule's name. */
  rules: Record<string, unknown>;
};

/** Something that rules work with and that can be made again, such as a route field. */
type Service<T> = new (world: SimWorld) => T;

/** What rules act on. */
export class SimWorld {
  readonly physics: PhysicsWorld;
  readonly bodies: Bodies;
  /** By the id of each joint that has a motor. */
  readonly throttles = new Map<number, Throttle>();
  /** This tick's. */
  events: SimEvent[] = [];
  /** What the physics noted in this tick. */
  notes: StepNotes = { hits: [], impacts: [] };
  readonly #services = new Map<Service<unknown>, unknown>();

  constructor(
    public scene: Scene,
    terrain: Terrain,
    readonly state: WorldState,
  ) {
    this.physics = new PhysicsWorld({ ...scene, openBelow: viewOf(scene) === 'side' }, terrain);
    this.bodies = new Bodies(this.physics);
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
  use<T>(service: Service<T>): T {
    if (!this.#services.has(service)) this.#services.set(service, new service(this));
    return this.#services.get(service) as T;
  }
}
