import { FlingboxError, messageOf } from '../error.js';
import { scale } from '../math/point.js';
import type { Size } from '../math/rect.js';
import type { Brush } from '../render/art/brush.js';
import { Overlay } from '../render/overlay/overlay.js';
import type { Sprites } from '../render/own/sprites.js';
import { WorldRenderer } from '../render/world-renderer.js';
import type { Grab } from '../rules/entity.js';
import { checkRules } from '../rules/public/check-rules.js';
import type { Rule } from '../rules/public/rule.js';
import { createScene } from '../scene/parse.js';
import type { Scene } from '../scene/scene.js';
import type { SimEvent } from '../rules/events.js';
import type { Input } from '../rules/input.js';
import type { Sounds } from '../sound/sounds.js';
import type { Action, Actions } from './controls/actions.js';
import { type ControlHooks, Controls } from './controls/controls.js';
import { startLoop } from './loop.js';
import { CameraRig, type RigPane } from './rig/camera-rig.js';
import { type CameraMove, Follower } from './rig/follower.js';
import type { Run, RunKind } from './run.js';
import type { Scoreboard } from './scoreboard.js';
import { type Standing, standingOf } from './standing.js';
import { Session } from './session.js';
import type { Speaker } from './speaker.js';
import { createSurface, type Surface, type SurfaceOptions } from './surface.js';

/** Screen px/s at which the move keys pan the view while editing. */
const KEY_PAN_SPEED = 700;

/** How the error begins that a browser without WebGL gets. */
export const NO_RENDERER = 'the renderer cannot start';

/** What a user's game adds to a scene. */
export type GameParts = {
  /** They run after the built-in ones, in this order. */
  rules?: readonly Rule[];
  /** They take the place of the stock art. */
  sprites?: Sprites;
  /** They take the place of the stock sounds. `false` is no sound at all, and no mute button. */
  sounds?: Sounds | false;
  /** The keys and buttons that set `input.actions`. */
  actions?: Actions;
  /** What a pointer may drag, or pull in a slingshot game. Default: the props. The sandbox's hand takes anything. */
  grab?: Grab;
  /** For rules that read `input.move` in a scene with no player: what it does, for the start card. A touch screen then has the stick. */
  move?: string;
};

export const GAME_PARTS = ['rules', 'sprites', 'sounds', 'actions', 'grab', 'move'] as const;

/** Where whatever is built on the runtime joins in. */
export type Hooks = ControlHooks & {
  /** Paints over one pane, in its screen pixels. */
  draw?(brush: Brush, pane: RigPane): void;
  /** `events` are those of the ticks that the frame ran. */
  afterFrame?(events: SimEvent[]): void;
  /** A rule or a sprite threw, and the run has paused. */
  failed?(error: FlingboxError): void;
  hidesScoreboard?: boolean;
  /** Gets how the running scene stands, and returns what is to show. */
  amend?(standing: Standing): Standing;
  /** Takes the place of a plain restart, for the card at the end of a game. */
  restart?: () => void;
  /** The name of a key that restarts, for that card. */
  restartKey?(): string | undefined;
};

/** Joins the devices, the running scene, the cameras and the picture. It shows nothing until a scene is opened. */
export class Runtime<R extends Run = Run> {
  readonly session: Session<R>;
  readonly rig: CameraRig;
  readonly follower: Follower;
  readonly controls: Controls;
  /** Running totals: frames, and the milliseconds spent drawing them. */
  readonly drawn = { frames: 0, drawing: 0 };
  /** While true, no tick runs and the last picture stays. What is pressed is kept. */
  isLoading = false;
  readonly #blank = createScene({ name: 'Loading…', bounds: { x: 0, y: 0, width: 1, height: 1 } });
  readonly #overlay: Overlay;
  /** Its code loads when a scene first has something to show on it. */
  #scoreboard?: Scoreboard | 'loading';
  /** Without sounds of the game's own, its code loads after the first frame. */
  #speaker?: Speaker;
  #needsSpeaker = false;
  #hooks: Hooks = {};

  private constructor(
    readonly surface: Surface,
    readonly renderer: WorldRenderer,
    runs: RunKind<R>,
    rules: readonly Rule[],
    readonly actions: readonly Action[],
  ) {
    this.#overlay = new Overlay(surface.overlay, renderer.isOwn);
    this.session = new Session(this.#blank, runs, rules);
    this.rig = new CameraRig(this.#blank);
    this.follower = new Follower(this.rig, this.session);
    this.controls = new Controls(surface, this.session, this.rig, actions);
    this.session.onFailure = (error): void => this.#hooks.failed?.(error);
    renderer.onFailure = (error): void => this.session.fail(error);
    this.session.onTick = (...tick): void => this.follower.noticeTick(...tick);
  }

  /** The element needs a height. All is taken down when the signal aborts. */
  static async create<R extends Run>(
    element: HTMLElement,
    runs: RunKind<R>,
    options: SurfaceOptions & GameParts,
  ): Promise<Runtime<R>> {
    const { rules = [], sprites, sounds } = options;
    checkRules(rules);
    const actions = options.actions
      ? (await import('./controls/actions.js')).parseActions(options.actions)
      : [];
    const surface = createSurface(element, options);
    const hasOwnObjects = Object.values(sprites ?? {}).some(
      (sprite) => typeof sprite !== 'string' && sprite?.constructor !== Object,
    );
    const renderer = await WorldRenderer.create(surface.picture, surface.wholePage, hasOwnObjects).catch(
      (error: unknown) => {
        throw new FlingboxError(`${NO_RENDERER}: ${messageOf(error)}`);
      },
    );
    surface.signal.addEventListener('abort', () => renderer.destroy());
    if (sprites) await renderer.useSprites(sprites, surface.signal);
    const runtime = new Runtime(surface, renderer, runs, rules, actions);
    runtime.controls.pads.rulesReadMove = !!options.move;
    if (sounds) await runtime.#addSpeaker(sounds);
    else runtime.#needsSpeaker = sounds !== false;
    return runtime;
  }

  /** Resolves once a scene's map and joints can be drawn. Without this they show a moment late. */
  async prepare(scene: Scene): Promise<void> {
    await Promise.all([this.renderer.prepare(scene), this.#overlay.prepare(scene)]);
  }

  /** Starts the loop. Call it once, before a scene is opened. */
  start(hooks: Hooks = {}): void {
    this.controls.hooks = this.#hooks = hooks;
    startLoop(this.surface, {
      resize: (size, pixelRatio) => this.#resize(size, pixelRatio),
      frame: (dt) => this.#frame(dt, hooks),
    });
  }

  /** Plays a scene through new cameras, or watches a recorded run of it. */
  open(scene: Scene, recorded?: R): void {
    this.#startRun(scene, recorded);
    this.session.resume();
    this.rig.open(scene);
    this.follower.open(this.session.moment);
  }

  /** Plays a scene from its start, or watches a recorded run of it, through the same cameras. */
  restart(scene: Scene, move: CameraMove = 'cut', recorded?: R): void {
    this.#startRun(scene, recorded);
    this.rig.setScene(scene);
    this.follower.restart(this.session.moment, move);
  }

  /** Takes a changed scene without restarting. */
  revise(scene: Scene): void {
    this.session.revise(scene);
    this.rig.setScene(scene);
  }

  /** Shows the scene itself, with nothing running and nothing followed. */
  edit(): void {
    if (!this.session.isEditing) this.rig.enterEditor();
    this.session.edit();
    this.controls.pointerInput.clear();
    this.renderer.clearEffects();
    this.follower.letGo(this.session.moment);
  }

  /** Ends editing, and goes on with the run that it interrupted. */
  returnToRun(): void {
    this.rig.leaveEditor();
    this.session.returnToRun();
    this.follower.goOn(this.session.moment);
  }

  /** Puts a change into the running world, with a tick of its own if that is paused. */
  send(change: Input): void {
    this.session.takeOver();
    this.controls.queue(change);
    if (!this.session.isPaused || this.session.remote) return;
    this.controls.keyboard.forgetTaps();
    this.stepOnce();
  }

  /** Puts a change into the running world with a tick of its own, and returns that tick's events. */
  sendNow(change: Input): SimEvent[] {
    if (this.session.isPaused) this.controls.keyboard.forgetTaps();
    const events = this.session.step(() => ({ ...this.controls.take(), ...change }));
    this.#report(events);
    return events;
  }

  stepOnce(): void {
    this.session.pause();
    this.#report(this.session.step(() => this.controls.take()));
  }

  scrubTo(tick: number): void {
    this.session.pause();
    this.session.seek(tick);
    // A drag that ended after the rewind would replace the rest of the run.
    this.controls.pointers.cancelAll();
    this.controls.keyboard.forgetTaps();
    this.controls.pointerInput.clear();
    this.renderer.clearEffects();
    this.#speaker?.hush();
  }

  async #addSpeaker(sounds?: Sounds): Promise<void> {
    this.#needsSpeaker = false;
    const { Speaker } = await import('./speaker.js');
    this.#speaker = await Speaker.create(this.surface, sounds, this.session.rules.length > 0);
  }

  #startRun(scene: Scene, recorded?: R): void {
    if (this.session.isEditing) this.rig.leaveEditor();
    this.controls.reset();
    this.session.start(scene, recorded);
    this.controls.seats?.suit(scene);
    this.renderer.clearEffects();
    this.renderer.clearSprites();
  }

  #resize(size: Size, pixelRatio: number): void {
    this.renderer.resize(size, pixelRatio);
    this.rig.resize(size, pixelRatio);
    this.#overlay.resize(size, pixelRatio);
  }

  /** One frame, `dt` seconds after the last. */
  #frame(dt: number, hooks: Hooks): void {
    const { session, rig, controls } = this;
    if (session.scene === this.#blank || this.isLoading) return;
    const events = session.advance(dt, () => controls.take());
    this.#report(events);
    const { keyboard } = controls;
    if (session.isEditing) rig.camera.panBy(scale(keyboard.read(keyboard.take()).move, -KEY_PAN_SPEED * dt));
    const worldDt = session.isPaused ? dt : dt * session.speed;
    this.follower.update(session.moment, worldDt, controls.pointing);
    this.#draw(worldDt, hooks);
    // A game plays as well without sound.
    if (this.#needsSpeaker) this.#addSpeaker().catch(() => {});
    controls.refresh();
    if (!hooks.hidesScoreboard) this.#showStanding(hooks);
    hooks.afterFrame?.(events);
  }

  #draw(dt: number, hooks: Hooks): void {
    const { moment } = this.session;
    const started = performance.now();
    this.renderer.draw(moment, this.rig.panes, dt);
    this.drawn.drawing += performance.now() - started;
    this.drawn.frames++;
    this.#overlay.draw(moment, this.rig.panes, (brush, pane) => {
      this.rig.split?.drawSeams(brush, pane.area);
      hooks.draw?.(brush, pane);
      this.session.remote?.draw(brush, pane.camera);
      this.controls.pointerInput.drawTethers(brush, pane.camera);
    });
  }

  #showStanding(hooks: Hooks): void {
    const { session, surface } = this;
    const own: Standing = session.isEditing
      ? { keys: [] }
      : { ...standingOf(session.scene, session.moment.now, session.shownSlots), outcome: session.outcome };
    const standing = hooks.amend?.(own) ?? own;
    // The card would cover what is being looked back on, so a recording shows it only at its end.
    if (!session.run.isLive) standing.outcome = undefined;
    if (typeof this.#scoreboard === 'object') return this.#scoreboard.show(standing, hooks.restartKey?.());
    const { score, level, keys, players, outcome } = standing;
    if (this.#scoreboard || (score === undefined && !level && !keys.length && !players && !outcome)) return;
    this.#scoreboard = 'loading';
    const { restart = (): void => this.restart(session.scene) } = hooks;
    void import('./scoreboard.js').then(({ Scoreboard }) => {
      if (!surface.signal.aborted) this.#scoreboard = new Scoreboard(surface, restart);
    });
  }

  /** The one place where events become effects and sound. */
  #report(events: SimEvent[]): void {
    const { session, rig } = this;
    this.renderer.showEvents(events, session.moment.now);
    if (events.length && !session.isPaused)
      this.#speaker?.play(
        events,
        session.moment.now,
        rig.panes.map(({ camera }) => camera.view),
      );
    this.#overlay.showEvents(events, this.session.moment.now);
    this.follower.notice(events);
  }
}
