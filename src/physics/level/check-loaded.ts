// The adapters carry no validator, so they only make sure that a scene has been through one.
import { FlingboxError } from '../../error.js';
import type { Scene, SceneJson } from '../../scene/scene.js';

/** Fields that a file may leave out, and that loading fills in. */
const FILLED = {
  scene: ['bounds', 'gravity', 'pixelsPerMeter', 'floorFriction', 'player', 'enemy', 'bodies', 'joints'],
  settings: ['radius', 'speed'],
  character: ['name', 'vx', 'vy'],
  prop: ['name', 'type', 'angle', 'vx', 'vy', 'spin', 'density', 'friction', 'bounce', 'damping', 'sensor'],
  joint: ['angle', 'axis', 'length', 'frequency', 'dampingRatio'],
  motor: ['speed', 'power', 'keys'],
  tiles: ['size'],
  map: ['x', 'y', 'tiles'],
  tile: ['shapes'],
  layer: ['visible', 'opacity'],
};

function checkHas(part: unknown, fields: string[], path: string): void {
  const missing = fields.find((field) => (part as Record<string, unknown> | null)?.[field] === undefined);
  if (missing)
    throw new FlingboxError(
      `${path}.${missing} is missing: addScene needs the scene that loadLevel gives, with every default filled in`,
    );
}

export function checkLoaded(source: SceneJson): Scene {
  const scene = source as Scene;
  checkHas(scene, FILLED.scene, 'scene');
  for (const kind of ['player', 'enemy'] as const) checkHas(scene[kind], FILLED.settings, `scene.${kind}`);
  scene.bodies.forEach((body, at) =>
    checkHas(body, body.kind === 'prop' ? FILLED.prop : FILLED.character, `scene.bodies[${at}]`),
  );
  scene.joints.forEach((joint, at) => {
    checkHas(joint, FILLED.joint, `scene.joints[${at}]`);
    if (joint.motor) checkHas(joint.motor, FILLED.motor, `scene.joints[${at}].motor`);
  });
  if (scene.tiles) checkHas(scene.tiles, FILLED.tiles, 'scene.tiles');
  if (!scene.map) return scene;
  checkHas(scene.map, FILLED.map, 'scene.map');
  scene.map.tiles.forEach((tile, at) => checkHas(tile, FILLED.tile, `scene.map.tiles[${at}]`));
  scene.map.layers.forEach((layer, at) => checkHas(layer, FILLED.layer, `scene.map.layers[${at}]`));
  return scene;
}
