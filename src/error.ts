const NAME = 'FlingboxError';

/** Every refusal of bad input. The message names the place and the cause. */
export class FlingboxError extends Error {
  override name = NAME;

  /** Each entry of the package holds its own copy of this class, and `instanceof` must accept them all. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === NAME;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
