// Things to knock down, each standing on `floor` with its middle at `x`.
import { PROP_COLORS } from '../../src/render/art/palette.js';
import type { Draft } from './draft.js';

/** Pixels. planck rests bodies this far apart, so stacks built with it start still. */
const SKIN = 0.45;
const LIGHT = { density: 0.5, bounce: 0 };

export function pyramid(draft: Draft, x: number, floor: number, base: number, size = 44): void {
  for (let level = 0; level < base; level++) {
    const color = PROP_COLORS[level % PROP_COLORS.length];
    for (let at = 0; at < base - level; at++) {
      const across = (at - (base - level - 1) / 2) * (size + 4);
      draft.box(x + across, floor - (level + 0.5) * (size + SKIN) - SKIN / 2, size, size, {
        ...LIGHT,
        color,
      });
    }
  }
}

export function tower(draft: Draft, x: number, floor: number, storeys: number): void {
  let top = floor;
  for (let storey = 0; storey < storeys; storey++) {
    for (const side of [-44, 44]) draft.box(x + side, top - SKIN - 38, 18, 76, LIGHT);
    top -= 76 + SKIN;
    draft.box(x, top - SKIN - 8, 132, 16, { ...LIGHT, color: PROP_COLORS[storey % PROP_COLORS.length] });
    top -= 16 + SKIN;
  }
  const roof = [
    { x: -54, y: 18 },
    { x: 0, y: -36 },
    { x: 54, y: 18 },
  ];
  draft.prop({ type: 'polygon', points: roof }, x, top - SKIN - 18, { ...LIGHT, color: PROP_COLORS[0] });
}

export function dominoes(draft: Draft, x: number, floor: number, count: number): void {
  for (let at = 0; at < count; at++) {
    const color = PROP_COLORS[at % PROP_COLORS.length];
    draft.box(x + (at - (count - 1) / 2) * 56, floor - SKIN - 48, 14, 96, {
      ...LIGHT,
      color,
      friction: 0.25,
    });
  }
}
