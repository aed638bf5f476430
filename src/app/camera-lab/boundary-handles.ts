// Dragging the inner boundary's edges on the canvas.
import { clamp, nearestOnSegment, distance } from '../../math/point.js';
import { centerOf, contains, cornersOf, grow, type Rect } from '../../math/rect.js';
import { box, type Brush, fill, label, stroke } from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';
import type { Gesture, ScreenPointer } from '../../runtime/controls/pointers.js';
import type { RigPane } from '../../runtime/rig/camera-rig.js';
import type { App } from '../app.js';
import { setCamera, tuneCamera } from '../document/camera-edits.js';
import type { Gizmo } from '../../runtime/gizmo.js';
import { asLength, inPixels, type Side, SIDES, sidesOf, spanOf, withSide } from './margins.js';

/** Screen pixels. */
const REACH = { mouse: 7, touch: 16 };
const HANDLE = { width: 46, height: 18 };

/** In the order of `SIDES`. */
function handlesOf(boundary: Rect): Rect[] {
  return cornersOf(boundary).map((from, at, corners) => {
    const to = corners[(at + 1) % 4];
    return { x: (from.x + to.x - HANDLE.width) / 2, y: (from.y + to.y - HANDLE.height) / 2, ...HANDLE };
  });
}

/** `editedRoom` gives the index of the room whose settings the lab shows, or -1. */
export function boundaryHandles(app: App, isShowing: () => boolean, editedRoom: () => number): Gizmo {
  const { rig, follower } = app.runtime;
  const { pointerInput } = app.runtime.controls;
  const isActive = (): boolean => isShowing() && app.shows.guides && rig.inForce.mode === 'inner-boundary';

  /** A handle always takes a press. The line between them gives way to a body that can be grabbed. */
  function sideAt(pointer: ScreenPointer): Side | undefined {
    const { screen, touch } = pointer;
    if (rig.cameraOf(pointer) !== rig.camera || !isActive()) return undefined;
    const reach = REACH[touch ? 'touch' : 'mouse'];
    const { boundary } = rig.camera;
    const onHandle = handlesOf(boundary).findIndex((handle) => contains(grow(handle, reach / 2), screen));
    if (onHandle >= 0) return SIDES[onHandle];
    const corners = cornersOf(boundary);
    const gaps = corners.map((corner, at) =>
      distance(screen, nearestOnSegment(screen, corner, corners[(at + 1) % 4])),
    );
    const least = Math.min(...gaps);
    return least <= reach && !pointerInput.grabbable(pointer) ? SIDES[gaps.indexOf(least)] : undefined;
  }

  function drag(side: Side): Gesture {
    const before = app.doc.scene.camera;
    const sides = sidesOf(rig.inForce.margin);
    // A room's own margin would hide a change to the scene's.
    const room = before.rooms?.[rig.room]?.settings?.margin === undefined ? editedRoom() : rig.room;
    const margin = room < 0 ? (before.margin ?? {}) : sides;
    return {
      move({ screen: { x, y } }): void {
        const { area } = rig.wholePanes[0];
        const span = spanOf(side, area);
        const wanted = { top: y, right: area.width - x, bottom: area.height - y, left: x }[side];
        const free = span - inPixels(sides[SIDES[(SIDES.indexOf(side) + 2) % 4]], span);
        const length = asLength(clamp(wanted, 0, Math.max(free, 0)), span, typeof sides[side] === 'string');
        tuneCamera(app.doc, { margin: withSide(margin, side, length) }, room);
      },
      end(_, cancelled): void {
        if (cancelled) setCamera(app.doc, before);
      },
    };
  }

  function draw(brush: Brush, pane: RigPane): void {
    if (pane.camera !== rig.camera || !isActive()) return;
    const handles = handlesOf(pane.camera.boundary);
    const sides = sidesOf(rig.inForce.margin);
    const target = follower.subject && pane.camera.worldToScreen(follower.subject);
    SIDES.forEach((side, at) => {
      const { x, y, width, height } = handles[at];
      const middle = centerOf(handles[at]);
      // A target that pushes this edge would be hidden behind it.
      brush.globalAlpha = target && distance(target, middle) < 45 ? 0.25 : 1;
      box(brush, x, y, width, height, height / 2);
      fill(brush, COLORS.amber);
      stroke(brush, INK, 1.5);
      label(brush, typeof sides[side] === 'string' ? sides[side] : `${sides[side]} px`, middle, INK, 10.5);
    });
    brush.globalAlpha = 1;
  }

  return {
    draw,
    press(pointer): Gesture | undefined {
      const side = pointer.button === 'left' && sideAt(pointer);
      return side ? drag(side) : undefined;
    },
    cursor(pointer): string | undefined {
      const side = sideAt(pointer);
      if (!side) return undefined;
      return side === 'left' || side === 'right' ? 'ew-resize' : 'ns-resize';
    },
  };
}
