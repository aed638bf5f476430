export type Node = { type: string; start: number; end: number; [field: string]: unknown };

/** Every node under `value`, outer ones first. */
export function nodesOf(value: unknown, found: Node[] = []): Node[] {
  if (typeof value !== 'object' || value === null) return found;
  if ('type' in value) found.push(value as Node);
  for (const child of Object.values(value)) nodesOf(child, found);
  return found;
}
