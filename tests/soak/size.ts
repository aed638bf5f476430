// npm names the running script here on every system, which a variable set in the script would not do.
const FULL = process.env.npm_lifecycle_event === 'soak';

/** `npm run soak` takes the full size, and every other run the quick one. */
export const sized = (quick, full) => (FULL ? full : quick);
export const TIMEOUT = sized(120_000, 3_600_000);
