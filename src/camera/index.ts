export { Camera } from './camera.js';
export type { Point } from '../math/point.js';
export type { Rect } from '../math/rect.js';
export type { CameraOptions, CameraSettings, Room, Target } from './options.js';
