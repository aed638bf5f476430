// What the simulation does with a contact before it is solved.
import type { Contact, Fixture } from 'planck';
import type { Point } from '../../math/point.js';
import { bodyOf } from '../body.js';
import { Category, isIn } from '../filters.js';
import type { Units } from '../units.js';
import { correctBounce } from './bounce.js';
import type { OneWayPlatforms } from './one-way.js';

/** The first thing that a probe met. Tiles have no id. */
export type Hit = { probe: number; target?: number; at: Point };

function hopsOver(own: Fixture, other: Fixture): boolean {
  return isIn(other, Category.tree) && !!bodyOf(own.getBody())?.hops;
}

export class ContactRules {
  /** m/s that gravity adds in a step of this tick. */
  fall = 0;
  readonly #hits = new Map<number, Hit>();

  constructor(
    private readonly units: Units,
    private readonly platforms: OneWayPlatforms,
  ) {}

  /** Whether the solver is to have this contact. What a probe's hit does is decided after the step. */
  admits(contact: Contact): boolean {
    const a = contact.getFixtureA();
    const b = contact.getFixtureB();
    const isPlatform = isIn(a, Category.platform) || isIn(b, Category.platform);
    if (isPlatform ? !this.platforms.bears(contact) : hopsOver(a, b) || hopsOver(b, a)) return false;
    if (isIn(a, Category.probe) || isIn(b, Category.probe)) {
      if (isIn(a, Category.probe)) this.#noteHit(contact, a, b);
      else this.#noteHit(contact, b, a);
      return false;
    }
    if (this.fall) correctBounce(contact, this.fall);
    return true;
  }

  /** Those since the last call, in order of the probe's id. */
  takeHits(): Hit[] {
    const hits = [...this.#hits.values()].sort((a, b) => a.probe - b.probe);
    this.#hits.clear();
    return hits;
  }

  #noteHit(contact: Contact, own: Fixture, other: Fixture): void {
    const probe = bodyOf(own.getBody())?.id;
    if (!probe || this.#hits.has(probe)) return;
    const at = contact.getWorldManifold(null)?.points[0] ?? own.getBody().getPosition();
    this.#hits.set(probe, { probe, target: bodyOf(other.getBody())?.id, at: this.units.toPixels(at) });
  }
}
