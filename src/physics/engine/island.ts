import type { EngineBody, EngineContact, EngineJoint } from './parts.js';
import type { JointSolver } from './solver/records.js';

/** Bodies that are solved together, and what joins them. Each list is in the order in which planck would solve it. */
export class Island {
  readonly bodies: EngineBody[] = [];
  readonly contacts: EngineContact[] = [];
  readonly joints: JointSolver[] = [];
  readonly #joined: EngineJoint[] = [];
  readonly #stack: EngineBody[] = [];

  /** Takes in, and wakes, all that the seed touches or is joined to, and so on as far as static bodies. */
  growFrom(seed: EngineBody): void {
    this.#reach(seed);
    for (let body = this.#stack.pop(); body; body = this.#stack.pop()) {
      this.bodies.push(body);
      if (!body.moves) continue;
      if (!body.m_awakeFlag) body.setAwake(true);
      for (let edge = body.m_contactList; edge; edge = edge.next) {
        const { contact } = edge;
        if (contact.m_islandFlag || !contact.m_touchingFlag || !contact.m_enabledFlag || contact.hasSensor)
          continue;
        this.addContact(contact);
        this.#reach(edge.other);
      }
      for (let edge = body.m_jointList; edge; edge = edge.next) {
        if (edge.joint.m_islandFlag) continue;
        edge.joint.m_islandFlag = true;
        this.#joined.push(edge.joint);
        this.joints.push(edge.joint.solver);
        this.#reach(edge.other);
      }
    }
  }

  addBody(body: EngineBody): void {
    body.m_islandFlag = true;
    this.bodies.push(body);
  }

  addContact(contact: EngineContact): void {
    contact.m_islandFlag = true;
    this.contacts.push(contact);
  }

  /** Bodies that move keep their flags, for the caller to clear. Popping keeps an array's storage, where a length of 0 frees it. */
  clear(): void {
    for (let body = this.bodies.pop(); body; body = this.bodies.pop()) body.m_islandFlag &&= body.moves;
    for (let contact = this.contacts.pop(); contact; contact = this.contacts.pop())
      contact.m_islandFlag = false;
    while (this.joints.pop()) (this.#joined.pop() as EngineJoint).m_islandFlag = false;
  }

  #reach(body: EngineBody): void {
    if (!body.m_islandFlag) this.#stack.push(body);
    body.m_islandFlag = true;
  }
}
