// A misspelt option would otherwise be ignored, and give a wrong result in silence.
import { FlingboxError } from './error.js';

/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const [row, above] = [(rows[i] = [i]), rows[i - 1]];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows[a.length][b.length];
}

/** The name that a word is probably a slip for: one that differs in case, or by a letter in three. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const typed = word.trim().toLowerCase().slice(0, 50);
  const distances = names.map((name) => editDistance(typed, name.toLowerCase()));
  const least = Math.min(...distances);
  return least <= typed.length / 3 ? names[distances.indexOf(least)] : undefined;
}

/** The end of a refusal: the nearest name, or else all of them. */
export function suggestion(word: string, names: readonly string[]): string {
  const meant = nearest(word, names);
  return meant ? `Did you mean "${meant}"?` : `Use ${names.join(', ')}`;
}

/** Refuses anything but an object with these fields. `what` names the call that it was given to. */
export function checkOptions<T extends object>(
  what: string,
  given: T,
  names: readonly (keyof T & string)[],
): void {
  if (typeof given !== 'object' || !given || Array.isArray(given))
    throw new FlingboxError(`${what}: the options must be an object, with any of ${names.join(', ')}`);
  for (const stray in given)
    if (!(names as readonly string[]).includes(stray) && Object.hasOwn(given, stray))
      throw new FlingboxError(
        `${what}: ${JSON.stringify(stray.slice(0, 50))} is not an option. ${suggestion(stray, names)}`,
      );
}
