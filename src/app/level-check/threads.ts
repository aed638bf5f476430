// Where a search runs: in a worker if it can, and otherwise between the page's frames.
import { FlingboxError } from '../../error.js';
import type { Job, Report } from './searcher.js';
import type { Reply, Request } from './worker.js';

/** Searches for a short while, and no further than `until` ticks in all. Ask for one stint at a time. */
export type Thread = (until: number) => Promise<Report>;

/** Milliseconds. The worker's stint sets how often the shading grows, and the page's has to fit in a frame. */
const STINT = { worker: 120, page: 8 };

async function startWorker(signal: AbortSignal): Promise<Worker> {
  const { serve, url } = await import('virtual:search-worker');
  signal.throwIfAborted();
  // A file of its own passes `script-src 'self'`. A bundler that does not split has put the whole page in that file.
  const hasOwnFile = url !== import.meta.url && !!url?.startsWith(`${location.origin}/`);
  const copy = hasOwnFile
    ? undefined
    : URL.createObjectURL(new Blob([`(${String(serve)})()`], { type: 'text/javascript' }));
  const worker = new Worker(copy ?? String(url), { type: 'module', name: 'Flingbox level check' });
  signal.addEventListener('abort', () => {
    worker.terminate();
    if (copy) URL.revokeObjectURL(copy);
  });
  return worker;
}

/** Resolves to undefined if the worker fails. */
function ask<Answer>(worker: Worker, request: Request): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>): void => resolve(data);
    worker.onerror = (): void => resolve(undefined);
    worker.postMessage(request);
  });
}

async function pageThread(job: Job, signal: AbortSignal): Promise<Thread> {
  const search = (await import('./searcher.js')).createSearcher(job);
  return async (until) => {
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    return search({ time: STINT.page, until });
  };
}

/** It ends when the signal aborts. */
export async function startThread(job: Job, signal: AbortSignal): Promise<Thread> {
  // Rules are functions, which cannot be sent to a worker.
  if (job.rules?.length || typeof job.grab === 'function') return pageThread(job, signal);
  const worker = await startWorker(signal).catch(() => undefined);
  // A security policy may refuse it at once, or when it loads.
  if (!worker || !(await ask<'ready'>(worker, { scene: job.scene }))) return pageThread(job, signal);
  return async (until) => {
    const reply = await ask<Reply>(worker, { time: STINT.worker, until });
    if (!reply || 'refusal' in reply) throw new FlingboxError(reply?.refusal ?? 'the search broke off');
    return reply;
  };
}
