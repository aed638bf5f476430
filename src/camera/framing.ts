// What the camera should show: the inner boundary, the room, and the box around a group.
import { boundsOf, contains, grow, type Rect, type Size } from '../math/rect.js';
import { DEFAULT_MARGIN, type FollowSettings, type Room, type Sides, type Target } from './options.js';

/** In screen pixels. In centered mode it is the middle point. */
export function boundaryOf({ mode, margin }: FollowSettings, { width, height }: Size): Rect {
  if (mode === 'centered') return { x: width / 2, y: height / 2, width: 0, height: 0 };
  const span = (near: keyof Sides<0>, far: keyof Sides<0>, size: number): [number, number] => {
    const [start, end] = [near, far].map((side) => {
      const length = typeof margin === 'object' ? (margin[side] ?? DEFAULT_MARGIN) : margin;
      return typeof length === 'string' ? (parseFloat(length) * size) / 100 : length;
    });
    // Margins that meet leave a line, placed in their proportion.
    return start + end < size ? [start, size - start - end] : [(start * size) / (start + end), 0];
  };
  const [x, innerWidth] = span('left', 'right', width);
  const [y, innerHeight] = span('top', 'bottom', height);
  return { x, y, width: innerWidth, height: innerHeight };
}

/** The index of the room to be in, or -1. The current room holds on by `slack`, so doorways do not flicker. */
export function chooseRoom(rooms: Room[], current: number, target: Target, slack: number): number {
  const holds = current in rooms && contains(grow(rooms[current], slack), target);
  return rooms.findIndex(
    (room, at) => (holds && at === current) || contains(grow(room, holds ? -slack : 0), target),
  );
}

/** One target that covers them all, aiming where the first one does. */
export function enclose(targets: Target[]): Target & Size {
  if (targets.length === 1)
    return { ...targets[0], width: targets[0].width ?? 0, height: targets[0].height ?? 0 };
  const { x, y, width, height } = boundsOf(
    targets.flatMap(({ x, y, width = 0, height = 0 }) => [
      { x: x - width / 2, y: y - height / 2 },
      { x: x + width / 2, y: y + height / 2 },
    ]),
  );
  return { x: x + width / 2, y: y + height / 2, width, height, aim: targets[0].aim };
}

/** The greatest zoom at which `size` fits. Padding never takes more than half the view. */
export function zoomToFit(size: Size, viewport: Size, padding: number): number {
  const fit = (side: keyof Size): number =>
    Math.max(viewport[side] - 2 * padding, viewport[side] / 2) / size[side];
  return Math.min(fit('width'), fit('height'));
}
