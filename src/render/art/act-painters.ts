// How each act looks. A painter draws about the middle of the body's bounds, at the standard scale.
import type { Shape } from '../../geometry/shape.js';
import type { Act } from '../../scene/body.js';
import { box, type Brush, dot, fill, line, stroke } from './brush.js';
import * as emblems from './emblems.js';
import { COLORS, INK } from './palette.js';

/** What a painter is given. */
export type Canvas = {
  brush: Brush;
  width: number;
  height: number;
  type: Shape['type'];
  color: string;
  isOn?: boolean;
  /** Whether it is a belt that lies in the floor. */
  isFloor?: boolean;
  /** Makes the body's own shape the brush's path. */
  trace: () => void;
  /** Fills the body's own shape, and paints `inside` within it. */
  slab: (color: string, inside?: () => void) => void;
  /** Paints an emblem in the middle, at a share of the largest size that fits. */
  emblem: (paint: (brush: Brush, color: string) => void, share?: number) => void;
};

const { inked } = emblems;
const STEEL = '#dfe3f5';

/** Calls `paint` with the middle and length of each of the equal parts that are nearest to `wanted`. */
function repeat(length: number, wanted: number, paint: (at: number, step: number) => void): void {
  const count = Math.min(Math.max(Math.round(length / wanted), 1), 400);
  for (let part = 0; part < count; part++) paint(((part + 0.5) / count - 0.5) * length, length / count);
}

/** A body that its figure does not fill shows its extent too. */
function item(canvas: Canvas, paint: (brush: Brush, color: string) => void): void {
  const { type, width, height, color, slab, emblem } = canvas;
  const isFilled = type === 'circle' || (type === 'box' && Math.abs(Math.log(width / height)) < 0.3);
  if (!isFilled) slab(color);
  emblem(paint, isFilled ? 1 : 0.7);
}

function stripes({ brush, width, height }: Canvas, color: string): void {
  repeat(width + height, 22, (x) => {
    line(brush, x - height / 2, height / 2, x + height / 2, -height / 2);
    stroke(brush, color, 7);
  });
}

function hazard(canvas: Canvas): void {
  const { brush, width, height, type, color, slab, emblem } = canvas;
  if (type === 'circle') return emblem(emblems.paintBurr);
  if (type !== 'box') return slab(color, () => stripes(canvas, '#1b1d3660'));
  // A tall one is a post with spikes on both sides.
  const isPost = height > 1.5 * width;
  const [long, deep] = isPost ? [height, width / 2] : [width, height];
  const spike = Math.min(deep * 0.78, 36);
  for (const turn of isPost ? [0.5, 1] : [0]) {
    brush.rotate(turn * Math.PI);
    const top = isPost ? -deep : -deep / 2;
    repeat(long, spike * 0.8, (x, step) => {
      line(brush, x - step / 2 + 1, top + spike, x, top + 1, x + step / 2 - 1, top + spike);
      inked(brush, STEEL);
    });
    box(brush, 1 - long / 2, top + spike, long - 2, deep - spike - 1, 2);
    inked(brush, color);
  }
}

function checkpoint({ brush, width, height, type, color, isOn, slab }: Canvas): void {
  if (type !== 'box' || width > 1.5 * height) slab('#ffffff38');
  const size = Math.min(width / 40, height / 48) * (type === 'box' ? 1 : 0.7);
  const reach = type === 'box' ? height / 2 / size : 24;
  brush.scale(size, size);
  const flag = isOn ? 9 - reach : Math.max(reach - 32, 9 - reach);
  line(brush, -11, flag, 19, flag + (isOn ? 10 : 17), -11, flag + 21);
  inked(brush, isOn ? color : COLORS.wallLight);
  box(brush, -14, 5 - reach, 5, 2 * reach - 7);
  inked(brush, COLORS.cream);
  box(brush, -19, reach - 7, 15, 6, [3, 3, 0, 0]);
  inked(brush, COLORS.wallFace);
  dot(brush, isOn ? COLORS.amber : COLORS.wallTop, -11.5, 5.5 - reach, 4.5);
  stroke(brush, INK, 2);
}

function goal({ brush, width, height, type, color, slab, emblem }: Canvas): void {
  if (type === 'box' && height >= width) {
    [COLORS.cream, color, '#ffffff60', '#ffffff90'].forEach((shade, ring) => {
      const inset = 1 + (ring * width) / 9;
      const arch = [width / 2, width / 2, 0, 0];
      box(brush, inset - width / 2, inset - height / 2, width - 2 * inset, height - inset - 1, arch);
      if (ring < 2) inked(brush, shade);
      else fill(brush, shade);
    });
  } else
    slab(color, () => {
      const side = Math.min(width, height) / 4;
      brush.fillStyle = '#ffffff80';
      repeat(width, side * 2, (x, across) =>
        repeat(height, side * 2, (y, down) => {
          brush.fillRect(x, y, across / 2, down / 2);
          brush.fillRect(x, y, -across / 2, -down / 2);
        }),
      );
    });
  emblem(emblems.paintPrize, 0.55);
}

function door({ brush, width, height, color, slab, emblem }: Canvas): void {
  slab(COLORS.woodDark, () => {
    repeat(width, 14, (x, step) => {
      box(brush, x - step / 2 + 0.7, -height / 2, step - 1.4, height);
      fill(brush, '#bd8149');
    });
    for (const y of [-0.32, 0.32]) {
      box(brush, -width, (y - 0.05) * height, 2 * width, 0.1 * height);
      inked(brush, color, 1.5);
    }
  });
  emblem(emblems.paintLock, 0.7);
}

function ladder({ brush, width, height, type, color, slab }: Canvas): void {
  const rail = Math.min(width / 6, 7);
  const paint = (): void => {
    repeat(height, Math.min(width * 0.55, 24), (y) => {
      box(brush, rail - width / 2, y - rail / 2, width - 2 * rail, rail);
      inked(brush, color, 1.5);
    });
    for (const x of [1 - width / 2, width / 2 - rail - 1]) {
      box(brush, x, 1 - height / 2, rail, height - 2, 2);
      inked(brush, color, 1.5);
    }
  };
  if (type === 'box') paint();
  else slab('#ffffff20', paint);
}

function spring({ brush, width, height, type, color, slab, emblem }: Canvas): void {
  if (type !== 'box') {
    slab(color);
    return emblem(emblems.paintArrow, 0.6);
  }
  const [cap, foot] = [Math.min(height * 0.42, 20), Math.min(height * 0.18, 8)];
  repeat(width, 56, (x, step) => {
    brush.beginPath();
    for (let turn = 0; turn < 5; turn++)
      brush.lineTo(
        x + (turn % 2 ? 0.25 : -0.25) * step,
        cap - height / 2 + (turn / 4) * (height - cap - foot),
      );
    stroke(brush, INK, foot);
    stroke(brush, STEEL, foot * 0.45);
  });
  box(brush, 1 - width / 2, height / 2 - foot - 1, width - 2, foot, 2);
  inked(brush, COLORS.wallFace);
  box(brush, 1 - width / 2, 1 - height / 2, width - 2, cap, [cap / 2, cap / 2, 2, 2]);
  inked(brush, color);
  repeat(width * 0.8, cap * 1.2, (x) => {
    const y = 1 + (cap - height) / 2;
    line(brush, x - cap * 0.28, y + cap * 0.15, x, y - cap * 0.17, x + cap * 0.28, y + cap * 0.15);
    stroke(brush, INK, cap / 7);
  });
}

function breakable({ brush, width, height, color, slab }: Canvas): void {
  slab(color, () => {
    if (height > width) brush.rotate(Math.PI / 2);
    const [long, short] = [Math.max(width, height), Math.min(width, height)];
    let side = 1;
    repeat(long, Math.max(short, 44), (x) => {
      const step = (short / 10) * (side = -side);
      line(brush, x, -5 * step, x + step, -2.5 * step, x - step, -step, x + 0.7 * step, 1.5 * step);
      brush.moveTo(x + step, -2.5 * step);
      brush.lineTo(x + 3.2 * step, -1.4 * step);
      stroke(brush, '#1b1d3690', 1.4);
    });
  });
}

/** The far side of a pool. The overlay draws its near side, over what floats. An icon is on, and shows a wave. */
function water({ brush, width, height, color, isOn, trace }: Canvas): void {
  if (!isOn) {
    trace();
    fill(brush, `${color}b0`);
    return fill(brush, `${INK}38`);
  }
  line(brush, width / 2 - 1, height / 2 - 1, 1 - width / 2, height / 2 - 1);
  for (let x = 1; x < width; x++)
    brush.lineTo(x - width / 2, height * (0.09 * Math.sin((13 * x) / width) - 0.3));
  brush.closePath();
  inked(brush, color);
}

/** The frame and rollers. The belt that runs round them is drawn in each frame. */
function conveyor({ brush, width, height, type, color, isFloor, slab, emblem }: Canvas): void {
  slab(COLORS.wallDark, () => {
    if (isFloor)
      return repeat(width, 24, (x) => {
        line(brush, x, -height / 2, x, height / 2);
        stroke(brush, COLORS.wallFace, 3);
      });
    if (type !== 'box') return emblem(emblems.paintBurr, 0.5);
    if (height > width) brush.rotate(Math.PI / 2);
    const [long, short] = [Math.max(width, height), Math.min(width, height)];
    repeat(long - short / 4, short * 0.9, (x) => {
      dot(brush, STEEL, x, 0, short * 0.24);
      dot(brush, color, x, 0, short * 0.11);
    });
  });
}

function pressurePlate({ brush, width, height, type, color, isOn, slab, emblem }: Canvas): void {
  if (type !== 'box' || width < 1.5 * height) {
    slab(isOn ? color : COLORS.wallFace);
    return emblem(() => {
      dot(brush, isOn ? COLORS.cream : color, 0, 0, isOn ? 10 : 14);
      stroke(brush, INK, 2.5);
    });
  }
  const foot = height * 0.42;
  const top = isOn ? height / 2 - foot * 1.4 : 1 - height / 2;
  box(brush, -width * 0.38, top, width * 0.76, height / 2 - top - 2, [height / 3, height / 3, 0, 0]);
  inked(brush, color);
  box(brush, 1 - width / 2, height / 2 - foot, width - 2, foot - 1, [foot / 2, foot / 2, 0, 0]);
  inked(brush, COLORS.wallFace);
  box(brush, -width * 0.2, height / 2 - foot * 0.72, width * 0.4, foot * 0.36, foot);
  fill(brush, isOn ? COLORS.mint : INK);
}

function paintBomb(brush: Brush, color: string): void {
  brush.scale(0.82, 0.82);
  line(brush, 11, -11, 17, -19, 22, -19);
  stroke(brush, INK, 4.5);
  stroke(brush, COLORS.wood, 2);
  dot(brush, COLORS.amber, 22, -19, 3.5);
  stroke(brush, COLORS.coral, 1.5);
  line(brush, 8, -8, 13, -14);
  stroke(brush, INK, 11);
  stroke(brush, STEEL, 7);
  dot(brush, '#343860', 0, 0, 18.5);
  stroke(brush, INK, 2.5);
  dot(brush, '#ffffff70', -8, -9, 4, 3);
  line(brush, 0, -5, 8, 9, -8, 9, 0, -5);
  inked(brush, color, 1.5);
}

function machine(canvas: Canvas): void {
  const { brush, width, height, type, color, slab, emblem } = canvas;
  slab(color, () => {
    if (type !== 'box' || Math.max(width, height) < 2 * Math.min(width, height))
      return emblem((_, hub) => emblems.paintBurr(brush, hub), 0.6);
    if (height > width) brush.rotate(Math.PI / 2);
    const [long, short] = [Math.max(width, height), Math.min(width, height)];
    for (const end of [-1, 1]) dot(brush, STEEL, (end * (long - short)) / 2, 0, Math.min(short / 6, 5));
    box(brush, short - long / 2, -short / 4, long - 2 * short, short / 2);
    inked(brush, COLORS.amber, 1.5);
    brush.clip();
    stripes({ ...canvas, width: long, height: short }, INK);
  });
}

export const LOOKS: Record<Act | 'machine', [color: string, paint: (canvas: Canvas) => void]> = {
  pickup: [COLORS.amber, (canvas): void => item(canvas, emblems.paintCoin)],
  hazard: [COLORS.coral, hazard],
  checkpoint: [COLORS.mint, checkpoint],
  goal: [COLORS.mint, goal],
  key: [COLORS.amber, (canvas): void => item(canvas, emblems.paintKey)],
  door: [COLORS.amber, door],
  ladder: [COLORS.wood, ladder],
  spring: [COLORS.mint, spring],
  breakable: ['#f0c58a', breakable],
  target: [COLORS.coral, (canvas): void => item(canvas, emblems.paintBullseye)],
  water: [COLORS.water, water],
  conveyor: [COLORS.amber, conveyor],
  switch: [COLORS.amber, pressurePlate],
  bomb: [COLORS.coral, (canvas): void => item(canvas, paintBomb)],
  machine: [COLORS.wallFace, machine],
};
