// How joints sit on their bodies.
import { add, distance, length, type Point, subtract } from '../math/point.js';
import { rotate, toLocal } from '../math/pose.js';
import type { SceneBody } from '../scene/body.js';
import type { SceneJoint } from '../scene/joint.js';
import { isSpan } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { tidy, tidyPoint } from './edits.js';
import { bodiesAt, bodyOf, endsOf, frameOf, isDynamic } from './items.js';

/** With no body, it is fixed to the world. */
export type End = { body?: SceneBody; at: Point };

/** Pixels. */
const SHORTEST_SPAN = 1;
/** Pixels. A smaller change comes only from rounding. */
const ROUNDING = 0.03;

export function radiusOf(body: SceneBody | undefined): number | undefined {
  return body?.kind === 'prop' && body.shape.type === 'circle' ? body.shape.radius : undefined;
}

/** Whether it is a wheel's joint, or another pin through the middle of a circle. */
export function isAxle(joint: SceneJoint, b: SceneBody | undefined): boolean {
  if (joint.type === 'wheel') return true;
  return !isSpan(joint) && !!radiusOf(b) && length(joint.anchorB.x, joint.anchorB.y) < ROUNDING;
}

/** The ends as `a` and `b`, or undefined if nothing that it could pull is joined. */
export function inSpanOrder(first: End, second: End): [End, End] | undefined {
  const [a, b] = second.body && isDynamic(second.body) ? [first, second] : [second, first];
  return b.body && isDynamic(b.body) && a.body !== b.body ? [a, b] : undefined;
}

/** The scene's joint that this one would lie on top of, to within `slack` pixels. */
export function twinOf(scene: Scene, joint: SceneJoint, slack: number): SceneJoint | undefined {
  const [a, b] = endsOf(scene, joint);
  return scene.joints.find((other) => {
    if (other.type === 'wheel' && joint.type === 'wheel' && other.b === joint.b) return true;
    if (isSpan(joint) ? other.type !== joint.type : isSpan(other)) return false;
    const isSwapped = other.a === joint.b && other.b === joint.a;
    if (!isSwapped && (other.a !== joint.a || other.b !== joint.b)) return false;
    const ends = isSwapped ? endsOf(scene, other).reverse() : endsOf(scene, other);
    return distance(a, ends[0]) <= slack && distance(b, ends[1]) <= slack;
  });
}

/** A pin stays with its second body, and a span keeps its slack, so nothing jumps when the scene starts. */
export function rejoin(before: Scene, after: Scene, old: SceneJoint, joint: SceneJoint): SceneJoint {
  const [wasA, wasB] = endsOf(before, old);
  const [a, b] = endsOf(after, joint);
  if (isSpan(joint)) {
    const growth = distance(a, b) - distance(wasA, wasB);
    if (Math.abs(growth) < ROUNDING) return joint;
    return { ...joint, length: Math.max(tidy(joint.length + growth), SHORTEST_SPAN) };
  }
  const turnOf = (id: number | undefined): number => frameOf(after, id).angle - frameOf(before, id).angle;
  const seat = add(b, rotate(subtract(wasA, wasB), turnOf(joint.a)));
  return {
    ...joint,
    anchorA: distance(a, seat) < ROUNDING ? joint.anchorA : tidyPoint(toLocal(frameOf(after, joint.a), seat)),
    angle: tidy(joint.angle + turnOf(joint.b) - turnOf(joint.a), 6),
  };
}

/** Moves end 0 or 1 of a spring or a rope, and ties it to what lies there. Undefined if it would join nothing. */
export function moveSpanEnd(
  scene: Scene,
  joint: SceneJoint,
  which: number,
  to: Point,
  slack: number,
): Scene | undefined {
  const old = endsOf(scene, joint).map((at, end): End => ({
    at,
    body: bodyOf(scene, end ? joint.b : joint.a),
  }));
  const under = bodiesAt(scene, to, slack).filter((body) => body !== old[1 - which].body);
  const body = under.find((one) => one === old[which].body) ?? under.at(0);
  const [first, second] = old.with(which, { body, at: to });
  const ends = inSpanOrder(first, second);
  if (!ends?.[1].body) return undefined;
  const [anchorA, anchorB] = ends.map((end) => tidyPoint(toLocal(frameOf(scene, end.body?.id), end.at)));
  const moved = { ...joint, a: ends[0].body?.id, b: ends[1].body.id, anchorA, anchorB };
  return {
    ...scene,
    joints: scene.joints.map((one) => (one === joint ? rejoin(scene, scene, joint, moved) : one)),
  };
}
