import { isSlingshotGame } from '../runtime/handling.js';
import type { Runtime } from '../runtime/runtime.js';
import { Announcer } from './announcer.js';
import type { OpenDocument } from './document/open-document.js';
import { type ToolName, TOOLS } from './editing/tool-list.js';

/** The chosen tool, and the switch between playing and editing. Each of the two can change the other. */
export class Toolbox {
  readonly toolChanged = new Announcer();
  readonly editingBegan = new Announcer();
  #tool: ToolName = 'hand';

  constructor(
    private readonly runtime: Runtime,
    private readonly doc: OpenDocument,
  ) {
    doc.restarted.listen(() => {
      if (TOOLS[this.#tool].works === 'editing') this.#takeForPlay();
    });
    doc.opened.listen(({ isReload }) => {
      if (!isReload) this.#takeForPlay();
    });
  }

  get tool(): ToolName {
    return this.#tool;
  }

  setTool(tool: ToolName): void {
    const { works } = TOOLS[tool];
    if (works !== 'either') this.setEditing(works === 'editing');
    this.#take(tool);
  }

  setEditing(editing: boolean): void {
    if (editing === this.runtime.session.isEditing) return;
    if (editing) {
      this.doc.startEditing();
      if (TOOLS[this.#tool].works !== 'either') this.#take('select');
      this.editingBegan.announce();
    } else {
      this.doc.stopEditing();
      this.#takeForPlay();
    }
  }

  #takeForPlay(): void {
    this.#take(isSlingshotGame(this.doc.scene) ? 'sling' : 'hand');
  }

  #take(tool: ToolName): void {
    if (tool === this.#tool) return;
    this.#tool = tool;
    this.toolChanged.announce();
  }
}
