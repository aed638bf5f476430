// The app as a whole page: it follows the address bar, and `window.flingbox` is its handle.
import { FlingboxError } from '../error.js';
import { BUILT_IN_SCENES } from './files/built-in-scenes.js';
import { openServedLevel } from './files/served-level.js';
import { handleOf } from './sandbox.js';
import { type App, startApp } from './start.js';

async function openAddress({ game, opener }: App): Promise<void> {
  const query = new URLSearchParams(location.search);
  const first = BUILT_IN_SCENES[0].id;
  const opened = await (query.has('level')
    ? openServedLevel(game, opener)
    : opener.openBuiltIn(query.get('scene') ?? first));
  if (!opened) await opener.fallBack(first);
}

function followScene({ shell, opener, game }: App): void {
  let shown = opener.builtIn;
  shell.watch(() => {
    const title = `${game.session.scene.name} · Flingbox`;
    if (document.title !== title) document.title = title;
    if (shown === opener.builtIn) return;
    shown = opener.builtIn;
    history.replaceState(null, '', shown ? `?scene=${shown}` : location.pathname);
  });
}

async function start(): Promise<void> {
  const app = await startApp(document.body, true);
  await openAddress(app);
  followScene(app);
  app.shell.stage.focus();
  Object.assign(window, { flingbox: handleOf(app) });
}

// A top-level await can hang pixi in a production build.
start().catch((error: unknown) => {
  // The page already explains a renderer that cannot start.
  if (!(error instanceof FlingboxError)) throw error;
});
