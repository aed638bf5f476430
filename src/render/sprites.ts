import { Sprite, Texture } from 'pixi.js';
import { type Shape, shapeBounds } from '../geometry/shape.js';
import { scale } from '../math/point.js';
import { type Drawing, FIGURES } from './art/figures.js';
import { drawingOfProp } from './art/props.js';
import type { Atlas, Picture } from './atlas.js';

export function figurePicture(atlas: Atlas, name: keyof typeof FIGURES): Picture {
  return atlas.picture(name, () => FIGURES[name]);
}

export function figureSprite(atlas: Atlas, name: keyof typeof FIGURES, size: number): Sprite {
  const { texture, unit } = figurePicture(atlas, name);
  return new Sprite({ texture, scale: unit * size });
}

export function blockSprite(tint: string): Sprite {
  return new Sprite({ texture: Texture.WHITE, tint });
}

/** Covers the bounds of a shape. `unit` is the scene's scale. */
export function stretchedSprite(texture: Texture, shape: Shape, unit: number): Sprite {
  const bounds = shapeBounds(shape, { x: 0, y: 0, angle: 0 });
  // A level line has no height to stretch over.
  const [width, height] = [bounds.width, bounds.height].map((side) => side || 6 * unit);
  return new Sprite({ texture, width, height, anchor: { x: -bounds.x / width, y: -bounds.y / height } });
}

/** Sizes share a picture in steps of a quarter octave, and are stretched the rest of the way. */
function nearestStep(size: number): number {
  return 2 ** (Math.round(Math.log2(size) * 4) / 4);
}

/** `key` tells one painter's pictures from another's. */
type Painter = { key: string; draw: (shape: Shape) => Drawing };
const PLAIN: Painter = { key: '', draw: drawingOfProp };

/** `unit` is the scene's scale, in pixels. */
export function propSprite(atlas: Atlas, shape: Shape, unit: number, { key, draw } = PLAIN): Sprite {
  let drawn: Shape;
  let stretch = { x: unit, y: unit };
  if (shape.type === 'circle') {
    drawn = { type: 'circle', radius: nearestStep(shape.radius / unit) };
    stretch = scale({ x: shape.radius, y: shape.radius }, 1 / drawn.radius);
  } else if (shape.type === 'box') {
    drawn = { type: 'box', width: nearestStep(shape.width / unit), height: nearestStep(shape.height / unit) };
    stretch = { x: shape.width / drawn.width, y: shape.height / drawn.height };
  } else if (shape.type === 'line') {
    drawn = { type: 'line', points: shape.points.map((point) => scale(point, 1 / unit)) };
  } else {
    const parts = shape.type === 'compound' ? shape.parts : [shape.points];
    drawn = { type: 'compound', parts: parts.map((points) => points.map((point) => scale(point, 1 / unit))) };
  }
  const picture = atlas.picture(key + JSON.stringify(drawn), () => draw(drawn));
  return new Sprite({ texture: picture.texture, scale: scale(stretch, picture.unit) });
}
