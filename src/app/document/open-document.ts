import type { Tape } from '../../replay/tape.js';
import { Timeline } from '../../replay/timeline.js';
import { outcomeOf } from '../../rules/readings.js';
import type { CameraMove } from '../../runtime/rig/follower.js';
import type { Runtime } from '../../runtime/runtime.js';
import type { Scene } from '../../scene/scene.js';
import { Announcer } from '../announcer.js';
import { isSameWorld } from './compare.js';

/** Where an opened scene came from. */
export type Source = {
  /** A recording of the scene, which is played. */
  tape?: Tape;
  /** The id of a built-in scene. */
  builtIn?: string;
  /** The query or the fragment that opens it again, for a served file or a link. */
  address?: string;
  /** Whether it was made in the app, so that no file holds it. */
  isOnlyCopy?: boolean;
};

/** The scene that the user has open. Every change to it passes through here, and is announced when it is done. */
export class OpenDocument {
  /** Another scene has been opened, or with `isReload` a new save of the same file. */
  readonly opened = new Announcer<{ isReload: boolean }>();
  /** The scene has changed, other than by being opened. */
  readonly edited = new Announcer();
  /** A new run has begun, for whatever reason. */
  readonly restarted = new Announcer();
  /** The run is about to give way to another. */
  readonly leavingRun = new Announcer();
  /** Editing is about to end, so a change under way has to be finished. */
  readonly leavingEditor = new Announcer();
  /** The scene is leaving the app, as a file or a link. */
  readonly exported = new Announcer();
  #original: Scene;
  #announced: Scene;
  #source: Source = {};
  /** The scene of the run that waits while editing. */
  #beforeEditing?: Scene;
  /** The last hash of the demo that was shown last. */
  #demoHash?: string;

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

  get source(): Source {
    return this.#source;
  }

  /** The id of the built-in scene that is open, if it is one. */
  get builtIn(): string | undefined {
    return this.#source.builtIn;
  }

  /** Scenes are never changed in place, so any other than the original is an edit. */
  get isEdited(): boolean {
    return this.scene !== this.#original;
  }

  open(scene: Scene, source: Source = {}): void {
    // Those in a room play a recording's scene, since they cannot watch together.
    const tape = this.runtime.session.remote ? undefined : source.tape;
    // A recording plays with those of the game's rules that it was made with.
    const rules = this.runtime.session.rules.filter(({ name }) =>
      tape?.ownRules.some((one) => one.name === name),
    );
    this.leavingRun.announce();
    this.runtime.open(scene, tape && new Timeline(tape, rules));
    this.#source = source;
    this.#announceOpened(false);
  }

  /** Restarts with a new save of the same file, through the same cameras. That is no edit. */
  reload(scene: Scene): void {
    this.leavingRun.announce();
    this.runtime.restart(scene);
    this.#announceOpened(true);
  }

  /** Plays from the start, with a changed scene or the same one. */
  restart(scene: Scene = this.scene, move: CameraMove = 'cut'): void {
    this.leavingRun.announce();
    this.runtime.restart(scene, move);
    this.restarted.announce();
    this.#announceEdit();
  }

  /** Watches a run of the open scene that the app has made. The scene, its edits and its source stay as they are. */
  showDemo(tape: Tape): void {
    const { runtime } = this;
    if (runtime.session.remote) return;
    const timeline = new Timeline(tape, runtime.session.rules);
    this.leavingRun.announce();
    this.#demoHash = tape.hashes.get(tape.inputs.length);
    runtime.restart(this.scene, 'cut', timeline);
    runtime.session.resume();
    this.restarted.announce();
  }

  /** Whether a whole run is that demo, with nothing of the user's in it. */
  isDemo({ hashes, inputs }: Tape): boolean {
    return !!this.#demoHash && hashes.get(inputs.length) === this.#demoHash;
  }

  startEditing(): void {
    this.#beforeEditing = this.scene;
    this.runtime.edit();
  }

  /** Plays the changed scene from its start. With no change, a run that is not over goes on where it was. */
  stopEditing(): void {
    this.leavingEditor.announce();
    this.runtime.controls.pointers.cancelAll();
    const before = this.#beforeEditing;
    this.#beforeEditing = undefined;
    const { run, remote } = this.runtime.session;
    const isOver = remote ? remote.outcome : run.cursor === run.length && outcomeOf(run.frame.snapshot);
    if (!before || isOver || !isSameWorld(before, this.scene)) return this.restart(this.scene, 'ease');
    this.runtime.returnToRun();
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
