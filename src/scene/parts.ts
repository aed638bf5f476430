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
