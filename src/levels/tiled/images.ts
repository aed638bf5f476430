import { toBase64 } from '@exodus/bytes/base64.js';
import { imageMeta } from 'image-meta';
import { bytesOfBase64 } from '../../encoding/inflate.js';
import { MAX_FILE_BYTES, readBytes, type ReadFile } from '../../encoding/text.js';
import { FlingboxError } from '../../error.js';
import type { Size } from '../../math/rect.js';
import { MAX_COORDINATE } from '../../scene/fields.js';
import type { MapImage } from '../../scene/map.js';
import { fileNameOf, resolveFrom } from '../paths.js';
import { colorOf } from './colors.js';
import type { Item } from '../item.js';
import { type Picture, pictureOf } from './picture.js';
import type { Warnings } from './warnings.js';

/** `index` is its place in the scene's list. A missing image has no bytes. One that is cut off may still have a size. */
export type ReadImage = { index: number; bytes?: Uint8Array; size?: Size; transparent?: string };

function sizeOf(bytes: Uint8Array): Size | undefined {
  try {
    const { width = 0, height = 0 } = imageMeta(bytes);
    return [width, height].every((side) => side >= 1 && side <= MAX_COORDINATE)
      ? { width, height }
      : undefined;
  } catch {
    return undefined;
  }
}

export function hasImage(holder: Item): boolean {
  return !!(holder.text('image') || holder.text('imagedata'));
}

/** The images that a map uses. Each is read once. */
export class ImageFiles {
  readonly list: MapImage[] = [];
  /** By path, or by the text of an embedded one. */
  readonly #known = new Map<string, ReadImage>();
  #totalBytes = 0;

  constructor(
    private readonly readFile: ReadFile,
    private readonly warnings: Warnings,
  ) {}

  /** The image that `holder` names or embeds. */
  async read(holder: Item): Promise<ReadImage> {
    const path = holder.text('image') && resolveFrom(holder.file, holder.text('image'));
    const key = path || holder.text('imagedata');
    const known = this.#known.get(key);
    if (known) return known;
    const bytes = path ? await readBytes(path, this.readFile).catch(() => undefined) : bytesOfBase64(key);
    const picture = bytes && pictureOf(bytes);
    if (bytes && picture?.isWhole) this.#totalBytes += bytes.length;
    // Half, so that the saved scene, where they are base64, can be opened again.
    if (this.#totalBytes > MAX_FILE_BYTES / 2)
      throw new FlingboxError(`${path || holder.file}: the map's images are larger than the limit of 64 MB`);
    // A shared scene should not tell where its author keeps their files.
    const name = path ? fileNameOf(path) : `the image embedded in ${fileNameOf(holder.file)}${holder.place}`;
    const image = this.#add(name, bytes, picture, colorOf(holder.text('transparentcolor'))?.color);
    this.#known.set(key, image);
    return image;
  }

  #add(
    name: string,
    bytes: Uint8Array | undefined,
    picture: Picture | undefined,
    transparent: string | undefined,
  ): ReadImage {
    const data = bytes && picture?.isWhole && `data:image/${picture.type};base64,${toBase64(bytes)}`;
    const index = this.list.push({ name, transparent, ...(data && { data }) }) - 1;
    const size = bytes && picture && sizeOf(bytes);
    if (data) return { index, bytes, size, transparent };
    const fault = picture ? 'cut off or damaged' : 'not an image';
    this.warnings.add('Missing images are drawn as plain colours', bytes ? `${name} (${fault})` : name);
    return { index, size };
  }
}
