/** Columns, and rows. */
export const MAX_CELLS = 4096;
/** In one layer of a map. */
export const MAX_OBJECTS = 100_000;
