// The script of an exported game. It runs in the page that export/game-file.ts writes.
import { el } from '../../dom/elements.js';
import { messageOf } from '../../error.js';
import { mountGame } from '../../game/index.js';
import { parseScene } from '../../scene/parse.js';
import { howToPlay } from './how-to-play.js';

const stage = document.body.appendChild(el('main'));

function showUntilFirstPress(tips: string[]): void {
  const line = document.body.appendChild(el('aside', {}, ...tips.map((tip) => el('span', {}, tip))));
  for (const type of ['keydown', 'pointerdown', 'gamepadconnected'])
    addEventListener(type, () => line.remove(), { once: true, capture: true });
}

async function play(): Promise<void> {
  const scene = parseScene(JSON.parse(document.getElementById('scene')?.textContent ?? ''));
  Object.assign(window, { flingbox: await mountGame(stage, { scene, wholePage: true }) });
  showUntilFirstPress(howToPlay(scene));
}

play().catch((error: unknown) => {
  stage.replaceChildren(
    el('p', { class: 'cannot-start', role: 'alert' }, `This game cannot start. ${messageOf(error)}`),
  );
});
