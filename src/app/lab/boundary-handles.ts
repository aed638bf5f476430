// Dragging the inner boundary's edges on the canvas.
import { clamp, nearestOnSegment, distance } from '../../math/point.js';
import { cornersOf } from '../../math/rect.js';
import { box, type Brush, fill, label, stroke } from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';
import type { Shot } from '../director.js';
import type { Game, Layer } from '../game.js';
import type { Gesture, Spot } from '../pointers.js';
import { asLength, inPixels, marginOf, type Side, SIDES, sidesOf, spanOf } from './margins.js';

/** Screen pixels. */
const REACH = { mouse: 7, touch: 16 };

export function boundaryHandles(game: Game, isShowing: () => boolean): Layer {
  const { director } = game;
  const isActive = (): boolean =>
    isShowing() && game.shows.guides && director.inForce.mode === 'inner-boundary';

  function sideAt({ screen, pane, touch }: Spot): Side | undefined {
    if (pane !== 0 || !isActive()) return undefined;
    const corners = cornersOf(director.camera.boundary);
    const gaps = corners.map((corner, at) =>
      distance(screen, nearestOnSegment(screen, corner, corners[(at + 1) % 4])),
    );
    const least = Math.min(...gaps);
    return least <= REACH[touch ? 'touch' : 'mouse'] ? SIDES[gaps.indexOf(least)] : undefined;
  }

  function drag(side: Side): Gesture {
    const [before, room] = [game.session.scene.camera, director.room];
    const sides = sidesOf(director.inForce.margin);
    const ownMargin = room >= 0 && before.rooms?.[room].settings?.margin !== undefined;
    return {
      move({ screen: { x, y } }): void {
        const { area } = director.shots[0];
        const span = spanOf(side, area);
        const wanted = { top: y, right: area.width - x, bottom: area.height - y, left: x }[side];
        const free = span - inPixels(sides[SIDES[(SIDES.indexOf(side) + 2) % 4]], span);
        const length = asLength(clamp(wanted, 0, Math.max(free, 0)), span, typeof sides[side] === 'string');
        game.tuneCamera({ margin: marginOf({ ...sides, [side]: length }) }, ownMargin ? room : -1);
      },
      end(_, cancelled): void {
        if (cancelled) game.setCamera(before);
      },
    };
  }

  function draw(brush: Brush, shot: Shot): void {
    if (shot !== director.shots[0] || !isActive()) return;
    const corners = cornersOf(shot.camera.boundary);
    const sides = sidesOf(director.inForce.margin);
    const target = director.subject && shot.camera.worldToScreen(director.subject);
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
    press(spot): Gesture | undefined {
      const side = spot.button === 'left' && !game.hands.grabbable(spot) && sideAt(spot);
      return side ? drag(side) : undefined;
    },
    cursor(spot): string | undefined {
      const side = !game.hands.grabbable(spot, spot.shift) && sideAt(spot);
      return side ? (side === 'left' || side === 'right' ? 'ew-resize' : 'ns-resize') : undefined;
    },
  };
}
