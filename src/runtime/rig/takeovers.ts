/** Which body took the camera over at which tick, so that going back in time gives the camera back. */
export class Takeovers {
  #all: { tick: number; id?: number }[] = [];

  /** A tick that is played again adds nothing. With no `id`, the camera is given back. */
  add(tick: number, id?: number): void {
    const last = this.#all.at(-1);
    if (!last || (tick > last.tick && id !== last.id)) this.#all.push({ tick, id });
  }

  /** The body that has the camera at a tick, if any has. */
  at(tick: number): number | undefined {
    return this.#all.findLast((one) => one.tick <= tick)?.id;
  }

  forgetFrom(tick: number): void {
    this.#all = this.#all.filter((one) => one.tick < tick);
  }
}
