// How much two versions of a scene differ.
import type { Scene } from '../../scene/scene.js';

function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function isSameBut(a: Scene, b: Scene, ignored: (keyof Scene)[]): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof Scene)[];
  return keys.every((key) => ignored.includes(key) || isSame(a[key], b[key]));
}

/** Whether a run of one is also a run of the other. */
export function isSameWorld(a: Scene, b: Scene): boolean {
  return isSameBut(a, b, ['name', 'camera', 'follow']);
}

/** Whether two scenes differ in no more than the mode and zoom of the camera or a room, and whom it follows. */
export function differSlightly(a: Scene, b: Scene): boolean {
  const cameraOf = ({ camera }: Scene): object => ({
    ...camera,
    mode: undefined,
    zoom: undefined,
    rooms: camera.rooms?.map((room) => ({
      ...room,
      settings: { ...room.settings, mode: undefined, zoom: undefined },
    })),
  });
  return isSameBut(a, b, ['camera', 'follow']) && isSame(cameraOf(a), cameraOf(b));
}
