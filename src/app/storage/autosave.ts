import type { Tape } from '../../replay/tape.js';
import type { Scene } from '../../scene/scene.js';
import type { App } from '../app.js';
import { claim, claimedIds, type Release } from './claims.js';
import { DraftStore } from './draft-store.js';
import { contentOfDraft, type Draft, type DraftEntry, surplusOf } from './draft.js';
import { saveScene } from './save.js';
import { Work } from './work.js';

/** Milliseconds between saves: the most work that a killed tab loses. */
const SAVE_EVERY = 500;
/** Milliseconds between tries at what storage has refused. */
const RETRY_EVERY = 2000;

type Claimed = { work: Work; claim: Promise<Release | undefined> };

/** Keeps a draft of each scene that is edited, or that no address leads back to. */
export class Autosave {
  readonly store = new DraftStore();
  #current?: Claimed & { run: unknown };
  /** Set while a draft is being opened, whose work goes on rather than starting anew. */
  #resumed?: Claimed;
  /** Settles once the scenes that were left are stored, and their claims given up. */
  #left: Promise<unknown> = Promise.resolve();
  /** The refused drafts that the user has heard of. */
  readonly #warned = new Set<string>();

  /** Make it before a scene is opened. */
  constructor(private readonly app: App) {
    app.doc.opened.listen(() => this.#turnToOpened());
    app.doc.edited.listen(() => this.#current?.work.edit(app.doc.scene));
    app.opener.reopenDrafts = () => {
      const { ids } = this;
      return () => this.open(ids);
    };
    app.shell.watch(() => this.#noteMode());
    const saveNow = (): boolean => {
      this.save();
      return this.store.stash();
    };
    // Timers, since frames stop in a hidden tab.
    setInterval(() => this.save(), SAVE_EVERY);
    setInterval(() => this.#warned.size && void this.flush(), RETRY_EVERY);
    document.addEventListener('visibilitychange', () => document.hidden && saveNow());
    window.addEventListener('pagehide', saveNow);
    window.addEventListener('beforeunload', (event) => saveNow() || event.preventDefault());
    // If the database refuses it, the stash stays where it is and is still listed.
    this.store.absorbStash().catch(() => undefined);
  }

  /** The drafts that hold the open scene, best first. The first is the one that edits go to. */
  get ids(): string[] {
    return this.#current?.work.ids ?? [];
  }

  save(): void {
    this.#noteMode();
    if (this.#current && this.#record(this.#current.work)) void this.flush();
  }

  /** Writes what is waiting. The warning shows for as long as storage refuses any of it. */
  async flush(): Promise<void> {
    await this.store.flush((draft, error) => this.#warn(draft, error));
    if (!this.store.isWritten) return;
    this.#warned.clear();
    this.app.notices.clear('storage');
  }

  /** The drafts that no tab has open, newest first. */
  async closedDrafts(): Promise<DraftEntry[]> {
    await this.#left;
    const [entries, claimed] = await Promise.all([this.store.list(), claimedIds()]);
    return entries.filter(({ id }) => !claimed.has(id) && !this.ids.includes(id));
  }

  /** Opens the first of these drafts that exists. Resolves to whether it opened, or to undefined with none. */
  async open(ids: string[], isWanted = (): boolean => true): Promise<boolean | undefined> {
    await this.#left;
    for (const id of ids) {
      // Claimed before it is read, so that no other tab can write in between.
      const release = await claim(id);
      const entry = (await this.store.list()).find((one) => one.id === id);
      const isOpen = entry && isWanted() && (await this.#show(entry, release));
      if (!isOpen) release?.();
      else if (!release)
        this.app.notices.show(
          'info',
          `“${entry.name}” is open in another tab too. What you change here is saved as a copy.`,
        );
      if (entry) return isOpen;
    }
    return undefined;
  }

  #show(entry: DraftEntry, release: Release | undefined): Promise<boolean> {
    const { doc, opener, toolbox } = this.app;
    const show = (scene: Scene, tape?: Tape): void => {
      const work = new Work(scene, { tape }, opener.files);
      work.resume(entry, !!release);
      this.#resumed = { work, claim: release ? Promise.resolve(release) : claim(work.id) };
      doc.open(scene, { tape });
      toolbox.setEditing(entry.editing);
    };
    return opener.open(() => contentOfDraft(entry.record), { show });
  }

  #turnToOpened(): void {
    const { doc, opener, runtime } = this.app;
    const resumed = this.#resumed?.work.opened === doc.original ? this.#resumed : undefined;
    const work = resumed?.work ?? new Work(doc.original, doc.source, opener.files);
    this.#resumed = undefined;
    if (this.#current) this.#left = Promise.all([this.#left, this.#leave(this.#current)]);
    this.#current = { work, claim: resumed?.claim ?? claim(work.id), run: runtime.session.run };
    if (this.#record(work)) void this.flush();
  }

  #noteMode(): void {
    const { session } = this.app.runtime;
    this.#current?.work.setEditing(session.isEditing);
    if (this.#current?.run !== session.run) this.#current?.work.dropRecording();
  }

  async #leave({ work, claim }: Claimed): Promise<void> {
    this.#record(work);
    await this.flush();
    (await claim)?.();
    if (work.hasDraft) await this.evict();
  }

  /** Removes the oldest slight drafts. */
  async evict(): Promise<void> {
    const open = new Set([...(await claimedIds()), ...this.ids]);
    for (const { id } of surplusOf(await this.store.list(), open)) await this.store.remove(id);
  }

  /** Hands the latest change to the store. Returns whether there was one. */
  #record(work: Work): boolean {
    const draft = work.takeDraft(Date.now());
    if (draft) this.store.add(draft);
    return !!draft;
  }

  #warn({ id, scene }: Draft, error: unknown): void {
    if (this.#warned.has(id)) return;
    this.#warned.add(id);
    const cause = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    const work = this.#current?.work.id === id ? this.#current.work : undefined;
    this.app.notices.show(
      'warning',
      `“${scene.name}” cannot be autosaved: the browser’s storage is ${cause}. Save it as a file to keep it.`,
      { label: 'Save the file', run: () => saveScene(work?.scene ?? scene) },
      'storage',
    );
  }
}

const autosaves = new WeakMap<App, Autosave>();

export function autosaveOf(app: App): Autosave {
  const autosave = autosaves.get(app) ?? new Autosave(app);
  autosaves.set(app, autosave);
  return autosave;
}
