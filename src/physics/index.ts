export { FlingboxError } from '../error.js';
export { createDragger, type Dragger, type DragPointer } from './dragger.js';
export { addPolygonFixtures } from './fixtures.js';
export { createTileColliders, type TileMap } from './tile-colliders.js';
export { createUnits, type Units } from './units.js';
