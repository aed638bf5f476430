import { FlingboxError, messageOf } from '../error.js';
import { Overlay } from '../render/overlay/overlay.js';
import { WorldRenderer } from '../render/world-renderer.js';
import { createScene } from '../scene/parse.js';
import { centerCard } from '../ui/dialog.js';
import { addKeyPointer } from '../ui/key-pointer.js';
import { Notices } from '../ui/notices.js';
import { createShell, type Shell } from '../ui/shell.js';
import { addChrome } from './chrome.js';
import { watchDrops } from './files/file-drop.js';
import { Game } from './game.js';
import { cursorOf, drawGuides } from './guides.js';
import { startLoop } from './loop.js';
import { Opener } from './files/opener.js';
import { addPads } from './pads/pads.js';
import { addPolygonLab } from './polygons/launch.js';
import { addStageMessages } from './stage-messages.js';

export type App = {
  shell: Shell;
  game: Game;
  opener: Opener;
  notices: Notices;
  wholePage: boolean;
  destroy: () => void;
};

async function startRenderer(shell: Shell): Promise<WorldRenderer> {
  try {
    const renderer = await WorldRenderer.create(shell.picture);
    shell.signal.addEventListener('abort', () => renderer.destroy());
    return renderer;
  } catch (error) {
    const advice =
      'It needs WebGL. Turn on hardware acceleration in the browser’s settings, or try another browser.';
    shell.bar.hidden = shell.rail.hidden = true;
    shell.stage.append(centerCard('Flingbox cannot draw here', advice));
    throw new FlingboxError(`the renderer cannot start: ${messageOf(error)}`);
  }
}

/** Builds the app, showing nothing yet. With `wholePage` it takes keys even while nothing has the focus. */
export async function startApp(parent: HTMLElement, wholePage: boolean): Promise<App> {
  const lifetime = new AbortController();
  const shell = createShell(parent, lifetime.signal);
  const renderer = await startRenderer(shell);
  const overlay = new Overlay(shell.overlay);
  const blank = createScene({ name: 'Loading…', bounds: { x: 0, y: 0, width: 1, height: 1 } });
  const game = new Game(shell, renderer, blank, wholePage);
  const notices = new Notices();
  const opener = new Opener(notices, (scene, tape) => lifetime.signal.aborted || game.open(scene, tape));
  const app: App = {
    shell,
    game,
    opener,
    notices,
    wholePage,
    destroy: () => lifetime.abort(),
  };
  addChrome(app);
  const keyPointer = addKeyPointer(shell);
  game.commands.Tools.push(keyPointer);
  addStageMessages(shell, game, notices, keyPointer);
  addPolygonLab(app);
  addPads(shell, game);
  watchDrops(shell, (files) => void opener.openFiles(files));
  startLoop(shell, {
    resize(stage, pixelRatio): void {
      game.resize(stage, pixelRatio);
      overlay.resize(stage, pixelRatio);
    },
    frame(dt): void {
      if (game.session.scene === blank) return;
      game.frame(dt);
      overlay.draw(game.director.shots, (brush, shot) => drawGuides(brush, shot, game));
      shell.overlay.style.cursor = cursorOf(game);
      shell.refresh();
    },
  });
  return app;
}
