import type { Camera } from '../camera/camera.js';
import type { Simulation } from '../rules/simulation.js';
import { parseScene } from '../scene/parse.js';
import type { Scene, SceneSource } from '../scene/scene.js';
import type { App } from './app.js';
import { BUILT_IN_SCENES, loadBuiltIn } from './files/built-in-scenes.js';
import { startApp } from './start.js';

export type SandboxOptions = {
  /** A scene, or the name of a built-in one. Default `'arena'`. */
  scene?: SceneSource | string;
};

/** Opening or resetting a scene replaces the simulation and the camera, so read them when you need them. */
export type Sandbox = {
  readonly scene: Scene;
  readonly simulation: Simulation;
  readonly camera: Camera;
  /** Removes the sandbox and frees all that it holds. */
  destroy(): void;
};

export function handleOf({ runtime, doc, destroy }: App): Sandbox {
  return {
    get scene(): Scene {
      return doc.scene;
    },
    get simulation(): Simulation {
      return runtime.session.simulation;
    },
    get camera(): Camera {
      return runtime.rig.camera;
    },
    destroy,
  };
}

export async function mount(element: HTMLElement, options: SandboxOptions): Promise<Sandbox> {
  const { scene = BUILT_IN_SCENES[0].id } = options;
  const isBuiltIn = typeof scene === 'string';
  const level = isBuiltIn ? await loadBuiltIn(scene) : { scene: parseScene(scene), warnings: [] };
  const app = await startApp(element, false);
  await app.opener.open(() => Promise.resolve(level), { builtIn: isBuiltIn ? scene : undefined });
  return handleOf(app);
}
