import { FlingboxError } from '../error.js';
import {
  finish,
  type RouteOptions,
  type RouteProgress,
  type RouteResult,
  searchRoute,
} from '../route/find-route.js';
import type { Scene } from '../scene/scene.js';
import { formatJson } from '../scene/stringify.js';
import type { SolveRequest } from './arguments.js';
import { openAsPlayed, printOutsidePictures, printWarnings } from './open.js';
import { checkOut, writeOut } from './out-file.js';

const CLEAR_LINE = '\r\x1b[K';

function showProgress({ ticks, budget, nearest }: RouteProgress): void {
  const near = nearest ? `, ${Math.ceil(nearest.distance)} px from the target` : '';
  process.stderr.write(`${CLEAR_LINE}Searching: ${ticks} of ${budget} ticks${near}`);
}

function search(file: string, scene: Scene, options: RouteOptions): RouteResult {
  try {
    return finish(searchRoute(scene, options), process.stderr.isTTY ? showProgress : undefined);
  } catch (error) {
    throw error instanceof FlingboxError ? new FlingboxError(`${file}: ${error.message}`) : error;
  } finally {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}

/** Resolves to whether it found a way. */
export async function solve({ file, bare, to, budget, out, json }: SolveRequest): Promise<boolean> {
  if (out !== undefined) await checkOut(out, 'a recording');
  const { level, outsidePictures } = await openAsPlayed({ file, bare });
  printWarnings(level);
  const { recording, ended, ticks, nearest, summary } = search(file, level.scene, { to, budget });
  if (recording && out !== undefined) {
    await writeOut(out, 'a recording', `${formatJson(recording)}\n`);
    printOutsidePictures(outsidePictures);
  }
  const report = { found: !!recording, routeTicks: recording?.ticks, ended, ticks, nearest, summary };
  console.log(json ? JSON.stringify(report, null, 2) : summary);
  return !!recording;
}
