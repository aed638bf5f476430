// Removing, moving and joining bodies in a running world.
import type { Json } from '../encoding/plain-data.js';
import { add, type Point, subtract } from '../math/point.js';
import type { SceneJoint } from '../scene/joint.js';
import type { MapObject } from '../scene/map.js';
import type { SimWorld } from './world.js';

function changeObject(world: SimWorld, id: number, change: Partial<MapObject>): void {
  const { parts, objects } = world.bodies;
  const isSolid = !!objects.solidWithId(id);
  parts.changeObject(id, change);
  if (isSolid) world.solidChanged(id, objects.solidWithId(id));
}

/** Where a body's centre is. A fixed one has no mass, so its position stands in. */
function centerOf({ bodies }: SimWorld, id: number): Point {
  const { x, y } = bodies.actors.get(id)?.body.center ?? bodies.originOf(id) ?? { x: 0, y: 0 };
  return { x, y };
}

/** Removes a body whose end has an event of its own. */
export function drop(world: SimWorld, id: number): void {
  const { bodies, physics } = world;
  for (const parted of physics.sensors.forget(id))
    world.report({ type: 'left', ...parted, ...centerOf(world, parted.id) });
  world.forget(id);
  if (!bodies.objects.originOf(id)) return bodies.delete(id);
  bodies.removeFromPhysics(id);
  changeObject(world, id, { body: id });
}

/** Removes a body or a joint. An id that neither has is left alone, since it may have gone already. */
export function remove(world: SimWorld, id: number): void {
  if (world.bodies.originOf(id)) {
    const at = centerOf(world, id);
    drop(world, id);
    return world.report({ type: 'removed', id, ...at });
  }
  const anchor = world.physics.joints.remove(id);
  if (anchor) world.noteBrokenJoint(id, anchor);
}

/** Puts a body's centre at a point. It keeps its velocity. */
export function place(world: SimWorld, id: number, { x, y }: Point): void {
  const { bodies, physics } = world;
  const actor = bodies.actors.get(id);
  const fixed = bodies.fixed.get(id);
  const object = bodies.objects.originOf(id);
  if (actor) {
    const { body } = actor;
    const position = add({ x, y }, subtract(body, body.center));
    physics.place(body, { ...bodies.specOf(actor), ...position, angle: body.angle });
  } else if (fixed && (fixed.x !== x || fixed.y !== y)) bodies.change({ ...fixed, x, y });
  else if (object && (object.x !== x || object.y !== y)) {
    const solid = bodies.bodyWithId(id);
    if (solid) physics.place(solid, { ...object, x, y });
    changeObject(world, id, { x, y });
  }
}

/** Turns a prop about its centre. It keeps its spin. */
export function turnTo(world: SimWorld, id: number, angle: number): void {
  const { bodies, physics } = world;
  const [origin, body] = [bodies.originOf(id), bodies.bodyWithId(id)];
  if (origin?.kind !== 'prop' || (!bodies.actors.has(id) && origin.angle === angle)) return;
  if (bodies.fixed.has(id)) return bodies.change({ ...origin, angle });
  if (body) physics.turn(body, angle);
  if (!bodies.actors.has(id)) changeObject(world, id, { angle });
}

export function setData(world: SimWorld, id: number, data: Record<string, Json>): void {
  const origin = world.bodies.parts.originOf(id);
  if (!origin) changeObject(world, id, { data });
  else if (origin.kind !== 'bullet') world.bodies.change({ ...origin, data });
}

export function setSurfaceSpeed({ bodies }: SimWorld, id: number, speed: number): void {
  const { surfaces } = bodies.parts;
  if ((surfaces.get(id) ?? 0) === speed) return;
  surfaces.set(id, speed);
  bodies.bodyWithId(id)?.wakeNeighbours();
}

/** The joint has been checked, and no other has its id. */
export function addJoint({ bodies, physics }: SimWorld, joint: SceneJoint): void {
  for (const id of [joint.a ?? joint.b, joint.b]) {
    const fixed = bodies.fixed.get(id);
    // A fixed sensor has no body in the physics until it is an anchor.
    if (fixed) bodies.parts.anchors.set(id, true);
    if (fixed && !bodies.bodyWithId(id)) bodies.addFixed(fixed);
    bodies.bodyWithId(id)?.raw.setAwake(true);
  }
  bodies.parts.setJoint(joint.id, joint);
  physics.joints.addAll([joint], (id) => bodies.bodyWithId(id));
  physics.joints.reweigh();
}
