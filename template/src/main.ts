import { mountGame } from 'flingbox/game';
import { levels, rules } from './game.js';

const element = document.querySelector('main')!;
const health = document.querySelector('progress')!;

document.title = 'My game';

mountGame(element, {
  title: document.title,
  // Games on one site share the browser's storage, so each needs a name of its own.
  saveAs: 'My game',
  levels,
  rules,
  sprites: { player: { sheet: 'art/hero.json' } },
  wholePage: true,
  onEvents(events, game) {
    // A short hit-stop gives these moments weight.
    if (events.some((event) => event.type === 'died' || (event.type === 'custom' && event.name === 'combo')))
      game.freeze(0.08);
  },
  onFrame(game) {
    health.value = game.simulation.find('player')[0]?.hp ?? 0;
  },
}).then(
  // To look into the game from the browser's console.
  (game) => Object.assign(window, { flingbox: game }),
  (error: Error) => (element.textContent = error.message),
);
