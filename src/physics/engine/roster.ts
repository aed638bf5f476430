type Member = { readonly order: number; isListed: boolean };

export const byOrder = (a: Member, b: Member): number => a.order - b.order;

/** The bodies or contacts that a step has to visit. */
export class Roster<T extends Member> {
  #members: T[] = [];
  #isSorted = true;
  #isStale = false;
  #isWalking = false;

  constructor(private readonly belongs: (member: T) => boolean) {}

  add(member: T): void {
    if (member.isListed) return;
    member.isListed = true;
    const count = this.#members.push(member);
    if (count > 1 && member.order < this.#members[count - 2].order) this.#isSorted = false;
  }

  /** Call when a member may have stopped belonging. */
  expire(): void {
    this.#isStale = true;
  }

  /** Oldest first. The list that it returns may grow, but never loses or moves a member. */
  current(): readonly T[] {
    if (this.#isWalking || (this.#isSorted && !this.#isStale)) return this.#members;
    this.#members = this.#members.filter((member) => (member.isListed = this.belongs(member)));
    if (!this.#isSorted) this.#members.sort(byOrder);
    this.#isSorted = true;
    this.#isStale = false;
    return this.#members;
  }

  /** Newest first, as planck's lists run. One that joins on the way is visited if its turn is still to come. */
  walk(visit: (member: T) => void): void {
    const members = this.current();
    const late: T[] = [];
    let known = members.length;
    this.#isWalking = true;
    try {
      for (let at = known - 1; at >= 0 || late.length;) {
        const isLate = late.length > 0 && (at < 0 || late[late.length - 1].order > members[at].order);
        const member = isLate ? (late.pop() as T) : members[at--];
        visit(member);
        if (known === members.length) continue;
        for (; known < members.length; known++)
          if (members[known].order < member.order) late.push(members[known]);
        late.sort(byOrder);
      }
    } finally {
      this.#isWalking = false;
    }
  }
}
