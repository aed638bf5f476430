import { clamp, type Point } from '../../math/point.js';
import { box, type Brush, dot, fill, label, line, oval, path, stroke } from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';
import { OUTLINE_COLORS, verdictColor } from './colors.js';
import { type Handle, moveHandles } from './handles.js';
import type { PolygonLab, Sketch } from './lab.js';
import { NAMES, pivotOf, type Which } from './outline.js';
import { toCanvas, toLab, type View } from './view.js';

/** Where a mouse rests on the canvas, and what a press there would take. */
export type Hover = { point: Point; handle?: Handle };

const GRID = 50;

function paintGrid(brush: Brush, view: View): void {
  box(brush, 0, 0, view.width, view.height);
  fill(brush, COLORS.void);
  const [from, to] = [toLab(view, { x: 0, y: 0 }), toLab(view, { x: view.width, y: view.height })];
  for (const axis of ['x', 'y'] as const) {
    for (let value = Math.ceil(from[axis] / GRID) * GRID; value <= to[axis]; value += GRID) {
      const at = Math.round(toCanvas(view, { x: value, y: value })[axis]) + 0.5;
      if (axis === 'x') line(brush, at, 0, at, view.height);
      else line(brush, 0, at, view.width, at);
      stroke(brush, value % (2 * GRID) ? '#1d2040' : '#282b4d', 1);
      const place = axis === 'x' ? { x: at, y: 11 } : { x: 17, y: at };
      const isClear = at > 30 && at < (axis === 'x' ? view.width : view.height) - 14;
      if (isClear && value % (2 * GRID) === 0) label(brush, String(value), place, COLORS.wallTop, 10);
    }
  }
}

function paintOutline(brush: Brush, view: View, lab: PolygonLab, which: Which): void {
  const color = OUTLINE_COLORS[which];
  const points = lab.pair[which].points.map((point) => toCanvas(view, point));
  path(brush, points, true);
  if (lab.sketch?.which === which) return stroke(brush, `${color}50`, 1.5, [4, 6]);
  fill(brush, `${color}2b`);
  stroke(brush, color, 2, lab.verdict.faults[which] ? [7, 6] : []);
  const editable = lab.tool !== 'move';
  for (const { x, y } of points) {
    dot(brush, editable ? INK : color, x, y, editable ? 6 : 3);
    if (editable) stroke(brush, color, 2);
  }
  const lowest = points.reduce((best, point) => (point.y >= best.y ? point : best));
  label(brush, NAMES[which], { x: lowest.x, y: lowest.y + 20 }, color, 15);
}

function paintHandle(brush: Brush, view: View, lab: PolygonLab, { kind, which, at }: Handle): void {
  const color = OUTLINE_COLORS[which];
  const { x, y } = toCanvas(view, at);
  const pivot = toCanvas(view, pivotOf(lab.pair[which]));
  line(brush, pivot.x, pivot.y, x, y);
  stroke(brush, `${color}a0`, 1.5, [2, 5]);
  dot(brush, color, pivot.x, pivot.y, 2.5);
  dot(brush, INK, x, y, 12);
  stroke(brush, color, 1.5);
  brush.save();
  brush.translate(x, y);
  if (kind === 'knob') {
    brush.beginPath();
    brush.arc(0, 0, 5.5, 0.5, -0.6);
    stroke(brush, color, 1.6);
    line(brush, 5.5, -6, 5.5, -2, 1.5, -2);
    stroke(brush, color, 1.6);
  } else {
    for (let arm = 0; arm < 4; arm++) {
      brush.rotate(Math.PI / 2);
      line(brush, 0, 0, 7.5, 0, 5.5, -2, 7.5, 0, 5.5, 2);
      stroke(brush, color, 1.4);
    }
  }
  brush.restore();
}

function paintFault(brush: Brush, view: View, text: string, { x, y }: Point): void {
  dot(brush, `${COLORS.coral}40`, x, y, 15);
  stroke(brush, COLORS.coral, 2);
  const tag = { x: clamp(x, 64, view.width - 64), y: y < 50 ? y + 33 : y - 33 };
  box(brush, tag.x - 58, tag.y - 11, 116, 22, 7);
  fill(brush, COLORS.coral);
  label(brush, text, tag, INK);
}

function paintSketch(brush: Brush, view: View, { which, points }: Sketch, hover?: Hover): void {
  const color = OUTLINE_COLORS[which];
  const placed = points.map((point) => toCanvas(view, point));
  path(brush, hover ? [...placed, hover.point] : placed);
  fill(brush, `${color}2b`);
  stroke(brush, color, 2);
  placed.forEach(({ x, y }, at) => {
    dot(brush, at ? color : INK, x, y, at ? 2.5 : 8);
    stroke(brush, color, 2);
  });
}

function paintVerdict(brush: Brush, view: View, lab: PolygonLab): void {
  const { shared, cornersInside, exact, faults } = lab.verdict;
  const place = (point: Point): Point => toCanvas(view, point);
  for (const ring of shared) {
    path(brush, ring.map(place), true);
    fill(brush, `${COLORS.coral}b0`);
  }
  for (const { x, y } of cornersInside.map(place)) dot(brush, COLORS.cream, x, y, 4.5);
  if (lab.tool === 'move') for (const handle of moveHandles(lab.pair)) paintHandle(brush, view, lab, handle);
  const marker = place(lab.marker);
  dot(brush, `${verdictColor(exact)}40`, marker.x, marker.y, 16);
  dot(brush, verdictColor(exact), marker.x, marker.y, 9);
  stroke(brush, COLORS.cream, 2);
  faults.forEach(
    (fault, at) => fault && paintFault(brush, view, `${NAMES[at]} ${fault.cause}`, place(fault.at)),
  );
}

export function paintLab(brush: Brush, view: View, lab: PolygonLab, hover?: Hover): void {
  paintGrid(brush, view);
  for (const which of [0, 1] as const) paintOutline(brush, view, lab, which);
  if (lab.sketch) return paintSketch(brush, view, lab.sketch, hover);
  paintVerdict(brush, view, lab);
  if (!hover?.handle) return;
  const { x, y } = toCanvas(view, hover.handle.at);
  oval(brush, x, y, lab.tool === 'move' ? 15 : 9);
  stroke(brush, lab.tool === 'remove' ? COLORS.coral : COLORS.cream, 2);
}
