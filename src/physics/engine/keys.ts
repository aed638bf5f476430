// A body or a joint has a key: its handle in a save, from which its place in every order follows. So no result depends on
// when it was made. A scene's own have their ids as keys. A caller's planck ignores keys.
import type { Joint } from 'planck';

/** Scenery is static, lies at the origin, and follows from its key alone. Its keys are those below 0. */
export const SceneryKey = {
  gripAnchor: -1,
  jointAnchor: -2,
  ofChunk: (chunk: number): number => -3 - 2 * chunk,
  ofEdge: (stretch: number): number => -4 - 2 * stretch,
};

export const isEdgeKey = (key: number): boolean => key <= -4 && key % 2 === 0;

export const jointKeys = new WeakMap<Joint, number>();
