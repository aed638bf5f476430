import type { Camera } from '../camera/camera.js';
import { isTouchScreen } from '../dom/media.js';
import { FlingboxError, messageOf } from '../error.js';
import type { Match } from '../online/index.js';
import { checkOptions } from '../options.js';
import type { Container } from '../render/own/sprites.js';
import { type Recording, writeRecording } from '../replay/write-recording.js';
import { allows, type Entity } from '../rules/entity.js';
import { entityAt } from '../rules/shown-entity.js';
import type { Simulation } from '../rules/simulation.js';
import { parseScene } from '../scene/parse.js';
import { MAX_PLAYERS, playersOf } from '../scene/parts.js';
import type { Scene, SceneJson } from '../scene/scene.js';
import type { SimEvent } from '../rules/events.js';
import type { Autosave } from './games/autosave.js';
import type { FetchLevel, LevelSource } from './games/levels.js';
import type { Menu } from './games/menu.js';
import { FIRST_PLACE, Progress } from './games/progress.js';
import { actsIn } from './handling.js';
import { PLAIN_RUNS, type PlainRun } from './run.js';
import { GAME_PARTS, type GameParts, type Hooks, NO_RENDERER, Runtime } from './runtime.js';

export type GameOptions = GameParts & {
  /** Give this or `levels`. */
  scene?: SceneJson;
  /** Scenes or URLs. To win one starts the next, and the score carries on. */
  levels?: readonly LevelSource[];
  /** The bytes of a save of the first level, to start from. */
  from?: Uint8Array;
  /** Keeps the game in the browser under this name, so that a reload goes on from where it was. */
  saveAs?: string;
  /** Gives the game a start card with this title and its controls, a pause and full screen. */
  title?: string;
  /** How many start on this screen, from 1 to 8. With it, others can join by a press. Default: as many as the scene has. */
  players?: number;
  /** The address of a room on a relay, to play with whoever else comes there. `name` is what they see. */
  online?: string | URL | { address: string | URL; name?: string };
  /** Whether the score and the card at the end show. Default true. */
  scoreboard?: boolean;
  /** Whether the page is the game's alone. It then takes keys even while nothing has the focus. */
  wholePage?: boolean;
  /** Gets the events of the ticks that a frame has run, if there are any. */
  onEvents?(events: SimEvent[], game: Game): void;
  /** Runs when a level has opened, the first too, before its first frame. */
  onLevel?(game: Game): void;
  /** Runs after every frame, paused or not. */
  onFrame?(game: Game): void;
  /** Hears of a rule or a sprite that threw. Without it, the error shows over the game and in the console. */
  onError?: (error: Error) => void;
};

const HOOKS = ['onEvents', 'onLevel', 'onFrame', 'onError'] as const;
const TEXTS = ['saveAs', 'title', 'move'] as const;
const OPTIONS = [
  'scene',
  'levels',
  'from',
  'players',
  'online',
  'saveAs',
  'title',
  ...GAME_PARTS,
  'scoreboard',
  'wholePage',
  ...HOOKS,
] as const;

const NO_WEBGL =
  'This game needs WebGL, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try another browser.';

export type Game = {
  /** A restart or another level replaces it, so read it when you need it. */
  readonly simulation: Simulation;
  readonly camera: Camera;
  /** A pixi container in world pixels, in front of all else. */
  readonly stage: Container;
  readonly paused: boolean;
  /** With `online`: one's slot, who else is there, and whether one has opened the room. */
  readonly match: Match | undefined;
  /** The index in `levels`. */
  readonly level: number;
  /** Over all levels so far. */
  readonly score: number;
  /** Has the camera follow these bodies, also after a restart. */
  follow(ids: readonly number[]): void;
  pause(): void;
  resume(): void;
  /** A hit-stop: no tick runs for this long, and what is pressed meanwhile counts afterwards. */
  freeze(seconds: number): void;
  /** Plays the level from its start. */
  restart(): void;
  /** Plays from the first level with no score, and forgets the saved game. */
  newGame(): void;
  /** Changes in place to a scene, or to the level with this index. It resolves once the art has loaded. */
  load(level: SceneJson | number): Promise<void>;
  /** The level's run so far. Undefined if that began from a save, or is too long for a recording. */
  recording(): Recording | undefined;
  /** Shows an earlier run beside the player until the level changes. With no recording it shows none. */
  ghost(recording?: Recording): Promise<void>;
  /** Removes the game and frees all that it holds. */
  destroy(): void;
};

/** A game's parts. Those that it does not use are missing, and their code is not loaded. */
type Parts = { runtime: Runtime<PlainRun>; progress: Progress; autosave?: Autosave; menu?: Menu };

function handleOf(parts: Parts, { levels }: GameOptions, lifetime: AbortController): Game {
  const { runtime, progress } = parts;
  const { session, follower, rig, renderer } = runtime;
  let lastGhost: Recording | undefined;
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
    get match(): Match | undefined {
      return progress.match;
    },
    get level(): number {
      return progress.place.level;
    },
    get score(): number {
      return progress.score;
    },
    follow(ids): void {
      if (!ids?.every?.(Number.isInteger))
        throw new FlingboxError('follow takes a list of ids, which simulation.find(word) can give');
      follower.choose((progress.followed = [...ids]));
    },
    pause: () => session.pause(),
    resume: () => session.resume(),
    freeze(seconds): void {
      if (!(Number.isFinite(seconds) && seconds >= 0))
        throw new FlingboxError('freeze takes seconds, from 0 up');
      session.freeze(seconds);
    },
    restart: () => progress.restart(),
    newGame(): void {
      parts.autosave?.forget();
      progress.go(FIRST_PLACE);
    },
    async load(wanted): Promise<void> {
      const { place, score } = progress;
      const level = typeof wanted === 'number' ? wanted : (levels?.indexOf(wanted) ?? -1);
      if (level in progress.levels) return progress.open({ level, score });
      if (typeof wanted !== 'object')
        throw new FlingboxError(
          `load takes a scene, or a level's index from 0 to ${progress.levels.length - 1}. For a file, pass the scene that fetchLevel(url) gives`,
        );
      return progress.open({ level: place.level, score, scene: parseScene(wanted) });
    },
    recording(): Recording | undefined {
      if (progress.match) return progress.match.recording();
      const tape = session.run.cut();
      return tape && writeRecording(tape);
    },
    async ghost(recording): Promise<void> {
      const { scene } = session;
      lastGhost = recording;
      const [{ Ghost }, { GhostView }] = await Promise.all([
        import('./games/ghost.js'),
        import('../render/ghost-view.js'),
      ]);
      const ghost = recording && new Ghost(recording, session.rules);
      if (recording === lastGhost && scene === session.scene)
        (renderer.ghost ??= new GhostView()).source = ghost;
    },
    destroy: () => lifetime.abort(),
  };
}

function hooksOf(parts: Parts, game: Game, options: GameOptions): Hooks {
  const { runtime, progress } = parts;
  const { session, surface, controls } = runtime;
  const { grab = ({ kind }: Entity): boolean => kind === 'prop', onError } = options;
  const isBound = controls.keyboard.isGameCode('KeyR');
  let card: HTMLElement | undefined;
  return {
    key({ key, ctrlKey, metaKey, altKey, repeat }): void {
      if (key.toLowerCase() === 'r' && !isBound && !(ctrlKey || metaKey || altKey || repeat))
        progress.again();
    },
    restartKey: () => (isTouchScreen() || isBound ? undefined : 'R'),
    restart: () => progress.again(),
    amend: (standing) => progress.amend(standing),
    hidesScoreboard: options.scoreboard === false,
    canGrab: (origin) => !session.isPaused && allows(grab, entityAt(session.moment, origin)),
    isViewLocked: () => actsIn(session.scene).has('player'),
    hasTool: () => !!progress.slingshot,
    press: (pointer) => progress.slingshot?.press(pointer),
    cursor: (pointer) => progress.slingshot?.cursor(pointer),
    steer: (input) => progress.slingshot?.steer(input) ?? input,
    draw: (brush, pane) => progress.slingshot?.draw(brush, pane),
    afterFrame(events): void {
      if (!session.isPaused) card?.remove();
      parts.menu?.update();
      parts.autosave?.update();
      if (events.length) options.onEvents?.(events, game);
      if (session.outcome && controls.pads.isStartHeld) progress.again();
      progress.advance();
      if (!surface.signal.aborted) options.onFrame?.(game);
    },
    failed(error): void {
      // After the frame, since the caller may restart the game or destroy it.
      if (onError) return queueMicrotask(() => onError(error));
      reportError(error);
      void import('./failure-card.js').then(({ showFailure }) => {
        card?.remove();
        if (!surface.signal.aborted) card = showFailure(surface, error.message, () => progress.restart());
      });
    },
  };
}

/** An empty element has no height, and would show nothing. */
function giveHeight(element: HTMLElement, signal: AbortSignal): void {
  if (element.clientHeight || !element.clientWidth) return;
  element.style.aspectRatio = '16 / 9';
  signal.addEventListener('abort', () => (element.style.aspectRatio = ''));
}

function checkGame(element: HTMLElement, options: GameOptions): void {
  if (!(element instanceof HTMLElement)) throw new FlingboxError('mountGame needs an element to play in');
  if (element instanceof HTMLCanvasElement)
    throw new FlingboxError('mountGame makes its own canvas. Give it an element such as a div');
  checkOptions('mountGame', options, OPTIONS);
  const { scene, levels, from, players = 1 } = options;
  if (!(Number.isInteger(players) && players >= 1 && players <= MAX_PLAYERS))
    throw new FlingboxError(`mountGame: players must be a whole number from 1 to ${MAX_PLAYERS}`);
  const notCallable = HOOKS.find((hook) => options[hook] && typeof options[hook] !== 'function');
  if (notCallable) throw new FlingboxError(`mountGame: ${notCallable} must be a function`);
  const notText = TEXTS.find((name) => options[name] !== undefined && typeof options[name] !== 'string');
  if (notText) throw new FlingboxError(`mountGame: ${notText} must be a text`);
  if (from !== undefined && !ArrayBuffer.isView(from))
    throw new FlingboxError('mountGame: from must be the Uint8Array that simulation.save().toBytes() gives');
  if (scene && levels) throw new FlingboxError('mountGame takes a scene or levels, not both');
  if (!levels && (scene || !options.online) && typeof scene !== 'object')
    throw new FlingboxError('mountGame needs a scene. For a file, pass the scene that fetchLevel(url) gives');
}

/** Opens the saved game or else the first level, behind the menu if there is one. */
async function begin(parts: Parts, game: Game, options: GameOptions): Promise<void> {
  const { runtime, progress } = parts;
  const { saveAs, title, from, players, scoreboard = true } = options;
  const isShared = !options.online && (players || progress.levels.some((one) => playersOf(one).length > 1));
  // All code loads first, since ticks run as soon as a level is open.
  const [saving, menus] = await Promise.all([
    saveAs === undefined ? undefined : import('./games/autosave.js'),
    title !== undefined || (saveAs !== undefined && scoreboard) ? import('./games/menu.js') : undefined,
    isShared && runtime.controls.share().then((seats) => seats.fill(players ?? 1)),
    isShared && runtime.follower.loadSplitScreen(),
  ]);
  parts.autosave = saving && new saving.Autosave(runtime, progress, String(saveAs));
  parts.menu = menus && new menus.Menu(runtime, progress, title, options, () => game.newGame());
  const resumed = await parts.autosave?.resume();
  if (!resumed) await progress.open(FIRST_PLACE);
  if (!resumed && from) progress.restore(from);
  if (resumed || title !== undefined) parts.menu?.greet(resumed);
  parts.autosave?.begin();
  progress.onLevel = (): void => options.onLevel?.(game);
  progress.onLevel();
}

/** `fetchLevel` and `Online` are passed in, so that an exported game holds no reader of maps and no network code. */
export async function startGame(
  element: HTMLElement,
  options: GameOptions,
  fetchLevel?: FetchLevel,
  Online?: new (runtime: Runtime<PlainRun>, levels: readonly Scene[], options: GameOptions) => Progress,
): Promise<Game> {
  checkGame(element, options ?? {});
  const levels = options.levels
    ? await (await import('./games/levels.js')).loadLevels(options.levels, fetchLevel)
    : (options.scene ? [options.scene] : []).map((scene) => parseScene(scene));
  const lifetime = new AbortController();
  const { signal } = lifetime;
  try {
    giveHeight(element, signal);
    const runtime = await Runtime.create(element, PLAIN_RUNS, { ...options, signal });
    const progress = Online ? new Online(runtime, levels, options) : new Progress(runtime, levels);
    const parts: Parts = { runtime, progress };
    const game = handleOf(parts, options, lifetime);
    runtime.start(hooksOf(parts, game, options));
    await begin(parts, game, options);
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
    return game;
  } catch (error) {
    lifetime.abort();
    throw messageOf(error).startsWith(NO_RENDERER) ? new FlingboxError(NO_WEBGL, { cause: error }) : error;
  }
}
