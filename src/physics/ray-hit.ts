import type { Point } from '../math/point.js';

/** Where a ray met something, and the way that its surface faces there. Tiles and the map's edges have no `id`. */
export type RayHit = Point & { id?: number; normal: Point };
