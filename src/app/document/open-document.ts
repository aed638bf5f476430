import type { Tape } from '../../replay/tape.js';
import { Timeline } from '../../replay/timeline.js';
import type { Move } from '../../runtime/rig/follower.js';
import type { Runtime } from '../../runtime/runtime.js';
import type { Scene } from '../../scene/scene.js';
import { Announcer } from '../announcer.js';

/** With a tape, that recording of the scene is played. `builtIn` is the id of a built-in scene. */
type Source = { tape?: Tape; builtIn?: string };

/** The scene that the user has open. Every change to it passes through here, and is announced when it is done. */
export class OpenDocument {
  /** Another scene has been opened, or with `isReload` a new save of the same file. */
  readonly opened = new Announcer<{ isReload: boolean }>();
  /** The scene has changed, other than by being opened. */
  readonly edited = new Announcer();
  /** A new run has begun, for whatever reason. */
  readonly restarted = new Announcer();
  #original: Scene;
  #announced: Scene;
  #builtIn?: string;

  constructor(private readonly runtime: Runtime<Timeline>) {
    this.#original = this.#announced = this.scene;
  }

  get scene(): Scene {
    return this.runtime.session.scene;
  }

  /** The scene as it was opened. */
  get original(): Scene {
    return this.#original;
  }

  /** The id of the built-in scene that is open, if it is one. */
  get builtIn(): string | undefined {
    return this.#builtIn;
  }

  /** Scenes are never changed in place, so any other than the original is an edit. */
  get isEdited(): boolean {
    return this.scene !== this.#original;
  }

  open(scene: Scene, { tape, builtIn }: Source = {}): void {
    this.runtime.open(scene, tape && new Timeline(tape));
    this.#builtIn = builtIn;
    this.#announceOpened(false);
  }

  /** Restarts with a new save of the same file, through the same cameras. That is no edit. */
  reload(scene: Scene): void {
    this.runtime.restart(scene);
    this.#announceOpened(true);
  }

  /** Plays from the start, with a changed scene or the same one. */
  restart(scene: Scene = this.scene, move: Move = 'cut'): void {
    this.runtime.restart(scene, move);
    this.restarted.announce();
    this.#announceEdit();
  }

  /** Takes a changed scene without restarting. */
  revise(scene: Scene): void {
    this.runtime.revise(scene);
    this.#announceEdit();
  }

  #announceOpened(isReload: boolean): void {
    this.#original = this.#announced = this.scene;
    this.restarted.announce();
    this.opened.announce({ isReload });
  }

  #announceEdit(): void {
    if (this.scene === this.#announced) return;
    this.#announced = this.scene;
    this.edited.announce();
  }
}
