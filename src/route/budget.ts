/** In ticks, over all the tries of one search. */
export const DEFAULT_BUDGET = 500_000;
export const MAX_BUDGET = 1_000_000_000;
