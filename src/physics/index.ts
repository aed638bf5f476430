export { FlingboxError } from '../error.js';
export type { Point } from '../math/point.js';
export type { Pose } from '../math/pose.js';
export type { Rect } from '../math/rect.js';
export type { Scene, SceneJson } from '../scene/scene.js';
export { type ContactEvent, type ContactEvents, createContactEvents } from './contact-events.js';
export {
  createPlatformer,
  type Platformer,
  type PlatformerControls,
  type PlatformerSettings,
} from './create-platformer.js';
export { createDragger, type Dragger } from './dragger.js';
export { type DrawContext, drawWorld } from './draw-world.js';
export { addPolygonFixtures } from './fixtures.js';
export type { DragPointer } from './grips.js';
export { createHopper, type Hopper, type HopperSettings } from './hopper.js';
export { createInterpolator, type Interpolator } from './interpolator.js';
export { addScene } from './level/add-scene.js';
export type { AddSceneOptions, BodyInfo, BrokenJoint, WorldLevel } from './level/types.js';
export { restoreWorld, type SavedWorld, saveWorld } from './rewind/world.js';
export { createStepper, type Stepper } from './stepper.js';
export { createTileColliders, type TileMap } from './tile-colliders.js';
export { createUnits, type Units } from './units.js';
