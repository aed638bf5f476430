import { type CameraOptions, DEFAULT_SETTINGS } from '../../camera/options.js';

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

/** A module, valid as TypeScript and as JavaScript, that makes this camera. `userZoom` is folded into its zooms. */
export function cameraSnippet({ viewport, bounds, ...settings }: CameraOptions, userZoom = 1): string {
  const rooms = (settings.useRooms === false ? [] : (settings.rooms ?? [])).map(
    ({ settings: own, ...area }) => ({
      ...area,
      settings: own?.zoom ? { ...own, zoom: own.zoom * userZoom } : own,
    }),
  );
  const defaults: Record<string, unknown> = { ...DEFAULT_SETTINGS, pixelRatio: 1 };
  const changed = Object.entries({
    ...settings,
    zoom: (settings.zoom ?? 1) * userZoom,
    rooms,
    useRooms: true,
  }).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]));
  const options = {
    viewport: { width: viewport.width, height: viewport.height },
    bounds,
    ...Object.fromEntries(changed),
  };
  return `import { Camera } from 'flingbox/camera';

export const camera = new Camera({
${fieldsOf(options)
  .map((field) => `  ${field},\n`)
  .join('')}});

// At the start:  camera.snapTo(player);
// On resize:     camera.configure({ viewport: { width, height } });
// Every frame, with dt in seconds:
//   camera.update(player, dt);                  // { x, y }, and optionally width, height and aim
//   const { x, y, scale } = camera.transform;   // move the world by x, y, then scale it
`;
}
