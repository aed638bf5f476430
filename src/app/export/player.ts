// The script of an exported game. It runs in the page that export/game-file.ts writes.
import { el } from '../../dom/elements.js';
import { messageOf } from '../../error.js';
import { mountGame } from '../../game/index.js';
import type { SceneJson } from '../../scene/scene.js';

const stage = document.body.appendChild(el('main'));

async function play(): Promise<void> {
  const scene = JSON.parse(document.getElementById('scene')?.textContent ?? '') as SceneJson;
  Object.assign(window, { flingbox: await mountGame(stage, { scene, wholePage: true }) });
}

play().catch((error: unknown) => {
  stage.replaceChildren(el('p', { role: 'alert' }, `This game cannot start. ${messageOf(error)}`));
});
