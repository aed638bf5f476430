import { centroidOf } from '../../geometry/polygon.js';
import { scale, subtract } from '../../math/point.js';
import { boundsOf, centerOf, grow } from '../../math/rect.js';
import { parseScene } from '../../scene/parse.js';
import { nextIdIn, type Scene } from '../../scene/scene.js';
import { OUTLINE_COLORS } from './colors.js';
import { NAMES, type Pair } from './outline.js';

/** Pixels kept clear at the world's edge, walls included. */
const MARGIN = 96;
/** Pixels between the two bodies. */
const GAP = 24;

/**
 * The world with both outlines as bodies. They start side by side, since concave bodies that start
 * inside each other stay hooked, and they shrink only if they would not fit.
 */
export function dropInto(world: Scene, pair: Pair): Scene {
  const room = grow(world.bounds, -MARGIN);
  const boxes = pair.map(({ points }) => boundsOf(points));
  const width = boxes[0].width + boxes[1].width;
  const size = Math.min(1, (room.width - GAP) / width, ...boxes.map(({ height }) => room.height / height));
  const left = centerOf(room).x - (width * size + GAP) / 2;
  const bodies = pair.map(({ points }, at) => {
    const center = centroidOf(points);
    const offset = scale(subtract(center, boxes[at]), size);
    return {
      id: nextIdIn(world) + at,
      kind: 'prop',
      name: NAMES[at],
      color: OUTLINE_COLORS[at],
      shape: { type: 'polygon', points: points.map((point) => scale(subtract(point, center), size)) },
      x: left + at * (boxes[0].width * size + GAP) + offset.x,
      y: room.y + offset.y,
    };
  });
  return parseScene({ ...world, name: 'Two polygons', bodies: [...world.bodies, ...bodies] });
}
