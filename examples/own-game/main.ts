import { createGame, isSolid, RADIUS, TILE } from './game.js';

const canvas = document.querySelector('canvas')!;
const context = canvas.getContext('2d')!;
const game = createGame(canvas);
let pointer: { x: number; y: number } | undefined;
let last = 0;

canvas.onpointerdown =
  canvas.onpointermove =
  canvas.onpointerup =
    (event) => {
      if (event.type === 'pointerdown') canvas.setPointerCapture(event.pointerId);
      pointer = event.buttons ? { x: event.offsetX, y: event.offsetY } : undefined;
    };

requestAnimationFrame(function frame(time) {
  game.advance(Math.min((time - last) / 1000, 0.1), pointer);
  last = time;
  const { x, y, scale } = game.camera.transform;
  context.reset();
  context.setTransform(scale, 0, 0, scale, x, y);
  for (let cell = 0; cell < 600; cell++) {
    const [column, row] = [cell % 60, Math.floor(cell / 60)];
    context.fillStyle = isSolid(column, row) ? '#565c8f' : (column + row) % 2 ? '#d8ecfa' : '#cbe4f7';
    context.fillRect(column * TILE, row * TILE, TILE + 1, TILE + 1);
  }
  context.arc(game.ballAt().x, game.ballAt().y, RADIUS, 0, 2 * Math.PI);
  context.fillStyle = '#ff5d4f';
  context.fill();
  requestAnimationFrame(frame);
});
