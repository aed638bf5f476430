// Water, drawn over what is in it. Its waves go by the simulation's clock, so they pause and rewind with it.
import { solidOutlinesOf } from '../../geometry/clip.js';
import { polygonContains } from '../../geometry/polygon.js';
import { clamp, lerp, type Point } from '../../math/point.js';
import type { Pose } from '../../math/pose.js';
import { noise } from '../../math/random.js';
import { boundsOf, contains, intersects, type Rect } from '../../math/rect.js';
import { flowOf } from '../../scene/act-data.js';
import type { SceneProp } from '../../scene/body.js';
import { type Brush, fill, stroke } from '../art/brush.js';
import { COLORS } from '../art/palette.js';

export type Placed = { prop: SceneProp; pose: Pose };
/** `view` is the part of the world that shows, `unit` the scene's scale, and `seconds` the simulation's time. */
export type Frame = { view: Rect; zoom: number; unit: number; seconds: number; isSide: boolean };

/** Where and when something met the surface. `height` is that of its first wave, in pixels at the standard scale. */
export type Ripple = Point & { seconds: number; height: number };

/** Seconds. */
export const RIPPLE_LIFE = 3;
/** At the standard scale: px/s, and pixels. */
const RIPPLE_SPEED = 170;
const GLINT_CELL = 64;
/** A view that holds more glints than this is too far out to show them. */
const MOST_GLINTS = 1500;
/** Screen pixels between the points of a wave. */
const WAVE_STEP = 5;

type Pond = { outline: Point[]; area: Rect; color: string; flow: Point };

/** Pixels down from the level: a gentle swell, and a train of waves that runs out from each splash. */
function waveAt({ x, y }: Point, { seconds, unit }: Frame, ripples: readonly Ripple[]): number {
  const along = x / unit;
  let drop = 1.3 * Math.sin(along / 31 + 2.1 * seconds) + 0.9 * Math.sin(along / 17 - 2.9 * seconds);
  for (const ripple of ripples) {
    const age = seconds - ripple.seconds;
    const behind = RIPPLE_SPEED * age + 30 - Math.abs(x - ripple.x) / unit;
    if (behind < 0 || Math.abs(y - ripple.y) > 200 * unit) continue;
    const swell = Math.min(age * 12, 1) * (1 - age / RIPPLE_LIFE) ** 3;
    drop -= ripple.height * swell * Math.sin(behind / 13) * Math.exp(-behind / 110);
  }
  return clamp(drop, -18, 18) * unit;
}

/** Adds a pond to both paths. An edge that faces up, with no more water above it, is a surface. */
function trace(pond: Pond, all: Pond[], frame: Frame, ripples: readonly Ripple[], paths: Path2D[]): void {
  const [body, surface] = paths;
  const { view, zoom } = frame;
  const others = all.filter(
    (other) => other !== pond && intersects(other.area, { ...pond.area, y: pond.area.y - 1 }),
  );
  const isOpen = ({ x, y }: Point): boolean =>
    !others.some(({ outline }) => polygonContains(outline, { x, y: y - 0.5 }));
  body.moveTo(pond.outline[0].x, pond.outline[0].y);
  pond.outline.forEach((from, at) => {
    const to = pond.outline[(at + 1) % pond.outline.length];
    const [left, right] = [Math.max(from.x, view.x), Math.min(to.x, view.x + view.width)];
    if (frame.isSide && right > left && Math.abs(to.y - from.y) < 0.3 * (to.x - from.x)) {
      const steps = Math.ceil(((right - left) * zoom) / WAVE_STEP);
      for (let step = 0, wasOpen = false; step <= steps; step++) {
        const x = lerp(left, right, step / steps);
        const level = { x, y: lerp(from.y, to.y, (x - from.x) / (to.x - from.x)) };
        const open = isOpen(level);
        const y = level.y + (open ? Math.min(waveAt(level, frame, ripples), pond.area.height) : 0);
        body.lineTo(x, y);
        if (open) surface[wasOpen ? 'lineTo' : 'moveTo'](x, y);
        wasOpen = open;
      }
    }
    body.lineTo(to.x, to.y);
  });
  body.closePath();
}

/** Short streaks of light that come and go, and drift with the current. */
function traceGlints(brush: Brush, { area, flow, outline }: Pond, { seconds, unit, view }: Frame): void {
  const cell = GLINT_CELL * unit;
  if ((view.width * view.height) / (cell * cell) > MOST_GLINTS) return;
  const span = (axis: 'x' | 'y', side: 'width' | 'height'): number[] =>
    [Math.max(area[axis], view[axis]), Math.min(area[axis] + area[side], view[axis] + view[side])].map(
      (end) => Math.floor((end - flow[axis] * seconds) / cell),
    );
  const [[left, right], [top, bottom]] = [span('x', 'width'), span('y', 'height')];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const x = (column + noise(1, column, row)) * cell + flow.x * seconds;
      const y = (row + noise(2, column, row)) * cell + flow.y * seconds;
      const half = 11 * unit * Math.sin(1.2 * seconds + 7 * noise(3, column, row));
      if (half <= 0 || !polygonContains(outline, { x, y })) continue;
      brush.moveTo(x - half, y);
      brush.lineTo(x + half, y);
    }
  }
}

/** In top-down view a splash is a ring that spreads. */
function drawRings(brush: Brush, { seconds, unit }: Frame, ripples: readonly Ripple[]): void {
  for (const { x, y, seconds: born, height } of ripples) {
    const age = seconds - born;
    brush.globalAlpha = Math.max(1 - age / 1.5, 0);
    for (const share of [0.6, 0.35]) {
      brush.beginPath();
      brush.arc(x, y, (16 + share * RIPPLE_SPEED * age) * unit, 0, 2 * Math.PI);
      stroke(brush, '#ffffffb0', (1.5 + height / 6) * unit);
    }
  }
  brush.globalAlpha = 1;
}

export function drawWater(brush: Brush, waters: Placed[], frame: Frame, ripples: readonly Ripple[]): void {
  const ponds = waters.flatMap(({ prop, pose }) =>
    solidOutlinesOf(prop.shape, pose).map((outline): Pond => {
      const flow = flowOf({ ...prop, angle: pose.angle });
      return { outline, area: boundsOf(outline), color: prop.color ?? COLORS.water, flow };
    }),
  );
  // Ponds of one colour are filled as one path, so that no seam shows where they meet.
  for (const color of new Set(ponds.map((pond) => pond.color))) {
    const alike = ponds.filter((pond) => pond.color === color);
    const [body, surface] = [new Path2D(), new Path2D()];
    for (const pond of alike) trace(pond, ponds, frame, ripples, [body, surface]);
    brush.save();
    brush.clip(body);
    const { x, y, width, height } = frame.view;
    brush.beginPath();
    brush.rect(x, y, width, height);
    // In top-down view, what is drawn under it may be jumping over it.
    fill(brush, `${color}${frame.isSide ? '70' : '30'}`);
    brush.beginPath();
    for (const pond of alike) traceGlints(brush, pond, frame);
    stroke(brush, '#ffffff48', 2.5 * frame.unit);
    if (!frame.isSide)
      drawRings(
        brush,
        frame,
        ripples.filter((one) => contains(frame.view, one)),
      );
    // Light reaches a little way under the surface, and a lone pond in top-down view gets a shore.
    const rim =
      frame.isSide ||
      alike.some((one) => alike.some((other) => one !== other && intersects(one.area, other.area)))
        ? surface
        : body;
    for (const [shade, depth] of [
      ['#ffffff22', 30],
      ['#ffffff30', 12],
    ] as const) {
      Object.assign(brush, { strokeStyle: shade, lineWidth: depth * frame.unit, lineCap: 'square' });
      brush.stroke(rim);
    }
    brush.restore();
    Object.assign(brush, { strokeStyle: '#eaf8ff', lineWidth: 2.5 * frame.unit, lineJoin: 'round' });
    brush.stroke(rim);
  }
}
