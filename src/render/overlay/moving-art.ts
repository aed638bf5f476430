// The art of the acts that changes in every frame: water, and the belts of conveyors.
import type { Camera } from '../../camera/camera.js';
import { outlinesOf, reachOf, shapeBounds } from '../../geometry/shape.js';
import { signedArea } from '../../geometry/polygon.js';
import { clamp, length, lerp } from '../../math/point.js';
import { contains, grow, type Size } from '../../math/rect.js';
import type { SimEvent } from '../../rules/events.js';
import { type Moment, poseAt, type Snapshot, valueOf } from '../../rules/snapshot.js';
import { numberOf } from '../../scene/act-data.js';
import type { SceneProp } from '../../scene/body.js';
import { unitOf } from '../../scene/settings.js';
import { viewOf } from '../../scene/view.js';
import { TICK } from '../../sim/tick.js';
import { type Brush, box, path, stroke } from '../art/brush.js';
import { COLORS, INK } from '../art/palette.js';
import { drawWater, type Frame, type Placed, type Ripple, RIPPLE_LIFE } from './water.js';

const MOST_RIPPLES = 24;
/** Pixels at the standard scale: a belt's thickness, and from one of its treads to the next. */
const BELT = { thickness: 7, pitch: 24 };

function drawBelt(brush: Brush, { prop, pose }: Placed, speed: number, frame: Frame): void {
  const { shape } = prop;
  const { seconds, unit, isSide } = frame;
  const thickness = BELT.thickness * unit;
  const paint = (): void => {
    stroke(brush, INK, thickness);
    brush.lineDashOffset = -speed * seconds;
    stroke(
      brush,
      prop.color ?? COLORS.amber,
      thickness * 0.45,
      [0.3, 0.7].map((share) => share * BELT.pitch * unit),
    );
  };
  brush.save();
  brush.translate(pose.x, pose.y);
  brush.rotate(pose.angle);
  if (prop.sensor && !isSide) {
    // Both rims of a belt in the floor run the same way.
    const { x, y, width, height } = shapeBounds(shape, { x: 0, y: 0, angle: 0 });
    for (const rim of [y + thickness / 2, y + height - thickness / 2]) {
      path(
        brush,
        [x, x + width].map((end) => ({ x: end, y: rim })),
        false,
      );
      paint();
    }
  } else
    for (const outline of outlinesOf(shape)) {
      if (shape.type === 'box') {
        const [width, height] = [shape.width, shape.height].map((side) => Math.max(side - thickness, 0));
        box(brush, -width / 2, -height / 2, width, height, thickness);
      } else
        path(
          brush,
          shape.type !== 'line' && signedArea(outline) < 0 ? outline.toReversed() : outline,
          shape.type !== 'line',
        );
      paint();
    }
  brush.restore();
}

export class MovingArt {
  #ripples: Ripple[] = [];

  notice(events: readonly SimEvent[], now: Snapshot): void {
    for (const event of events) {
      const pose = event.type === 'water' && poseAt({ before: now, now, alpha: 1 }, event.by ?? 0);
      if (!pose) continue;
      const speed = length(valueOf(now, event.by ?? 0, 'vx'), valueOf(now, event.by ?? 0, 'vy'));
      const height = clamp(speed / unitOf(now.scene) / 55, 2, 18);
      this.#ripples = [
        ...this.#ripples.slice(1 - MOST_RIPPLES),
        { ...pose, seconds: now.tick * TICK, height },
      ];
    }
  }

  /** The brush is in the pane's screen pixels. */
  draw(brush: Brush, camera: Camera, size: Size, moment: Moment, props: readonly SceneProp[]): void {
    const { before, now, alpha } = moment;
    const { scene } = now;
    const { x, y, scale: zoom } = camera.transform;
    const unit = unitOf(scene);
    const view = grow(
      { x: -x / zoom, y: -y / zoom, width: size.width / zoom, height: size.height / zoom },
      20 * unit,
    );
    const seconds = lerp(before.tick, now.tick, alpha) * TICK;
    const frame = { view, zoom, unit, seconds, isSide: viewOf(scene) === 'side' };
    // After a rewind, a splash from the future is gone too.
    this.#ripples = this.#ripples.filter(
      (one) => one.seconds <= now.tick * TICK && seconds < one.seconds + RIPPLE_LIFE,
    );
    const shown = props.flatMap((prop) => {
      const pose = poseAt(moment, prop.id);
      return pose && contains(grow(view, reachOf(prop.shape)), pose) ? { prop, pose } : [];
    });
    brush.save();
    brush.transform(zoom, 0, 0, zoom, x, y);
    for (const belt of shown.filter(({ prop }) => prop.acts === 'conveyor'))
      drawBelt(brush, belt, numberOf(belt.prop, 'speed', scene), frame);
    const waters = shown.filter(({ prop }) => prop.acts === 'water');
    drawWater(
      brush,
      waters,
      frame,
      this.#ripples.filter((one) => one.seconds <= seconds),
    );
    brush.restore();
  }
}
