import type * as Subject from './subject.js';

/** `bench/all.ts` bundles it before any case runs. */
export function loadSubject(): Promise<typeof Subject> {
  return import(`${import.meta.dirname}/dist/subject/subject.js`);
}
