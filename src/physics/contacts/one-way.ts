// Platforms that bear what comes from above, and let all else through.
import type { Body, Contact, Fixture } from 'planck';
import { Category, isIn } from '../filters.js';
import { closingSpeedOf } from './measures.js';

/** A fixture that is passing is borne once it is on top. One that drops is let through until the two part. */
const Status = { borne: 0, passing: 1, dropping: 2 } as const;
/** `[status, metres of overlap]` */
export type Meeting = readonly [status: number, depth: number];

/** Keeps a meeting for each contact that touches a platform. */
export type Meetings = {
  readonly size: number;
  get(contact: Contact): Meeting | undefined;
  set(contact: Contact, meeting: Meeting | undefined): void;
};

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
  /** `drops` tells whether a body wants to fall through. */
  constructor(
    private readonly meetings: Meetings,
    private readonly isPlatform: (fixture: Fixture) => boolean,
    private readonly drops: (body: Body) => boolean,
  ) {}

  /** The listener for the end of a contact. */
  readonly part = (contact: Contact): void => {
    if (this.meetings.size) this.meetings.set(contact, undefined);
  };

  /** Whether any of these touches a platform. Unless it is swept, a load could press it through. */
  areUsedBy(bodies: readonly Body[]): boolean {
    if (!this.meetings.size) return false;
    for (const body of bodies)
      for (let edge = body.getContactList(); edge; edge = edge.next ?? null)
        if (this.#riderOf(edge.contact)?.getBody() === body && this.meetings.get(edge.contact)) return true;
    return false;
  }

  /** Decides on a contact with a platform, before it is solved. */
  bears(contact: Contact): boolean {
    const manifold = contact.getWorldManifold(null);
    const rider = this.#riderOf(contact);
    if (!manifold || !rider) return true;
    const last = this.meetings.get(contact)?.[0];
    const depth = -Math.min(...manifold.separations.slice(0, manifold.pointCount));

    const isOnTop = (): boolean => {
      if ((rider === contact.getFixtureB() ? -1 : 1) * manifold.normal.y < PLATFORM_SLOPE) return false;
      if (last === Status.borne) return true;
      const closing = closingSpeedOf(contact, manifold);
      const isFirst = last === undefined;
      if (!isFirst && closing < -RISING_SPEED) return false;
      // What has sunk into one platform slides on to the next at that depth.
      const allowed = (isFirst ? FIRST_DEPTH : PASSING_DEPTH) + this.#deepestOf(rider);
      return depth <= allowed + Math.max(closing, 0) * LONGEST_STEP;
    };
    const drops = last === Status.dropping || this.drops(rider.getBody());
    const status = drops ? Status.dropping : isOnTop() ? Status.borne : Status.passing;
    this.meetings.set(contact, [status, depth]);
    return status === Status.borne;
  }

  /** Stops bearing what it has this contact with, until the two part. */
  letThrough(contact: Contact): void {
    this.meetings.set(contact, [Status.dropping, 0]);
  }

  /** Metres by which a fixture has sunk into the platforms that bear it. */
  #deepestOf(rider: Fixture): number {
    let deepest = 0;
    for (let edge = rider.getBody().getContactList(); edge; edge = edge.next ?? null) {
      const meeting = this.#riderOf(edge.contact) === rider ? this.meetings.get(edge.contact) : undefined;
      if (meeting?.[0] === Status.borne) deepest = Math.max(deepest, meeting[1]);
    }
    return deepest;
  }

  /** The fixture that meets a platform, if the other is one. */
  #riderOf(contact: Contact): Fixture | undefined {
    if (this.isPlatform(contact.getFixtureA())) return contact.getFixtureB();
    return this.isPlatform(contact.getFixtureB()) ? contact.getFixtureA() : undefined;
  }
}
