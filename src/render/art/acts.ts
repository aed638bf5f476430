// Fits an act's painter to a body's shape, or to an icon.
import { type Shape, shapeBounds } from '../../geometry/shape.js';
import { centerOf, grow } from '../../math/rect.js';
import { wordOf } from '../../scene/act-data.js';
import type { Act, SceneProp } from '../../scene/body.js';
import { type Canvas, LOOKS } from './act-painters.js';
import { type Brush, fill, stroke, traceShape } from './brush.js';
import * as emblems from './emblems.js';
import type { Drawing } from './figures.js';
import { keyColor } from './key-color.js';
import { INK } from './palette.js';
import { colorOf } from './props.js';

/** `isOn` is for the checkpoint that the player would return to, and a switch that is pressed. Without `acts` it is a machine part. */
type ActLook = { acts?: Act; shape: Shape; color?: string; key?: string; isOn?: boolean; isFloor?: boolean };

export function colorOfAct({ acts, color, key = '' }: Omit<ActLook, 'shape'>): string {
  return (
    color ??
    (acts === 'key' || acts === 'door' || acts === 'switch' ? keyColor(key) : LOOKS[acts ?? 'machine'][0])
  );
}

export function drawingOfAct(look: ActLook): Drawing {
  const { shape, isOn, isFloor } = look;
  const bounds = shapeBounds(shape, { x: 0, y: 0, angle: 0 });
  const { width, height } = bounds;
  const middle = centerOf(bounds);
  const color = colorOfAct(look);

  function paint(brush: Brush): void {
    const trace = (): void => {
      brush.translate(-middle.x, -middle.y);
      traceShape(brush, shape);
      brush.translate(middle.x, middle.y);
    };
    const slab: Canvas['slab'] = (shade, inside) => {
      brush.save();
      trace();
      fill(brush, shade);
      brush.clip();
      brush.save();
      inside?.();
      brush.restore();
      trace();
      stroke(brush, '#ffffff50', Math.min(7, width / 3, height / 3));
      stroke(brush, INK, Math.min(4, width / 5, height / 5));
      brush.restore();
    };
    const emblem: Canvas['emblem'] = (paintEmblem, share = 1) => {
      const size = (share * Math.min(width, height)) / emblems.EMBLEM_SIZE;
      brush.scale(size, size);
      paintEmblem(brush, color);
    };
    brush.translate(middle.x, middle.y);
    if (shape.type !== 'line')
      return LOOKS[look.acts ?? 'machine'][1]({
        brush,
        width,
        height,
        type: shape.type,
        color,
        isOn,
        isFloor,
        trace,
        slab,
        emblem,
      });
    // A line has no inside, so it wears its act as a badge.
    trace();
    stroke(brush, INK, 7);
    stroke(brush, color, 4);
    const badge = shape.points[Math.floor((shape.points.length - 1) / 2)];
    brush.translate(badge.x - middle.x, badge.y - middle.y);
    brush.scale(0.5, 0.5);
    drawingOfAct({ ...look, shape: ICON_SHAPES[look.acts ?? 'pickup'] }).paint(brush);
  }

  return {
    area: grow(
      bounds,
      shape.type === 'line' ? 14 : 2 + Math.min(width, height) / (look.acts === 'bomb' ? 3 : 16),
    ),
    density: Math.max(width, height) > 128 ? 2 : 3,
    paint,
  };
}

const ROUND: Shape = { type: 'circle', radius: 20 };
const UPRIGHT: Shape = { type: 'box', width: 34, height: 46 };
const FLAT: Shape = { type: 'box', width: 46, height: 32 };
const ICON_SHAPES: Record<Act, Shape> = {
  pickup: ROUND,
  hazard: FLAT,
  checkpoint: UPRIGHT,
  goal: UPRIGHT,
  key: ROUND,
  door: UPRIGHT,
  ladder: UPRIGHT,
  spring: FLAT,
  breakable: FLAT,
  target: ROUND,
  water: FLAT,
  conveyor: { type: 'box', width: 46, height: 22 },
  switch: { type: 'box', width: 44, height: 24 },
  bomb: ROUND,
};

/** Fills the square from (0, 0) to (size, size). `key` gives a key or a door its colour. */
export function paintActIcon(brush: Brush, acts: Act, size: number, key?: string): void {
  brush.save();
  brush.translate(size / 2, size / 2);
  brush.scale(size / 48, size / 48);
  drawingOfAct({ acts, shape: ICON_SHAPES[acts], key, isOn: acts !== 'switch' }).paint(brush);
  brush.restore();
}

/** The main colour of a prop's stock art. */
export function shownColorOf(prop: SceneProp): string {
  return prop.acts || prop.type === 'kinematic'
    ? colorOfAct({ ...prop, key: wordOf(prop, 'key') })
    : colorOf(prop);
}
