// The app as a whole page: it follows the address bar, and `window.flingbox` is its handle.
import { FlingboxError } from '../error.js';
import { handleOf } from './sandbox.js';
import { recallServed } from './served/served-memory.js';
import { startApp } from './start.js';
import { AddressBar } from './storage/address-bar.js';
import { autosaveOf } from './storage/autosave.js';
import { offerDraft, offerDraftsOfBuiltIns } from './storage/offer.js';
import { memoryAtLoad } from './storage/tab-memory.js';

async function start(): Promise<void> {
  const app = await startApp(document.body, true);
  const autosave = autosaveOf(app);
  const memory = memoryAtLoad();
  const wasSaved = recallServed()?.isSaved;
  const origin = await new AddressBar(app, autosave).arrive(memory);
  app.shell.stage.focus();
  offerDraftsOfBuiltIns(app, autosave);
  Object.assign(window, { flingbox: handleOf(app) });
  // Whoever came for a link or a file did not come for their old work, but for what a reload has just replaced.
  if (origin === 'built-in') await offerDraft(app, autosave, ({ slight }) => !slight);
  if (origin === 'level' && !wasSaved)
    await offerDraft(app, autosave, ({ id }) => !!memory?.drafts.includes(id));
  await autosave.evict();
}

// A top-level await can hang pixi in a production build.
start().catch((error: unknown) => {
  // The page already explains a renderer that cannot start.
  if (!(error instanceof FlingboxError)) throw error;
});
