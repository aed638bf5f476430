import { mountSandbox } from 'flingbox/app';
import { Graphics } from 'pixi.js';

const rules = [{ name: 'my rule' }];
const sprites = { pickup: () => new Graphics().circle(0, 0, 8).fill('red') };
globalThis.flingbox = await mountSandbox(globalThis.document.body, { scene: 'platformer', rules, sprites });
