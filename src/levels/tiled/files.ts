import { FlingboxError, messageOf } from '../../error.js';
import { parseJson } from '../../encoding/json.js';
import { resolveFrom } from '../paths.js';
import { decodeText, readBytes, type ReadFile } from '../../encoding/text.js';
import { ImageFiles } from './images.js';
import { isFields, Item } from '../item.js';
import { Warnings } from './warnings.js';
import { parseTiledXml } from './xml.js';

/** The other files that a map names. Each is read once. */
export class MapFiles {
  readonly warnings = new Warnings();
  readonly images: ImageFiles;
  readonly #documents = new Map<string, Item>();

  constructor(private readonly read: ReadFile) {
    this.images = new ImageFiles(read, this.warnings);
  }

  /** The tileset or template that a field of `holder` names. */
  async document(holder: Item, key: string, noun: string): Promise<Item> {
    const path = resolveFrom(holder.file, holder.text(key));
    let document = this.#documents.get(path);
    if (document) return document;
    const bytes = await readBytes(path, this.read).catch((error: unknown) => {
      throw new FlingboxError(`${holder.file} needs the ${noun} ${messageOf(error)}`);
    });
    const text = decodeText(bytes);
    const fields = /^\s*</.test(text) ? parseTiledXml(text, path) : await parseJson(text, path);
    if (!isFields(fields)) throw new FlingboxError(`${path}: not a Tiled ${noun}`);
    this.#documents.set(path, (document = new Item(fields, path)));
    return document;
  }
}
