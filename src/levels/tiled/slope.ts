// Tells whether a tile's picture is its cell cut by one slanted line.
import { findOutlineFault } from '../../geometry/validity.js';
import { clamp, type Point } from '../../math/point.js';
import type { Size } from '../../math/rect.js';
import type { Cover } from './png-cover.js';

/** Shares of a side at which slopes are meant to meet their neighbours. */
const JOINTS = [0, 1, 1 / 2, 1 / 4, 3 / 4, 1 / 3, 2 / 3];
/** How far a drawn edge may stray from the line: a share of the cell, or pixels if that is more. */
const STRAY = { share: 0.06, pixels: 1.1 };
/** Shares of the cell. A smaller cut is a rounded corner, and a smaller rise is uneven ground. */
const LEAST_CUT = 0.1;
const LEAST_RISE = 0.2;
/** A larger tile is sampled in this many columns. */
const MOST_COLUMNS = 32;

/** The top of each column, as shares of the cell with y up. Undefined if a column does not stand on the floor. */
function skylineOf(covers: Cover, { width, height }: Size, stray: number): Point[] | undefined {
  const columns = Math.min(width, MOST_COLUMNS);
  const skyline: Point[] = [];
  for (let at = 0; at < columns; at++) {
    const x = Math.floor(((at + 0.5) * width) / columns);
    let [low, high] = [0, height];
    while (high > 0 && !covers(x, high - 1)) high--;
    while (low < high && !covers(x, low)) low++;
    if (low > stray * height) return undefined;
    skyline.push({ x: (x + 0.5) / width, y: high / height });
  }
  return skyline;
}

/** By least squares. */
function lineThrough(points: Point[]): { start: number; rise: number } {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const rise =
    mean(({ x, y }) => (x - middle.x) * (y - middle.y)) / mean(({ x }) => (x - middle.x) * (x - middle.x));
  return { start: middle.y - rise * middle.x, rise };
}

/** As shares of the cell, with y up from the side that the slope stands on. */
function standingSlopeOf(covers: Cover, size: Size): Point[] | undefined {
  const stray = Math.max(STRAY.share, STRAY.pixels / size.height);
  const skyline = skylineOf(covers, size, stray) ?? [];
  const slanted = skyline.filter(({ y }) => y > 0 && y < 1);
  const filled = skyline.reduce((sum, { y }) => sum + y, 0) / skyline.length;
  if (slanted.length < 3 || filled < LEAST_CUT || filled > 1 - LEAST_CUT) return undefined;
  const { start, rise } = lineThrough(slanted);
  const heightAt = (x: number): number => clamp(start + rise * x, 0, 1);
  const strays = ({ x, y }: Point): boolean =>
    Math.abs(y - heightAt(x)) > stray * Math.max(Math.abs(rise), 1);
  if (Math.abs(rise) < LEAST_RISE || skyline.some(strays)) return undefined;

  const snapped = (share: number): number => {
    const near = JOINTS.filter((joint) => Math.abs(joint - share) <= stray);
    // A corner or the middle wins over a nearer quarter or third.
    return near.at(0) ?? share;
  };
  const [left, right] = [0, 1].map((side) => {
    const y = heightAt(side);
    return { x: snapped(clamp((y - start) / rise, 0, 1)), y: snapped(y) };
  });
  // An end that lies on the floor or on a side needs no corner beside it.
  const cornersBy = ({ x, y }: Point, side: number): Point[] => [
    ...(y > 0 && x !== side ? [{ x: side, y }] : []),
    ...(y > 0 ? [{ x: side, y: 0 }] : []),
  ];
  return [...cornersBy(left, 0).reverse(), left, right, ...cornersBy(right, 1)];
}

/** The outline in the picture's pixels, of a slope on the floor or under the ceiling. */
export function slopeOf(covers: Cover, size: Size): Point[] | undefined {
  const { width, height } = size;
  const onFloor = standingSlopeOf((x, y) => covers(x, height - 1 - y), size)?.map(({ x, y }) => ({
    x,
    y: 1 - y,
  }));
  const outline = (onFloor ?? standingSlopeOf(covers, size))?.map(({ x, y }) => ({
    x: x * width,
    y: y * height,
  }));
  return outline && outline.length > 2 && !findOutlineFault(outline) ? outline : undefined;
}
