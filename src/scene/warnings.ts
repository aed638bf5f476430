import { launchSpeed } from '../math/ballistics.js';
import { shapeBounds } from '../geometry/shape.js';
import { grow, intersects, type Rect } from '../math/rect.js';
import { actWarningsOf } from './act-warnings.js';
import { LEAST_ZOOM, MOST_ZOOM, zoomsOutOfReach } from './camera.js';
import type { SceneJoint } from './joint.js';
import { shapeOf } from './parts.js';
import type { Scene } from './scene.js';
import { MAX_SUBSTEPS, STEP_SAG, STEP_SPIN, TICK_TRAVEL } from './solver-limits.js';
import { openEdgesOf } from './view.js';

const TOP_SPIN = MAX_SUBSTEPS * STEP_SPIN;
/** m/s². */
const TOP_GRAVITY = STEP_SAG * (60 * MAX_SUBSTEPS) * (60 * MAX_SUBSTEPS);
/** A scene with thousands of like joints would otherwise bury the first. */
const MOST_WARNINGS = 10;

function jointWarnings(
  { id, type, motor, limits }: SceneJoint,
  tooFast: (speed: number) => string[],
): string[] {
  const canLimit = type === 'hinge' || type === 'slider';
  const warnings = limits && !canLimit ? [`a ${type} has no limits, so they are ignored`] : [];
  if (limits && canLimit && limits.lower > limits.upper)
    warnings.push('its lower limit is above its upper one, so the two are taken the other way round');
  if (motor && type === 'slider') warnings.push(...tooFast(motor.speed));
  else if (motor && !canLimit && type !== 'wheel') warnings.push(`a ${type} has no motor, so it is ignored`);
  else if (motor && Math.abs(motor.speed) > TOP_SPIN)
    warnings.push(`nothing turns faster than ${Math.floor(TOP_SPIN)} rad/s`);
  return warnings.map((warning) => `Joint ${id}: ${warning}.`);
}

/** A kinematic body may well wait off the map, and so may what falls in through an open top. A goal has a warning of its own. */
function strayWarnings(scene: Scene): string[] {
  const { bounds } = scene;
  const fallsIn = openEdgesOf(scene).top && scene.gravity > 0;
  const isStray = (area: Rect): boolean =>
    !intersects(grow(bounds, 1), fallsIn ? { ...area, y: Math.max(area.y, bounds.y) } : area);
  const bodies = scene.bodies.filter(
    (body) =>
      (body.kind !== 'prop' || (body.type !== 'kinematic' && body.acts !== 'goal')) &&
      isStray(shapeBounds(shapeOf(body, scene), body)),
  );
  return [
    ...bodies.map(({ id, name }) => `Body ${id}${name && ` (${name})`}`),
    ...scene.spawners
      .filter(({ x, y }) => isStray({ x, y, width: 0, height: 0 }))
      .map(({ id }) => `Spawner ${id}`),
  ].map((what) => `${what}: it lies outside the map. Move it, or make the map larger.`);
}

/** What a scene asks for that planck, the picture or its acts cannot do. Such a scene still runs. */
export function warningsOf(scene: Scene): string[] {
  const { pixelsPerMeter, gravity, player } = scene;
  const topSpeed = 60 * TICK_TRAVEL * pixelsPerMeter;
  const tooFast = (speed: number): string[] =>
    Math.abs(speed) > topSpeed
      ? [
          `nothing moves faster than ${Math.round(topSpeed)} px/s at this scale. Raise pixelsPerMeter for more`,
        ]
      : [];
  const speeds = {
    'player.speed': player.speed,
    'player.jumpHeight': launchSpeed(gravity, player.jumpHeight),
    'enemy.speed': scene.enemy.speed,
    'bullet.speed': scene.bullet.speed,
  };
  // Without a player, nothing walks, jumps or shoots.
  const hasPlayer = scene.bodies.some(({ kind }) => kind === 'player');
  return [
    ...actWarningsOf(scene, MOST_WARNINGS),
    ...(gravity > TOP_GRAVITY * pixelsPerMeter
      ? ['gravity: at this scale it is too strong for things to rest. Raise pixelsPerMeter.']
      : []),
    ...(zoomsOutOfReach(scene.camera).length
      ? [`camera: only zooms from ${LEAST_ZOOM} to ${MOST_ZOOM} are shown.`]
      : []),
    ...Object.entries(hasPlayer ? speeds : {}).flatMap(([name, speed]) =>
      tooFast(speed).map((cause) => `${name}: ${cause}.`),
    ),
    ...scene.bodies.flatMap((body) =>
      body.kind === 'prop' && body.path && body.type !== 'kinematic'
        ? [`Body ${body.id}: only a kinematic body follows a path.`]
        : [],
    ),
    ...strayWarnings(scene),
    ...scene.joints.flatMap((joint) => jointWarnings(joint, tooFast)),
    ...scene.bodies.flatMap(({ id, vx, vy }) =>
      tooFast(Math.sqrt(vx * vx + vy * vy)).map((cause) => `Body ${id}: ${cause}.`),
    ),
  ].slice(0, MOST_WARNINGS);
}
