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

export type Path = readonly PropertyKey[];

/** A refusal that knows its place in the data, so that a file's reader can add the line. */
export class DataError extends FlingboxError {
  constructor(
    readonly path: Path,
    cause: string,
  ) {
    // A field's name comes from the input, so it can be of any length.
    const place = path
      .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step).slice(0, 200)}`))
      .join('');
    super(place ? `${place.replace(/^\./, '')}: ${cause}` : cause);
  }
}

/** A refusal for someone who sees no file: the field's own name stands for its whole place. */
export function reasonOf({ message }: FlingboxError): string {
  return message.replace(
    /^(?:[\w[\]]+\.)*(\w+)(?:\[\d+\])*: (?=(must )?)/,
    (_, name: string, must?: string) => (must ? `${name} ` : ''),
  );
}
