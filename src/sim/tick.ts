export const TICKS_PER_SECOND = 60;
/** Seconds. */
export const TICK = 1 / TICKS_PER_SECOND;
