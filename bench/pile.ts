import { type Row, rowsOf, takeTurns } from './measure.js';
import { box2d, type Engine, flingbox, matter, type Piece, PIECES, plainPlanck, rapier } from './pile-engines.js';
import type * as Subject from './subject.js';

const LONGEST_SETTLING = 30_000;

/** The least overlap over every axis that could part two pieces. */
function overlapOf(a: Piece, b: Piece): number {
  const axes = [Math.atan2(b.y - a.y, b.x - a.x)];
  for (const [piece, other] of [[a, b], [b, a]]) {
    for (let side = 0; side < 4 && !piece.isBall; side++) {
      const [face, corner] = [0, 0.5].map((part) => piece.angle + ((side + part) * Math.PI) / 2);
      const reach = piece.half * Math.SQRT2;
      axes.push(face, Math.atan2(other.y - piece.y - reach * Math.sin(corner), other.x - piece.x - reach * Math.cos(corner)));
    }
  }
  const extent = ({ half, isBall, angle }: Piece, axis: number): number => half * (isBall ? 1 : Math.abs(Math.cos(axis - angle)) + Math.abs(Math.sin(axis - angle)));
  return Math.min(...axes.map((axis) => extent(a, axis) + extent(b, axis) - Math.abs((b.x - a.x) * Math.cos(axis) + (b.y - a.y) * Math.sin(axis))));
}

function deepestOverlap(engine: Engine): string {
  const pieces = engine.poses().map(({ x, y, angle }, at) => ({ ...PIECES[at], x, y, angle }));
  const depths = pieces.flatMap((a, at) => pieces.slice(at + 1).filter((b) => Math.hypot(a.x - b.x, a.y - b.y) < 43).map((b) => overlapOf(a, b)));
  return `deepest overlap ${Math.max(0, ...depths).toFixed(2)} px`;
}

export async function pileRows(subject: typeof Subject): Promise<Row[]> {
  const ours = flingbox(subject);
  const engines = Object.entries({ Flingbox: ours, 'plain planck': plainPlanck(), 'matter-js': matter(), Rapier: await rapier(), 'Box2D v3': await box2d() });
  const times = takeTurns(Object.fromEntries(engines.map(([name, { step }]) => [name, step])), 300);
  const rows = rowsOf('1,000 fall into a pile', times, Object.fromEntries(engines.map(([name, engine]) => [name, deepestOverlap(engine)])));
  let ticks = 300;
  for (; ours.awake() && ticks < LONGEST_SETTLING; ticks += 60) takeTurns({ settle: ours.step }, 60);
  const { asleep } = takeTurns({ asleep: ours.step }, 600);
  return [...rows, ...rowsOf('the pile', { awake: times.Flingbox, asleep }, { asleep: `${ours.awake()} moving after ${ticks} ticks` })];
}
