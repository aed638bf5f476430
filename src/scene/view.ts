import type { Scene } from './scene.js';
import type { Settings } from './settings.js';

/** Where a scene is seen from. What differs between the two stands in tables by this name, one for each layer. */
export type View = 'above' | 'side';

export function viewOf({ gravity }: Pick<Settings, 'gravity'>): View {
  return gravity > 0 ? 'side' : 'above';
}

/** Per second. Only a scene seen from above has a floor to slide on. */
export function floorFrictionOf(settings: Settings): number {
  return viewOf(settings) === 'above' ? settings.floorFriction : 0;
}

export type OpenEdges = Record<'top' | 'right' | 'bottom' | 'left', boolean>;

export function openEdgesOf(scene: Pick<Scene, 'edges' | 'gravity'>): OpenEdges {
  const { top, right, bottom = viewOf(scene) === 'side' ? 'open' : 'closed', left } = scene.edges ?? {};
  return { top: top === 'open', right: right === 'open', bottom: bottom === 'open', left: left === 'open' };
}
