// One opened scene, and the draft that its edits go to.
import type { Recording } from '../../replay/write-recording.js';
import type { Scene } from '../../scene/scene.js';
import { differSlightly, isSameWorld } from '../document/compare.js';
import type { Source } from '../document/open-document.js';
import type { FileNote } from '../files/opened.js';
import { recordingOf } from '../timeline/recording-file.js';
import { createDraft, type Draft, type DraftEntry } from './draft.js';

export class Work {
  id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  /** The draft in another tab that this is a copy of. A reload goes back to it until the copy is edited. */
  copyOf?: string;
  #scene: Scene;
  #builtIn?: string;
  #recording?: Recording;
  #editing = false;
  #isCopy = false;
  /** Whether `opened` itself holds work that is kept nowhere else. */
  #isPrecious: boolean;
  #isSaved: boolean;
  /** 0 while there is no draft. */
  #savedAt = 0;

  /** What an address can open again needs no draft until it is edited. All else gets one at once. */
  constructor(
    readonly opened: Scene,
    { builtIn, address, tape, isOnlyCopy = false }: Source,
    private readonly files?: FileNote,
  ) {
    this.#scene = opened;
    this.#builtIn = builtIn;
    this.#recording = tape && recordingOf(tape, opened);
    this.#isPrecious = isOnlyCopy;
    this.#isSaved = !!(builtIn ?? address);
  }

  get scene(): Scene {
    return this.#scene;
  }

  get hasDraft(): boolean {
    return this.#savedAt > 0;
  }

  /** The drafts to come back to, best first. */
  get ids(): string[] {
    return this.copyOf ? [this.id, this.copyOf] : [this.id];
  }

  /** Goes on with a stored draft if this tab may write to it, and else with a copy. */
  resume(entry: DraftEntry, isOwn: boolean): void {
    this.#builtIn = entry.builtIn;
    this.#editing = entry.editing;
    this.#isCopy = entry.isCopy || !isOwn;
    this.#isPrecious = !entry.slight;
    this.#isSaved = true;
    if (!isOwn) return void (this.copyOf = entry.id);
    this.id = entry.id;
    this.#savedAt = entry.savedAt;
  }

  edit(scene: Scene): void {
    this.#isSaved &&= scene === this.#scene;
    this.#scene = scene;
  }

  setEditing(editing: boolean): void {
    if (editing !== this.#editing && this.#savedAt) this.#isSaved = false;
    this.#editing = editing;
  }

  /** For when the opened recording has given way to a new run. */
  dropRecording(): void {
    if (this.#recording && this.#savedAt) this.#isSaved = false;
    this.#recording = undefined;
  }

  /** The draft to store, if anything has changed since the last. `now` is in ms since 1970. */
  takeDraft(now: number): Draft | undefined {
    if (this.#isSaved) return undefined;
    this.#isSaved = true;
    // The later of two copies wins, even if the clock was set back.
    this.#savedAt = Math.max(now, this.#savedAt + 1);
    const { id, opened, scene } = this;
    return createDraft({
      id,
      savedAt: this.#savedAt,
      slight: !this.#isPrecious && differSlightly(opened, scene),
      scene,
      builtIn: this.#builtIn,
      isCopy: this.#isCopy || undefined,
      files: this.files,
      editing: this.#editing,
      recording: this.#recording && isSameWorld(opened, scene) ? this.#recording : undefined,
    });
  }
}
