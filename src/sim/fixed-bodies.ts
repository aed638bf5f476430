import type { BodySpec } from '../physics/body-spec.js';
import type { Body } from '../physics/body.js';
import type { PhysicsWorld } from '../physics/physics-world.js';
import { type SavedPart, saveMap } from '../saved-part.js';
import type { SceneProp } from '../scene/body.js';
import { isSensor } from '../scene/parts.js';
import { WordIndex } from '../scene/words.js';

/** Never changed, only replaced. A sensor has a `body` in the stepped world only if a joint hangs on it. */
type FixedBody = Readonly<{ origin: SceneProp; body?: Body }>;

/** The props that never move by themselves. */
export class FixedBodies {
  readonly byId = new Map<number, FixedBody>();
  #words?: WordIndex;
  /** Dropped on any change, so that saves in between share one. */
  #saved?: SavedPart;

  constructor(
    private readonly physics: PhysicsWorld,
    private readonly specOf: (prop: SceneProp) => BodySpec,
  ) {}

  get words(): WordIndex {
    return (this.#words ??= new WordIndex(this.byId.values()));
  }

  add(origin: SceneProp, isJointed = false): void {
    const isApart = isSensor(origin) && !isJointed;
    this.#set({ origin, body: isApart ? undefined : this.physics.add(this.specOf(origin)) });
  }

  /** Gives one another place, surface or name. */
  change(origin: SceneProp): void {
    const old = this.byId.get(origin.id);
    if (!old?.body) return this.add(origin);
    if (isSensor(origin) && !old.body.raw.getJointList()) {
      this.physics.remove(old.body);
      return this.add(origin);
    }
    const spec = this.specOf(origin);
    this.physics.change(old.body, this.specOf(old.origin), spec);
    if (origin.x !== old.origin.x || origin.y !== old.origin.y) this.physics.place(old.body, spec);
    this.#set({ origin, body: old.body });
  }

  delete({ origin, body }: FixedBody): void {
    if (body) this.physics.remove(body);
    this.byId.delete(origin.id);
    this.#words?.delete(origin);
    this.#saved = undefined;
    this.physics.sensors.setFixed(origin.id);
  }

  save(): SavedPart {
    if (this.#saved) return { bytes: 0, restore: this.#saved.restore };
    const entries = saveMap(this.byId);
    const restore = (): void => {
      if (this.#saved?.restore === restore) return;
      const before = new Map(this.byId);
      entries.restore();
      for (const id of new Set([...before.keys(), ...this.byId.keys()]))
        if (before.get(id) !== this.byId.get(id)) this.#updateSensor(id);
      this.#saved = { bytes: 0, restore };
      this.#words = undefined;
    };
    return (this.#saved = { bytes: entries.bytes, restore });
  }

  #set(fixed: FixedBody): void {
    const old = this.byId.get(fixed.origin.id);
    if (old) this.#words?.delete(old.origin);
    this.byId.set(fixed.origin.id, fixed);
    this.#words?.add(fixed.origin);
    this.#saved = undefined;
    this.#updateSensor(fixed.origin.id);
    this.physics.sensors.notice(fixed.origin.id);
  }

  #updateSensor(id: number): void {
    const origin = this.byId.get(id)?.origin;
    this.physics.sensors.setFixed(id, origin && isSensor(origin) ? this.specOf(origin) : undefined);
  }
}
