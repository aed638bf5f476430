// A small picture of a scene, by which its draft can be told from the others.
import { zoomToFit } from '../../camera/framing.js';
import { shapeBounds } from '../../geometry/shape.js';
import { clamp } from '../../math/point.js';
import { boundsOf, centerOf, cornersOf, grow, type Rect, type Size } from '../../math/rect.js';
import { shownColorOf } from '../../render/art/acts.js';
import { createBrush, fill, stroke, traceShape } from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';
import { MapArt } from '../../render/terrain/map-art.js';
import { isSprite, Scenery } from '../../render/terrain/scenery.js';
import { isFixed, shapeOf } from '../../scene/parts.js';
import { STANDARD_TILE } from '../../scene/layout.js';
import type { Scene } from '../../scene/scene.js';
import { unitOf } from '../../scene/settings.js';

const SKY = '#b8dcf6';
/** Tiles of ground that show around the bodies. */
const SURROUNDINGS = 3;

/** The part of the map that holds the bodies, in the picture's proportions. */
function framed(scene: Scene, size: Size): Rect {
  const { bounds } = scene;
  const corners = scene.bodies.flatMap((body) => cornersOf(shapeBounds(shapeOf(body, scene), body)));
  const subject = corners.length
    ? grow(boundsOf(corners), SURROUNDINGS * STANDARD_TILE * unitOf(scene))
    : bounds;
  const zoom = Math.max(zoomToFit(subject, size, 0), zoomToFit(bounds, size, 0));
  const width = Math.min(size.width / zoom, bounds.width);
  const height = Math.min(size.height / zoom, bounds.height);
  const middle = centerOf(subject);
  return {
    x: clamp(middle.x - width / 2, bounds.x, bounds.x + bounds.width - width),
    y: clamp(middle.y - height / 2, bounds.y, bounds.y + bounds.height - height),
    width,
    height,
  };
}

export async function paintScene(
  canvas: HTMLCanvasElement,
  scene: Scene,
  area = framed(scene, canvas),
): Promise<void> {
  const size = { width: canvas.width, height: canvas.height };
  const density = zoomToFit(area, size, 0);
  const scenery = createBrush(Math.ceil(area.width * density), Math.ceil(area.height * density));
  new Scenery(scene, scene.map && (await MapArt.load(scene.map))).paint({ brush: scenery, area, density });
  const brush = canvas.getContext('2d');
  if (!brush) return;
  const { width, height } = scenery.canvas;
  brush.translate((size.width - width) / 2, (size.height - height) / 2);
  brush.fillStyle = SKY;
  brush.fillRect(0, 0, width, height);
  brush.drawImage(scenery.canvas, 0, 0);
  for (const body of scene.bodies.filter((one): boolean => !isFixed(one) || isSprite(one))) {
    brush.save();
    brush.translate((body.x - area.x) * density, (body.y - area.y) * density);
    brush.scale(density, density);
    brush.rotate(body.angle);
    traceShape(brush, shapeOf(body, scene));
    brush.restore();
    stroke(brush, INK, 2);
    fill(brush, body.kind === 'prop' ? shownColorOf(body) : COLORS[body.kind]);
  }
}
