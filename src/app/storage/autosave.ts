import type { Scene } from '../../scene/scene.js';
import type { App } from '../app.js';
import { claim, type Release } from './claims.js';
import { DraftStore } from './draft-store.js';
import { createDraft, differSlightly, type Draft, type DraftEntry, sceneOfDraft } from './draft.js';
import { saveScene } from './save.js';
import { rememberDrafts } from './tab-memory.js';

/** Milliseconds between saves: the most work that a killed tab loses. */
const SAVE_EVERY = 500;

/** One opened scene, and the draft that its edits go to. */
type Work = {
  id: string;
  /** The draft in another tab that this is a copy of. A reload goes back to it until the copy is edited. */
  copyOf?: string;
  opened: Scene;
  latest: Scene;
  saved: Scene;
  savedAt: number;
  /** Whether `opened` itself holds edits that are kept nowhere else. */
  precious: boolean;
  claim: Promise<Release | undefined>;
};

function startWork(scene: Scene, own?: { entry: DraftEntry; release: Release }): Work {
  const id = own?.entry.id ?? crypto.getRandomValues(new Uint32Array(3)).join('-');
  return {
    id,
    opened: scene,
    latest: scene,
    saved: scene,
    savedAt: own?.entry.savedAt ?? 0,
    precious: own?.entry.slight === false,
    claim: own ? Promise.resolve(own.release) : claim(id),
  };
}

function isSlight({ precious, opened, latest }: Work): boolean {
  return !precious && differSlightly(opened, latest);
}

/** It is repeated, since going to another hash starts a history entry that names no draft. */
function remember({ id, copyOf }: Work): void {
  rememberDrafts(copyOf ? [id, copyOf] : [id]);
}

/** Keeps a draft of each scene that is edited. */
export class Autosave {
  readonly store = new DraftStore();
  #work?: Work;
  /** Set while a draft is being opened, whose work goes on rather than starting anew. */
  #resumed?: Work;
  /** The drafts whose refusal the user has heard of since the last change of scene. */
  readonly #warned = new Set<string>();

  constructor(private readonly app: App) {
    app.doc.opened.listen(() => this.#turnToOpened());
    app.doc.edited.listen(() => {
      if (!this.#work) return;
      this.#work.latest = app.doc.scene;
      remember(this.#work);
    });
  }

  get currentId(): string | undefined {
    return this.#work?.id;
  }

  /** Begins to save, starting with the scene that is showing. */
  start(): void {
    if (!this.#work) this.#turnToOpened();
    const saveNow = (): boolean => {
      this.save();
      return this.store.stash();
    };
    // A timer, since frames stop in a hidden tab.
    setInterval(() => this.save(), SAVE_EVERY);
    document.addEventListener('visibilitychange', () => document.hidden && saveNow());
    window.addEventListener('pagehide', saveNow);
    window.addEventListener('beforeunload', (event) => saveNow() || event.preventDefault());
    // If the database refuses it, the stash stays where it is and is still listed.
    this.store.absorbStash().catch(() => undefined);
  }

  save(): void {
    if (!this.#work) return;
    remember(this.#work);
    if (this.#record(this.#work)) void this.#flush();
  }

  /** Opens the first of these drafts that exists. Resolves to whether it opened, or to undefined with none. */
  async open(ids: string[]): Promise<boolean | undefined> {
    for (const id of ids) {
      // Claimed before it is read, so that no other tab can write in between.
      const release = await claim(id);
      const entry = (await this.store.list()).find((one) => one.id === id);
      const isOpen = entry && (await this.#show(entry, release));
      if (!isOpen) release?.();
      if (entry) return isOpen;
    }
    return undefined;
  }

  #show(entry: DraftEntry, release: Release | undefined): Promise<boolean> {
    const { doc, opener } = this.app;
    const show = (scene: Scene): void => {
      this.#resumed = release
        ? startWork(scene, { entry, release })
        : { ...startWork(scene), copyOf: entry.id };
      doc.open(scene);
    };
    return opener.open(() => Promise.resolve({ scene: sceneOfDraft(entry.record), warnings: [] }), { show });
  }

  #turnToOpened(): void {
    const { original, scene } = this.app.doc;
    const next = this.#resumed?.opened === original ? this.#resumed : startWork(original);
    this.#resumed = undefined;
    next.latest = scene;
    if (this.#work) void this.#leave(this.#work);
    this.#work = next;
    remember(next);
  }

  async #leave(work: Work): Promise<void> {
    if (!isSlight(work)) this.#record(work);
    else if (work.savedAt) await this.store.remove(work.id);
    // Opening a scene clears the warnings, so what is still refused must be told again.
    this.#warned.clear();
    await this.#flush();
    (await work.claim)?.();
  }

  /** Hands the latest edit to the store. Returns whether there was one. */
  #record(work: Work): boolean {
    if (work.latest === work.saved) return false;
    work.saved = work.latest;
    // The later of two copies wins, even if the clock was set back.
    work.savedAt = Math.max(Date.now(), work.savedAt + 1);
    this.store.add(createDraft(work.id, work.savedAt, isSlight(work), work.latest));
    return true;
  }

  #flush(): Promise<void> {
    return this.store.flush((draft, error) => this.#warn(draft, error));
  }

  #warn({ id, scene }: Draft, error: unknown): void {
    if (this.#warned.has(id)) return;
    this.#warned.add(id);
    const cause = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    const work = this.#work?.id === id ? this.#work : undefined;
    this.app.notices.show(
      'warning',
      `“${scene.name}” cannot be autosaved: the browser’s storage is ${cause}. Save it as a file to keep it.`,
      { label: 'Save the file', run: () => saveScene(work?.latest ?? scene) },
    );
  }
}

const autosaves = new WeakMap<App, Autosave>();

export function autosaveOf(app: App): Autosave {
  const autosave = autosaves.get(app) ?? new Autosave(app);
  autosaves.set(app, autosave);
  return autosave;
}
