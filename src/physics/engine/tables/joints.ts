// A joint's row, by its key: the fields below, in their order. They are its warm start, the directions in which that
// acted, and what does not follow from its spec.
import { type Joint, Vec2 } from 'planck';
import { checkRow, type Row } from './rows.js';

const IMPULSES = 'impulse.x impulse.y impulse.z';
const MOTOR = 'motorImpulse motorSpeed';
const FIELDS: Record<string, string> = {
  'revolute-joint': `${IMPULSES} ${MOTOR} maxMotorTorque limitState referenceAngle`,
  'prismatic-joint': `${IMPULSES} ${MOTOR} maxMotorForce limitState referenceAngle axis.x axis.y perp.x perp.y`,
  'wheel-joint': `impulse springImpulse ${MOTOR} maxMotorTorque ax.x ax.y ay.x ay.y`,
  'weld-joint': `${IMPULSES} referenceAngle`,
  'distance-joint': 'impulse u.x u.y',
  'rope-joint': 'impulse u.x u.y',
  'mouse-joint': 'impulse.x impulse.y targetA.x targetA.y localAnchorB.x localAnchorB.y maxForce',
};

/** A number of planck's joint, or a vector of it and one of its parts. A rope or a spring has no `u` before its first step. */
type Path = { field: string; part: string | undefined };
type Numbers = Record<string, number>;
type Vectors = Record<string, Numbers | undefined>;

const PATHS = new Map(
  Object.entries(FIELDS).map(([type, fields]): [string, Path[]] => [
    type,
    fields.split(' ').map((path) => ({ field: `m_${path.split('.')[0]}`, part: path.split('.').at(1) })),
  ]),
);

const pathsOf = (joint: Joint): Path[] => PATHS.get(joint.getType()) as Path[];

export function rowOfJoint(joint: Joint): Row {
  return pathsOf(joint).map(({ field, part }) =>
    part ? ((joint as unknown as Vectors)[field]?.[part] ?? 0) : (joint as unknown as Numbers)[field],
  );
}

export function setJoint(joint: Joint, row: Row): void {
  checkRow(row, 'a joint', pathsOf(joint).length);
  pathsOf(joint).forEach(({ field, part }, at) => {
    if (part) ((joint as unknown as Vectors)[field] ??= Vec2.zero() as unknown as Numbers)[part] = row[at];
    else (joint as unknown as Numbers)[field] = row[at];
  });
}
