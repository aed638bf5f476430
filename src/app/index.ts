import type { Camera } from '../camera/camera.js';
import type { CameraLab } from './camera-lab/own-camera-lab.js';
import type { Sandbox, SandboxOptions } from './sandbox.js';

export type { CameraLab, Sandbox, SandboxOptions };

/** Runs the whole app inside an element, which needs a height. It takes keys only while it has the focus. */
export async function mountSandbox(element: HTMLElement, options: SandboxOptions = {}): Promise<Sandbox> {
  // pixi needs a browser as soon as it is imported, and a server that renders pages imports this entry too.
  return (await import('./sandbox.js')).mount(element, options);
}

/** Puts the camera lab into an element. Its controls change the camera at once. */
export async function mountCameraLab(element: HTMLElement, camera: Camera): Promise<CameraLab> {
  return (await import('./camera-lab/own-camera-lab.js')).mount(element, camera);
}
