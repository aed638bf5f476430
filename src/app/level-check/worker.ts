// What runs in the worker. build/search-worker.ts bundles it.
import { messageOf } from '../../error.js';
import type { Scene } from '../../scene/scene.js';
import { createSearcher, type Report, type Stint } from './searcher.js';

/** The scene comes first, and is answered with `'ready'`. Each stint after it gets one reply. */
export type Request = { scene: Scene } | Stint;
export type Reply = Report | { refusal: string };

let search: (stint: Stint) => Report;

function replyTo(stint: Stint): Reply {
  try {
    return search(stint);
  } catch (error) {
    return { refusal: messageOf(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if ('scene' in data) search = createSearcher(data);
  postMessage('scene' in data ? 'ready' : replyTo(data));
});
