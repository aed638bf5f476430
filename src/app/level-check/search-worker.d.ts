/** Made by build/search-worker.ts. It imports nothing, and when it is loaded as a worker it calls `serve`. */
declare module 'virtual:search-worker' {
  /** All of worker.ts, in one function that needs nothing outside itself. */
  export function serve(): void;
  /** Of the file that a bundler has put this module in. */
  export const url: string | undefined;
}
