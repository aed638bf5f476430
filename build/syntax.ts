export type Node = { type: string; start: number; end: number; [field: string]: unknown };

/** Every node under `value`, outer ones first. */
export function nodesOf(value: unknown, found: Node[] = []): Node[] {
  if (typeof value !== 'object' || value === null) return found;
  if ('type' in value) found.push(value as Node);
  for (const child of Object.values(value)) nodesOf(child, found);
  return found;
}

/** The text from `first` to `last`, both included. */
export function textBetween(code: string, first: string, last: string): string {
  const start = code.indexOf(first);
  const end = code.indexOf(last, start);
  if (start < 0 || end < 0) throw new Error(`planck no longer has this: ${first} ... ${last}`);
  return code.slice(start, end + last.length);
}

/** planck's text, with any spacing, and what takes its place. In that, `$&` stands for the text. */
export type Patch = [known: string, replacement: string];

export function applyPatches(code: string, patches: Patch[]): string {
  return patches.reduce((patched, [known, replacement]) => replaceOnce(patched, known, replacement), code);
}

/** `known` may be spaced in any way in `code`. In `patch`, `$&` stands for it. */
export function replaceOnce(code: string, known: string, patch: string): string {
  const pattern = new RegExp(known.replace(/[.*+?^$|\\()[\]{}]/g, '\\$&').replaceAll(' ', '\\s+'), 'g');
  if (code.match(pattern)?.length !== 1) throw new Error(`planck no longer has this exactly once: ${known}`);
  return code.replace(pattern, patch);
}
