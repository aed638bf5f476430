import type { Point } from '../math/point.js';
import { centerOf, contains, type Rect } from '../math/rect.js';
import type { Scene } from '../scene/scene.js';
import { boundsOfFigures, figuresOf } from './items.js';
import { type Clip, paste } from './paste.js';

/** What the clipboard needs of the editor. */
type Owner = {
  readonly scene: Scene;
  readonly selection: ReadonlySet<number>;
  readonly gridSize: number;
  readonly host: { view?: Rect; lookAt?(point: Point): void; tell?(message: string): void };
  cancel(): unknown;
  apply(scene: Scene, selection: Iterable<number>): void;
  removeSelection(): void;
};

/** Copies the selection, and pastes it as one step. */
export class Clipboard {
  #copied?: Clip;

  constructor(private readonly editor: Owner) {}

  copy(): void {
    this.#copied = this.#selected();
  }

  cut(): void {
    this.editor.cancel();
    this.#copied = { ...this.#selected(), wasCut: true };
    this.editor.removeSelection();
  }

  paste(): void {
    this.editor.cancel();
    if (!this.#copied) return;
    this.#pasteFrom(this.#copied);
    this.#copied = { ...this.#copied, wasCut: false };
  }

  duplicate(): void {
    this.editor.cancel();
    this.#pasteFrom(this.#selected());
  }

  /** What was copied can still be pasted into the next scene. */
  leaveScene(): void {
    this.#copied &&= { ...this.#copied, isForeign: true };
  }

  #selected(): Clip {
    return { scene: this.editor.scene, selection: this.editor.selection };
  }

  #pasteFrom(clip: Clip): void {
    if (!clip.selection.size) return;
    const { editor } = this;
    const { view = editor.scene.bounds } = editor.host;
    const { scene, ids, note } = paste(editor.scene, clip, view, editor.gridSize);
    if (note) editor.host.tell?.(note);
    if (!ids.length) return;
    editor.apply(scene, ids);
    const copies =
      editor.scene === scene ? figuresOf(scene).filter(({ id }) => editor.selection.has(id)) : [];
    const center = centerOf(boundsOfFigures(copies));
    if (copies.length && !contains(view, center)) editor.host.lookAt?.(center);
  }
}
