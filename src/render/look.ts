import type { Scene } from '../scene/scene.js';
import { type View, viewOf } from '../scene/view.js';

/** What is drawn differently from above and from the side. */
export type Look = {
  /** What lies behind everything: a sky that scrolls, or a lawn that is part of the scenery. */
  background: 'sky' | 'lawn';
  walls: 'earth' | 'stone';
  /** Whether bodies cast shadows on the floor. */
  shadows: boolean;
};

const LOOKS: Record<View, Look> = {
  above: { background: 'lawn', walls: 'stone', shadows: true },
  side: { background: 'sky', walls: 'earth', shadows: false },
};

/** Scenes with the same view get the same object. */
export function lookOf(scene: Scene): Look {
  return LOOKS[viewOf(scene)];
}
