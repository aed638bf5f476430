import type { Camera } from '../camera/camera.js';
import { isTouchScreen } from '../dom/media.js';
import type { Rule } from '../rules/public/rule.js';
import type { Simulation } from '../rules/simulation.js';
import { parseScene } from '../scene/parse.js';
import type { SceneJson } from '../scene/scene.js';
import { PLAIN_RUNS } from './run.js';
import { Runtime } from './runtime.js';

export type GameOptions = {
  scene: SceneJson;
  rules?: readonly Rule[];
  /** Whether the page is the game's alone. It then takes keys even while nothing has the focus. */
  wholePage?: boolean;
};

/** A restart replaces the simulation, so read it when you need it. */
export type Game = {
  readonly simulation: Simulation;
  readonly camera: Camera;
  follow(ids: readonly number[]): void;
  pause(): void;
  resume(): void;
  restart(): void;
  /** Removes the game and frees all that it holds. */
  destroy(): void;
};

export async function startGame(element: HTMLElement, options: GameOptions): Promise<Game> {
  const scene = parseScene(options.scene);
  const lifetime = new AbortController();
  const runtime = await Runtime.create(element, PLAIN_RUNS, {
    rules: options.rules,
    signal: lifetime.signal,
    wholePage: options.wholePage,
  });
  const { session } = runtime;
  const restart = (): void => runtime.restart(session.scene);
  runtime.start({
    key(event): void {
      if (event.key.toLowerCase() === 'r' && !event.ctrlKey && !event.metaKey && !event.repeat) restart();
    },
    restartKey: () => (isTouchScreen() ? undefined : 'R'),
  });
  runtime.open(scene);
  return {
    get simulation(): Simulation {
      return session.simulation;
    },
    get camera(): Camera {
      return runtime.rig.camera;
    },
    follow: (ids) => runtime.follower.choose([...ids]),
    pause: () => session.pause(),
    resume: () => session.resume(),
    restart,
    destroy: () => lifetime.abort(),
  };
}
