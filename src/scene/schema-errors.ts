import type * as z from 'zod/mini';
import { DataError, type Path } from '../error.js';
import { nearest } from '../options.js';

const TYPE_NAMES: Record<string, string | undefined> = {
  array: 'a list',
  object: 'an object',
  boolean: 'true or false',
  int: 'a whole number',
  string: 'text',
};

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

function describe(issue: z.core.$ZodIssue): string {
  const not = `not ${show(issue.input)}`;
  const limit = (side: string, count: number | bigint): string =>
    typeof issue.input === 'number'
      ? `must be at ${side} ${count}, ${not}`
      : `must have at ${side} ${count} ${typeof issue.input === 'string' ? 'characters' : 'items'}`;
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}, ${not}`;
    case 'too_small':
      return limit('least', issue.minimum);
    case 'too_big':
      return limit('most', issue.maximum);
    case 'unrecognized_keys':
      return 'is not a known field';
    case 'invalid_value':
      return `must be ${issue.values.map(show).join(' or ')}, ${not}`;
    case 'invalid_union':
      return 'options' in issue && issue.options
        ? `must be ${issue.options.map(show).join(' or ')}`
        : 'is not in any of the allowed forms';
    default:
      return `${issue.message}, ${not}`;
  }
}

type Definition = Partial<Record<'innerType' | 'element' | 'valueType', z.ZodMiniType>> & {
  shape?: Record<string, z.ZodMiniType>;
  options?: z.ZodMiniType[];
};

/** The names of the fields that a schema allows at a place. */
function fieldsAt(schema: z.ZodMiniType | undefined, path: Path): string[] {
  const { innerType, element, valueType, shape, options } = (schema?.def ?? {}) as Definition;
  if (innerType || options) return (options ?? [innerType]).flatMap((one) => fieldsAt(one, path));
  if (!schema || !path.length) return Object.keys(shape ?? {});
  return fieldsAt(element ?? valueType ?? shape?.[String(path[0])], path.slice(1));
}

/** Without `abortEarly`, a list of millions of faults fills the memory with their reports. */
const FIRST_FAULTS = { reportInput: true, abortEarly: true };

/** A checked copy with the defaults filled in. `root` is the place of `data` in something larger. */
export function parseWith<T>(schema: z.ZodMiniType<T>, data: unknown, root: Path = []): T {
  const result = schema.safeParse(data, FIRST_FAULTS);
  if (result.success) return result.data;
  // A misspelt field also shows as a missing one, and the misspelling is the better clue.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const stray = issue.code === 'unrecognized_keys' ? [issue.keys[0]] : [];
  const meant = stray.length && nearest(stray[0], fieldsAt(schema, issue.path));
  const hint = meant && meant !== stray[0] ? `. Did you mean "${meant}"?` : '';
  throw new DataError([...root, ...issue.path, ...stray], describe(issue) + hint);
}

/** Refuses a versioned file that a later release wrote, before its fields can confuse the schema. */
export function refuseNewer(data: unknown, what: string, newest: number): void {
  const version = (data as { version?: unknown } | null | undefined)?.version;
  if (typeof version !== 'number' || version <= newest) return;
  throw new DataError(
    ['version'],
    `this ${what} is version ${version}, from a newer Flingbox. This one reads up to version ${newest}: update it to open the ${what}`,
  );
}
