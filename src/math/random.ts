/** Scrambles whole numbers into a number from 0 up to 1. It keeps no state, so the order of calls is free. */
export function noise(seed: number, a = 0, b = 0): number {
  let bits = Math.imul(seed, 0x9e3779b1) ^ Math.imul(a + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d) ^ Math.imul(b + 1, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000;
}

/** A repeatable stand-in for `Math.random`. */
export function createRandom(seed: number): () => number {
  let calls = 0;
  return () => noise(seed, calls++);
}
