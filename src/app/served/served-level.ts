// Shows the level that the `flingbox` command serves, follows its files, and saves changes to its level file.
import { messageOf } from '../../error.js';
import { tuningOf } from '../../levels/level-file/tuned-level.js';
import { fileNameOf } from '../../levels/paths.js';
import type { App } from '../app.js';
import type { Source } from '../document/open-document.js';
import { BUILT_IN_SCENES } from '../files/built-in-scenes.js';
import type { Opened } from '../files/opened.js';
import { openedOf } from '../files/opened-level.js';
import { fetchLevel, listenForChanges, saveLevel } from './connection.js';
import { copyOf, type ServedCopy, textOf, updatedCopy } from './served-copy.js';
import { recallServed, rememberServed } from './served-memory.js';
import { addStatusLine, type Status } from './status-line.js';

/** Milliseconds of quiet before a save, so that a drag is saved once. */
const SAVE_DELAY = 300;

export class ServedLevel {
  #copy?: ServedCopy;
  #name = recallServed()?.name ?? 'the level';
  /** The document's source while it shows the level, or the scene that stands in for one that failed. */
  #shown?: Source;
  #isConnected = true;
  #isBroken = false;
  #hasEdits = false;
  #saveError?: string;
  #timer?: ReturnType<typeof setTimeout>;
  /** Fetches and saves take turns, so that each starts from what the last one left. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly app: App) {
    app.doc.edited.listen(() => this.#noteEdit());
    addStatusLine(app.shell, () => this.#status());
    window.addEventListener('pagehide', () => this.#hasEdits && void this.#save());
    listenForChanges({
      changed: ({ revision }) =>
        void this.#inTurn(async () => {
          const isOwnSave = revision && revision === this.#copy?.served.target?.revision;
          if (!isOwnSave || this.#isBroken || this.#copy?.hasConflict) await this.#follow();
        }),
      connected: (isConnected) => {
        this.#isConnected = isConnected;
        // Any file may have changed while nothing listened.
        if (isConnected) void this.#inTurn(() => this.#follow());
      },
    });
  }

  /** If the page has nothing to show yet and the level fails, a built-in scene stands in until it is mended. */
  arrive(): Promise<void> {
    return this.#inTurn(async () => {
      if (await this.#show()) return this.#hasEdits && this.#save();
      await this.app.opener.fallBack(BUILT_IN_SCENES[0].id);
      this.#shown = this.app.doc.source;
    });
  }

  get #isShowing(): boolean {
    const { doc } = this.app;
    return doc.source === this.#shown && (!!this.#copy || !doc.isEdited);
  }

  #inTurn(work: () => Promise<unknown>): Promise<void> {
    const done = this.#queue.then(work).then(
      () => rememberServed({ name: this.#name, isSaved: !this.#hasEdits }),
      (error: unknown) => this.app.notices.fail(error),
    );
    this.#queue = done;
    return done;
  }

  /** Someone who has gone on to another scene is not pulled back. */
  async #follow(): Promise<void> {
    if (this.#isShowing) await this.#show();
    if (this.#hasEdits) await this.#save();
  }

  /** Resolves to whether the files could be read. */
  async #show(dropsEdits = false): Promise<boolean> {
    const { doc, opener, notices } = this.app;
    const { source } = doc;
    const served = await fetchLevel().catch((error: unknown) => notices.fail(error));
    const wasBroken = this.#isBroken;
    this.#isBroken = !served;
    if (!served || doc.source !== source) return !!served;
    const old = this.#copy?.served.id === served.id ? this.#copy : undefined;
    const isReload = !!old && this.#isShowing;
    const isUnchanged =
      served.sourceRevision === old?.served.sourceRevision &&
      served.target?.revision === old.served.target?.revision;
    if (isReload && isUnchanged && !dropsEdits) {
      if (wasBroken) notices.clear('error');
      old.hasConflict = false;
      return true;
    }

    let copy: ServedCopy;
    const load = (): Promise<Opened> => {
      copy = old && !dropsEdits ? updatedCopy(old, served) : copyOf(served);
      return Promise.resolve(openedOf(copy.level, served.path, served.tuning));
    };
    const show = (): void => {
      this.#copy = copy;
      this.#name = fileNameOf(served.source.path ?? served.path);
      this.#hasEdits = textOf(tuningOf(copy.level, copy.scene)) !== copy.savedText;
      this.#saveError = undefined;
      if (isReload) doc.reload(copy.scene);
      else doc.open(copy.scene, (this.#shown = { address: '?level' }));
    };
    this.#isBroken = !(await opener.open(load, { show }));
    return !this.#isBroken;
  }

  #noteEdit(): void {
    const { doc, opener } = this.app;
    if (!this.#copy || !this.#isShowing) return;
    this.#copy.level = opener.level ?? this.#copy.level;
    this.#copy.scene = doc.scene;
    this.#hasEdits = true;
    rememberServed({ name: this.#name, isSaved: false });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#inTurn(() => this.#save()), SAVE_DELAY);
  }

  /** With `always` it writes even what the user has not changed, which is the acts that were proposed. */
  async #save(always = false): Promise<void> {
    const copy = this.#copy;
    const target = copy?.served.target;
    if (!copy || !target || copy.hasConflict) return;
    const { scene } = copy;
    const tuning = tuningOf(copy.level, scene);
    const text = textOf(tuning);
    const isOtherPart = tuning.choices?.part !== copy.served.tuning?.choices?.part;
    try {
      if (always || text !== copy.savedText) {
        const revision = await saveLevel({ revision: target.revision, tuning });
        copy.hasConflict = !revision;
        if (!revision) return;
        copy.served = { ...copy.served, tuning, path: target.path, target: { ...target, revision } };
        copy.savedText = text;
        if (this.#isShowing)
          this.app.opener.sourceFile = openedOf(copy.level, target.path, tuning).sourceFile;
      }
      this.#hasEdits = copy.scene !== scene;
      this.#saveError = undefined;
      // The other part may bring proposed acts, which are saved in their turn.
      if (isOtherPart && this.#isShowing) await this.#follow();
    } catch (error) {
      this.#saveError = messageOf(error);
    }
  }

  #status(): Status {
    const name = this.#name;
    const copy = this.#copy;
    const offer = (label: string, work: () => Promise<unknown>): Status['action'] => ({
      label,
      run: () => void this.#inTurn(work),
    });
    const trouble = (text: string, action?: Status['action']): Status => ({ text, action, isTrouble: true });
    if (!this.#isConnected) {
      const unsaved = this.#hasEdits && copy?.served.target ? ', and your changes are not saved' : '';
      return trouble(`flingbox has stopped. Until it runs again, ${name} is not watched${unsaved}.`);
    }
    if (!this.#isShowing)
      return { text: `Another scene is open.`, action: offer(`Back to ${name}`, () => this.#show()) };
    if (!copy) return trouble(`Waiting for ${name} to be mended.`);
    if (!copy.served.target)
      return { text: `Watching ${name}. ${this.#hasEdits ? 'Your changes are not saved to it.' : ''}` };
    const file = fileNameOf(copy.served.target.path);
    if (copy.hasConflict) {
      const takeTheirs = offer('Load that file', () => this.#show(true));
      return trouble(`Not saved: ${file} was changed elsewhere.`, takeTheirs);
    }
    if (this.#saveError) {
      const retry = offer('Try again', () => this.#save(true));
      return trouble(`Not saved to ${file}: ${this.#saveError}`, retry);
    }
    if (this.#hasEdits) return { text: `Watching ${name}. Saving…` };
    if (copy.served.tuning) return { text: `Watching ${name}. Saved in ${file}.` };
    const keep = copy.level.tuning && offer('Save the proposed acts', () => this.#save(true));
    return { text: `Watching ${name}. Changes will go to ${file}.`, action: keep };
  }
}
