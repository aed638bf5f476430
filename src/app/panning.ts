import { add, distance, type Point, scale, subtract } from '../math/point.js';
import type { Director } from './director.js';
import type { Gesture, Spot } from './pointers.js';

/** Moving the view by hand: one pointer pans, and two fingers pan and pinch. */
export class Panning {
  readonly #fingers = new Set<{ spot: Spot }>();
  /** A finger that is doing something else for now, and joins in if a second one lands. */
  #candidate?: { spot: Spot; takeOver(): void };

  constructor(private readonly director: Director) {}

  get active(): boolean {
    return this.#fingers.size > 0;
  }

  pan(spot: Spot): Gesture {
    const finger = { spot };
    this.#fingers.add(finger);
    return {
      move: (next): void => {
        const [middle, spread] = this.#grip();
        finger.spot = next;
        const [newMiddle, newSpread] = this.#grip();
        const camera = this.director.cameraOf(next);
        camera.panBy(subtract(newMiddle, middle));
        if (spread && newSpread) camera.zoomAt(newMiddle, newSpread / spread);
      },
      end: (): void => void this.#fingers.delete(finger),
    };
  }

  /** A lone finger does what `start` says. When a second lands, that is cancelled and both move the view. */
  touch(spot: Spot, start: () => Gesture | undefined): Gesture {
    this.#candidate?.takeOver();
    if (this.active) return this.pan(spot);
    let gesture = start();
    const candidate = {
      spot,
      takeOver: (): void => {
        gesture?.end(candidate.spot, true);
        gesture = this.pan(candidate.spot);
        this.#candidate = undefined;
      },
    };
    this.#candidate = candidate;
    return {
      move(next): void {
        candidate.spot = next;
        gesture?.move?.(next);
      },
      end: (last, cancelled): void => {
        if (this.#candidate === candidate) this.#candidate = undefined;
        gesture?.end(last, cancelled);
      },
    };
  }

  #grip(): [Point, number] {
    const [first, second = first] = [...this.#fingers].map(({ spot }) => spot.screen);
    return [scale(add(first, second), 0.5), distance(first, second)];
  }
}
