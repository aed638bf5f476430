import { FlingboxError, messageOf } from '../../error.js';
import type { Origin } from '../../scene/origin.js';
import type { Scene } from '../../scene/scene.js';
import type { LoadedSprite } from './load-sprites.js';
import type { SheetArt } from './sheet-art.js';

/** `cut` is the sheet as text, by which a copy of it is known. */
type Entry = {
  image: string;
  cut: string;
  loading: Promise<unknown>;
  sprite?: LoadedSprite & { source: SheetArt };
};

/** The sheets that a scene itself holds. */
export class SceneSheets {
  /** Goes up whenever a sheet comes or goes. */
  version = 0;
  #from?: Pick<Scene, 'sheets' | 'images'>;
  #entries = new Map<string, Entry>();

  spriteOf(origin: Origin): LoadedSprite | undefined {
    if (origin.kind === 'bullet' || origin.image === undefined) return undefined;
    return origin.kind === 'prop' && origin.hidden ? undefined : this.#entries.get(origin.image)?.sprite;
  }

  /** Undefined if the scene's sheets are those of the last call. It rejects for a new one that is bad. */
  load({ sheets, images }: Pick<Scene, 'sheets' | 'images'>): Promise<unknown> | undefined {
    if (sheets === this.#from?.sheets && images === this.#from?.images) return undefined;
    this.#from = { sheets, images };
    const old = this.#entries;
    const added: Entry[] = [];
    this.#entries = new Map();
    for (const [name, sheet] of Object.entries(sheets ?? {})) {
      const [image, cut] = [images?.[name] ?? '', JSON.stringify(sheet)];
      // Each start of a simulation copies its scene, so the same sheet comes as other objects.
      const known = old.get(name);
      if (known?.image === image && known.cut === cut) {
        this.#entries.set(name, known);
        old.delete(name);
        continue;
      }
      const loading = import('./sheet-art.js')
        .then(({ SheetArt }) => SheetArt.load(sheet, image, `the sheet ${JSON.stringify(name)}`))
        .then(
          (source) => this.#keep(name, entry, source),
          (cause: unknown) => Promise.reject(new FlingboxError(messageOf(cause), { cause })),
        );
      const entry: Entry = { image, cut, loading };
      this.#entries.set(name, entry);
      added.push(entry);
    }
    // Later, since sprites show them until the end of this frame.
    for (const { sprite } of old.values()) setTimeout(() => sprite?.source.destroy());
    if (old.size) this.version++;
    return Promise.all(added.map(({ loading }) => loading));
  }

  /** Also waits for those that a frame has asked for already. */
  async prepare(scene: Scene): Promise<void> {
    await Promise.all([this.load(scene), ...[...this.#entries.values()].map(({ loading }) => loading)]);
  }

  #keep(name: string, entry: Entry, source: SheetArt): void {
    if (this.#entries.get(name) !== entry) return source.destroy();
    entry.sprite = { key: name, source };
    this.version++;
  }
}
