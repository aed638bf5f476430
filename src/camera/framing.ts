// What the camera should show: the inner boundary, the room, and the box around a group.
import { boundsOf, contains, grow, type Rect, type Size } from '../math/rect.js';
import {
  type CameraSettings,
  DEFAULT_MARGIN,
  type FollowSettings,
  type Room,
  type Sides,
  type Target,
} from './options.js';

/** The settings in force, with the room's laid over the camera's. */
export type Rules = CameraSettings & Staging & { viewport: Size; bounds?: Rect };

/** What the runtime tells a camera beside its options. */
type Staging = {
  /** Screen pixels at each edge that controls cover. The target is kept out of them, even at the bounds. */
  covered?: Partial<Sides<number>>;
  /** Whether a group is zoomed to fit the inner boundary, and not only the view. */
  holdsGroup?: boolean;
};

/** In screen pixels. In centered mode it is the middle point. */
export function boundaryOf(
  { mode, margin, covered }: FollowSettings & Staging,
  { width, height }: Size,
): Rect {
  if (mode === 'centered') return { x: width / 2, y: height / 2, width: 0, height: 0 };
  const span = (near: keyof Sides<0>, far: keyof Sides<0>, size: number): [number, number] => {
    const [start, end] = [near, far].map((side) => {
      const length = typeof margin === 'object' ? (margin[side] ?? DEFAULT_MARGIN) : margin;
      return Math.max(
        typeof length === 'string' ? (parseFloat(length) * size) / 100 : length,
        covered?.[side] ?? 0,
      );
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

/**
 * The greatest zoom at which the inner boundary holds a group. A boundary counts as at least half the view, and
 * along an axis on which all of the bounds show there is no need to zoom out further.
 */
export function zoomToHold(group: Size, rules: Rules): number {
  const { viewport, bounds, mode, groupPadding } = rules;
  const boundary = boundaryOf(rules, viewport);
  const fit = (side: keyof Size): number => {
    const room = mode === 'centered' ? viewport[side] - 2 * groupPadding : boundary[side];
    return Math.max(
      Math.max(room, viewport[side] / 2) / group[side],
      bounds ? viewport[side] / bounds[side] : 0,
    );
  };
  return Math.min(fit('width'), fit('height'));
}
