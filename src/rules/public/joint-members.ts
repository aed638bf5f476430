// The members of a rule's world that make, read and change joints.
import { copyJson, isSameJson, withoutUndefined } from '../../encoding/plain-data.js';
import { FlingboxError } from '../../error.js';
import { distance, type Point, subtract } from '../../math/point.js';
import { type Pose, rotate, toLocal, toWorld } from '../../math/pose.js';
import { checkOptions } from '../../options.js';
import { liveJointSchema, MAX_JOINTS, type SceneJoint } from '../../scene/joint.js';
import { isSpan } from '../../scene/parts.js';
import { parseWith } from '../../scene/schema-errors.js';
import { addJoint } from '../../sim/edits.js';
import type { GameWorld } from '../world.js';
import { checkId, checkObject } from './arguments.js';
import type { Joint, JointChange, NewJoint, RuleWorld } from './rule.js';
import type { Access } from './turn.js';

type Members = Pick<RuleWorld, 'addJoint' | 'joint' | 'setJoint'>;

const WORLD: Pose = { x: 0, y: 0, angle: 0 };
/** Pixels, as in a scene. */
const SHORTEST = 0.01;
/** The types of joint on which each field has an effect. */
const TYPES_WITH: Record<keyof JointChange, SceneJoint['type'][]> = {
  length: ['rope', 'spring'],
  motor: ['hinge', 'slider', 'wheel'],
  limits: ['hinge', 'slider'],
};

/** What a joint's anchor is measured from: a body, or with no id the world. Undefined for a marker, or if there is no such body. */
function frameOf({ physics }: GameWorld, id: number | undefined): Pose | undefined {
  if (id === undefined) return WORLD;
  const body = physics.sensors.bodyWithId(id);
  return body && { x: body.x, y: body.y, angle: body.angle + 2 * Math.PI * body.lostTurns };
}

function checkFields(type: SceneJoint['type'], given: JointChange, call: string): void {
  for (const field of ['length', 'motor', 'limits'] as const)
    if (given[field] && !TYPES_WITH[field].includes(type))
      throw new FlingboxError(
        `${call}: a ${type} has no ${field}. That is for a ${TYPES_WITH[field].join(' or a ')}`,
      );
}

/** What is left out holds the two as they now lie. */
function checkNewJoint(world: GameWorld, given: NewJoint): SceneJoint {
  checkObject(given, 'addJoint: the joint');
  if ('id' in given) throw new FlingboxError('addJoint: leave out the id, which it returns');
  const [a, b] = (['a', 'b'] as const).map((end) => {
    const id =
      end === 'a' && given.a === undefined ? undefined : checkId(given[end] as number, `addJoint: ${end}`);
    const frame = frameOf(world, id);
    if (!frame) throw new FlingboxError(`addJoint: ${end}: no body that can be joined has the id ${id}`);
    return frame;
  });
  if (given.a === given.b) throw new FlingboxError('addJoint: a body cannot be joined to itself');
  if (world.bodies.parts.jointCount >= MAX_JOINTS)
    throw new FlingboxError(`addJoint: a world holds at most ${MAX_JOINTS} joints`);
  const zero: Point = { x: 0, y: 0 };
  const fields = { anchorA: zero, anchorB: zero, angle: b.angle - a.angle, ...withoutUndefined(given) };
  const joint = parseWith(liveJointSchema, { ...fields, id: world.state.nextId }, ['addJoint']);
  checkFields(joint.type, given, 'addJoint');
  const end = toWorld(b, joint.anchorB);
  if (!given.anchorA && !(isSpan(joint) && given.a)) joint.anchorA = toLocal(a, end);
  if (!given.length && isSpan(joint))
    joint.length = Math.max(distance(toWorld(a, joint.anchorA), end), SHORTEST);
  return joint;
}

function describe(world: GameWorld, joint: SceneJoint): Joint {
  const [a = WORLD, b = WORLD] = [frameOf(world, joint.a), frameOf(world, joint.b)];
  const [from, to] = [toWorld(a, joint.anchorA), toWorld(b, joint.anchorB)];
  const position = isSpan(joint)
    ? distance(from, to)
    : joint.type === 'slider'
      ? rotate(subtract(to, from), -a.angle - joint.axis).x
      : b.angle - a.angle - joint.angle;
  return { ...copyJson(joint), from, to, position };
}

function findJoint({ bodies }: GameWorld, idOrName: number | string, call: string): SceneJoint | undefined {
  return typeof idOrName === 'string'
    ? bodies.parts.joints.find(({ name }) => name?.toLowerCase() === idOrName.toLowerCase())
    : bodies.parts.jointWithId(checkId(idOrName, call));
}

export function readJoint(world: GameWorld, idOrName: number | string): Joint | undefined {
  const joint = findJoint(world, idOrName, 'joint');
  return joint && describe(world, joint);
}

export function jointMembers({ world, toChange }: Access): Members {
  const { bodies } = world;
  return {
    addJoint(given): number {
      addJoint(world, checkNewJoint(toChange(), given));
      return world.newId();
    },
    joint: (idOrName) => readJoint(world, idOrName),
    setJoint(idOrName, change): void {
      const old = findJoint(toChange(), idOrName, 'setJoint');
      if (typeof idOrName === 'number' && bodies.originOf(idOrName))
        throw new FlingboxError(`setJoint: ${idOrName} is the id of a body. Give the joint's id or name`);
      checkOptions('setJoint', checkObject(change, 'setJoint: the change'), ['length', 'motor', 'limits']);
      if (!old) return;
      checkFields(old.type, change, 'setJoint');
      const { length = old.length, motor = old.motor, limits = old.limits } = change;
      const fields = {
        ...old,
        length,
        motor:
          motor === null
            ? undefined
            : motor && { ...old.motor, ...withoutUndefined(checkObject(motor, 'setJoint: motor')) },
        limits: limits ?? undefined,
      };
      const joint = parseWith(liveJointSchema, withoutUndefined(fields), ['setJoint']);
      if (isSameJson([joint.length, joint.motor, joint.limits], [old.length, old.motor, old.limits])) return;
      bodies.parts.setJoint(old.id, joint);
      world.physics.joints.change(joint);
    },
  };
}
