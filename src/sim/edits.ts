// Removing and moving bodies in a running world.
import { add, type Point, subtract } from '../math/point.js';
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
  const solid = bodies.bodyWithId(id);
  if (solid) physics.remove(solid);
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
