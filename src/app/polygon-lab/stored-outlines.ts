// The lab's outlines, kept in the browser.
import * as z from 'zod/mini';
import { MAX_CORNERS } from '../../geometry/validity.js';
import type { App } from '../app.js';
import { attempt } from '../storage/attempt.js';
import type { PolygonLab } from './lab.js';
import type { Pair } from './outline.js';
import { PRESETS } from './presets.js';

const KEY = 'flingbox-polygon-lab';
const HEADER = { format: 'flingbox-outlines', version: 1 } as const;

const outlineSchema = z.object({
  points: z.array(z.object({ x: z.number(), y: z.number() })).check(z.minLength(3), z.maxLength(MAX_CORNERS)),
  angle: z.number(),
});
const storedSchema = z.object({
  format: z.literal(HEADER.format),
  version: z.literal(HEADER.version),
  pair: z.tuple([outlineSchema, outlineSchema]),
});

export function writeOutlines(pair: Pair): string {
  return JSON.stringify({ ...HEADER, pair });
}

/** Undefined for anything that the lab could not show. A preset comes back as that preset. */
export function readOutlines(text: string): Pair | undefined {
  const pair = attempt(() => storedSchema.parse(JSON.parse(text)).pair);
  return pair && (PRESETS.find((preset) => writeOutlines(preset.pair) === text)?.pair ?? pair);
}

export function storedOutlines(): Pair | undefined {
  return attempt(() => readOutlines(localStorage.getItem(KEY) ?? ''));
}

/** Stores the outlines after each change, or says that they will not outlive the page. */
export function keepOutlines({ shell, notices, wholePage }: App, lab: PolygonLab): void {
  let kept = lab.settled;
  let hasWarned = false;
  const store = (): boolean => {
    localStorage.setItem(KEY, writeOutlines(kept));
    return true;
  };
  shell.watch(() => {
    if (lab.settled === kept) return;
    kept = lab.settled;
    const isStored = wholePage && attempt(store);
    if (isStored) notices.clear('outlines');
    else if (!hasWarned)
      notices.show(
        'warning',
        'These outlines cannot be autosaved here, so a reload loses them.',
        undefined,
        'outlines',
      );
    hasWarned = !isStored;
  });
}
