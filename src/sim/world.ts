import type { Point } from '../math/point.js';
import type { Rect } from '../math/rect.js';
import type { BodySpec } from '../physics/body-spec.js';
import type { PhysicsWorld, StepNotes } from '../physics/physics-world.js';
import type { SceneProp } from '../scene/body.js';
import type { Origin } from '../scene/origin.js';
import type { Scene } from '../scene/scene.js';
import { type Settings, settingsOf, substepsOf } from '../scene/settings.js';
import { Store } from '../state/store.js';
import { Bodies, type BodyOwner, type Succession } from './bodies.js';
import type { BodyEvent } from './events.js';
import { TICK } from './tick.js';

/** Bodies and joints in a physics world, with all their state in a store. A game extends it. */
export abstract class SimWorld implements BodyOwner {
  readonly store = new Store();
  readonly physics: PhysicsWorld;
  readonly bodies: Bodies;

  constructor(base: Scene, succession?: Succession) {
    this.bodies = new Bodies(base, this.store, this, succession);
    this.physics = this.bodies.physics;
  }

  abstract specOf(origin: Origin, settings: Settings, flung: boolean): BodySpec;
  abstract solidChanged(id: number, solid: SceneProp | undefined): void;
  abstract tilesChanged(area: Rect): void;
  /** Called just before a body is removed. */
  abstract forget(id: number): void;
  abstract report(event: BodyEvent): void;

  get settings(): Settings {
    return this.bodies.parts.settings;
  }

  /** As it is now, but for where the moving bodies are. */
  get scene(): Scene {
    return this.bodies.parts.scene;
  }

  /** Runs the physics for one tick, and reports what it saw. */
  stepPhysics(): StepNotes {
    const { bounceSpeed, pixelsPerMeter } = settingsOf(this.settings);
    const notes = this.physics.step(TICK, {
      substeps: substepsOf(this.settings),
      bounceSpeed: bounceSpeed / pixelsPerMeter,
    });
    for (const { at, ...collision } of notes.collisions)
      this.report({ type: 'collided', ...collision, ...at });
    for (const { at, ...crossing } of notes.crossings) this.report({ ...crossing, ...at });
    for (const { id, at } of notes.breaks) this.noteBrokenJoint(id, at);
    for (const { at, speed, ids } of notes.impacts) this.report({ type: 'impact', ...at, speed, ids });
    return notes;
  }

  /** Call once the physics no longer has it. */
  noteBrokenJoint(id: number, at: Point): void {
    const name = this.bodies.parts.jointWithId(id)?.name;
    this.bodies.parts.setJoint(id, undefined);
    this.report({ type: 'broke', joint: id, ...(name && { name }), ...at });
  }
}
