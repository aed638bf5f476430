import { DEFAULT_MARGIN, type FollowSettings, type Length, type Sides } from '../../camera/options.js';
import type { Size } from '../../math/rect.js';

export type Side = keyof Sides<0>;
export const SIDES: readonly Side[] = ['top', 'right', 'bottom', 'left'];

export function sidesOf(margin: FollowSettings['margin']): Sides<Length> {
  const at = (side: Side): Length => (typeof margin === 'object' ? (margin[side] ?? DEFAULT_MARGIN) : margin);
  return { top: at('top'), right: at('right'), bottom: at('bottom'), left: at('left') };
}

/** The shortest way to write four sides. */
export function marginOf(sides: Sides<Length>): FollowSettings['margin'] {
  return SIDES.every((side) => sides[side] === sides.top) ? sides.top : sides;
}

export function spanOf(side: Side, viewport: Size): number {
  return side === 'left' || side === 'right' ? viewport.width : viewport.height;
}

export function inPixels(length: Length, span: number): number {
  return typeof length === 'string' ? (parseFloat(length) * span) / 100 : length;
}

export function asLength(pixels: number, span: number, percent: boolean): Length {
  return percent ? `${Math.round((pixels / span) * 1000) / 10}%` : Math.round(pixels);
}

/** Changes one side. Those that `margin` leaves out stay out, so that they go on suiting the size of the view. */
export function withSide(
  margin: FollowSettings['margin'],
  side: Side,
  length: Length,
): FollowSettings['margin'] {
  const sides = { ...(typeof margin === 'object' ? margin : sidesOf(margin)), [side]: length };
  return SIDES.every((each) => sides[each] === length) ? length : sides;
}
