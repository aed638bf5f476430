import type { SceneMap } from '../scene/map.js';
import type { Scene } from '../scene/scene.js';

export type Level = { scene: Scene; warnings: string[] };

/** A map as its file has it, before anything is guessed. */
export type MapReading = { map: SceneMap; warnings: string[] };

/** Told the share of a load that is done. The load waits for it, so it can let a page draw. */
export type Progress = (share: number) => void | Promise<void>;
