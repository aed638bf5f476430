import { copyJson } from '../encoding/copy-json.js';
import type { StepNotes } from '../physics/contacts.js';
import { PhysicsWorld } from '../physics/physics-world.js';
import { saveAll, type SavedPart, saveMap } from '../saved-part.js';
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

/** Something that rules work with and that can be made again, such as a route field. It is saved, but not hashed. */
type Service = object & { save?(): SavedPart };
type ServiceClass<T extends Service> = new (world: SimWorld) => T;

/** What rules act on. */
export class SimWorld {
  readonly physics: PhysicsWorld;
  readonly bodies: Bodies;
  /** This tick's. */
  events: SimEvent[] = [];
  /** What the physics noted in this tick. */
  notes: StepNotes = { hits: [], impacts: [] };
  readonly #services = new Map<ServiceClass<Service>, Service>();

  constructor(
    public scene: Scene,
    terrain: Terrain,
    public state: WorldState,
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
    const restore = (): void => {
      this.scene = scene;
      this.state = copyJson(state);
    };
    return saveAll([
      { bytes: 2 * JSON.stringify(state).length, restore },
      this.physics.save(),
      this.bodies.save(),
      saveMap(this.#services),
      ...[...this.#services.values()].flatMap((service) => service.save?.() ?? []),
    ]);
  }
}
