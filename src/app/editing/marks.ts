// What the editor draws over the picture.
import type { Camera } from '../../camera/camera.js';
import type { Editor } from '../../editor/editor.js';
import { handlesOf } from '../../editor/handles.js';
import { endsOf, type Figure, selectedFigures } from '../../editor/items.js';
import { pathOf } from '../../editor/paths.js';
import type { Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import {
  box,
  type Brush,
  dot,
  fill,
  label,
  line,
  oval,
  path,
  stroke,
  traceShape,
} from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';

const ACCENT = '#1f7dff';
/** Screen pixels. A finer grid than this is drawn coarser. */
const FINEST_GRID = 10;

function outline(brush: Brush, camera: Camera, figure: Omit<Figure, 'id'>): void {
  const { x, y } = camera.worldToScreen(figure);
  brush.save();
  brush.translate(x, y);
  brush.scale(camera.zoom, camera.zoom);
  brush.rotate(figure.angle);
  traceShape(brush, figure.shape);
  brush.restore();
}

function highlight(brush: Brush, tint = `${ACCENT}22`): void {
  fill(brush, tint);
  stroke(brush, '#ffffffc0', 4);
  stroke(brush, ACCENT, 2);
}

function area(brush: Brush, camera: Camera, rect: Rect): Point {
  const corner = camera.worldToScreen(rect);
  box(brush, corner.x, corner.y, rect.width * camera.zoom, rect.height * camera.zoom);
  return corner;
}

function drawGrid(brush: Brush, camera: Camera, size: number): void {
  const { view, zoom } = camera;
  const step = size * 2 ** Math.max(Math.ceil(Math.log2(FINEST_GRID / (size * zoom))), 0);
  brush.fillStyle = `${INK}1c`;
  for (let x = Math.ceil(view.x / step) * step; x < view.x + view.width; x += step)
    brush.fillRect((x - view.x) * zoom, 0, 1, view.height * zoom);
  for (let y = Math.ceil(view.y / step) * step; y < view.y + view.height; y += step)
    brush.fillRect(0, (y - view.y) * zoom, view.width * zoom, 1);
}

/** `pointer` is where the next corner of an outline would go. */
export function drawSketch(
  brush: Brush,
  camera: Camera,
  { sketch }: Editor,
  pointer: Point | undefined,
): void {
  if (sketch.prop) outline(brush, camera, { ...sketch.prop, angle: 0 });
  if (sketch.area) area(brush, camera, sketch.area);
  if (sketch.prop ?? sketch.area) highlight(brush);
  if (!sketch.path) return;
  const points = sketch.path.map((point) => camera.worldToScreen(point));
  path(brush, pointer && !sketch.fault ? [...points, camera.worldToScreen(pointer)] : points, !!sketch.fault);
  highlight(brush);
  dot(brush, '#fff', points[0].x, points[0].y, 6);
  stroke(brush, ACCENT, 2);
  if (!sketch.fault) return;
  const { x, y } = camera.worldToScreen(sketch.fault.at);
  oval(brush, x, y, 14);
  stroke(brush, '#e5252f', 4);
}

/** Each path, with the outline of its body at the far end. */
function drawPaths(brush: Brush, camera: Camera, { scene, selection }: Editor): void {
  for (const body of scene.bodies) {
    const way = pathOf(body);
    if (!way || body.kind !== 'prop') continue;
    const color = selection.has(body.id) ? ACCENT : INK;
    const stops = [body, ...way.points].map((point) => camera.worldToScreen(point));
    path(brush, stops, !!way.loop);
    stroke(brush, '#ffffffc0', 4);
    stroke(brush, color, 2, [7, 5]);
    outline(brush, camera, { ...body, ...way.points.at(-1) });
    stroke(brush, color, 1.5, [3, 4]);
    for (const { x, y } of stops) dot(brush, color, x, y, 3.5);
  }
}

/** `slack` is left out when the handles cannot be used. */
export function drawEditing(brush: Brush, camera: Camera, editor: Editor, slack: number | undefined): void {
  const { scene, selection } = editor;
  if (editor.snapping) drawGrid(brush, camera, editor.gridSize);
  scene.camera.rooms?.forEach((room, at) => {
    const { x, y } = area(brush, camera, room);
    stroke(brush, COLORS.player, 2, [10, 6]);
    label(brush, `Room ${at + 1}`, { x: x + 34, y: y + 14 }, '#fff');
  });
  drawPaths(brush, camera, editor);
  if (!selection.size) return;
  for (const figure of selectedFigures(scene, selection)) {
    outline(brush, camera, figure);
    highlight(brush, figure.id < 0 || figure.shape.type === 'line' ? '#0000' : undefined);
  }
  for (const end of scene.joints
    .filter(({ id }) => selection.has(id))
    .flatMap((joint) => endsOf(scene, joint))) {
    oval(brush, camera.worldToScreen(end).x, camera.worldToScreen(end).y, 11);
    highlight(brush);
  }
  for (const handle of slack ? handlesOf(scene, selection, slack) : []) {
    const { x, y } = camera.worldToScreen(handle);
    if (handle.kind === 'resize') box(brush, x - 4.5, y - 4.5, 9, 9, 2);
    else oval(brush, x, y, { rotate: 7, corner: 5, end: 5, stop: 6, split: 3 }[handle.kind]);
    fill(brush, handle.kind === 'rotate' ? COLORS.amber : '#fff');
    stroke(brush, handle.kind === 'rotate' ? INK : ACCENT, 2);
  }
}

export function drawTrail(brush: Brush, camera: Camera, trail: Point[]): void {
  const points = trail.map((point) => camera.worldToScreen(point));
  points.slice(1).forEach(({ x, y }, at) => {
    brush.globalAlpha = (at + 1) / points.length;
    line(brush, points[at].x, points[at].y, x, y);
    stroke(brush, COLORS.coral, 3);
  });
  brush.globalAlpha = 1;
}
