import type { SimEvent } from '../sim/events.js';
import type { Size } from '../math/rect.js';
import type { WorldRenderer } from '../render/world-renderer.js';
import type { Brush } from '../render/art/brush.js';
import type { Scenery } from '../render/terrain/scenery.js';
import { playerOf } from '../rules/readings.js';
import { Panning } from './panning.js';
import type { Scene } from '../scene/scene.js';
import type { Tape } from '../replay/tape.js';
import { isSideView } from '../scene/view.js';
import { settingsOf } from '../scene/settings.js';
import type { Input } from '../sim/input.js';
import type { Command } from '../ui/command.js';
import type { Shell } from '../ui/shell.js';
import { Director, type Shot } from './director.js';
import { type Point, scale } from '../math/point.js';
import { TOOLS, type ToolName } from './editing/tool-list.js';
import { Hands } from './hands.js';
import { Keyboard } from './keyboard.js';
import { type Gesture, Pointers, type Spot } from './pointers.js';
import { Session } from './session.js';

/** Screen px/s at which the move keys pan the view while editing. */
const KEY_PAN_SPEED = 700;

/** Pointer positions to a sixteenth of a pixel. The rest is noise that would fill a recording. */
function rounded({ aim, grabs, ...rest }: Input): Input {
  const round = ({ x, y }: Point): Point => ({ x: Math.round(x * 16) / 16, y: Math.round(y * 16) / 16 });
  return { ...rest, aim: aim && round(aim), grabs: grabs?.map((grab) => ({ ...grab, ...round(grab) })) };
}

/** Something over the picture that draws, and may take presses before the game gets them. */
export type Layer = {
  draw?(brush: Brush, shot: Shot): unknown;
  press?(spot: Spot): Gesture | undefined;
  cursor?(spot: Spot): string | undefined;
};

/** Joins the devices, the running scene, the camera and the picture. */
export class Game {
  readonly session: Session;
  readonly director: Director;
  readonly hands: Hands;
  readonly pointers: Pointers;
  readonly keyboard: Keyboard;
  readonly panning: Panning;
  readonly layers: Layer[] = [];
  /** By the heading that they have in the help sheet. */
  commands: Record<string, Command[]> = {};
  readonly shows = { guides: true, debug: false };
  /** The scene as it was opened. Scenes are never changed in place, so any other `session.scene` is an edit. */
  opened: Scene;
  /** Running totals: frames, and the milliseconds spent drawing them. */
  readonly drawn = { frames: 0, drawing: 0 };
  /** Counts the scenes opened. */
  openings = 0;
  tool: ToolName = 'hand';
  /** What waits to go into the next tick's input. */
  #sent: Input[] = [];
  /** Devices besides the keyboard and pointer. Each adds what it holds to a tick's input. */
  readonly devices: ((input: Input) => Input)[] = [];
  /** While true, the next press chooses whom the camera follows. */
  choosingTarget = false;
  /** While true, the polygon lab hides the world. */
  covered = false;

  constructor(
    shell: Shell,
    private readonly renderer: WorldRenderer,
    scene: Scene,
    wholePage: boolean,
  ) {
    this.opened = scene;
    this.session = new Session(scene);
    this.director = new Director(scene);
    this.director.open(scene, this.session.moment);
    this.hands = new Hands(this.session, this.director);
    this.panning = new Panning(this.director);
    this.keyboard = new Keyboard(shell, () => Object.values(this.commands).flat(), wholePage);
    this.pointers = new Pointers(shell, {
      panes: () => this.director.shots,
      press: (spot) => this.#press(spot),
      zoom: (spot, factor) => this.director.cameraOf(spot).zoomAt(spot.screen, factor),
    });
  }

  get scenery(): Scenery | undefined {
    return this.renderer.scenery;
  }

  /** With a tape, plays that recording of the scene. */
  open(scene: Scene, tape?: Tape): void {
    this.#start(scene, tape);
    this.opened = scene;
    this.openings++;
    this.tool = 'hand';
    this.session.paused = false;
    this.director.open(scene, this.session.moment);
  }

  /** Restarts with a changed scene, through the same cameras. */
  replace(scene: Scene): void {
    this.#start(scene);
    this.director.setScene(scene);
    this.director.restart(this.session.moment);
  }

  /** Takes a changed scene without restarting. */
  revise(scene: Scene): void {
    this.session.revise(scene);
    this.director.setScene(scene);
  }

  setEditing(editing: boolean): void {
    if (editing === this.session.editing) return;
    if (TOOLS[this.tool].works !== 'either' || !editing) this.tool = editing ? 'select' : 'hand';
    this.session.paused = false;
    if (!editing) {
      this.#start(this.session.scene);
      return this.director.restart(this.session.moment, 'ease');
    }
    this.session.editing = true;
    this.revise(this.session.scene);
    this.renderer.clearEffects();
    this.director.letGo(this.session.moment);
  }

  setTool(tool: ToolName): void {
    const { works } = TOOLS[tool];
    if (works !== 'either') this.setEditing(works === 'editing');
    this.tool = tool;
  }

  /** Puts a change into the running world, with a tick of its own if that is paused. */
  send(change: Input): void {
    this.session.takeOver();
    // Of a slider's many changes between two ticks, only the last matters.
    const isSuperseded = (old: Input): boolean =>
      !old.add && !old.launch && Object.keys(old).join() === Object.keys(change).join();
    this.#sent = [...this.#sent.filter((old) => !isSuperseded(old)), change];
    if (this.session.paused) this.stepOnce();
  }

  /** An opened recording goes back to its start, and is kept. */
  reset(): void {
    if (!this.session.watching || this.session.editing) return this.replace(this.session.scene);
    this.session.seek(0);
    this.session.paused = false;
    this.director.restart(this.session.moment);
  }

  scrubTo(tick: number): void {
    this.session.paused = true;
    this.session.seek(tick);
    this.hands.clear();
    this.renderer.clearEffects();
  }

  /** Goes on live from the cursor, with the settings that the scene has now. */
  takeOver(): void {
    const { session } = this;
    session.takeOver();
    session.paused = false;
    this.hands.clear();
    const settings = settingsOf(session.scene);
    if (
      session.scene !== this.opened &&
      JSON.stringify(settings) !== JSON.stringify(settingsOf(session.moment.now.scene))
    )
      this.send({ settings });
  }

  /** The camera is no part of the simulation, so this takes effect without a restart. */
  setCamera(camera: Scene['camera'], follow = this.session.scene.follow): void {
    this.revise({ ...this.session.scene, camera, follow });
  }

  /** Changes some of the camera's settings, or with a room's index some of that room's own. */
  tuneCamera(change: Scene['camera'], room = -1): void {
    const { camera } = this.session.scene;
    const inRoom = camera.rooms?.map((one, at) =>
      at === room ? { ...one, settings: { ...one.settings, ...change } } : one,
    );
    const next = room < 0 ? { ...camera, ...change } : { ...camera, rooms: inRoom };
    // One limit of the zoom pushes the other along.
    if ((next.minZoom ?? 0) > (next.maxZoom ?? Infinity))
      next.minZoom = next.maxZoom = change.minZoom ?? change.maxZoom;
    this.setCamera(next);
  }

  resize(stage: Size, pixelRatio: number): void {
    this.renderer.resize(stage, pixelRatio);
    this.director.resize(stage, pixelRatio);
  }

  stepOnce(): void {
    this.setEditing(false);
    this.session.paused = true;
    this.#report(this.session.step(() => this.#input()));
  }

  /** Follows the body under a pointer, or with Shift adds it to the group. Returns whether there was one. */
  followAt(spot: Spot): boolean {
    const target = this.hands.grabbable(spot, true);
    if (!target) return false;
    const { director, session } = this;
    director.follow(spot.shift ? [...new Set([...director.followed, target.id])] : [target.id]);
    const saved = director.followed.filter((id) => session.scene.bodies.some((body) => body.id === id));
    this.setCamera(session.scene.camera, saved);
    return true;
  }

  /** One frame, `dt` seconds after the last. */
  frame(dt: number): void {
    const { session, director, pointers } = this;
    this.#report(session.advance(dt, () => this.#input()));
    if (session.editing) director.camera.panBy(scale(this.keyboard.take().move, -KEY_PAN_SPEED * dt));
    const aim = pointers.hover && director.worldAt(pointers.hover);
    const worldDt = session.paused ? dt : dt * session.speed;
    director.update(session.moment, worldDt, { holds: this.hands.holds, panning: this.panning.active, aim });
    const started = performance.now();
    this.renderer.draw(session.moment, director.shots, worldDt);
    this.drawn.drawing += performance.now() - started;
    this.drawn.frames++;
  }

  #start(scene: Scene, tape?: Tape): void {
    this.pointers.cancelAll();
    this.session.start(scene, tape);
    this.session.editing = false;
    if (TOOLS[this.tool].works === 'editing') this.tool = 'hand';
    this.#sent = [];
    this.hands.clear();
    this.renderer.clearEffects();
  }

  #input(): Input {
    const { move, jump } = this.keyboard.take();
    const upJumps = isSideView(this.session.scene) && move.y < 0;
    const input: Input = {
      move,
      jump: jump || upJumps,
      ...this.hands.take(this.pointers.hover),
      ...this.#sent.shift(),
    };
    return rounded(this.devices.reduce((held, device) => device(held), input));
  }

  #report(events: SimEvent[]): void {
    this.renderer.showEvents(events, this.session.moment.now);
    this.director.notice(events, this.session.moment);
  }

  #press(spot: Spot): Gesture | undefined {
    const { hands, panning } = this;
    if (spot.button === 'middle') return panning.pan(spot);
    if (this.choosingTarget) {
      this.choosingTarget = this.followAt(spot) && spot.shift;
      return undefined;
    }
    const act = (): Gesture | undefined => {
      for (const layer of this.layers) {
        const gesture = layer.press?.(spot);
        if (gesture) return gesture;
      }
      if (this.tool !== 'hand' && spot.button === 'left') return panning.pan(spot);
      if (!this.session.timeline.isLive || this.session.watching) return panning.pan(spot);
      // With no player there is nothing to shoot with, so a drag on nothing moves the view.
      return playerOf(this.session.moment.now) || hands.grabbable(spot)
        ? hands.press(spot)
        : panning.pan(spot);
    };
    return spot.touch && (panning.active || this.tool !== 'hand' || !hands.grabbable(spot))
      ? panning.touch(spot, act)
      : act();
  }
}
