import { FlingboxError } from '../../error.js';
import type { Level, Progress } from '../../levels/level.js';
import type { Tape } from '../../replay/tape.js';
import type { Scene } from '../../scene/scene.js';
import type { NoticeAction, Notices } from '../../ui/notices.js';
import type { OpenDocument, Source } from '../document/open-document.js';
import { loadBuiltIn } from './built-in-scenes.js';
import type { Bundle, NamedFile } from './bundle.js';
import { pickFiles } from './file-drop.js';
import { loadCodecs } from './lazy-codecs.js';

/** Milliseconds of work after which a load lets the page draw its progress. */
const BREATH = 100;

/** A recording comes with its tape, and a level that a file holds with that file's path. */
type Opened = Level & { tape?: Tape; path?: string };

/** A level's file, and the scene that it gave. */
export type LevelFile = { path: string; scene: Scene };

/** `show` replaces the usual way of showing the scene. */
type OpenOptions = Omit<Source, 'tape'> & { show?: (scene: Scene, tape?: Tape) => void };

/** Opens levels from any source. One that fails gets a message, and leaves the current scene running. */
export class Opener {
  /** The files last handed over, the one that was opened, and those that it named in vain. */
  dropped?: { bundle: Bundle; path: string; missing: string[] };
  /** The user's file that the open scene came from. */
  levelFile?: LevelFile;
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

  /** Files with no level among them are added to the last ones, if those lacked something. */
  openFiles(files: NamedFile[] | Promise<NamedFile[]>, address?: string): Promise<boolean> {
    return this.open(
      async (progress) => {
        const [{ Bundle }, given] = await Promise.all([loadCodecs(), files]);
        const bundle = await Bundle.of(given);
        const last = this.dropped;
        if (!bundle.levels.length && last?.missing.length)
          return this.#load(last.bundle.with(bundle), last.path, progress);
        const path = bundle.levels.at(0) ?? (bundle.paths.length === 1 ? bundle.paths[0] : undefined);
        if (path === undefined)
          throw new FlingboxError('None of these files is a Tiled map, a scene or a text map.');
        return this.#load(bundle, path, progress);
      },
      { address },
    );
  }

  /** Another level among the files last handed over. */
  openDropped(path: string): void {
    const { bundle } = this.dropped ?? {};
    if (bundle) void this.open((progress) => this.#load(bundle, path, progress));
  }

  /** Shows a built-in scene in place of one that failed, keeping the message about that. */
  async fallBack(id: string): Promise<void> {
    try {
      const { scene } = await loadBuiltIn(id);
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
    const request = ++this.#requests;
    const droppedBefore = this.dropped;
    const isLatest = (): boolean => request === this.#requests;
    const offer = (): NoticeAction | undefined =>
      this.dropped !== droppedBefore && this.dropped?.missing.length
        ? { label: 'Add files…', run: () => pickFiles((files) => this.openFiles(files)) }
        : undefined;
    try {
      const { scene, warnings, tape, path } = await load(this.#progress(isLatest));
      if (!isLatest()) return false;
      // A link is unpacked as if it were a file.
      this.levelFile = path && !source.address ? { path, scene } : undefined;
      if (show) show(scene, tape);
      else if (!this.signal.aborted) this.doc.open(scene, { ...source, tape });
      this.notices.clear('error', 'warning', 'connection');
      if (this.dropped === droppedBefore) this.dropped = undefined;
      if (warnings.length) this.notices.show('warning', warnings.join('\n'), offer());
      return true;
    } catch (error) {
      if (isLatest()) this.notices.fail(error, offer());
      return false;
    } finally {
      if (isLatest()) this.notices.progress(undefined);
    }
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

  async #load(bundle: Bundle, path: string, progress: Progress): Promise<Opened> {
    const { checkFileSize, decodeText, loadLevel, readBytes, readRecording, withRecording } =
      await loadCodecs();
    const missing: string[] = [];
    this.dropped = { bundle, path, missing };
    const read = async (name: string): Promise<Uint8Array> => {
      const file = bundle.find(name);
      if (!file) missing.push(name);
      if (!file) throw new FlingboxError(`${name}: not among the files. Drop it here to add it`);
      checkFileSize(name, file.size);
      return new Uint8Array(await file.arrayBuffer());
    };
    const text = decodeText(await readBytes(path, read));
    if (!/"format"\s*:\s*"flingbox-recording"/.test(text))
      return { ...(await loadLevel(path, read, progress)), path };
    const tape = await withRecording(text, path, readRecording);
    return { scene: tape.scene, warnings: [], tape };
  }
}
