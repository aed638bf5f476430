import type { SimEvent } from '../actors/events.js';
import type { Size } from '../math/rect.js';
import type { WorldRenderer } from '../render/world-renderer.js';
import type { Scene } from '../scene/scene.js';
import type { Input } from '../sim/input.js';
import type { Command } from '../ui/command.js';
import type { Shell } from '../ui/shell.js';
import { Director } from './director.js';
import { Hands } from './hands.js';
import { Keyboard } from './keyboard.js';
import { type Gesture, Pointers, type Spot } from './pointers.js';
import { Session } from './session.js';

/** Joins the devices, the running scene, the camera and the picture. */
export class Game {
  readonly session: Session;
  readonly director: Director;
  readonly hands: Hands;
  readonly pointers: Pointers;
  readonly keyboard: Keyboard;
  /** By the heading that they have in the help sheet. */
  commands: Record<string, Command[]> = {};
  readonly shows = { guides: true, debug: false };
  /** While true, the next press chooses whom the camera follows. */
  choosingTarget = false;

  constructor(
    shell: Shell,
    private readonly renderer: WorldRenderer,
    scene: Scene,
    wholePage: boolean,
  ) {
    this.session = new Session(scene);
    this.director = new Director(scene);
    this.director.open(scene, this.session.moment);
    this.hands = new Hands(this.session, this.director);
    this.keyboard = new Keyboard(shell, () => Object.values(this.commands).flat(), wholePage);
    this.pointers = new Pointers(shell, {
      panes: () => this.director.shots,
      press: (spot) => this.#press(spot),
      zoom: (spot, factor) => this.director.cameraOf(spot).zoomAt(spot.screen, factor),
    });
  }

  open(scene: Scene): void {
    this.#start(scene);
    this.session.paused = false;
    this.director.open(scene, this.session.moment);
  }

  reset(): void {
    this.#start(this.session.scene);
    this.director.restart(this.session.moment);
  }

  /** The camera is no part of the simulation, so this takes effect without a restart. */
  setCamera(change: Scene['camera']): void {
    const { session } = this;
    session.scene = { ...session.scene, camera: { ...session.scene.camera, ...change } };
    this.director.setScene(session.scene);
  }

  resize(stage: Size, pixelRatio: number): void {
    this.renderer.resize(stage, pixelRatio);
    this.director.resize(stage, pixelRatio);
  }

  stepOnce(): void {
    this.session.paused = true;
    this.#report(this.session.step(this.#input()));
  }

  /** Follows the body under a pointer. Returns whether there was one. */
  followAt(spot: Spot): boolean {
    const target = this.hands.grabbable(spot, true);
    if (target) this.director.follow([target.id]);
    return !!target;
  }

  /** One frame, `dt` seconds after the last. */
  frame(dt: number): void {
    const { session, director, pointers } = this;
    this.#report(session.advance(dt, () => this.#input()));
    const aim = pointers.hover && director.worldAt(pointers.hover);
    const worldDt = session.paused ? dt : dt * session.speed;
    director.update(session.moment, worldDt, this.hands.holds, aim);
    this.renderer.draw(session.moment, director.shots, worldDt);
  }

  #start(scene: Scene): void {
    this.session.start(scene);
    this.pointers.cancelAll();
    this.hands.clear();
    this.renderer.clearEffects();
  }

  #input(): Input {
    return { ...this.keyboard.take(), ...this.hands.take(this.pointers.hover) };
  }

  #report(events: SimEvent[]): void {
    this.renderer.showEvents(events, this.session.moment.now);
    this.director.notice(events, this.session.moment);
  }

  #press(spot: Spot): Gesture | undefined {
    if (!this.choosingTarget) return this.hands.press(spot);
    this.choosingTarget = false;
    this.followAt(spot);
    return undefined;
  }
}
