import { type CameraSettings, DEFAULT_SETTINGS, type Room } from '../../camera/options.js';
import type { Rect, Size } from '../../math/rect.js';
import type { Scene } from '../../scene/scene.js';

type Preset = { title: string; settings: Partial<CameraSettings> };

export const PRESETS = {
  rigid: { title: 'Rigid centre', settings: { mode: 'centered' } },
  classic: { title: 'Classic inner boundary', settings: {} },
  platformer: {
    title: 'Platformer',
    settings: {
      margin: { top: '28%', right: '45%', bottom: '36%', left: '45%' },
      halfLife: { x: 0.08, y: 0.16 },
      lookAhead: { x: 0.5, y: 0 },
      softBounds: 60,
      pixelSnap: true,
    },
  },
  shooter: {
    title: 'Top-down shooter',
    settings: { mode: 'centered', halfLife: 0.07, aimAhead: 0.3, calm: 0.08, softBounds: 80 },
  },
  slingshot: {
    title: 'Slingshot',
    settings: {
      margin: '35%',
      halfLife: 0.12,
      lookAhead: 0.35,
      speedZoom: 0.5,
      calm: 0.25,
      recenter: 2,
      softBounds: 100,
    },
  },
  rooms: {
    title: 'Room by room',
    settings: { mode: 'centered', halfLife: 0.08, useRooms: true, transition: 0.6 },
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

export const TITLES = Object.fromEntries(Object.entries(PRESETS).map(([name, { title }]) => [name, title]));

/** A scene, or anything else that has a camera. */
type Tuned = Pick<Scene, 'camera' | 'bounds'>;

/** The most rooms that a scene may have. */
const MAX_ROOMS = 1000;

function screenSizedRooms(bounds: Rect, view: Size): Room[] {
  const across = (side: keyof Size): number => Math.max(Math.floor(bounds[side] / view[side]), 1);
  const spread = Math.max(Math.sqrt((across('width') * across('height')) / MAX_ROOMS), 1);
  const [columns, rows] = [
    Math.max(Math.floor(across('width') / spread), 1),
    Math.max(Math.floor(across('height') / spread), 1),
  ];
  const [width, height] = [bounds.width / columns, bounds.height / rows];
  return Array.from({ length: Math.min(columns * rows, MAX_ROOMS) }, (_, at) => ({
    x: bounds.x + (at % columns) * width,
    y: bounds.y + Math.floor(at / columns) * height,
    width,
    height,
  }));
}

/** A preset is a feel. The scene keeps its zoom and its rooms, and gets rooms the size of `view` if it needs some. */
export function applyPreset(name: PresetName, { camera, bounds }: Tuned, view: Size): Scene['camera'] {
  const { zoom, minZoom, maxZoom } = camera;
  const rooms = name === 'rooms' && !camera.rooms?.length ? screenSizedRooms(bounds, view) : camera.rooms;
  const kept = Object.entries({ zoom, minZoom, maxZoom, rooms }).filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(kept), ...(rooms && { useRooms: false }), ...PRESETS[name].settings };
}

/** The preset that a scene's camera matches, if any. */
export function presetOf(scene: Tuned): PresetName | undefined {
  const feelOf = (camera: Scene['camera']): string =>
    JSON.stringify({ ...DEFAULT_SETTINGS, ...camera, rooms: [] });
  return (Object.keys(PRESETS) as PresetName[]).find(
    (name) => feelOf(applyPreset(name, scene, scene.bounds)) === feelOf(scene.camera),
  );
}
