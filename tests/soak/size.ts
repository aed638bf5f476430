// npm names the running script here on every system, which a variable set in the script would not do.
const FULL = process.env.npm_lifecycle_event === 'soak';

/** `npm run soak` takes the full size, and every other run the quick one. */
export const sized = (quick, full) => (FULL ? full : quick);

/** At the quick size, the scene keeps only its first 150 enemies. */
export function sizedScene(scene) {
  const surplus = new Set(scene.bodies.filter(({ kind }) => kind === 'enemy').slice(sized(150, Infinity)));
  return { ...scene, bodies: scene.bodies.filter((body) => !surplus.has(body)) };
}

export const TIMEOUT = sized(120_000, 3_600_000);
