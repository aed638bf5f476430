import type { Camera } from '../../camera/camera.js';
import type { Point } from '../../math/point.js';
import { centerOf } from '../../math/rect.js';
import type { Pane } from '../../render/world-renderer.js';

/** `pushed` lights the top, right, bottom and left edge of the inner boundary. */
export type RigPane = Pane & { pushed: number[] };

/** Seconds for the light on a pushed edge to fade. */
const GLOW_TIME = 0.35;
/** Screen pixels a frame. Less is only the tail of the smoothing. */
const LEAST_PUSH = 0.05;

/** For the top, right, bottom and left edge of the inner boundary: how lately it was pushed, from 0 to 1. */
export function lightEdges(
  glows: number[],
  camera: Camera,
  wasAt: Point,
  target: Point | undefined,
  dt: number,
): number[] {
  const { boundary, center, zoom } = camera;
  const middle = centerOf(boundary);
  const { x, y } = target ? camera.worldToScreen(target) : middle;
  const [dx, dy] = [(center.x - wasAt.x) * zoom, (center.y - wasAt.y) * zoom];
  // An edge is pushed when the view moves its way with the target on its side.
  const pushes = [
    Math.min(-dy, middle.y - y),
    Math.min(dx, x - middle.x),
    Math.min(dy, y - middle.y),
    Math.min(-dx, middle.x - x),
  ];
  return pushes.map((push, edge) => (push > LEAST_PUSH ? 1 : Math.max(glows[edge] - dt / GLOW_TIME, 0)));
}
