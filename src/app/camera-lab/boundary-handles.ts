// Dragging the inner boundary's edges on the canvas.
import { clamp, nearestOnSegment, distance } from '../../math/point.js';
import { cornersOf } from '../../math/rect.js';
import { box, type Brush, fill, label, stroke } from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';
import type { Gesture, ScreenPointer } from '../../runtime/controls/pointers.js';
import type { RigPane } from '../../runtime/rig/camera-rig.js';
import type { App } from '../app.js';
import { setCamera, tuneCamera } from '../document/camera-edits.js';
import type { Gizmo } from '../../runtime/gizmo.js';
import { asLength, inPixels, marginOf, type Side, SIDES, sidesOf, spanOf } from './margins.js';

/** Screen pixels. */
const REACH = { mouse: 7, touch: 16 };

export function boundaryHandles(app: App, isShowing: () => boolean): Gizmo {
  const { rig, follower } = app.runtime;
  const { pointerInput } = app.runtime.controls;
  const isActive = (): boolean => isShowing() && app.shows.guides && rig.inForce.mode === 'inner-boundary';

  function sideAt({ screen, pane, touch }: ScreenPointer): Side | undefined {
    if (pane !== 0 || !isActive()) return undefined;
    const corners = cornersOf(rig.camera.boundary);
    const gaps = corners.map((corner, at) =>
      distance(screen, nearestOnSegment(screen, corner, corners[(at + 1) % 4])),
    );
    const least = Math.min(...gaps);
    return least <= REACH[touch ? 'touch' : 'mouse'] ? SIDES[gaps.indexOf(least)] : undefined;
  }

  function drag(side: Side): Gesture {
    const before = app.doc.scene.camera;
    const { room } = rig;
    const sides = sidesOf(rig.inForce.margin);
    const ownMargin = room >= 0 && before.rooms?.[room].settings?.margin !== undefined;
    return {
      move({ screen: { x, y } }): void {
        const { area } = rig.panes[0];
        const span = spanOf(side, area);
        const wanted = { top: y, right: area.width - x, bottom: area.height - y, left: x }[side];
        const free = span - inPixels(sides[SIDES[(SIDES.indexOf(side) + 2) % 4]], span);
        const length = asLength(clamp(wanted, 0, Math.max(free, 0)), span, typeof sides[side] === 'string');
        tuneCamera(app.doc, { margin: marginOf({ ...sides, [side]: length }) }, ownMargin ? room : -1);
      },
      end(_, cancelled): void {
        if (cancelled) setCamera(app.doc, before);
      },
    };
  }

  function draw(brush: Brush, pane: RigPane): void {
    if (pane !== rig.panes[0] || !isActive()) return;
    const corners = cornersOf(pane.camera.boundary);
    const sides = sidesOf(rig.inForce.margin);
    const target = follower.subject && pane.camera.worldToScreen(follower.subject);
    SIDES.forEach((side, at) => {
      const [from, to] = [corners[at], corners[(at + 1) % 4]];
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      // A target that pushes this edge would be hidden behind it.
      brush.globalAlpha = target && distance(target, middle) < 45 ? 0.25 : 1;
      box(brush, middle.x - 23, middle.y - 9, 46, 18, 9);
      fill(brush, COLORS.amber);
      stroke(brush, INK, 1.5);
      label(brush, typeof sides[side] === 'string' ? sides[side] : `${sides[side]} px`, middle, INK, 10.5);
    });
    brush.globalAlpha = 1;
  }

  return {
    draw,
    press(pointer): Gesture | undefined {
      const side = pointer.button === 'left' && !pointerInput.grabbable(pointer) && sideAt(pointer);
      return side ? drag(side) : undefined;
    },
    cursor(pointer): string | undefined {
      const side = !pointerInput.grabbable(pointer) && sideAt(pointer);
      if (!side) return undefined;
      return side === 'left' || side === 'right' ? 'ew-resize' : 'ns-resize';
    },
  };
}
