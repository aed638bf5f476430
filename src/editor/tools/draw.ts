import { findOutlineFault, withoutRepeats } from '../../geometry/validity.js';
import { distance, nearestOnSegment, type Point } from '../../math/point.js';
import { boundsOf, centerOf } from '../../math/rect.js';
import { unitOf } from '../../scene/settings.js';
import type { Drag, Editor, NewProp, Pointer, Tool } from '../editor.js';
import { polygonBody, tidy, tidyPoint } from '../edits.js';

/** Pixels at the standard scale: what a click with no drag makes, and the thinnest that a drag does. */
const [USUAL_SIZE, THINNEST] = [48, 4];

/** `propOf` gets no end for a plain click. */
function shapeTool(propOf: (start: Point, end: Point | undefined, unit: number) => NewProp): Tool {
  return (editor, first) => {
    const [start, unit] = [editor.snap(first), unitOf(editor.scene)];
    const propAt = (pointer: Pointer): NewProp =>
      propOf(start, distance(pointer, first) > pointer.slack ? editor.snap(pointer) : undefined, unit);
    return {
      move: (pointer) => (editor.sketch = { prop: propAt(pointer) }),
      end(pointer): void {
        editor.sketch = {};
        editor.addProp(propAt(pointer));
      },
    };
  };
}

export const boxTool = shapeTool((start, end, unit) => {
  const area = boundsOf([start, end ?? start]);
  const [width, height] = [area.width, area.height].map((side) =>
    tidy(end ? Math.max(side, THINNEST * unit) : USUAL_SIZE * unit),
  );
  return { ...tidyPoint(centerOf(area)), shape: { type: 'box', width, height } };
});

export const circleTool = shapeTool((start, end, unit) => {
  const radius = tidy(end ? Math.max(distance(start, end), THINNEST * unit) : (USUAL_SIZE / 2) * unit);
  return { ...start, shape: { type: 'circle', radius } };
});

/** Keeps the points of a stroke that stray more than `tolerance` from a straight line. */
export function simplify(points: Point[], tolerance: number): Point[] {
  const [first, last] = [points[0], points[points.length - 1]];
  const gaps = points.map((point) => distance(point, nearestOnSegment(point, first, last)));
  const worst = gaps.reduce((most, gap, at) => (gap > gaps[most] ? at : most), 0);
  if (gaps[worst] <= tolerance) return [first, last];
  return [
    ...simplify(points.slice(0, worst + 1), tolerance).slice(0, -1),
    ...simplify(points.slice(worst), tolerance),
  ];
}

/** Makes the sketched outline a prop, or shows why it cannot be one. */
export function closePolygon(editor: Editor, outline = editor.sketch.path ?? []): void {
  const corners = withoutRepeats(outline);
  const prop = findOutlineFault(corners) ? undefined : polygonBody(corners);
  const fault = findOutlineFault(prop?.shape.type === 'polygon' ? prop.shape.points : corners);
  editor.sketch = fault ? { path: outline, fault } : {};
  if (prop && !fault) editor.addProp(prop);
  editor.finish();
}

/** A hand that closes a loop usually overshoots, so the end is trimmed until the outline is simple. */
function closeStroke(editor: Editor, stroke: Point[], slack: number): void {
  const trims = [0, 0.03, 0.06, 0.1, 0.15, 0.22].map((share) =>
    simplify(stroke.slice(0, Math.ceil(stroke.length * (1 - share))), slack / 3),
  );
  closePolygon(editor, trims.find((outline) => !findOutlineFault(outline)) ?? trims[0]);
  if (editor.sketch.fault) editor.sketch = { ...editor.sketch, isFreehand: true };
}

/** Clicks add corners, and a click on the first or last one closes the outline. A drag draws freehand. */
export function polygonTool(editor: Editor, first: Pointer): Drag | undefined {
  const corners = editor.sketch.fault ? [] : (editor.sketch.path ?? []);
  const isOnEnd = [corners[0], corners[corners.length - 1]].some(
    (end) => end && distance(end, first) <= 1.5 * first.slack,
  );
  if (isOnEnd) return void (corners.length >= 3 && closePolygon(editor));
  const stroke = [tidyPoint(first)];
  let isFreehand = false;
  editor.sketch = { path: [...corners, editor.snap(first)] };
  return {
    move(pointer): void {
      isFreehand ||= !corners.length && distance(pointer, first) > 2 * pointer.slack;
      if (distance(pointer, stroke[stroke.length - 1]) > pointer.slack / 3) stroke.push(tidyPoint(pointer));
      editor.sketch = { path: isFreehand ? [...stroke] : [...corners, editor.snap(pointer)] };
    },
    end: (pointer) => isFreehand && closeStroke(editor, stroke, pointer.slack),
  };
}
