// Who collides with whom.
import type { Fixture, FixtureOpt } from 'planck';

/** A fixture has one of these bits. The bits from 8 to 64, and all above 256, are free for a caller's own kinds. */
export const Category = {
  wall: 1,
  platform: 2,
  /** Solid to all but a body that hops. */
  tree: 4,
  /** A body that pushes nothing, and reports the first thing that it meets in a step. */
  probe: 128,
  prop: 256,
} as const;

export type Filter = { category: number; mask: number };

/** A filter that meets all but the given categories. */
export function filterWithout(category: number, passed = 0): Filter {
  return { category, mask: 0xffff & ~passed };
}

export const FILTERS = {
  wall: filterWithout(Category.wall),
  platform: filterWithout(Category.platform),
  tree: filterWithout(Category.tree),
  prop: filterWithout(Category.prop),
};

export function filterOptions({ category, mask }: Filter): FixtureOpt {
  return { filterCategoryBits: category, filterMaskBits: mask };
}

/** `categories` may be several bits. */
export function isIn(fixture: Fixture, categories: number): boolean {
  return (fixture.getFilterCategoryBits() & categories) !== 0;
}
