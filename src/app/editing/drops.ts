import type { NewProp, Playground } from '../../editor/editor.js';
import { differForUndo } from '../../editor/history.js';
import type { Timeline } from '../../replay/timeline.js';
import type { Runtime } from '../../runtime/runtime.js';
import type { Scene } from '../../scene/scene.js';
import { poseAt } from '../../rules/snapshot.js';
import { Announcer } from '../announcer.js';

/** `scene` is as it was at the drop, which gives the drop its place among the scene's own undo steps. */
type Drop = { prop: NewProp; scene: Scene; id: number; tick: number; isUndone: boolean };

/** What is drawn into the running world, with its undo and redo. */
export class Drops implements Playground {
  readonly undone = new Announcer();
  readonly #byRun = new WeakMap<Timeline, Drop[]>();

  constructor(
    private readonly runtime: Pick<Runtime<Timeline>, 'session' | 'send' | 'sendNow'>,
    private readonly tell: (message: string) => void,
  ) {}

  get canUndo(): boolean {
    return !!this.#toUndo();
  }

  get canRedo(): boolean {
    return !!this.#toRedo();
  }

  /** A change to a run that is being replayed would replace the rest of it. If that is so, the user is told. */
  isRefused(): boolean {
    const { isReplaying } = this.runtime.session;
    if (isReplaying) this.tell('This is a replay. To change it, press Enter and resume from here.');
    return isReplaying;
  }

  drop(prop: NewProp): void {
    // In a match its id is not known before its tick is confirmed, so it cannot be undone or kept.
    if (this.runtime.session.remote) {
      this.tell(
        'What you draw while playing together lasts until a restart. To add it for good, press Edit.',
      );
      return this.runtime.send({ add: [prop] });
    }
    const kept = this.#all().filter((drop) => this.#stands(drop));
    const made = this.#add(prop);
    if (made) this.#byRun.set(this.runtime.session.run, [...kept, made]);
  }

  undo(): void {
    const drop = this.#toUndo();
    if (!drop || this.isRefused()) return;
    drop.isUndone = true;
    if (this.#isInWorld(drop)) this.runtime.sendNow({ remove: [drop.id] });
    this.undone.announce();
  }

  redo(): void {
    const drop = this.#toRedo();
    if (drop) Object.assign(drop, this.#add(drop.prop));
  }

  #add(prop: NewProp): Drop | undefined {
    if (this.isRefused()) return undefined;
    const { scene, run } = this.runtime.session;
    // What an input adds comes before all else in its tick.
    const event = this.runtime.sendNow({ add: [prop] }).at(0);
    return event?.type === 'spawned'
      ? { prop, scene, id: event.id, tick: run.cursor, isUndone: false }
      : undefined;
  }

  /** Those of this run, less any that a branch has cut off. */
  #all(): Drop[] {
    const { run } = this.runtime.session;
    return (this.#byRun.get(run) ?? []).filter(({ id, tick }) => run.added.get(id) === tick);
  }

  #isInWorld({ id }: Drop): boolean {
    return !!poseAt(this.runtime.session.moment, id);
  }

  /** A rewind can bring back one that was undone. */
  #stands(drop: Drop): boolean {
    return !drop.isUndone || this.#isInWorld(drop);
  }

  #ifSceneIsAsAt(drop: Drop | undefined): Drop | undefined {
    return drop && !differForUndo(drop.scene, this.runtime.session.scene) ? drop : undefined;
  }

  #toUndo(): Drop | undefined {
    return this.#ifSceneIsAsAt(this.#all().findLast((drop) => this.#stands(drop)));
  }

  #toRedo(): Drop | undefined {
    return this.#ifSceneIsAsAt(this.#all().find((drop) => !this.#stands(drop)));
  }
}
