import { Camera } from 'flingbox/camera';
import { createDragger, createTileColliders, createUnits } from 'flingbox/physics';
import { Circle, World } from 'planck';

export const TILE = 64;
export const RADIUS = 30;
export const isSolid = (column: number, row: number) => row === 9 || column === 0 || column === 59;
const STEP = 1 / 60;

/** The world is yours, made with your own planck. Flingbox only adapts it. */
export function createGame(viewport: { width: number; height: number }) {
  const world = new World({ gravity: { x: 0, y: 30 } });
  const units = createUnits(30);
  createTileColliders(world, units, { columns: 60, rows: 10, tileSize: TILE, isSolid });
  const ball = world.createDynamicBody({ position: units.toMeters({ x: 300, y: 540 }), angularDamping: 1 });
  ball.createFixture(new Circle(units.toMeters(RADIUS)), { density: 1, restitution: 0.6 });
  const dragger = createDragger(world, units);
  const camera = new Camera({ viewport, bounds: { x: 0, y: 0, width: 60 * TILE, height: 10 * TILE } });
  const ballAt = () => units.toPixels(ball.getPosition());
  let owed = 0;

  /** `pointer` is in screen pixels while the button is down. */
  function advance(dt: number, pointer?: { x: number; y: number }) {
    for (owed += dt; owed >= STEP; owed -= STEP) {
      dragger.update(pointer ? [{ id: 1, ...camera.screenToWorld(pointer) }] : [], STEP);
      world.step(STEP);
    }
    // Following a held ball would make it chase the pointer for ever.
    camera.update(dragger.held(1) ? [] : ballAt(), dt);
  }
  return { camera, ballAt, advance };
}
