// Platforms that bear what comes from above, and let all else through.
import type { Body, Contact, Fixture } from 'planck';
import { type SavedPart, saveMap } from '../../saved-part.js';
import { Category, isIn } from '../filters.js';
import { closingSpeedOf } from './measures.js';

/** A fixture that is passing is borne once it is on top. One that drops is let through until the two part. */
type Status = 'borne' | 'passing' | 'dropping';
/** It names no contact, since a restored world has new ones. `depth` is in metres. */
type Meeting = { platform: Fixture; child: number; status: Status; depth: number };

/** A platform bears what presses on it from within 60 degrees of straight above. */
const PLATFORM_SLOPE = 0.5;
/** Metres. A body that is first seen deeper than this, beyond its last move, came from below or from the side. */
const FIRST_DEPTH = 0.15;
/** Metres. The same for one that is already passing. */
const PASSING_DEPTH = 0.04;
/** Seconds. A body that is not swept has gone on for up to a step when its contact is first seen. */
const LONGEST_STEP = 1 / 60;
/** m/s. What rises faster than this is still on its way through. */
const RISING_SPEED = 1;

export function isPlatform(fixture: Fixture): boolean {
  return isIn(fixture, Category.platform);
}

/** Remembers how each fixture came to the platforms that it touches. */
export class OneWayPlatforms {
  /** By the fixture that is no platform. The lists never change, so saves share them. */
  readonly #meetings = new Map<Fixture, readonly Meeting[]>();

  /** `drops` tells whether a body wants to fall through. */
  constructor(
    private readonly isPlatform: (fixture: Fixture) => boolean,
    private readonly drops: (body: Body) => boolean,
  ) {}

  /** The listener for the end of a contact. */
  readonly part = (contact: Contact): void => {
    if (!this.#meetings.size) return;
    const { platform, child, rider } = this.#sidesOf(contact);
    const rest = this.#meetings.get(rider)?.filter((one) => one.platform !== platform || one.child !== child);
    if (rest?.length) this.#meetings.set(rider, rest);
    else this.#meetings.delete(rider);
  };

  /** Whether anything awake touches a platform. Unless it is swept, a load could press it through. */
  get inUse(): boolean {
    for (const rider of this.#meetings.keys()) if (rider.getBody().isAwake()) return true;
    return false;
  }

  /** Decides on a contact with a platform, before it is solved. */
  bears(contact: Contact): boolean {
    const manifold = contact.getWorldManifold(null);
    if (!manifold) return true;
    const { platform, child, rider, sign } = this.#sidesOf(contact);
    const meetings = this.#meetings.get(rider) ?? [];
    const last = meetings.find((one) => one.platform === platform && one.child === child);
    const others = meetings.filter((one) => one !== last);
    const depth = -Math.min(...manifold.separations.slice(0, manifold.pointCount));

    const isOnTop = (): boolean => {
      if (-sign * manifold.normal.y < PLATFORM_SLOPE) return false;
      if (last?.status === 'borne') return true;
      const closing = closingSpeedOf(contact, manifold);
      if (last && closing < -RISING_SPEED) return false;
      // What has sunk into one platform slides on to the next at that depth.
      const sunk = Math.max(0, ...others.map((one) => (one.status === 'borne' ? one.depth : 0)));
      return depth <= (last ? PASSING_DEPTH : FIRST_DEPTH) + sunk + Math.max(closing, 0) * LONGEST_STEP;
    };
    const drops = last?.status === 'dropping' || this.drops(rider.getBody());
    const status = drops ? 'dropping' : isOnTop() ? 'borne' : 'passing';
    this.#meetings.set(rider, [...others, { platform, child, status, depth }]);
    return status === 'borne';
  }

  save(): SavedPart {
    return saveMap(this.#meetings);
  }

  #sidesOf(contact: Contact): { platform: Fixture; child: number; rider: Fixture; sign: number } {
    const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
    return this.isPlatform(a)
      ? { platform: a, child: contact.getChildIndexA(), rider: b, sign: 1 }
      : { platform: b, child: contact.getChildIndexB(), rider: a, sign: -1 };
  }
}
