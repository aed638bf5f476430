// The JSON that Aseprite and TexturePacker write beside a sheet, as a hash or as an array.
import * as z from 'zod/mini';
import { parseJson, withPlace } from '../encoding/json.js';
import { decodeText } from '../encoding/text.js';
import { DataError, type Path } from '../error.js';
import { between, label, listOf, wholeBetween } from '../scene/fields.js';
import { parseWith } from '../scene/schema-errors.js';
import {
  LARGEST_SHEET,
  MAX_FRAMES,
  type SheetClip,
  type SheetFrame,
  type SpriteSheet,
} from '../scene/sheet.js';

const offset = wholeBetween(0, LARGEST_SHEET);
const size = { w: wholeBetween(1, LARGEST_SHEET), h: wholeBetween(1, LARGEST_SHEET) };
const index = wholeBetween(0, MAX_FRAMES);

const frameSchema = z.object({
  filename: z.optional(z.string()),
  frame: z.object({ x: offset, y: offset, ...size }),
  rotated: z.optional(z.boolean()),
  spriteSourceSize: z.optional(z.object({ x: offset, y: offset })),
  sourceSize: z.optional(z.object(size)),
  /** Milliseconds. */
  duration: z.optional(between(1, 3_600_000)),
});

const tagSchema = z.object({
  name: label,
  from: index,
  to: index,
  direction: z.optional(z.enum(['forward', 'reverse', 'pingpong', 'pingpong_reverse'])),
  /** Aseprite writes the number as text. With none, or 0, the tag loops. */
  repeat: z.optional(z.pipe(z.coerce.number(), wholeBetween(0, 65_535))),
});

const atlasSchema = z.object({
  /** TexturePacker's export for pixi has these: the names of each clip's frames. */
  animations: z.optional(z.record(label, listOf(z.string(), MAX_FRAMES).check(z.minLength(1)))),
  meta: z.optional(
    z.object({ image: z.optional(z.string()), frameTags: z.optional(listOf(tagSchema, 1000)) }),
  ),
});

/** `image` is the picture that it names, from its own folder. */
export type Atlas = { sheet: SpriteSheet; image?: string };

function frameOf(given: z.output<typeof frameSchema>): SheetFrame {
  const { frame, rotated, spriteSourceSize: { x, y } = { x: 0, y: 0 }, sourceSize = frame, duration } = given;
  const isTrimmed = sourceSize.w !== frame.w || sourceSize.h !== frame.h;
  return {
    x: frame.x,
    y: frame.y,
    width: frame.w,
    height: frame.h,
    ...(rotated && { rotated }),
    ...(isTrimmed && { trim: { x, y, width: sourceSize.w, height: sourceSize.h } }),
    ...(duration && { duration: duration / 1000 }),
  };
}

/** A ping-pong shows each end once at a turn, and each way counts as one repeat. */
function clipOfTag(tag: z.output<typeof tagSchema>, count: number, path: Path): SheetClip {
  const { from, to, direction = 'forward', repeat } = tag;
  if (to < from || to >= count)
    throw new DataError(
      path,
      `"${tag.name}" runs from frame ${from} to ${to}, but the frames are 0 to ${count - 1}`,
    );
  const way = Array.from({ length: to - from + 1 }, (_, at) =>
    direction.endsWith('reverse') ? to - at : from + at,
  );
  const bounces = direction.startsWith('pingpong') && way.length > 1;
  const cycle = bounces ? [...way, ...way.slice(1, -1).reverse()] : way;
  const length = !repeat ? cycle.length : bounces ? repeat * (way.length - 1) + 1 : repeat * way.length;
  if (length > MAX_FRAMES)
    throw new DataError(path, `"${tag.name}" plays more than the limit of ${MAX_FRAMES} frames`);
  const frames = Array.from({ length }, (_, at) => cycle[at % cycle.length]);
  return repeat ? { frames, loop: false } : { frames };
}

/** `run_01.png`, `run_02.png` and `run_10.png` make the clip `run`, in the order of their numbers. */
function clipsByName(names: string[]): [string, SheetClip][] {
  const groups = new Map<string, { at: number; number: number }[]>();
  names.forEach((name, at) => {
    const stem = name.slice(-200).replace(/\.[a-z]+$/i, '');
    const ending = /[\s_/.(-]*(\d+)\)?$/.exec(stem);
    const clip = stem.slice(0, ending?.index) || 'idle';
    if (!groups.has(clip)) groups.set(clip, []);
    groups.get(clip)?.push({ at, number: Number(ending?.[1] ?? 0) });
  });
  return [...groups].map(([clip, frames]) => [
    clip,
    { frames: frames.sort((a, b) => a.number - b.number).map(({ at }) => at) },
  ]);
}

function clipsOfAnimations(animations: Record<string, string[]>, names: string[]): [string, SheetClip][] {
  const indexes = new Map(names.map((name, at) => [name, at]));
  return Object.entries(animations).map(([clip, listed]) => {
    const frames = listed.map((name, at) => {
      const found = indexes.get(name);
      if (found !== undefined) return found;
      throw new DataError(
        ['animations', clip, at],
        `no frame is called ${JSON.stringify(name.slice(0, 200))}`,
      );
    });
    return [clip, { frames }];
  });
}

/** Tags count a hash's frames by position. A tool that sorts keys puts `a 10` before `a 2`, so their numbers decide. */
function inOrder(entries: [string, unknown][]): [string, unknown][] {
  const groups = clipsByName(entries.map(([name]) => name));
  return groups.length === 1 ? groups[0][1].frames.map((at) => entries[at]) : entries;
}

export function parseAtlas(data: unknown): Atlas {
  const given = (data as { frames?: unknown } | null)?.frames;
  const listed = typeof given === 'object' && given ? Object.entries(given) : [];
  if (!listed.length)
    throw new DataError(
      ['frames'],
      'there are none. Export "JSON Hash" or "JSON Array" from Aseprite or TexturePacker',
    );
  if (listed.length > MAX_FRAMES) throw new DataError(['frames'], `more than the limit of ${MAX_FRAMES}`);
  const isList = Array.isArray(given);
  const entries = isList ? listed : inOrder(listed);
  const frames = entries.map(([key, frame], at) =>
    parseWith(frameSchema, frame, ['frames', isList ? at : key]),
  );
  const names = frames.map(({ filename }, at) => filename ?? entries[at][0]);
  const { animations = {}, meta: { image, frameTags = [] } = {} } = parseWith(atlasSchema, data);
  const named = [
    ...frameTags.map(
      (tag, at) => [tag.name, clipOfTag(tag, frames.length, ['meta', 'frameTags', at])] as const,
    ),
    ...clipsOfAnimations(animations, names),
  ];
  // TexturePacker lists no animation for a pose of one frame, such as `jump.png`.
  const used = new Set(named.flatMap(([, clip]) => clip.frames));
  const rest = frameTags.length
    ? []
    : clipsByName(names).filter(([, clip]) => !clip.frames.some((at) => used.has(at)));
  return { sheet: { frames: frames.map(frameOf), clips: Object.fromEntries([...rest, ...named]) }, image };
}

/** A refusal names the file, the line and the cause. */
export async function readAtlas(bytes: Uint8Array, file: string): Promise<Atlas> {
  const text = decodeText(bytes);
  const data = await parseJson(text, file);
  return withPlace(text, file, () => parseAtlas(data));
}
