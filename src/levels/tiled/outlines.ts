import { ellipseOutline } from '../../geometry/shape.js';
import { findOutlineFault, withoutRepeats } from '../../geometry/validity.js';
import { add, type Point } from '../../math/point.js';
import { type Pose, rotate } from '../../math/pose.js';
import { cornersOf } from '../../math/rect.js';
import type { Item } from '../item.js';

export type Outline = { points: Point[]; closed: boolean };

const CAP_CORNERS = 9;

export function poseOf(object: Item): Pose {
  return {
    x: object.number('x', 0),
    y: object.number('y', 0),
    angle: (object.number('rotation', 0) * Math.PI) / 180,
  };
}

function capsuleOutline(width: number, height: number): Point[] {
  const radius = Math.min(width, height) / 2;
  const ends = [
    { x: width - radius, y: height - radius },
    { x: radius, y: radius },
  ];
  return ends.flatMap((end, half) =>
    Array.from({ length: CAP_CORNERS }, (_, at) => {
      const angle = Math.PI * (half + at / (CAP_CORNERS - 1) - (width > height ? 0.5 : 0));
      return add(end, rotate({ x: radius, y: 0 }, angle));
    }),
  );
}

/** An outline that cannot be filled, such as one that crosses itself, still stops things as a line. */
export function fillable({ points, closed }: Outline): Outline | undefined {
  const corners = closed ? withoutRepeats(points) : points;
  if (corners.length < 2) return undefined;
  if (!closed || !findOutlineFault(corners)) return { points: corners, closed };
  return { points: corners.length > 2 ? [...corners, corners[0]] : corners, closed: false };
}

/** About the object's x and y, before its rotation. Points, texts and empty rectangles have none. */
export function outlineOf(object: Item): Outline | undefined {
  const path = ['polygon', 'polyline'].find((key) => object.has(key));
  if (path) {
    const points = object
      .list(path, 'point')
      .map((point) => ({ x: point.number('x'), y: point.number('y') }));
    return fillable({ points, closed: path === 'polygon' });
  }
  if (object.flag('point') || object.has('text')) return undefined;
  const [width, height] = [object.number('width', 0), object.number('height', 0)];
  let points = cornersOf({ x: 0, y: 0, width, height });
  if (width > 0 && height > 0 && (object.flag('ellipse') || object.flag('capsule'))) {
    const isOval = object.flag('ellipse') || width === height;
    points = isOval
      ? ellipseOutline(width / 2, height / 2).map((point) => add(point, { x: width / 2, y: height / 2 }))
      : capsuleOutline(width, height);
  }
  return fillable({ points, closed: true });
}
