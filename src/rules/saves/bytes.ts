import type { SceneJson } from '../../scene/scene.js';
import { Simulation as Core, type SimulationOptions } from '../simulation.js';
import { plugIn } from './codec.js';
import { worldOfBytes } from './read.js';
import { bytesOf } from './write.js';

/** From now on every simulation can write and read bytes. */
export function enableBytes(): void {
  plugIn({ write: bytesOf, read: worldOfBytes });
}

/** The live world of a scene. One scene and one list of inputs always give one result. */
export class Simulation extends Core {
  constructor(scene: SceneJson, options?: SimulationOptions) {
    super(scene, options);
    enableBytes();
  }
}
