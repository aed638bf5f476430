import { add, distance, type Point, scale, subtract } from '../../math/point.js';
import type { CameraRig } from '../rig/camera-rig.js';
import type { Gesture, ScreenPointer } from './pointers.js';

/** Moving the view by hand: one pointer pans, and two fingers pan and pinch. */
export class Panning {
  readonly #fingers = new Set<{ pointer: ScreenPointer }>();
  /** A finger that is doing something else for now, and joins in if a second one lands. */
  #candidate?: { pointer: ScreenPointer; takeOver(): void };

  constructor(private readonly rig: CameraRig) {}

  get active(): boolean {
    return this.#fingers.size > 0;
  }

  pan(pointer: ScreenPointer): Gesture {
    const finger = { pointer };
    this.#fingers.add(finger);
    return {
      move: (next): void => {
        const before = this.#span();
        finger.pointer = next;
        const { middle, spread } = this.#span();
        this.rig.cameraOf(next).panBy(subtract(middle, before.middle));
        if (spread && before.spread) this.rig.zoomBy(spread / before.spread, { ...next, screen: middle });
      },
      end: (): void => void this.#fingers.delete(finger),
    };
  }

  /** A lone finger does what `start` says. When a second lands, that is cancelled and both move the view. */
  touch(pointer: ScreenPointer, start: () => Gesture | undefined): Gesture {
    this.#candidate?.takeOver();
    if (this.active) return this.pan(pointer);
    let gesture = start();
    const candidate = {
      pointer,
      takeOver: (): void => {
        gesture?.end(candidate.pointer, true);
        gesture = this.pan(candidate.pointer);
        this.#candidate = undefined;
      },
    };
    this.#candidate = candidate;
    return {
      move(next): void {
        candidate.pointer = next;
        gesture?.move?.(next);
      },
      end: (last, cancelled): void => {
        if (this.#candidate === candidate) this.#candidate = undefined;
        gesture?.end(last, cancelled);
      },
    };
  }

  #span(): { middle: Point; spread: number } {
    const [first, second = first] = [...this.#fingers].map(({ pointer }) => pointer.screen);
    return { middle: scale(add(first, second), 0.5), spread: distance(first, second) };
  }
}
