import { type Shape, shapeBounds } from '../../geometry/shape.js';
import { grow } from '../../math/rect.js';
import type { SceneProp } from '../../scene/body.js';
import { box, type Brush, dot, fill, line, stroke, traceShape } from './brush.js';
import type { Drawing } from './figures.js';
import { COLORS, PROP_COLORS } from './palette.js';

const FIXED_COLORS = { static: COLORS.wallTop, platform: COLORS.wood, tree: COLORS.leaf };

type Look = Pick<SceneProp, 'id' | 'color' | 'type' | 'shape' | 'sensor'>;

export function colorOf({ id, color, type, shape }: Look): string {
  if (color) return color;
  if (type !== 'dynamic' && type !== 'kinematic') return FIXED_COLORS[type];
  return shape.type === 'box' ? COLORS.wood : PROP_COLORS[id % PROP_COLORS.length];
}

// Moving props are painted in greys and tinted, so that one picture serves every colour.
const [LIGHT, BASE, SHADE, EDGE] = ['#ffffff', '#ececec', '#c4c0c8', '#4a4258'];

function paintBall(brush: Brush, radius: number): void {
  // Its seams show that it rolls.
  for (const side of [-1, 1]) {
    dot(brush, SHADE, side * radius * 1.25, 0, radius * 0.85);
    stroke(brush, '#8d8595', Math.min(radius / 12, 2));
  }
  dot(brush, LIGHT, 0, -radius * 0.45, radius * 0.2, radius * 0.13);
}

function paintCrate(brush: Brush, width: number, height: number): void {
  const rim = Math.min(width, height) * 0.17;
  const [x, y] = [width / 2 - rim, height / 2 - rim];
  box(brush, -x, -y, 2 * x, 2 * y);
  fill(brush, SHADE);
  line(brush, -x, y, x, -y);
  stroke(brush, BASE, rim);
  box(brush, -x, -y, 2 * x, 2 * y);
  stroke(brush, '#8d8595', 1.2);
}

function paintPlank(brush: Brush, width: number, height: number): void {
  if (height > width) brush.rotate(Math.PI / 2);
  const [long, short] = [Math.max(width, height) / 2, Math.min(width, height) / 2];
  line(brush, -long * 0.6, -short * 0.3, long * 0.25, -short * 0.3);
  stroke(brush, SHADE, 1.5);
  line(brush, -long * 0.2, short * 0.3, long * 0.6, short * 0.3);
  stroke(brush, SHADE, 1.5);
  for (const end of [-1, 1])
    dot(brush, '#8d8595', end * (long - Math.min(short, 9)), 0, Math.min(short / 4, 1.8));
}

export function drawingOfProp(shape: Shape): Drawing {
  const bounds = shapeBounds(shape, { x: 0, y: 0, angle: 0 });
  const [long, short] = [Math.max(bounds.width, bounds.height), Math.min(bounds.width, bounds.height)];
  const edge = Math.min(2, short / 6);
  return {
    area: grow(bounds, 1),
    density: long > 64 ? 2 : 3,
    paint(brush: Brush): void {
      traceShape(brush, shape);
      fill(brush, BASE);
      brush.clip();
      brush.save();
      if (shape.type === 'circle') paintBall(brush, shape.radius);
      else if (shape.type === 'box')
        (long < short * 1.5 ? paintCrate : paintPlank)(brush, shape.width, shape.height);
      brush.restore();
      // Clipped to the shape, the strokes lie inside it, so stacked bodies look as if they just touch.
      traceShape(brush, shape);
      stroke(brush, LIGHT, 3.6 * edge);
      stroke(brush, EDGE, 2 * edge);
    },
  };
}

/** About the body's position. `unit` is the scene's scale, in pixels. */
export function paintFixed(brush: Brush, prop: Look, unit: number): void {
  const color = colorOf(prop);
  traceShape(brush, prop.shape);
  if (prop.sensor) brush.globalAlpha = 0.45;
  if (prop.shape.type === 'line') {
    stroke(brush, COLORS.wallDark, 6 * unit);
    return stroke(brush, color, 3 * unit);
  }
  fill(brush, color);
  brush.clip();
  stroke(brush, '#ffffff40', 11 * unit);
  stroke(brush, '#1b1d36a0', 4.5 * unit, prop.type === 'platform' ? [10 * unit, 8 * unit] : []);
}
