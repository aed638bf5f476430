import { createRandom } from '../../src/math/random.js';

/** Seeded choices. */
export function diceOf(seed) {
  const random = createRandom(seed);
  return {
    chance: (share) => random() < share,
    between: (least, most) => least + random() * (most - least),
    below: (count) => Math.floor(random() * count),
    pick: (list) => list[Math.floor(random() * list.length)],
  };
}
