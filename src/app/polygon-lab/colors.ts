import { COLORS } from '../../render/art/palette.js';

/** Neither is red or blue, which belong to the marker. */
export const OUTLINE_COLORS = [COLORS.amber, COLORS.mint] as const;

/** Grey when there is no verdict. */
export function verdictColor(overlap: boolean | undefined): string {
  if (overlap === undefined) return COLORS.wallTop;
  return overlap ? COLORS.coral : COLORS.blue;
}
