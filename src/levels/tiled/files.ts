import { FlingboxError, messageOf } from '../../error.js';
import type { MapImage } from '../../scene/map.js';
import { toBase64 } from '../../encoding/base64.js';
import { parseJson } from '../../encoding/json.js';
import { fileNameOf, resolveFrom } from '../paths.js';
import { decodeText, MAX_FILE_BYTES, readBytes, type ReadFile } from '../../encoding/text.js';
import { isFields, Item } from './item.js';
import { parseTiledXml } from './xml.js';

/** By how a file starts. Only what is really an image gets into a scene, whatever a map names. */
const IMAGE_TYPES: [RegExp, string][] = [
  [/^.PNG/s, 'png'],
  [/^\xff\xd8\xff/, 'jpeg'],
  [/^GIF8/, 'gif'],
  [/^RIFF....WEBP/s, 'webp'],
  [/^BM/, 'bmp'],
  [/<svg[\s>]/, 'svg+xml'],
];

export function colorOf(text: string): string | undefined {
  const digits = /^#?(?:[0-9a-f]{2})?([0-9a-f]{6})$/i.exec(text)?.[1];
  return digits && `#${digits}`;
}

/** The other files that a map names. Each is read once. */
export class MapFiles {
  readonly images: MapImage[] = [];
  readonly #imageIndex = new Map<string, number>();
  readonly #documents = new Map<string, Item>();

  constructor(private readonly read: ReadFile) {}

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

  /** The index of the image that `holder` names. It is read later, by `loadImages`. */
  image(holder: Item): number | undefined {
    if (!holder.text('image')) return undefined;
    const name = resolveFrom(holder.file, holder.text('image'));
    let index = this.#imageIndex.get(name);
    if (index === undefined) {
      index = this.images.push({ name, transparent: colorOf(holder.text('transparentcolor')) }) - 1;
      this.#imageIndex.set(name, index);
    }
    return index;
  }

  /** Returns a warning if any is missing. */
  async loadImages(): Promise<string[]> {
    const missing: string[] = [];
    let total = 0;
    for (const image of this.images) {
      const bytes = await readBytes(image.name, this.read).catch(() => undefined);
      const start = String.fromCharCode(...(bytes?.subarray(0, 1000) ?? []));
      const type = IMAGE_TYPES.find(([pattern]) => pattern.test(start))?.[1];
      total += bytes?.length ?? 0;
      // Half, so that the saved scene, where they are base64, can be opened again.
      if (total > MAX_FILE_BYTES / 2)
        throw new FlingboxError(`${image.name}: the map's images are larger than the limit of 64 MB`);
      if (bytes && type) image.data = `data:image/${type};base64,${toBase64(bytes)}`;
      // A shared scene should not tell where its author keeps their files.
      image.name = fileNameOf(image.name);
      if (!image.data) missing.push(bytes ? `${image.name} (not an image)` : image.name);
    }
    const more = missing.length > 8 ? ` and ${missing.length - 8} more` : '';
    return missing.length
      ? [`Missing images are drawn as plain colours: ${missing.slice(0, 8).join(', ')}${more}`]
      : [];
  }
}
