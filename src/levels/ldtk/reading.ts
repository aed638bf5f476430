// What the readers of a project's layers share.
import type { Point } from '../../math/point.js';
import type { GridLayout } from '../../tiles/grid.js';
import type { Item } from '../item.js';
import type { Definitions } from './definitions.js';
import type { Palette } from './palette.js';
import type { PlacedLevel } from './parts.js';

/** One layer of one level. `corner` is in world pixels, with the layer's offset, and `step` is its grid size. */
export type Instance = { item: Item; level: PlacedLevel; corner: Point; step: number };

/** One layer through all the open levels. */
export type WorldLayer = { name: string; definition?: Item; instances: Instance[] };

export type Reading = {
  grid: GridLayout;
  definitions: Definitions;
  palette: Palette;
  /** How many non-empty cells, tiles and entities have been read. */
  source: { tiles: number; objects: number };
  /** Counts cells that are about to be filled, and refuses to go past the limit. */
  reserve: (cells: number) => void;
};

/** Until they are guessed or chosen. */
export const NOT_SOLID = { solid: false, which: 'all', reason: '' } as const;
