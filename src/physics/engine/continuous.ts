// Continuous collision: after the islands have moved, each impact that was passed over is found and solved, earliest first.
import { Sweep, TimeOfImpact, type TimeStep, TOIInput, TOIOutput, TOIOutputState } from 'planck';
import { staysApart } from './apart.js';
import type { Island } from './island.js';
import { TOLERANCES } from './tolerances.js';
import { updateContact } from './update-contact.js';
import { Changed, type EngineBody, type EngineContact } from './parts.js';
import type { Roster } from './roster.js';
import { solveImpact } from './solver/solver.js';

/** An impact later in the step than this is left to the next step. */
const LATEST = 1 - 10 * 1e-9;

const input = new TOIInput();
const output = new TOIOutput();
const [keptA, keptB] = [new Sweep(), new Sweep()];

type Host = { reportImpulses(): void; findNewContacts(): void };

const stopsAll = (body: EngineBody): boolean => body.isBullet() || !body.isDynamic();
const isSwept = (contact: EngineContact): boolean => stopsAll(contact.bodyA) || stopsAll(contact.bodyB);
const presses = (contact: EngineContact): boolean => contact.m_enabledFlag && contact.m_touchingFlag;

function takeBack(body: EngineBody, sweep: Sweep): void {
  body.m_sweep.set(sweep);
  body.synchronizeTransform();
}

export class ContinuousCollision {
  /** Those whose sweeps have been advanced in this step. */
  readonly #advanced: EngineBody[] = [];

  constructor(
    private readonly world: Host,
    private readonly contacts: Roster<EngineContact>,
    private readonly island: Island,
  ) {}

  solve(step: TimeStep): void {
    let listed = this.contacts.current();
    let known = listed.length;
    let swept = listed.filter(isSwept);
    for (let first = this.#earliest(swept); first; first = this.#earliest(swept)) {
      this.#solveImpactOf(first, step);
      // An impact can wake bodies and make contacts. It destroys none.
      if (listed.length === known) continue;
      listed = this.contacts.current();
      known = listed.length;
      swept = listed.filter(isSwept);
    }
    for (const contact of swept) {
      contact.impactTime = NaN;
      contact.impactCount = 0;
    }
    for (let body = this.#advanced.pop(); body; body = this.#advanced.pop()) {
      body.m_sweep.alpha0 = 0;
      body.m_world.noteChange(body, Changed.motion);
    }
  }

  #earliest(swept: EngineContact[]): EngineContact | undefined {
    let first: EngineContact | undefined;
    let firstTime = 1;
    for (let at = swept.length - 1; at >= 0; at--) {
      const contact = swept[at];
      if (!contact.m_enabledFlag || contact.impactCount > TOLERANCES.maxSubSteps) continue;
      if (Number.isNaN(contact.impactTime)) {
        if (contact.hasSensor || !(contact.bodyA.m_awakeFlag || contact.bodyB.m_awakeFlag)) continue;
        contact.impactTime = this.#timeOfImpact(contact);
      }
      if (contact.impactTime >= firstTime) continue;
      first = contact;
      firstTime = contact.impactTime;
    }
    return firstTime > LATEST ? undefined : first;
  }

  /** As a share of the step. 1 if they do not meet. */
  #timeOfImpact({ a, b, bodyA, bodyB }: EngineContact): number {
    const start = Math.max(bodyA.m_sweep.alpha0, bodyB.m_sweep.alpha0);
    const behind = bodyA.m_sweep.alpha0 < start ? bodyA : bodyB;
    if (behind.m_sweep.alpha0 < start) {
      behind.m_sweep.advance(start);
      this.#advanced.push(behind);
    }
    if (staysApart(a, b)) return 1;
    input.proxyA.setVertices(a.corners, a.corners.length, a.radius);
    input.proxyB.setVertices(b.corners, b.corners.length, b.radius);
    input.sweepA.set(bodyA.m_sweep);
    input.sweepB.set(bodyB.m_sweep);
    input.tMax = 1;
    TimeOfImpact(output, input);
    return output.state === TOIOutputState.e_touching ? Math.min(start + (1 - start) * output.t, 1) : 1;
  }

  #advance(body: EngineBody, time: number): void {
    body.advance(time);
    this.#advanced.push(body);
  }

  #solveImpactOf(contact: EngineContact, step: TimeStep): void {
    const { bodyA, bodyB, impactTime: time } = contact;
    const { island } = this;
    keptA.set(bodyA.m_sweep);
    keptB.set(bodyB.m_sweep);
    this.#advance(bodyA, time);
    this.#advance(bodyB, time);
    updateContact(contact);
    contact.impactTime = NaN;
    contact.impactCount++;
    if (!presses(contact)) {
      contact.m_enabledFlag = false;
      takeBack(bodyA, keptA);
      return takeBack(bodyB, keptB);
    }
    island.addContact(contact);
    for (const body of [bodyA, bodyB]) {
      body.setAwake(true);
      island.addBody(body);
    }
    for (const body of [bodyA, bodyB]) if (body.isDynamic()) this.#addNeighbours(body, time);
    solveImpact(island, (1 - time) * step.dt, step.velocityIterations);
    this.world.reportImpulses();
    for (const body of island.bodies) {
      body.m_islandFlag = false;
      if (!body.isDynamic()) continue;
      body.synchronizeFixtures();
      for (let edge = body.m_contactList; edge; edge = edge.next) edge.contact.impactTime = NaN;
    }
    island.clear();
    this.world.findNewContacts();
  }

  /** Takes in what else presses on a body at the time of its impact, so that it is not knocked into that. */
  #addNeighbours(body: EngineBody, time: number): void {
    for (let edge = body.m_contactList; edge; edge = edge.next) {
      const { contact, other } = edge;
      if (contact.m_islandFlag || contact.hasSensor || !isSwept(contact)) continue;
      keptA.set(other.m_sweep);
      if (!other.m_islandFlag) this.#advance(other, time);
      updateContact(contact);
      if (!presses(contact)) {
        takeBack(other, keptA);
        continue;
      }
      this.island.addContact(contact);
      if (other.m_islandFlag) continue;
      other.setAwake(true);
      this.island.addBody(other);
    }
  }
}
