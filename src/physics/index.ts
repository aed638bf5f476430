export { FlingboxError } from '../error.js';
export { createDragger, type Dragger } from './dragger.js';
export type { DragPointer } from './grips.js';
export { addPolygonFixtures } from './fixtures.js';
export { restoreWorld, type SavedWorld, saveWorld } from './rewind/world.js';
export { createTileColliders, type TileMap } from './tile-colliders.js';
export { createUnits, type Units } from './units.js';
