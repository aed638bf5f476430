// A joint's motor and limits, which can be switched off and on.
import type { SceneBody } from '../scene/body.js';
import type { SceneJoint } from '../scene/joint.js';
import type { Scene } from '../scene/scene.js';
import { unitOf } from '../scene/settings.js';
import type { Editor } from './editor.js';
import { tidy } from './edits.js';
import { bodyOf } from './items.js';
import { radiusOf } from './joints.js';

type Part = 'motor' | 'limits';

/** px/s at the standard scale: how fast a new wheel drives. */
const DRIVING_SPEED = 600;

export function newMotor(
  scene: Scene,
  type: SceneJoint['type'],
  b: SceneBody | undefined,
): SceneJoint['motor'] {
  const unit = unitOf(scene);
  if (type !== 'wheel')
    return { speed: type === 'slider' ? 200 * unit : Math.PI, power: 1500 * unit, keys: 'always' };
  const speed = tidy((DRIVING_SPEED * unit) / (radiusOf(b) ?? 24 * unit));
  return { speed: Math.min(speed, 100_000), power: 450 * unit, keys: 'left-right' };
}

function newLimits(scene: Scene, type: SceneJoint['type']): SceneJoint['limits'] {
  const reach = type === 'slider' ? 100 * unitOf(scene) : Math.PI / 4;
  return { lower: -reach, upper: reach };
}

/** The part as this joint last had it. A scene holds none that is off, but the undo steps do. */
function lastPart(editor: Editor, joint: SceneJoint, part: Part): SceneJoint[Part] {
  for (const { joints } of editor.pastScenes) {
    const old = joints.find(({ id, type }) => id === joint.id && type === joint.type);
    if (!old || old[part]) return old?.[part];
  }
  return undefined;
}

/** A part that is switched on again comes back as it was. */
export function switchPart(editor: Editor, joint: SceneJoint, part: Part, on: boolean): SceneJoint {
  if (!on) return { ...joint, [part]: undefined };
  const { scene } = editor;
  const usual =
    part === 'motor' ? newMotor(scene, joint.type, bodyOf(scene, joint.b)) : newLimits(scene, joint.type);
  return { ...joint, [part]: joint[part] ?? lastPart(editor, joint, part) ?? usual };
}
