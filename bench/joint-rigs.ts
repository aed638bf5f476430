// Two things that are hard on joints, as plain data in pixels, and how far each has given way.
import { distance, type Point } from '../src/math/point.js';
import { type Pose, toWorld } from '../src/math/pose.js';

export const GRAVITY = 1200;
/** A part with no height is a ball, and `width` across. */
export type Part = Point & { width: number; height?: number; density: number };
/** Joins part `b` at a point to the part before it, or to the world. */
export type Link = Point & { b: number; toWorld: boolean };
export type Rig = { isWelded: boolean; parts: Part[]; links: Link[] };

/** Each rig is built this many times, far apart, so that a tick is long enough to time. */
const COPIES = 20;
const APART = 1200;
const CHAIN = { links: 10, width: 30, height: 8, ball: 40, ballInLinks: 52 };
const BEAM = { parts: 5, width: 60, height: 16 };

/** Lays parts end to end, to the right of a point of the world. */
function rigOf(sizes: Omit<Part, 'x' | 'y'>[], isWelded: boolean): Rig {
  const rig: Rig = { isWelded, parts: [], links: [] };
  for (let copy = 0; copy < COPIES; copy++) {
    let x = copy * APART;
    for (const size of sizes) {
      rig.links.push({ x, y: 0, b: rig.parts.length, toWorld: x === copy * APART });
      rig.parts.push({ ...size, x: x + size.width / 2, y: 0 });
      x += size.width;
    }
  }
  return rig;
}

const ballDensity = (CHAIN.ballInLinks * CHAIN.width * CHAIN.height) / (Math.PI * (CHAIN.ball / 2) ** 2);

export const chain = rigOf(
  [
    ...Array.from({ length: CHAIN.links }, () => ({ width: CHAIN.width, height: CHAIN.height, density: 1 })),
    { width: CHAIN.ball, density: ballDensity },
  ],
  false,
);

export const beam = rigOf(
  Array.from({ length: BEAM.parts }, () => ({ width: BEAM.width, height: BEAM.height, density: 1 })),
  true,
);

/** A link's point, about the middle of a part, or for the world as it is. */
export function anchorOf(link: Link, part?: Part): Point {
  return { x: link.x - (part?.x ?? 0), y: link.y - (part?.y ?? 0) };
}

/** The gaps at the first chain's hinges, in per cent of its length. */
export function stretchOf(poses: Pose[]): number {
  const gaps = chain.links.slice(0, CHAIN.links + 1).map((link) => {
    const endOn = (part: number): Point => toWorld(poses[part], anchorOf(link, chain.parts[part]));
    return distance(link.toWorld ? link : endOn(link.b - 1), endOn(link.b));
  });
  return (100 * gaps.reduce((sum, gap) => sum + gap)) / (CHAIN.links * CHAIN.width);
}

/** Pixels that the first beam's tip has sunk. */
export function droopOf(poses: Pose[]): number {
  return toWorld(poses[BEAM.parts - 1], { x: BEAM.width / 2, y: 0 }).y;
}
