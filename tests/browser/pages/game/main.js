// A user's page. The tests mount what they need.
import { mountCameraLab, mountSandbox } from 'flingbox/app';
import { Camera } from 'flingbox/camera';
import { fetchLevel, mountGame } from 'flingbox/game';
import { AlphaFilter, Graphics } from 'pixi.js';

const box = { type: 'box', width: 30, height: 30 };
const prop = (id, x, more) => ({ id, kind: 'prop', shape: box, x, y: 40, ...more });
const square = (color) => new Graphics().rect(-10, -10, 20, 20).fill(color);
const seen = {};

const game = {
  scene: {
    version: 1,
    bounds: { x: 0, y: 0, width: 400, height: 200 },
    peaceful: true,
    bodies: [
      { id: 1, kind: 'player', x: 60, y: 140 },
      prop(2, 60, { name: 'Gem', tags: ['stone'], type: 'static' }),
      prop(3, 120, { tags: ['stone'] }),
      prop(4, 300, { y: 100 }),
    ],
    joints: [{ id: 5, type: 'hinge', b: 4, anchorA: { x: 300, y: 100 }, anchorB: { x: 0, y: 0 } }],
  },
  rules: [
    {
      name: 'mine',
      start: (world) => ({ gem: world.find('gem')[0].id }),
      before(world, { gem }, { actions }) {
        if (actions?.fail) throw new Error('out of ideas');
        if (!actions?.mine || !world.get(gem)) return;
        world.remove(gem);
        world.add({ shape: box, x: 180, y: 40, tags: ['stone'] });
        world.addScore(5);
      },
    },
  ],
  actions: { mine: 'E', fail: { keys: ['X'], touch: false } },
  sprites: {
    gem: () => Object.assign(square('#ff00ff'), { filters: [new AlphaFilter()] }),
    stone: `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0" fill="blue"/></svg>`,
    player: () => ({ object: square('#ff0000'), update: (entity) => (seen.player = entity) }),
  },
};

Object.assign(globalThis, {
  mountGame,
  mountSandbox,
  mountCameraLab,
  fetchLevel,
  Camera,
  square,
  seen,
  game,
});
globalThis.flingbox = { simulation: {} };
