// It is plain JavaScript too, so that the same text is compiled and run.
import { addPolygonFixtures, createDragger, createUnits } from 'flingbox/physics';
import { World } from 'planck';

const world = new World();
const units = createUnits();
const body = world.createDynamicBody();
const corners = [
  { x: 0, y: 0 },
  { x: 90, y: 0 },
  { x: 0, y: 90 },
];
addPolygonFixtures(body, units, corners, { density: 1 });
const start = units.toPixels(body.getWorldCenter());

const dragger = createDragger(world, units);
for (let tick = 0; tick < 240; tick++) {
  dragger.update([{ id: 1, x: start.x + Math.min(tick, 100), y: start.y }], 1 / 60);
  world.step(1 / 60);
}
console.log(JSON.stringify([start, units.toPixels(body.getWorldCenter())]));
