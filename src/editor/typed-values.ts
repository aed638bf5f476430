// Lists and data, as they are typed into one line.
import type { Json } from '../encoding/plain-data.js';
import { FlingboxError, messageOf } from '../error.js';
import { MAX_FRAMES, type SheetClip } from '../scene/sheet.js';

/** Undefined for none. */
export function readWords(text: string): string[] | undefined {
  const words = new Set(text.split(',').map((word) => word.trim()));
  words.delete('');
  return words.size ? [...words] : undefined;
}

/** Undefined for none. */
export function readData(text: string): Record<string, Json> | undefined {
  let data: Json;
  try {
    data = JSON.parse(text.trim() || '{}') as Json;
  } catch (error) {
    throw new FlingboxError(`that is not JSON such as {"lives": 3} (${messageOf(error)})`);
  }
  if (typeof data !== 'object' || data === null || Array.isArray(data))
    throw new FlingboxError('data must be an object in braces, such as {"lives": 3}');
  return Object.keys(data).length ? data : undefined;
}

/** As `idle: 0-3; run: 4-7, 5`. */
export function writeClips(clips: Record<string, SheetClip> = {}): string {
  const range = (frame: number, at: number, all: number[]): string => {
    if (all[at - 1] !== frame - 1) return at ? `, ${frame}` : `${frame}`;
    return all[at + 1] === frame + 1 ? '' : `-${frame}`;
  };
  return Object.entries(clips)
    .map(([name, { frames }]) => `${name}: ${frames.map(range).join('')}`)
    .join('; ');
}

function readRange(text: string): number[] {
  const [, first, last = first] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(text) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (!(Math.max(from, to) <= MAX_FRAMES))
    throw new FlingboxError('write clips as in "idle: 0-3; run: 4-7, 5"');
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => from + at * Math.sign(to - from));
}

/** A clip that `old` has keeps its speed and its looping. */
export function readClips(text: string, old: Record<string, SheetClip> = {}): Record<string, SheetClip> {
  const parts = text.split(';').filter((part) => part.trim());
  return Object.fromEntries(
    parts.map((part) => {
      const colon = part.lastIndexOf(':');
      const name = part.slice(0, Math.max(colon, 0)).trim() || 'idle';
      return [
        name,
        {
          ...old[name],
          frames: part
            .slice(colon + 1)
            .split(',')
            .flatMap(readRange),
        },
      ];
    }),
  );
}
