import { mountGame } from 'flingbox/game';
import { hook } from './hook.js';
import { scene } from './level.js';

// Hold Shift to hang from the nearest ring. Left and right swing, and up and down reel the rope.
mountGame(document.getElementById('game')!, { scene, rules: [hook], actions: { hook: 'Shift' } }).then(
  (game) => Object.assign(window, { flingbox: game }), // For the browser's console.
);
