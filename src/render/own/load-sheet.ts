// From an entry of `sprites` to a sheet that can be drawn.
import { type Atlas, parseAtlas, readAtlas } from '../../animation/read-atlas.js';
import { fetchFile, shortUrl } from '../../dom/fetch-file.js';
import { withoutUndefined } from '../../encoding/plain-data.js';
import { FlingboxError, messageOf } from '../../error.js';
import { checkOptions } from '../../options.js';
import { parseWith } from '../../scene/schema-errors.js';
import { sheetSchema } from '../../scene/sheet.js';
import { SheetArt } from './sheet-art.js';
import type { SheetSprite } from './sprites.js';

/** With `image` as a URL. */
async function atlasOf({ sheet, frame }: SheetSprite): Promise<Atlas> {
  if (typeof sheet === 'object') return parseAtlas(sheet);
  if (typeof sheet !== 'string')
    throw new FlingboxError('sheet must be the URL of a JSON file or of a picture');
  if (frame !== undefined) return { sheet: {}, image: sheet };
  if (/^data:image|\.(png|webp|gif|jpe?g|avif|svg)($|\?)/i.test(sheet))
    throw new FlingboxError(
      `${shortUrl(sheet)} is a picture, so give the size of a frame, as in frame: { width: 16, height: 16 }`,
    );
  const atlas = await readAtlas(new Uint8Array(await fetchFile(sheet)), shortUrl(sheet));
  // Aseprite may write a path on the artist's own disk.
  const path = atlas.image?.replaceAll('\\', '/').replace(/^(\w:)?\/.*\//, '');
  const base = new URL(sheet, document.baseURI);
  const isInFolder = path && base.pathname.startsWith('/');
  return {
    ...atlas,
    image: isInFolder ? new URL(path.split('/').map(encodeURIComponent).join('/'), base).href : undefined,
  };
}

async function load(given: SheetSprite): Promise<SheetArt> {
  const atlas = await atlasOf(given);
  const { frame, scale, anchor, image = atlas.image } = given;
  if (typeof image !== 'string') throw new FlingboxError('give the URL of the sheet’s picture as image');
  const clips = { ...atlas.sheet.clips };
  for (const [name, clip] of Object.entries(given.clips ?? {})) {
    const tag = Object.keys(clips).find((one) => one.toLowerCase() === name.toLowerCase()) ?? name;
    clips[tag] = {
      ...clips[tag],
      ...(clip instanceof Array ? { frames: clip } : clip),
    } as (typeof clips)[string];
  }
  const grid = typeof frame === 'number' ? { width: frame, height: frame } : frame;
  const sheet = parseWith(
    sheetSchema,
    withoutUndefined({ ...atlas.sheet, frame: grid, clips, scale, anchor }),
  );
  return SheetArt.load(sheet, image, shortUrl(image));
}

export async function loadSheet(given: SheetSprite, key: string): Promise<SheetArt> {
  checkOptions(`sprites.${key}`, given, ['sheet', 'image', 'frame', 'clips', 'scale', 'anchor']);
  return load(given).catch((cause: unknown) => {
    throw new FlingboxError(`sprites.${key}: ${messageOf(cause)}`, { cause });
  });
}
