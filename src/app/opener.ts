import { messageOf } from '../error.js';
import { type Level, loadLevel } from '../levels/load-level.js';
import { checkFileSize } from '../levels/text.js';
import type { Scene } from '../scene/scene.js';
import type { Notices } from '../ui/notices.js';
import { loadBuiltIn } from './built-in-scenes.js';

/** Opens levels from any source. One that fails gets a message, and leaves the current scene running. */
export class Opener {
  /** The id of the built-in scene that is open, if it is one. */
  builtIn?: string;
  #requests = 0;

  constructor(
    private readonly notices: Notices,
    private readonly show: (scene: Scene) => void,
  ) {}

  openBuiltIn(id: string): Promise<boolean> {
    return this.open(() => loadBuiltIn(id), id);
  }

  openFiles([file]: File[]): Promise<boolean> {
    return this.open(async () => {
      checkFileSize(file.name, file.size);
      return loadLevel(file.name, async () => new Uint8Array(await file.arrayBuffer()));
    });
  }

  /** Shows a built-in scene in place of one that failed, keeping the message about that. */
  async fallBack(id: string): Promise<void> {
    this.show((await loadBuiltIn(id)).scene);
    this.builtIn = id;
  }

  /** Resolves to whether it opened. Of several at once, only the last asked for does. */
  async open(load: () => Promise<Level>, builtIn?: string): Promise<boolean> {
    const request = ++this.#requests;
    try {
      const { scene, warnings } = await load();
      if (request !== this.#requests) return false;
      this.notices.clear('error', 'warning');
      this.show(scene);
      this.builtIn = builtIn;
      if (warnings.length) this.notices.show('warning', warnings.join('\n'));
      return true;
    } catch (error) {
      if (request === this.#requests) this.notices.show('error', messageOf(error));
      return false;
    }
  }
}
