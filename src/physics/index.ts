export { FlingboxError } from '../error.js';
export type { Point } from '../math/point.js';
export type { Pose } from '../math/pose.js';
export type { Rect } from '../math/rect.js';
export type { Scene, SceneJson } from '../scene/scene.js';
export { type ContactEvent, type ContactEvents, createContactEvents } from './adapters/contact-events.js';
export {
  createPlatformer,
  type Platformer,
  type PlatformerControls,
  type PlatformerSettings,
} from './adapters/create-platformer.js';
export type { Mode, Ladder, Water } from './character/controller.js';
export type { DashSettings, MoveSettings } from './character/tuning.js';
export { createDragger, type Dragger } from './adapters/dragger.js';
export { type DrawContext, drawWorld } from './adapters/draw-world.js';
export { addPolygonFixtures } from './fixtures.js';
export type { DragPointer } from './joints/grips.js';
export { createHopper, type Hopper, type HopperSettings } from './adapters/hopper.js';
export { createInterpolator, type Interpolator } from './adapters/interpolator.js';
export { addScene } from './level/add-scene.js';
export type { AddSceneOptions, BodyInfo, BrokenJoint, WorldLevel } from './level/types.js';
export { restoreWorld, saveWorld } from './rewind/callers-world.js';
export type { SavedWorld } from './rewind/world.js';
export { createStepper, type Stepper } from './adapters/stepper.js';
export { createTileColliders, type TileMap } from './map/tile-colliders.js';
export { createUnits, type Units } from './units.js';
