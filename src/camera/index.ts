export { Camera } from './camera.js';
export type { CameraOptions, CameraSettings, Room, Target } from './options.js';
