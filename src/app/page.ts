// The app as a whole page: it follows the address bar, and `window.flingbox` is its handle.
import { FlingboxError } from '../error.js';
import type { Scene } from '../scene/scene.js';
import type { App } from './app.js';
import { BUILT_IN_SCENES } from './files/built-in-scenes.js';
import { openServedLevel } from './files/served-level.js';
import { handleOf } from './sandbox.js';
import { startApp } from './start.js';
import type { Autosave } from './storage/autosave.js';
import { isLink, openLink } from './storage/open-link.js';
import { draftsOfTab } from './storage/tab-memory.js';

type Source = 'level' | 'draft' | 'link' | 'built-in';

async function loadAutosave(app: App): Promise<Autosave> {
  return (await import('./storage/autosave.js')).autosaveOf(app);
}

/** Resolves to where the scene came from. */
async function openAddress(app: App): Promise<Source> {
  const { doc, opener } = app;
  const query = new URLSearchParams(location.search);
  const first = BUILT_IN_SCENES[0].id;
  const orFirst = async (source: Source, opened: boolean): Promise<Source> => {
    if (!opened) await opener.fallBack(first);
    return opened ? source : 'built-in';
  };
  if (query.has('level')) return orFirst('level', await openServedLevel(doc, opener));
  const drafts = draftsOfTab();
  const restored = drafts.length ? await (await loadAutosave(app)).open(drafts) : undefined;
  if (restored !== undefined) return orFirst('draft', restored);
  if (isLink(location.hash)) return orFirst('link', await openLink(opener, location.hash));
  return orFirst('built-in', await opener.openBuiltIn(query.get('scene') ?? first));
}

function followScene({ opener, doc }: App, source: Source): void {
  let shown = doc.builtIn;
  let search = source === 'draft' || source === 'link' ? '' : location.search;
  /** A link stays in the address for as long as it is the scene that shows. */
  let link: { hash: string; scene: Scene } | undefined;
  if (source === 'link') link = { hash: location.hash, scene: doc.original };
  let written: string | undefined;
  const follow = (): void => {
    const title = `${doc.scene.name} · Flingbox`;
    if (document.title !== title) document.title = title;
    if (shown !== doc.builtIn) search = doc.builtIn ? `?scene=${doc.builtIn}` : '';
    shown = doc.builtIn;
    const address = location.pathname + (link?.scene === doc.scene ? link.hash : search);
    if (address !== written) history.replaceState(history.state, '', (written = address));
  };
  const visit = async (hash: string): Promise<void> => {
    if (isLink(hash) && (await openLink(opener, hash))) {
      link = { hash, scene: doc.original };
      search = '';
    }
    written = undefined;
    follow();
  };
  doc.opened.listen(follow);
  doc.edited.listen(follow);
  follow();
  window.addEventListener('hashchange', ({ newURL }) => void visit(new URL(newURL).hash));
}

async function start(): Promise<void> {
  const app = await startApp(document.body, true);
  const source = await openAddress(app);
  followScene(app, source);
  app.shell.stage.focus();
  const autosave = await loadAutosave(app);
  autosave.start();
  Object.assign(window, { flingbox: handleOf(app) });
  // Whoever came for a link or a file did not come for their old work.
  if (source === 'built-in') await (await import('./storage/offer.js')).offerDraft(app, autosave);
}

// A top-level await can hang pixi in a production build.
start().catch((error: unknown) => {
  // The page already explains a renderer that cannot start.
  if (!(error instanceof FlingboxError)) throw error;
});
