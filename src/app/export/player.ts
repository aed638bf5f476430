// The script of an exported game. It runs in the page that export/game-file.ts writes.
import { el } from '../../dom/elements.js';
import { messageOf } from '../../error.js';
import { startGame } from '../../runtime/game.js';
import type { SceneJson } from '../../scene/scene.js';

const stage = document.body.appendChild(el('main'));

/**
 * Games on one origin, and all files on a disk, share their storage. So each saves under its path, which also lasts when
 * it is exported again. A page with no path, such as a frame's `srcdoc`, has only its title.
 */
function nameOfSave(): string {
  const { pathname } = location;
  return pathname.startsWith('/') ? pathname.replace(/(\/index)?\.html?$|\/$/, '') : document.title;
}

async function play(): Promise<void> {
  const levels = Array.from(
    document.querySelectorAll('script.level'),
    ({ textContent }) => JSON.parse(textContent) as SceneJson,
  );
  const options = { levels, title: document.title, saveAs: nameOfSave(), players: 1, wholePage: true };
  Object.assign(window, { flingbox: await startGame(stage, options) });
}

play().catch((error: unknown) => {
  stage.replaceChildren(
    el(
      'div',
      { class: 'cannot-start', role: 'alert' },
      el('h1', {}, 'This game cannot start'),
      messageOf(error),
    ),
  );
});
