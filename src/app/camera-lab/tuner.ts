import type { CameraSettings } from '../../camera/options.js';
import type { Size } from '../../math/rect.js';

/** The camera that a lab's rows read and change: a scene's, or one in a page of the user's. */
export type Tuner = {
  settings(): CameraSettings;
  /** The margin that a change to one side starts from, where that is not the one in `settings`. */
  ownMargin?(room: number): CameraSettings['margin'] | undefined;
  viewport(): Size;
  /** Changes some settings, or with a room's index some of that room's own. A bad one throws a `FlingboxError`. */
  tune(change: Partial<CameraSettings>, room?: number): void;
  shake(strength: number): void;
};
