/** A long computation that pauses often, so that its caller can let a page draw in between. */
export type Work<Result = void> = Generator<void, Result>;

/** Cells of a grid that are handled between two pauses. */
export const CELLS_AT_ONCE = 512;
