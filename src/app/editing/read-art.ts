// A user's picture or sprite sheet, from its files.
import { toBase64 } from '@exodus/bytes/base64.js';
import { framesOf } from '../../animation/frames.js';
import { guessGrid } from '../../animation/guess-grid.js';
import { readAtlas } from '../../animation/read-atlas.js';
import { el } from '../../dom/elements.js';
import { pixelsOf } from '../../dom/pixels.js';
import type { Art } from '../../editor/images.js';
import { checkFileSize } from '../../encoding/text.js';
import { FlingboxError, messageOf } from '../../error.js';
import { fileNameOf } from '../../levels/paths.js';
import { LARGEST_SHEET, type SpriteSheet } from '../../scene/sheet.js';
import type { NamedFile } from '../files/bundle.js';

/** Pixels along the longer side. A sheet keeps its size. */
export const LARGEST_PICTURE = 256;
/** A picture of more pixels takes too long to search for a grid. */
const MOST_SEARCHED = 2048 * 2048;

/** `note` tells of a guess, and `other` is what to use if that was wrong. */
type ReadArt = { name: string; art: Art; guess?: { note: string; label: string; other: Art } };

async function bytesOf({ path, file }: NamedFile): Promise<Uint8Array> {
  checkFileSize(path, file.size);
  return new Uint8Array(await file.arrayBuffer());
}

async function decode(picture: NamedFile): Promise<HTMLImageElement> {
  const image = el('img', {
    src: `data:${picture.file.type || 'image/png'};base64,${toBase64(await bytesOf(picture))}`,
  });
  await image.decode().catch(() => {
    throw new FlingboxError(`${picture.path}: this browser cannot read it as a picture. Try a PNG or a JPEG`);
  });
  return image;
}

function scaledDown(image: HTMLImageElement): Art {
  const share = Math.min(LARGEST_PICTURE / Math.max(image.width, image.height), 1);
  const [width, height] = [image.width, image.height].map((side) => Math.max(Math.round(side * share), 1));
  const canvas = Object.assign(el('canvas'), { width, height });
  const brush = canvas.getContext('2d') as CanvasRenderingContext2D;
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(image, 0, 0, width, height);
  // Pixel art stays exact. What had to be scaled is packed harder, so that it may still fit in a link.
  return { data: canvas.toDataURL(share < 1 ? 'image/webp' : 'image/png', 0.85) };
}

async function readPicture(picture: NamedFile): Promise<ReadArt> {
  const name = fileNameOf(picture.path);
  const image = await decode(picture);
  const { width, height, src } = image;
  const still = scaledDown(image);
  const longer = Math.max(width, height);
  if (longer > LARGEST_SHEET || src.startsWith('data:image/svg')) return { name, art: still };
  const sheet =
    width * height <= MOST_SEARCHED && guessGrid(pixelsOf(image, { x: 0, y: 0, width, height }), name);
  if (sheet) {
    const note = `${name} looks like a sprite sheet, with frames of ${sheet.frame?.width} x ${sheet.frame?.height} px. The inspector has its clips.`;
    return { name, art: { data: src, sheet }, guess: { note, label: 'Use as one picture', other: still } };
  }
  if (longer <= LARGEST_PICTURE) return { name, art: still };
  const side = Math.min(width, height);
  const strip: SpriteSheet = { frame: { width: side, height: side } };
  const note = `${name} was scaled down to ${LARGEST_PICTURE} px. A sprite sheet keeps its size, and the inspector cuts it into frames.`;
  return { name, art: still, guess: { note, label: 'Use as a sheet', other: { data: src, sheet: strip } } };
}

async function readSheet(json: NamedFile, pictures: NamedFile[]): Promise<ReadArt> {
  const { sheet, image: named = '' } = await readAtlas(await bytesOf(json), json.path);
  const wanted = fileNameOf(named);
  const picture =
    pictures.length === 1 ? pictures[0] : pictures.find(({ path }) => fileNameOf(path) === wanted);
  if (!picture)
    throw new FlingboxError(`${json.path}: give it together with its picture${wanted && `, ${wanted}`}.`);
  const image = await decode(picture);
  try {
    framesOf(sheet, image);
  } catch (error) {
    throw new FlingboxError(`${json.path} does not suit ${picture.path}: ${messageOf(error)}`);
  }
  return { name: fileNameOf(picture.path), art: { data: image.src, sheet } };
}

/** `files` are a picture, or a sheet's JSON with its picture. */
export function readArt(files: NamedFile[]): Promise<ReadArt> {
  const json = files.find(({ path }) => /\.json$/i.test(path));
  return json
    ? readSheet(
        json,
        files.filter((file) => file !== json),
      )
    : readPicture(files[0]);
}
