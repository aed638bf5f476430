import type { Camera } from '../../camera/camera.js';
import { add, distance, lerp, type Point, scale, subtract } from '../../math/point.js';
import { type Pose, rotate, toWorld } from '../../math/pose.js';
import type { SceneJoint } from '../../scene/joint.js';
import { objectWithId } from '../../scene/map-objects.js';
import { isSpan } from '../../scene/parts.js';
import { unitOf } from '../../scene/settings.js';
import { type Moment, originIn, poseAt } from '../../rules/snapshot.js';
import { box, type Brush, dot, fill, line, path, stroke } from '../art/brush.js';
import { COLORS, INK } from '../art/palette.js';

const COILS = 14;

function drawSpan(
  brush: Brush,
  { type }: SceneJoint,
  from: Point,
  to: Point,
  length: number,
  size: number,
): void {
  const gap = distance(from, to) || 1;
  if (type === 'rope') {
    // A parabola that sags this far is about as long as the rope.
    const sag = Math.min(
      Math.sqrt((3 * gap * Math.max(length - gap, 0)) / 8) + Math.max(length - 2 * gap, 0) / 4,
      length / 2,
    );
    line(brush, from.x, from.y);
    brush.quadraticCurveTo((from.x + to.x) / 2, (from.y + to.y) / 2 + 2 * sag, to.x, to.y);
  } else {
    const side = scale(rotate(subtract(to, from), Math.PI / 2), (7 * size) / gap);
    const coils = Array.from({ length: COILS + 1 }, (_, at) => {
      const along = lerp(0.12, 0.88, at / COILS);
      return add(
        { x: lerp(from.x, to.x, along), y: lerp(from.y, to.y, along) },
        scale(side, at % COILS ? (at % 2) * 2 - 1 : 0),
      );
    });
    path(brush, [from, ...coils, to]);
  }
  stroke(brush, INK, 4 * size);
  stroke(brush, type === 'rope' ? COLORS.wood : '#dfe3ff', 2 * size);
}

/** Over the bodies, where a moment has them. */
export function drawJoints(brush: Brush, camera: Camera, moment: Moment): void {
  const { scene } = moment.now;
  const size = Math.min(Math.max(camera.zoom * unitOf(scene), 0.4), 2);
  const frameOf = (id: number | undefined): Pose | undefined => {
    const pose =
      id === undefined
        ? { x: 0, y: 0, angle: 0 }
        : (poseAt(moment, id) ?? objectWithId(scene.map, id)?.object);
    const kind = originIn(moment.now, id ?? 0)?.kind ?? 'prop';
    return pose && (kind === 'prop' ? pose : { ...pose, angle: 0 });
  };
  for (const joint of scene.joints) {
    const [a, b] = [frameOf(joint.a), frameOf(joint.b)];
    if (!a || !b) continue;
    const [from, to] = [toWorld(a, joint.anchorA), toWorld(b, joint.anchorB)].map((end) =>
      camera.worldToScreen(end),
    );
    if (isSpan(joint)) drawSpan(brush, joint, from, to, joint.length * camera.zoom, size);
    if (joint.type === 'slider') {
      const { lower = -40 * unitOf(scene), upper = 40 * unitOf(scene) } = joint.limits ?? {};
      const along = (pixels: number): Point =>
        add(from, rotate({ x: pixels * camera.zoom, y: 0 }, a.angle + joint.axis));
      path(brush, [along(lower), to, along(upper)]);
      stroke(brush, `${INK}90`, 3 * size, [6 * size, 6 * size]);
    }
    for (const { x, y } of isSpan(joint) ? [from, to] : [to]) {
      const color = joint.motor ? COLORS.amber : '#f4f0ff';
      if (joint.type === 'weld' || joint.type === 'slider') {
        box(brush, x - 4 * size, y - 4 * size, 8 * size, 8 * size, size);
        fill(brush, color);
      } else dot(brush, color, x, y, (joint.motor ? 6 : 4) * size);
      stroke(brush, INK, 1.8 * size);
    }
  }
}
