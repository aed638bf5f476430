import type { ParseError } from 'jsonc-parser';
import { FlingboxError, type DataError, type Path } from '../error.js';
import { placeIn } from './text.js';

export const MAX_NESTING = 200;
/** Lists and objects. Each can take tens of times its text in memory. */
const MAX_NODES = 2_000_000;

/** Comments and trailing commas are let through. A fault is refused with its line and column. */
export async function parseJson(text: string, path: string): Promise<unknown> {
  checkStructure(text, path);
  try {
    return JSON.parse(text);
  } catch {
    // Engines do not all say where the fault is. The slower parser does, and loads only now.
    const { parse, printParseErrorCode } = await import('jsonc-parser');
    const stop = (fault: ParseError): never => {
      const cause = printParseErrorCode(fault.error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      const cutOff = fault.offset + fault.length >= text.trimEnd().length && !/[}\]]\s*$/.test(text);
      const detail = cutOff || fault.offset >= text.length ? 'the file ends too soon; is it cut off?' : cause;
      throw new FlingboxError(`${path}, ${placeIn(text, fault.offset)}: not valid JSON: ${detail}`);
    };
    // Stopping at the first fault keeps a file of nothing but faults quick to refuse.
    return parse(text, Object.assign([], { push: stop }), { allowTrailingComma: true });
  }
}

/** For JSON that a program has written, where no line would help. */
export function parseStrictJson(text: string, what: string): unknown {
  checkStructure(text, what);
  try {
    return JSON.parse(text);
  } catch {
    throw new FlingboxError(`${what} is not valid JSON`);
  }
}

/** Parsers and readers recurse, and hold all that they read, so depth and size are checked before any of them runs. */
function checkStructure(text: string, path: string): void {
  let depth = 0;
  let nodes = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"' && text[at] !== '\n'; at++) if (text[at] === '\\') at++;
    } else if (character === ']' || character === '}') depth = Math.max(depth - 1, 0);
    else if (character === '[' || character === '{') {
      if (++nodes > MAX_NODES)
        throw new FlingboxError(`${path}: more than the limit of ${MAX_NODES} lists and objects`);
      if (++depth > MAX_NESTING)
        throw new FlingboxError(
          `${path}, ${placeIn(text, at)}: nested deeper than the limit of ${MAX_NESTING}`,
        );
    }
  }
}

/** Longer texts are not worth a second, slower parse just to add a line to a message. */
const LONGEST_LOCATED = 4_000_000;

/** `file, line 3, column 9` for a place in the data, or for the nearest place above it that exists. */
async function locate(text: string, file: string, place: Path): Promise<string> {
  if (text.length > LONGEST_LOCATED) return file;
  const { findNodeAtLocation, parseTree } = await import('jsonc-parser');
  const tree = parseTree(text);
  const steps = place.map((step) => (typeof step === 'number' ? step : String(step)));
  for (; tree && steps.length; steps.pop()) {
    const node = findNodeAtLocation(tree, steps);
    if (node) return `${file}, ${placeIn(text, node.offset)}`;
  }
  return file;
}

/** Runs a check of a file's data, and adds the file's name, line and column to a refusal. */
export async function withPlace<T>(text: string, file: string, check: () => T): Promise<T> {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof FlingboxError)) throw error;
    throw new FlingboxError(
      `${await locate(text, file, (error as Partial<DataError>).path ?? [])}: ${error.message}`,
    );
  }
}
