import type { App } from '../app.js';
import { BUILT_IN_SCENES } from '../files/built-in-scenes.js';
import type { ServedLevel } from '../served/served-level.js';
import { recallServed } from '../served/served-memory.js';
import { attempt } from '../../dom/attempt.js';
import type * as WaysIn from '../together/ways-in.js';
import type { Autosave } from './autosave.js';
import { isLink, isRoomLink, openLink } from './open-link.js';
import { memoryOf, type TabMemory } from './tab-memory.js';

const FIRST_SCENE = BUILT_IN_SCENES[0].id;

/** Where a scene came from. */
export type Origin = 'level' | 'draft' | 'link' | 'built-in';

/** Keeps the history entry true to what shows, and shows what an entry names. */
export class AddressBar {
  /** The entry's own query stays, with all that it holds, for as long as the scene that it opened does. */
  #query?: string;
  #written?: string;
  /** Counts moves through the history. An entry is not written to before its scene has opened. */
  #visits = 0;
  #isArriving = true;

  constructor(
    private readonly app: App,
    private readonly autosave: Autosave,
  ) {
    app.doc.opened.listen(({ isReload }) => {
      if (!isReload) this.#query = undefined;
      this.#write();
    });
    app.doc.edited.listen(() => this.#write());
    app.shell.watch(() => this.#write());
    window.addEventListener('beforeunload', () => this.#write());
    // A link that is pasted into the address bar comes this way too, as an entry with no state.
    window.addEventListener('popstate', ({ state }) => void this.#travel(memoryOf(state)));
  }

  /** Opens what the page's first entry names, or else the first built-in scene. */
  async arrive(memory: TabMemory | undefined): Promise<Origin> {
    const origin = await this.#visit(async () => {
      const opened = await this.#open(memory);
      if (!opened) await this.app.opener.fallBack(FIRST_SCENE);
      return opened;
    });
    // A tab that has left its served level keeps the way back to it.
    if (origin !== 'level' && recallServed()) this.app.notices.follow(this.#watchServed());
    return origin ?? 'built-in';
  }

  async #watchServed(): Promise<ServedLevel> {
    return new (await import('../served/served-level.js')).ServedLevel(this.app);
  }

  async #travel(memory: TabMemory | undefined): Promise<void> {
    const { hash } = location;
    const isShowing =
      hash === this.app.room?.hash || (memory ? memory.drafts[0] === this.autosave.ids[0] : !isLink(hash));
    if (!isShowing) this.app.room?.leave();
    // A page watches the served file only once.
    if (memory && !isShowing && new URLSearchParams(location.search).has('level')) return location.reload();
    await this.#visit(async () => {
      if (isShowing) this.app.opener.cancel();
      else if (memory) await this.#open(memory);
      else await this.#openLink(hash);
    });
  }

  async #openLink(hash: string): Promise<boolean> {
    if (!isRoomLink(hash)) return openLink(this.app.opener, hash);
    return this.#enter((code) => code.joinByLink(this.app, hash));
  }

  async #enter(way: (code: typeof WaysIn) => Promise<boolean>): Promise<boolean> {
    try {
      return await way(await import('../together/ways-in.js'));
    } catch (error) {
      this.app.notices.fail(error);
      return false;
    }
  }

  async #visit<T>(open: () => Promise<T>): Promise<T> {
    const visit = ++this.#visits;
    this.#isArriving = true;
    const result = await open();
    if (visit !== this.#visits) return result;
    this.#isArriving = false;
    this.#written = undefined;
    this.#write();
    return result;
  }

  /** Undefined if it could not be opened. */
  async #open(memory: TabMemory | undefined): Promise<Origin | undefined> {
    const { search, hash } = location;
    if (isRoomLink(hash)) return (await this.#openLink(hash)) ? 'link' : undefined;
    const [origin, isOpen] = await this.#openScene(memory?.drafts ?? []);
    if (!isOpen) return undefined;
    if (origin === 'level' || origin === 'built-in') this.#query = search;
    if (memory) this.#restoreMode(memory);
    const room = memory?.room;
    if (room) await this.#enter((code) => code.reopenRoom(this.app, room));
    return origin;
  }

  async #openScene(drafts: string[]): Promise<[Origin, boolean]> {
    const { opener } = this.app;
    const { search, hash } = location;
    const query = new URLSearchParams(search);
    const visit = this.#visits;
    if (query.has('level')) {
      await (await this.#watchServed()).arrive();
      return ['level', true];
    }
    const isWanted = (): boolean => visit === this.#visits;
    const restored = await this.autosave.open(drafts, isWanted);
    if (restored !== undefined || !isWanted()) return ['draft', !!restored];
    if (isLink(hash)) return ['link', await openLink(opener, hash)];
    return ['built-in', await opener.openBuiltIn(query.get('scene') ?? FIRST_SCENE)];
  }

  #restoreMode({ mode, tool, comparison }: TabMemory): void {
    const { toolbox, runtime } = this.app;
    if (mode) toolbox.setEditing(mode === 'editing');
    if (mode === 'editing' && tool) toolbox.setTool(tool);
    if (mode === 'paused') runtime.session.pause();
    if (comparison) runtime.rig.compare(comparison, runtime.follower.subject);
  }

  /** A link stays in the address for as long as it is the scene that shows. */
  #address(): string {
    const { doc, room } = this.app;
    const { source, isEdited } = doc;
    if (room && !room.match.isOpener) return room.hash;
    if (source.builtIn) return this.#query ?? `?scene=${source.builtIn}`;
    const { address = '' } = source;
    return this.#query ?? (isEdited && isLink(address) ? '' : address);
  }

  #write(): void {
    if (this.#isArriving) return;
    const { doc, runtime, toolbox, room } = this.app;
    const title = `${doc.scene.name} · Flingbox`;
    if (document.title !== title) document.title = title;
    const { isEditing, isPaused } = runtime.session;
    const running = isPaused ? 'paused' : 'playing';
    const memory: TabMemory = {
      drafts: this.autosave.ids,
      mode: isEditing ? 'editing' : running,
      tool: toolbox.tool,
      comparison: runtime.rig.comparison,
      room: room?.match.isOpener ? room.hash : undefined,
    };
    // The drafts and whether there is an edit settle the address, which as a link may be long.
    const entry = JSON.stringify([memory, doc.isEdited]);
    if (entry === this.#written) return;
    // A path that starts with two slashes would be read as a host, so the address is given whole.
    const address = location.origin + location.pathname + this.#address();
    // Safari throws when this is called too often. The next frame tries again.
    attempt(() => {
      history.replaceState(memory, '', address);
      this.#written = entry;
    });
  }
}
