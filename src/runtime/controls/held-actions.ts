import type { Action } from './actions.js';

/** As `input.actions` has them. An action that is not held is left out, which keeps recordings small. */
export function heldOf(
  actions: readonly Action[],
  isHeld: (action: Action) => boolean,
): Record<string, true> | undefined {
  const held = actions.filter(isHeld).map(({ name }) => [name, true] as const);
  return held.length ? Object.fromEntries(held) : undefined;
}
