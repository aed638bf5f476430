import type { TunedLevel } from '../../levels/level-file/tuned-level.js';
import type { Progress } from '../../levels/level.js';
import type { Tape } from '../../replay/tape.js';
import type { Scene } from '../../scene/scene.js';
import type { NoticeAction, Notices } from '../../ui/notices.js';
import type { OpenDocument, Source } from '../document/open-document.js';
import { loadBuiltIn } from './built-in-scenes.js';
import type { NamedFile } from './bundle.js';
import type { Dropped } from './dropped.js';
import { pickFiles } from './file-drop.js';
import { loadCodecs } from './lazy-codecs.js';
import type { LeftLevels } from './left-levels.js';
import { missingImagesOf } from './missing-images.js';
import type { FileNote, Opened, SourceFile } from './opened.js';

/** Milliseconds of work after which a load lets the page draw its progress. */
const BREATH = 100;

/** `show` replaces the usual way of showing the scene. */
type OpenOptions = Omit<Source, 'tape'> & { show?: (scene: Scene, tape?: Tape) => void };

/** Opens levels from any source. One that fails gets a message, and leaves the current scene running. */
export class Opener {
  dropped?: Dropped;
  /** Where the open scene came from, if from the user's files. */
  sourceFile?: SourceFile;
  /** The open scene before its latest edits, with what it was made from. */
  level?: TunedLevel;
  files: FileNote = {};
  /** Set by autosave. What it returns opens the drafts that hold the present scene, and resolves to undefined if there are none. */
  reopenDrafts?: () => () => Promise<boolean | undefined>;
  /** Set by a room. If nothing may be opened now, it tells the user why. */
  isRefused?: () => boolean;
  #left?: LeftLevels;
  #requests = 0;

  constructor(
    private readonly notices: Notices,
    private readonly doc: OpenDocument,
    /** Once it has aborted, a load that ends shows nothing. */
    private readonly signal: AbortSignal,
  ) {}

  openBuiltIn(id: string): Promise<boolean> {
    return this.open((progress) => loadBuiltIn(id, progress), { builtIn: id });
  }

  /** They are added to the last ones, if they are what those lacked. */
  openFiles(files: NamedFile[] | Promise<NamedFile[]>, address?: string): Promise<boolean> {
    return this.open(
      async (progress) => {
        const [{ Dropped }, given] = await Promise.all([loadCodecs(), files]);
        const completed = await this.#addImages(given);
        if (completed) return completed;
        this.dropped = await Dropped.of(given, this.dropped, await this.#keepOpenMap());
        return { ...(await this.dropped.openFirst(progress)), isDropped: true };
      },
      { address },
    );
  }

  /** Another level among the files last handed over. */
  openDropped(path: string): void {
    const { dropped } = this;
    if (!dropped) return;
    void this.open(async (progress) => {
      await this.#keepOpenMap();
      return { ...(await dropped.open(path, progress)), isDropped: true };
    });
  }

  /** Returns a function that opens the present scene again, as it now is. */
  wayBack(): () => Promise<boolean> {
    const { doc, level, files } = this;
    const { scene, source } = doc;
    const drafts = this.reopenDrafts?.();
    const fromMemory = (): Promise<boolean> =>
      this.open(() => Promise.resolve({ scene, level, files, warnings: [] }), { isOnlyCopy: true });
    // A served level has to go on being watched, which its address sees to.
    if (source.address?.startsWith('?'))
      return () => Promise.resolve((location.assign(source.address ?? ''), false));
    return async () => (await drafts?.()) ?? fromMemory();
  }

  /** Restarts the open map under other choices. That is an edit. */
  retune(level: TunedLevel): void {
    const isNews = level.warnings.join() !== this.level?.warnings.join();
    const isOtherPart = level.scene.map?.choices?.part !== this.doc.scene.map?.choices?.part;
    this.level = level;
    this.files.tuning = level.tuning;
    this.doc.restart(level.scene);
    // Another part of an LDtk project has to be read from its files. A served one is read again once it is saved.
    if (isOtherPart && this.dropped) return this.openDropped(this.dropped.path);
    // Warnings that were dismissed do not come back with every switch.
    if (isNews) this.#warn(level.warnings);
  }

  /** Shows a built-in scene in place of one that failed, keeping the message about that. */
  async fallBack(id: string): Promise<void> {
    try {
      const { scene } = await loadBuiltIn(id);
      this.files = {};
      if (!this.signal.aborted) this.doc.open(scene, { builtIn: id });
    } catch (error) {
      this.notices.fail(error);
    }
  }

  /** A load that is under way will show nothing. */
  cancel(): void {
    this.#requests++;
    this.notices.progress(undefined);
  }

  /** Resolves to whether it opened. Of several at once, only the last asked for does. */
  async open(
    load: (progress: Progress) => Promise<Opened>,
    { show, ...source }: OpenOptions = {},
  ): Promise<boolean> {
    if (this.isRefused?.()) return false;
    const request = ++this.#requests;
    const isLatest = (): boolean => request === this.#requests;
    const missingBefore = this.dropped?.missing;
    try {
      const opened = await load(this.#progress(isLatest));
      const { scene, warnings, tape, level, sourceFile, isDropped, isEdit } = opened;
      // The map that is being left may be dropped again later.
      if (!isDropped && (this.dropped ?? (!show && this.files.map))) await this.#keepOpenMap();
      if (!isLatest()) return false;
      // A link is unpacked as if it were a file.
      this.sourceFile = source.address ? undefined : sourceFile;
      this.level = level;
      if (!isDropped) this.dropped = undefined;
      this.files = opened.files ?? this.#noteFiles(opened);
      if (show) show(scene, tape);
      else if (!this.signal.aborted) {
        if (isEdit) this.doc.restart(scene);
        else this.doc.open(scene, { ...source, tape });
      }
      this.notices.clear('error', 'connection');
      this.#warn(warnings);
      return true;
    } catch (error) {
      if (isLatest())
        this.notices.fail(error, this.dropped?.missing === missingBefore ? undefined : this.#offer());
      return false;
    } finally {
      if (isLatest()) this.notices.progress(undefined);
    }
  }

  async #keepOpenMap(): Promise<LeftLevels> {
    const { LeftLevels } = await loadCodecs();
    const { level, doc, files } = this;
    this.#left ??= new LeftLevels();
    // A bare map that was only looked at is opened afresh.
    if (doc.isEdited || !level || files.inFile !== undefined) this.#left.keep(level, doc.scene, files);
    return this.#left;
  }

  #noteFiles({ level, inFile }: Opened): FileNote {
    const source = level?.source;
    const levels = this.dropped?.levels.length ?? 0;
    return {
      map: source?.kind === 'map' ? source.path : undefined,
      otherLevels: levels > 1 ? levels - 1 : undefined,
      tuning: source?.kind === 'map' ? level?.tuning : undefined,
      inFile,
    };
  }

  /** For a map that cannot be read again, since it came inside a scene. */
  async #addImages(given: NamedFile[]): Promise<Opened | undefined> {
    const { scene } = this.doc;
    if (this.dropped?.missing.length || !missingImagesOf(scene).length) return undefined;
    const { withAddedImages } = await import('./added-images.js');
    const level = await withAddedImages(this.level, scene, given, this.files);
    return (
      level && {
        scene: level.scene,
        warnings: level.warnings,
        level,
        files: this.files,
        isDropped: true,
        isEdit: true,
      }
    );
  }

  #offer(): NoticeAction | undefined {
    if (!this.dropped?.missing.length && !missingImagesOf(this.doc.scene).length) return undefined;
    return { label: 'Add files…', run: () => pickFiles((files) => this.openFiles(files)) };
  }

  #warn(warnings: string[]): void {
    if (warnings.length) this.notices.show('warning', warnings.join('\n'), this.#offer());
    else this.notices.clear('warning');
  }

  #progress(isLatest: () => boolean): Progress {
    let breathed = performance.now();
    return async (share) => {
      if (performance.now() - breathed < BREATH || !isLatest()) return;
      this.notices.progress(share);
      await new Promise((resolve) => setTimeout(resolve, 20));
      breathed = performance.now();
    };
  }
}
