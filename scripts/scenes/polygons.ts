import type { Scene } from '../../src/scene/scene.js';
import { Cell } from '../../src/tiles/grid.js';
import { Draft } from './draft.js';

/** The empty room that the polygon lab drops its outlines into. */
export function polygons(): Scene {
  const draft = new Draft(19, 11);
  draft.frame(Cell.wall, 0, 0, 19, 11);
  return draft.finish({ name: 'Polygon lab', gravity: 900 });
}
