type Member = { readonly key: number; isListed: boolean };

export const byKey = (a: { key: number }, b: { key: number }): number => a.key - b.key;

/** The bodies or contacts that a step has to visit, in the order of their keys. */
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
    if (count > 1 && member.key < this.#members[count - 2].key) this.#isSorted = false;
  }

  /** Call when a member may have stopped belonging. */
  expire(): void {
    this.#isStale = true;
  }

  /** From the lowest key up. The list that it returns may grow, but never loses or moves a member. */
  current(): readonly T[] {
    if (this.#isWalking || (this.#isSorted && !this.#isStale)) return this.#members;
    this.#members = this.#members.filter((member) => (member.isListed = this.belongs(member)));
    if (!this.#isSorted) this.#members.sort(byKey);
    this.#isSorted = true;
    this.#isStale = false;
    return this.#members;
  }

  /** From the highest key down, as planck's lists run. One that joins on the way is visited if its turn is still to come. */
  walk(visit: (member: T) => void): void {
    const members = this.current();
    const late: T[] = [];
    let known = members.length;
    this.#isWalking = true;
    try {
      for (let at = known - 1; at >= 0 || late.length;) {
        const isLate = late.length > 0 && (at < 0 || late[late.length - 1].key > members[at].key);
        const member = isLate ? (late.pop() as T) : members[at--];
        visit(member);
        if (known === members.length) continue;
        for (; known < members.length; known++)
          if (members[known].key < member.key) late.push(members[known]);
        late.sort(byKey);
      }
    } finally {
      this.#isWalking = false;
    }
  }
}
