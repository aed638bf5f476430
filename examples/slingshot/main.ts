import { mountGame } from 'flingbox/game';
import { scene } from './level.js';
import { isLoaded, shots } from './shots.js';
import { sprites } from './sprites.js';

mountGame(document.getElementById('game')!, {
  scene,
  rules: [shots],
  sprites,
  grab: isLoaded,
  onEvents(events, { camera }) {
    if (events.some((event) => event.type === 'custom' && event.name === 'target')) camera.shake(10);
  },
}).then((game) => Object.assign(window, { flingbox: game })); // For the browser's console.
