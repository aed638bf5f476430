import type { Camera } from '../camera/camera.js';
import { FlingboxError } from '../error.js';
import { checkOptions } from '../options.js';
import type { Simulation } from '../rules/simulation.js';
import { GAME_PARTS, type GameParts } from '../runtime/runtime.js';
import { parseScene } from '../scene/parse.js';
import type { Scene, SceneJson } from '../scene/scene.js';
import type { App } from './app.js';
import { BUILT_IN_SCENES, loadBuiltIn } from './files/built-in-scenes.js';
import { startApp } from './start.js';
import { differSlightly } from './document/compare.js';
import { saveScene } from './storage/save.js';

export type SandboxOptions = GameParts & {
  /** A scene, or the name of a built-in one. Default `'arena'`. */
  scene?: SceneJson | string;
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

/** A mounted sandbox has no autosave, and says so at the first real edit. */
function warnOfNoAutosave({ doc, notices }: App): void {
  let hasWarned = false;
  doc.edited.listen(() => {
    if (hasWarned || differSlightly(doc.original, doc.scene)) return;
    hasWarned = true;
    const text = 'Changes made here are not autosaved. They go with a reload or another scene.';
    notices.show('info', text, { label: 'Save the file', run: () => saveScene(doc.scene) }, 'storage');
  });
}

export async function mount(element: HTMLElement, options: SandboxOptions): Promise<Sandbox> {
  if (!(element instanceof HTMLElement) || element instanceof HTMLCanvasElement)
    throw new FlingboxError('mountSandbox needs an element such as a div');
  checkOptions('mountSandbox', options, ['scene', ...GAME_PARTS]);
  const { scene = BUILT_IN_SCENES[0].id } = options;
  const isBuiltIn = typeof scene === 'string';
  const level = isBuiltIn ? await loadBuiltIn(scene) : { scene: parseScene(scene), warnings: [] };
  const app = await startApp(element, false, options);
  warnOfNoAutosave(app);
  await app.opener.open(() => Promise.resolve(level), { builtIn: isBuiltIn ? scene : undefined });
  return handleOf(app);
}
