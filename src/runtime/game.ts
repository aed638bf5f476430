import type { Camera } from '../camera/camera.js';
import { isTouchScreen } from '../dom/media.js';
import { FlingboxError } from '../error.js';
import { checkOptions } from '../options.js';
import type { Container } from '../render/own/sprites.js';
import { allows, type Entity } from '../rules/entity.js';
import { outcomeOf } from '../rules/readings.js';
import { entityAt } from '../rules/shown-entity.js';
import type { Simulation } from '../rules/simulation.js';
import { parseScene } from '../scene/parse.js';
import type { Scene, SceneJson } from '../scene/scene.js';
import type { SimEvent } from '../rules/events.js';
import type { Slingshot } from './controls/slingshot.js';
import { actsIn, isSlingshotGame } from './handling.js';
import { PLAIN_RUNS } from './run.js';
import { GAME_PARTS, type GameParts, type Hooks, Runtime } from './runtime.js';

export type GameOptions = GameParts & {
  scene: SceneJson;
  /** Whether the score and the card at the end show. Default true. */
  scoreboard?: boolean;
  /** Whether the page is the game's alone. It then takes keys even while nothing has the focus. */
  wholePage?: boolean;
  /** Gets the events of the ticks that a frame has run, if there are any. */
  onEvents?(events: SimEvent[], game: Game): void;
  /** Runs after every frame, paused or not. */
  onFrame?(game: Game): void;
  /** Hears of a rule or a sprite that threw. Without it, the error shows over the game and in the console. */
  onError?: (error: Error) => void;
};

const HOOKS = ['onEvents', 'onFrame', 'onError'] as const;

export type Game = {
  /** A restart replaces it, so read it when you need it. */
  readonly simulation: Simulation;
  readonly camera: Camera;
  /** A pixi container in world pixels, in front of all else. */
  readonly stage: Container;
  readonly paused: boolean;
  /** Has the camera follow these bodies, also after a restart. */
  follow(ids: readonly number[]): void;
  pause(): void;
  resume(): void;
  /** Plays from the start. */
  restart(): void;
  /** Removes the game and frees all that it holds. */
  destroy(): void;
};

function handleOf(runtime: Runtime, lifetime: AbortController): Game {
  const { session, follower, rig } = runtime;
  let followed: number[] | undefined;
  return {
    get simulation(): Simulation {
      return session.simulation;
    },
    get camera(): Camera {
      return rig.camera;
    },
    stage: runtime.renderer.stage,
    get paused(): boolean {
      return session.isPaused;
    },
    follow(ids): void {
      if (!ids?.every?.(Number.isInteger))
        throw new FlingboxError('follow takes a list of ids, which simulation.find(word) can give');
      follower.choose((followed = [...ids]));
    },
    pause: () => session.pause(),
    resume: () => session.resume(),
    restart(): void {
      if (lifetime.signal.aborted) return;
      runtime.restart(session.scene);
      session.resume();
      if (followed) follower.choose(followed);
    },
    destroy: () => lifetime.abort(),
  };
}

function hooksOf(runtime: Runtime, game: Game, options: GameOptions, sling?: Slingshot): Hooks {
  const { session, surface, controls } = runtime;
  const { grab = ({ kind }: Entity): boolean => kind === 'prop', onError } = options;
  const isBound = controls.keyboard.isGameCode('KeyR');
  let card: HTMLElement | undefined;
  return {
    key({ key, ctrlKey, metaKey, altKey, repeat }): void {
      if (key.toLowerCase() === 'r' && !isBound && !(ctrlKey || metaKey || altKey || repeat)) game.restart();
    },
    restartKey: () => (isTouchScreen() || isBound ? undefined : 'R'),
    restart: () => game.restart(),
    hidesScoreboard: options.scoreboard === false,
    canGrab: (origin) => !session.isPaused && allows(grab, entityAt(session.moment, origin)),
    isViewLocked: () => actsIn(session.scene).has('player'),
    hasTool: () => !!sling,
    press: (pointer) => sling?.press(pointer),
    cursor: (pointer) => sling?.cursor(pointer),
    steer: (input) => sling?.steer(input) ?? input,
    draw: (brush, pane) => sling?.draw(brush, pane),
    afterFrame(events): void {
      if (!session.isPaused) card?.remove();
      if (outcomeOf(session.moment.now) && controls.pads.isStartHeld) game.restart();
      if (events.length) options.onEvents?.(events, game);
      if (!surface.signal.aborted) options.onFrame?.(game);
    },
    failed(error): void {
      // After the frame, since the caller may restart the game or destroy it.
      if (onError) return queueMicrotask(() => onError(error));
      reportError(error);
      void import('./failure-card.js').then(({ showFailure }) => {
        card?.remove();
        if (!surface.signal.aborted) card = showFailure(surface, error.message, () => game.restart());
      });
    },
  };
}

async function slingshotFor(runtime: Runtime, scene: Scene): Promise<Slingshot | undefined> {
  return isSlingshotGame(scene)
    ? new (await import('./controls/slingshot.js')).Slingshot(runtime)
    : undefined;
}

/** An empty element has no height, and would show nothing. */
function giveHeight(element: HTMLElement, signal: AbortSignal): void {
  if (element.clientHeight || !element.clientWidth) return;
  element.style.aspectRatio = '16 / 9';
  signal.addEventListener('abort', () => (element.style.aspectRatio = ''));
}

export async function startGame(element: HTMLElement, options: GameOptions): Promise<Game> {
  if (!(element instanceof HTMLElement)) throw new FlingboxError('mountGame needs an element to play in');
  if (element instanceof HTMLCanvasElement)
    throw new FlingboxError('mountGame makes its own canvas. Give it an element such as a div');
  checkOptions('mountGame', options ?? {}, ['scene', ...GAME_PARTS, 'scoreboard', 'wholePage', ...HOOKS]);
  const notCallable = HOOKS.find((hook) => options?.[hook] && typeof options[hook] !== 'function');
  if (notCallable) throw new FlingboxError(`mountGame: ${notCallable} must be a function`);
  if (typeof options?.scene !== 'object')
    throw new FlingboxError('mountGame needs a scene. For a file, pass the scene that fetchLevel(url) gives');
  const scene = parseScene(options.scene);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  try {
    giveHeight(element, signal);
    const runtime = await Runtime.create(element, PLAIN_RUNS, { ...options, signal });
    const [sling] = await Promise.all([slingshotFor(runtime, scene), runtime.prepare(scene)]);
    const game = handleOf(runtime, lifetime);
    runtime.start(hooksOf(runtime, game, options, sling));
    runtime.open(scene);
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
    return game;
  } catch (error) {
    lifetime.abort();
    throw error;
  }
}
