import type { Scene } from '../scene/scene.js';

export type Step = { scene: Scene; selection: ReadonlySet<number> };

const MAX_STEPS = 500;

/** The camera's feel stays outside undo. Its rooms are part of the level, so they do not. */
export function differForUndo(a: Scene, b: Scene): boolean {
  if (a === b) return false;
  const keys = Object.keys({ ...a, ...b }) as (keyof Scene)[];
  return a.camera.rooms !== b.camera.rooms || keys.some((key) => key !== 'camera' && a[key] !== b[key]);
}

/** `scene` with the camera's feel that `present` has. */
export function withFeelOf(present: Scene, scene: Scene): Scene {
  const { rooms, ...feel } = present.camera;
  const camera =
    rooms === scene.camera.rooms
      ? present.camera
      : { ...feel, ...(scene.camera.rooms && { rooms: scene.camera.rooms }) };
  return camera === scene.camera ? scene : { ...scene, camera };
}

/** The steps that undo and redo lead to, the nearest last. */
export class History {
  past: Step[] = [];
  future: Step[] = [];

  add(before: Step): void {
    this.past = [...this.past.slice(1 - MAX_STEPS), before];
    this.future = [];
  }

  back(present: Step): Step | undefined {
    if (this.past.length) this.future.push(present);
    return this.past.pop();
  }

  forward(present: Step): Step | undefined {
    if (this.future.length) this.past.push(present);
    return this.future.pop();
  }
}
