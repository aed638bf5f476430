export type { Announcement, Outcome, SimEvent } from './rules/events.js';
export { FlingboxError } from './error.js';
export { polygonsOverlap } from './geometry/overlap.js';
export { loadLevel, type LoadOptions } from './levels/load-level.js';
export { cameraOptionsOf } from './runtime/rig/settings.js';
export type { Point } from './math/point.js';
export type { Scene, SceneJson, SceneSource, Spawner, StockRule } from './scene/scene.js';
export type { Input, PlayerInput, RuleInput } from './rules/input.js';
export type { Mode } from './physics/character/controller.js';
export type { Controls } from './rules/characters/character.js';
export type { Entity, Grab } from './rules/entity.js';
export {
  type Area,
  type Blast,
  defineRule,
  type Joint,
  type JointChange,
  type NewJoint,
  type RayOptions,
  type Rule,
  type RuleWorld,
  type Touching,
} from './rules/public/rule.js';
export type { Saved } from './rules/saves/saved.js';
export { Simulation } from './rules/simulation.js';
export type { SimulationOptions } from './rules/simulation.js';
export { Recorder } from './replay/recorder.js';
export { inputsOf, type Replay, replay, type ReplayOptions } from './replay/replay.js';
export type { Recording } from './replay/write-recording.js';
export type { Json } from './encoding/plain-data.js';
export { atan2, cos, sin } from './math/trig.js';
export type { RayHit } from './physics/ray-hit.js';
export type { Tile } from './terrain/tile-at.js';
export type { Act, BodyPath, NewBody, SceneBody, SceneCharacter, SceneProp } from './scene/body.js';
export type { SceneJoint } from './scene/joint.js';
export type { MapLayer, MapObject, SceneMap } from './scene/map.js';
export type { OwnSettings, Settings } from './scene/settings.js';
export type { Shape } from './geometry/shape.js';
export type { Rect, Size } from './math/rect.js';
export type { Level, Progress } from './levels/level.js';
export type { ReadFile } from './encoding/text.js';
export { findRoute, type RouteOptions, type RouteResult } from './route/find-route.js';
export { checkRollback, type RollbackOptions, type RollbackResult } from './rules/saves/check-rollback.js';
