import { DEFAULT_SETTINGS } from '../../camera/options.js';
import type { CameraRig } from '../../runtime/rig/camera-rig.js';
import { BASE_SETTINGS } from '../../runtime/rig/settings.js';
import type { Scene } from '../../scene/scene.js';

/** Camera options hold only numbers, switches and checked words, so none of them needs escaping. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[\n${value.map((item) => `    ${literal(item)},\n`).join('')}  ]`;
  if (typeof value === 'object' && value !== null) return `{ ${fieldsOf(value).join(', ')} }`;
  return typeof value === 'string' ? `'${value}'` : String(value);
}

function fieldsOf(value: object): string[] {
  return Object.entries(value).flatMap(([key, field]) =>
    field === undefined ? [] : [`${key}: ${literal(field)}`],
  );
}

/** A module, valid as TypeScript and as JavaScript, that makes a scene's camera. */
export function cameraSnippet({
  camera,
  bounds,
}: Pick<Scene, 'camera'> & Partial<Pick<Scene, 'bounds'>>): string {
  const defaults: Record<string, unknown> = DEFAULT_SETTINGS;
  const rooms = camera.useRooms === false ? [] : camera.rooms;
  const changed = Object.entries({ ...BASE_SETTINGS, ...camera, rooms, useRooms: true }).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]),
  );
  const fields = fieldsOf({ bounds, ...Object.fromEntries(changed) });
  if (camera.pixelSnap) fields.push('pixelRatio: devicePixelRatio');
  return `import { Camera } from 'flingbox/camera';

export const camera = new Camera({
  viewport: { width: innerWidth, height: innerHeight }, // or the size of your canvas
${fields.map((field) => `  ${field},\n`).join('')}});

// At the start:  camera.snapTo(player);
// On resize:     camera.configure({ viewport: { width, height } });
// Every frame, with dt in seconds:
//   camera.update(player, dt);                  // { x, y }, and optionally width, height and aim
//   const { x, y, scale } = camera.transform;   // move the world by x, y, then scale it
`;
}

/** The same for the sandbox's camera, with the zoom and the margins that were fitted to its picture. */
export function rigSnippet({
  scene: { bounds, camera },
  wholeSettings: { zoom, margin },
}: CameraRig): string {
  return cameraSnippet({ bounds, camera: { ...camera, zoom, margin } });
}
