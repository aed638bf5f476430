import { Camera } from '../../src/camera/index.js';

const VIEW = { width: 800, height: 600 };
export const at = (x, y = 0) => ({ x, y });

/** An 800 x 600 camera, snapped to x. */
export function cameraAt(x, options = {}) {
  const camera = new Camera({ viewport: VIEW, ...options });
  camera.snapTo(at(x));
  return camera;
}

/** Follows `path(time)` for some seconds. `rate` is in Hz, or a list of frame times to cycle through. */
export function follow(camera, path, seconds, rate = 60, eachFrame = () => {}) {
  const frames = Array.isArray(rate) ? rate : [1 / rate];
  camera.update(path(0), 0);
  for (let time = 0, frame = 0; time < seconds - 1e-9; frame++) {
    const dt = Math.min(frames[frame % frames.length], seconds - time);
    time += dt;
    camera.update(path(time), dt);
    eachFrame(time);
  }
  return camera.center.x;
}
