import { distance, type Point } from '../../math/point.js';
import { toLocal } from '../../math/pose.js';
import { atan2 } from '../../math/trig.js';
import { isFixed, isSpan } from '../../scene/parts.js';
import { jointSchema, type SceneJoint } from '../../scene/joint.js';
import { nextIdIn, type Scene } from '../../scene/scene.js';
import { parseWith } from '../../scene/schema-errors.js';
import type { Pointer, Tool } from '../editor.js';
import { tidy, tidyPoint } from '../edits.js';
import { bodiesAt, frameOf, isDynamic } from '../items.js';
import { newMotor } from '../joint-parts.js';
import { type End, inSpanOrder, radiusOf, twinOf } from '../joints.js';

/** The moving body under a press, and whatever lies behind it. A wheel also finds a body that its rim touches. */
function pinEnds(
  scene: Scene,
  type: SceneJoint['type'],
  pointer: Pointer,
  at: Point,
): [End, End] | undefined {
  const under = bodiesAt(scene, pointer, pointer.slack);
  const moving = under.filter(isDynamic);
  const b = (type === 'wheel' && moving.find(radiusOf)) || moving.at(0);
  if (!b) return undefined;
  const radius = radiusOf(b);
  const pin =
    radius && (type === 'wheel' || distance(b, pointer) < Math.max(radius / 3, pointer.slack)) ? b : at;
  const behind =
    type === 'wheel' && radius
      ? bodiesAt(scene, b, radius + pointer.slack).filter((body) => !isFixed(body) && !radiusOf(body))
      : [];
  return [
    { body: [...behind, ...under].find((body) => body !== b), at: pin },
    { body: b, at: pin },
  ];
}

function spanEnds(scene: Scene, ends: [Pointer, Point][]): [End, End] | undefined {
  const [first, second] = ends.map(([pointer, at]): End => ({
    body: bodiesAt(scene, pointer, pointer.slack).at(0),
    at,
  }));
  return inSpanOrder(first, second);
}

/** Joints never stack. One of the same type that is there already is kept, and one of another type gives way. */
function withJoint(scene: Scene, joint: SceneJoint, isAimed: boolean, slack: number): [Scene, number[]] {
  const twin = twinOf(scene, joint, 2 * slack);
  if (!twin) return [{ ...scene, joints: [...scene.joints, joint] }, [joint.id]];
  const isAlike = twin.type === joint.type;
  const isSamePair = [twin.a, twin.b].includes(joint.a);
  const isReaimed = isAimed && (joint.type === 'slider' || joint.type === 'wheel');
  if (isAlike && isSamePair && !isReaimed) return [scene, [twin.id]];
  const { motor, limits, frequency, dampingRatio, name, breakForce } = twin;
  const tuning = isAlike && { motor, limits, frequency, dampingRatio };
  const joints = scene.joints.map((one) =>
    one === twin ? { ...joint, ...tuning, name, breakForce, id: twin.id } : one,
  );
  return [{ ...scene, joints }, [twin.id]];
}

/** A click pins, and its drag aims a slider. A spring or a rope is dragged from one end to the other. */
export function jointTool(type: SceneJoint['type']): Tool {
  return (editor, start) => {
    const { scene } = editor;
    const id = nextIdIn(scene);
    const from = editor.snap(start);
    const move = (pointer: Pointer): void => {
      const to = editor.snap(pointer);
      const ends = isSpan({ type })
        ? spanEnds(scene, [
            [start, from],
            [pointer, to],
          ])
        : pinEnds(scene, type, start, from);
      editor.sketch = isSpan({ type }) && !ends ? { path: [from, to] } : {};
      if (!ends) return editor.change(scene, []);
      const [a, b] = ends;
      const [frameA, frameB] = ends.map(({ body }) => frameOf(scene, body?.id));
      const isAimed = distance(from, to) > 2 * pointer.slack;
      const heading = isAimed ? atan2(to.y - from.y, to.x - from.x) : type === 'wheel' ? Math.PI / 2 : 0;
      const extras = {
        hinge: {},
        weld: {},
        slider: { axis: tidy(heading - frameA.angle, 6) },
        wheel: {
          axis: tidy(heading - frameA.angle, 6),
          frequency: 6,
          motor: newMotor(scene, type, b.body),
        },
        spring: { length: Math.max(tidy(distance(a.at, b.at)), 1), frequency: 1.5, dampingRatio: 0.2 },
        rope: { length: Math.max(tidy(distance(a.at, b.at)), 1) },
      }[type];
      const anchors = {
        anchorA: tidyPoint(toLocal(frameA, a.at)),
        anchorB: tidyPoint(toLocal(frameB, b.at)),
      };
      const joint = parseWith(jointSchema, {
        id,
        type,
        ...(a.body && { a: a.body.id }),
        b: b.body?.id,
        ...anchors,
        angle: tidy(frameB.angle - frameA.angle, 6),
        ...extras,
      });
      editor.change(...withJoint(scene, joint, isAimed, pointer.slack));
    };
    move(start);
    return { move, end: () => (editor.sketch = {}) };
  };
}
