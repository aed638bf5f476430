// Facts about a scene's parts. They stand apart from the schemas, so that `flingbox/physics` needs no validator.
import type { Shape } from '../geometry/shape.js';
import type { SceneBody, SceneProp } from './body.js';
import type { SceneJoint } from './joint.js';
import type { Settings } from './settings.js';

export function shapeOf(body: SceneBody | { kind: 'bullet' }, settings: Settings): Shape {
  return body.kind === 'prop' ? body.shape : { type: 'circle', radius: settings[body.kind].radius };
}

export function isFixed(body: SceneBody): body is SceneProp {
  return body.kind === 'prop' && body.type !== 'dynamic' && body.type !== 'kinematic';
}

/** A ladder that stopped things could not be climbed. */
export function isSensor({ sensor, acts }: SceneProp): boolean {
  return sensor || acts === 'ladder';
}

/** Whether the joint spans a gap, rather than pinning its bodies together at one point. */
export function isSpan({ type }: Pick<SceneJoint, 'type'>): boolean {
  return type === 'spring' || type === 'rope';
}

/** Whether the joint has a motor that the move keys run. */
export function isKeyDriven({ motor }: SceneJoint): boolean {
  return !!motor && motor.keys !== 'always';
}

const fixedById = new WeakMap<readonly SceneBody[], Map<number, SceneProp>>();

/** A scene is never changed in place, so its list is indexed only once. */
export function fixedBodyOf({ bodies }: { bodies: readonly SceneBody[] }, id: number): SceneProp | undefined {
  let index = fixedById.get(bodies);
  if (!index) fixedById.set(bodies, (index = new Map(bodies.filter(isFixed).map((prop) => [prop.id, prop]))));
  return index.get(id);
}

const drivenByJoints = new WeakMap<readonly SceneJoint[], Set<number>>();

/** The ids of the bodies that the move keys drive: those at such a motor, and all that is pinned to them. */
export function drivenIn(scene: {
  joints: readonly SceneJoint[];
  bodies: readonly SceneBody[];
}): ReadonlySet<number> {
  const { joints } = scene;
  let driven = drivenByJoints.get(joints);
  if (driven) return driven;
  const moving = ({ a, b }: SceneJoint): number[] => [a ?? b, b].filter((id) => !fixedBodyOf(scene, id));
  const pins = new Map<number, number[]>();
  for (const ends of joints.filter((joint) => !isSpan(joint)).map(moving))
    for (const id of ends) pins.set(id, [...(pins.get(id) ?? []), ...ends]);
  driven = new Set(joints.filter(isKeyDriven).flatMap(moving));
  for (const id of driven) for (const other of pins.get(id) ?? []) driven.add(other);
  drivenByJoints.set(joints, driven);
  return driven;
}
