import { loadLevel } from 'flingbox';
import { Camera } from 'flingbox/camera';
import { drawWorld, type Scene } from 'flingbox/physics';
import type { Body } from 'planck';
import { createGame } from './game.js';

// Written out one by one, so that a bundler finds the files.
const FILES: Record<string, URL> = {
  'level.tmj': new URL('./level.tmj', import.meta.url),
  'tiles.png': new URL('./tiles.png', import.meta.url),
};
const TILE = 32;

const canvas = document.querySelector('canvas')!;
const context = canvas.getContext('2d')!;
const held = new Set<string>();
addEventListener('keydown', (event) => {
  if (/^(Arrow|Space)/.test(event.code)) event.preventDefault();
  held.add(event.code);
});
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('blur', () => held.clear());

async function read(path: string) {
  if (!FILES[path]) throw new Error(`There is no ${path}`);
  return new Uint8Array(await (await fetch(FILES[path])).arrayBuffer());
}

/** The art is yours to draw. Here that is the map's first layer, painted once. */
async function paintScenery() {
  const [{ data, width, height }] = JSON.parse(new TextDecoder().decode(await read('level.tmj'))).layers;
  const tileset = await createImageBitmap(new Blob([await read('tiles.png')]));
  const brush = new OffscreenCanvas(width * TILE, height * TILE).getContext('2d')!;
  data.forEach((tile: number, cell: number) => {
    const [x, y] = [(cell % width) * TILE, Math.floor(cell / width) * TILE];
    if (tile) brush.drawImage(tileset, (tile - 1) * TILE, 0, TILE, TILE, x, y, TILE, TILE);
  });
  return brush.canvas;
}

function start(scene: Scene, scenery: OffscreenCanvas) {
  const { world, level, hero, advance, poseOf } = createGame(scene);
  const camera = new Camera({ viewport: canvas, bounds: level.bounds, zoom: 1.5, margin: '35%' });
  camera.snapTo(level.start);

  function draw(body: Body, color: string, shape = level.about(body)?.shape) {
    const { x, y, angle } = poseOf(body);
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.beginPath();
    if (shape?.type === 'circle') context.arc(0, 0, shape.radius, 0, 2 * Math.PI);
    if (shape?.type === 'box') context.rect(-shape.width / 2, -shape.height / 2, shape.width, shape.height);
    context.fillStyle = color;
    context.fill();
    context.restore();
  }

  let last: number | undefined;
  requestAnimationFrame(function frame(time) {
    const dt = (time - (last ?? time)) / 1000;
    last = time;
    advance(dt, {
      move: Number(held.has('ArrowRight')) - Number(held.has('ArrowLeft')),
      jump: held.has('Space') || held.has('ArrowUp'),
      drop: held.has('ArrowDown'),
      rewind: held.has('KeyR'),
    });
    camera.update(poseOf(hero), dt);

    const { x, y, scale } = camera.transform;
    context.reset();
    context.setTransform(scale, 0, 0, scale, x, y);
    context.drawImage(scenery, 0, 0);
    for (const body of level.find('crate')) draw(body, '#d49c60');
    for (const body of level.find('lift')) draw(body, '#565c8f');
    for (const body of level.find('coin')) draw(body, '#f5b623');
    draw(hero, '#ff5d4f', { type: 'circle', radius: scene.player.radius });
    if (held.has('KeyD')) drawWorld(world, level.units, context);
    document.querySelector('output')!.value = `Coins left: ${level.find('coin').length}`;
    requestAnimationFrame(frame);
  });
}

loadLevel('level.tmj', read).then(async ({ scene }) => start(scene, await paintScenery()));
