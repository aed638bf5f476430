// Each camera behind one face: it takes the target's x and the frame's seconds, and returns its centre's x.
import { createRequire } from 'node:module';
import { Camera } from '../src/camera/index.js';

export type Follow = (x: number, dt: number) => number;

const VIEW = { width: 800, height: 600 };
const HALF_LIFE = 0.1;

const require = createRequire(import.meta.url);
// Phaser's camera pulls in its device probes, which need a browser and take no part in following.
const probes = require.resolve('./node_modules/phaser/src/device/index.js');
require.cache[probes] = { loaded: true, exports: { features: {}, os: {}, browser: {} } } as NodeJS.Module;
const PhaserCamera = require('./node_modules/phaser/src/cameras/2d/Camera.js');

Object.assign(globalThis, { navigator: globalThis.navigator ?? { userAgent: '' } });
const { Container } = await import('pixi.js');
const { Viewport } = await import('pixi-viewport');

function flingbox(): Follow {
  const camera = new Camera({ viewport: VIEW, mode: 'centered', halfLife: HALF_LIFE });
  camera.snapTo({ x: 0, y: 0 });
  camera.update({ x: 0, y: 0 }, 0);
  return (x, dt) => (camera.update({ x, y: 0 }, dt), camera.center.x);
}

function phaser(): Follow {
  const [camera, target] = [new PhaserCamera(0, 0, VIEW.width, VIEW.height), { x: 0, y: 0 }];
  // The lerp per 60 Hz frame that has the same half-life.
  camera.startFollow(target, false, 1 - 0.5 ** (1 / 60 / HALF_LIFE));
  return (x, dt) => {
    target.x = x;
    camera.update(0, dt * 1000);
    camera.preRender();
    return camera.midPoint.x;
  };
}

function pixiViewport(): Follow {
  const inert = { add(): void {}, addEventListener(): void {} };
  const options = {
    screenWidth: VIEW.width,
    screenHeight: VIEW.height,
    noTicker: true,
    events: { domElement: inert },
  };
  const [viewport, target] = [new Viewport(options as never), new Container()];
  viewport.moveCenter(0, 0);
  // It has no half-life. Its smoothing is a top speed in pixels a frame, here ample at 60 Hz, and an acceleration.
  viewport.follow(target, { speed: 20, acceleration: 0.2 });
  return (x, dt) => {
    target.x = x;
    viewport.update(dt * 1000);
    return viewport.center.x;
  };
}

export const CAMERAS = { Flingbox: flingbox, 'Phaser 4.3': phaser, 'pixi-viewport 7': pixiViewport };
