// Adding, removing and moving bodies in a running world. The world's scene always holds the fixed ones as they now are.
import { checksumOf } from '../encoding/checksum.js';
import { add, type Point, subtract } from '../math/point.js';
import type { SceneBody, SceneProp } from '../scene/body.js';
import { isFixed, isSensor } from '../scene/parts.js';
import { withObject } from '../scene/map-objects.js';
import type { MapObject } from '../scene/map.js';
import { about, type Actor } from './actor.js';
import type { ActorBodies } from './genre.js';
import type { SimWorld } from './world.js';

/** The hash covers what moves. This brings changes to the rest into it. */
function noteChange({ state }: SimWorld, ...change: unknown[]): void {
  state.changes = checksumOf(JSON.stringify([state.changes, change]));
}

function setFixedBodies(world: SimWorld, prop: SceneProp, bodies: SceneBody[]): void {
  world.scene = { ...world.scene, bodies };
  if (!isSensor(prop)) world.dropServices();
}

function changeObject(world: SimWorld, id: number, change: Partial<MapObject>): void {
  const { scene, bodies } = world;
  if (bodies.bodyWithId(id)) world.dropServices();
  world.scene = { ...scene, map: scene.map && withObject(scene.map, id, change) };
  noteChange(world, id, change);
}

/** Where a body's centre is. A fixed one has no mass, so its position stands in. */
function centerOf({ bodies }: SimWorld, id: number): Point {
  const { x, y } = bodies.actors.get(id)?.body.center ?? bodies.originOf(id) ?? { x: 0, y: 0 };
  return { x, y };
}

function leaveSensors(world: SimWorld, id: number): void {
  for (const parted of world.physics.sensors.forget(id))
    world.report({ type: 'left', ...parted, ...centerOf(world, parted.id) });
}

/** For an actor whose end has an event of its own. */
export function dropActor(world: SimWorld, actor: Actor): void {
  leaveSensors(world, actor.origin.id);
  world.physics.remove(actor.body);
  world.bodies.moving.delete(actor);
}

/** Call once the physics no longer has it. */
export function noteBrokenJoint(world: SimWorld, id: number, at: Point): void {
  const { joints } = world.scene;
  const name = joints.find((joint) => joint.id === id)?.name;
  world.scene = { ...world.scene, joints: joints.filter((joint) => joint.id !== id) };
  noteChange(world, id);
  world.report({ type: 'broke', joint: id, ...(name && { name }), ...at });
}

/** Removes a body or a joint. An id that neither has is left alone, since it may have gone already. */
export function remove(world: SimWorld, id: number): void {
  const { bodies, physics } = world;
  const actor = bodies.actors.get(id);
  const fixed = bodies.fixed.byId.get(id);
  const at = centerOf(world, id);
  if (actor) dropActor(world, actor);
  else if (fixed) {
    leaveSensors(world, id);
    bodies.fixed.delete(fixed);
    setFixedBodies(
      world,
      fixed.origin,
      world.scene.bodies.filter((body) => body.id !== id),
    );
    noteChange(world, id);
  } else if (bodies.objects.originOf(id)) {
    const solid = bodies.bodyWithId(id);
    leaveSensors(world, id);
    if (solid) physics.remove(solid);
    changeObject(world, id, { body: id });
  } else {
    const anchor = physics.joints.remove(id);
    return anchor && noteBrokenJoint(world, id, anchor);
  }
  world.report({ type: 'removed', id, ...at });
}

/** Puts a body's centre at a point. It keeps its velocity. */
export function place(world: SimWorld, id: number, { x, y }: Point, genre: ActorBodies): void {
  const actor = world.bodies.actors.get(id);
  const fixed = world.bodies.fixed.byId.get(id);
  const object = world.bodies.objects.originOf(id);
  if (actor) {
    const { body } = actor;
    const position = add({ x, y }, subtract(body, body.center));
    world.physics.place(body, { ...genre.specOf(actor, world.scene), ...position, angle: body.angle });
  } else if (fixed && (fixed.origin.x !== x || fixed.origin.y !== y)) {
    const moved = { ...fixed.origin, x, y };
    world.bodies.fixed.change(moved);
    setFixedBodies(
      world,
      moved,
      world.scene.bodies.map((body) => (body.id === id ? moved : body)),
    );
    noteChange(world, id, x, y);
  } else if (object && (object.x !== x || object.y !== y)) {
    const solid = world.bodies.bodyWithId(id);
    if (solid) world.physics.place(solid, { ...object, x, y });
    changeObject(world, id, { x, y });
  }
}

/** The body has been checked, and has a new id. */
export function addBody(world: SimWorld, body: SceneBody, genre: ActorBodies, flying = false): void {
  const { id, x, y } = body;
  if (!isFixed(body))
    return world.report({ type: 'spawned', ...about(genre.addActor(world, body, body, flying)) });
  world.bodies.fixed.add(body);
  setFixedBodies(world, body, [...world.scene.bodies, body]);
  noteChange(world, id, x, y);
  world.report({ type: 'spawned', id, x, y });
}
