import { Container, Texture } from 'pixi.js';
import { FlingboxError } from '../../error.js';
import { LARGEST_PIXEL_ART } from '../costumes.js';
import type { SheetArt } from './sheet-art.js';
import type { SpriteImage, SpriteMaker, Sprites } from './sprites.js';

/** `key` is as the user wrote it. */
export type LoadedSprite = { key: string; source: Texture | SheetArt | SpriteMaker | Container };

function isImage(value: unknown): value is Exclude<SpriteImage, Texture> {
  return (
    typeof value === 'string' ||
    [HTMLImageElement, HTMLCanvasElement, ImageBitmap].some((type) => value instanceof type)
  );
}

async function textureOf(given: Exclude<SpriteImage, Texture>, key: string): Promise<Texture> {
  const image =
    typeof given === 'string' ? Object.assign(new Image(), { crossOrigin: '', src: given }) : given;
  const url = image instanceof HTMLImageElement ? image.src : '';
  if (image instanceof HTMLImageElement)
    await image.decode().catch(() => {
      throw new FlingboxError(`sprites.${key}: ${url.slice(0, 200)} cannot be loaded as an image`);
    });
  const isPixelArt =
    Math.max(image.width, image.height) <= LARGEST_PIXEL_ART && !/^data:image\/svg|\.svg\b/.test(url);
  // pixi's cache would share the texture with other games, which outlive this one.
  return Texture.from(
    { resource: image, scaleMode: isPixelArt ? 'nearest' : 'linear', autoGenerateMipmaps: !isPixelArt },
    true,
  );
}

/** By their words in lower case. The textures that it makes are freed when the signal aborts. */
export async function loadSprites(sprites: Sprites, signal: AbortSignal): Promise<Map<string, LoadedSprite>> {
  const load = async (given: Sprites[string], key: string): Promise<LoadedSprite['source']> => {
    if (typeof given === 'function' || given instanceof Container || given instanceof Texture) return given;
    const isSheet = given?.constructor === Object;
    if (!isSheet && !isImage(given))
      throw new FlingboxError(
        `sprites.${key} must be an image, its URL, { sheet }, a pixi object or a function that returns one`,
      );
    const source = isImage(given)
      ? await textureOf(given, key)
      : await (await import('./load-sheet.js')).loadSheet(given, key);
    signal.addEventListener('abort', () =>
      source instanceof Texture ? source.destroy(true) : source.destroy(),
    );
    return source;
  };
  const loading = Object.entries(sprites).map(
    async ([key, given]) => [key.toLowerCase(), { key, source: await load(given, key) }] as const,
  );
  return new Map(await Promise.all(loading));
}
