import type { Camera } from '../../camera/camera.js';
import { length, type Point } from '../../math/point.js';
import { COLORS } from '../../render/art/palette.js';
import { Plot } from '../../ui/plot.js';

const LINES = { target: COLORS.coral, camera: COLORS.player };

/** Returns the plots, and a function that samples a frame at a time in seconds. */
export function motionPlots(
  signal: AbortSignal,
  axisOf: () => keyof Point,
): [HTMLElement[], (time: number, camera: Camera, subject?: Point) => void] {
  const place = new Plot('Position (px)', LINES, signal);
  const speed = new Plot('Speed (px/s)', LINES, signal);
  let last: { time: number; points: Point[]; axis: keyof Point } | undefined;
  const sample = (time: number, camera: Camera, subject?: Point): void => {
    const axis = axisOf();
    const points = [subject ?? camera.center, camera.center];
    if (last?.axis !== axis) place.clear();
    place.add(
      time,
      points.map((point) => point[axis]),
    );
    const before = last;
    if (before && time > before.time) {
      const speeds = points.map(
        ({ x, y }, at) => length(x - before.points[at].x, y - before.points[at].y) / (time - before.time),
      );
      speed.add(time, speeds);
    }
    last = { time, points, axis };
  };
  return [[place.root, speed.root], sample];
}
