import type { Entity } from '../src/index.js';
import { type Row, rowsOf, startEngines, takeTurns } from './measure.js';
import { type Piece, PIECES } from './pile-engines.js';

const LONGEST_SETTLING = 6000;

/** The least overlap over every axis that could part two pieces. */
function overlapOf(a: Piece, b: Piece): number {
  const axes = [Math.atan2(b.y - a.y, b.x - a.x)];
  for (const [piece, other] of [
    [a, b],
    [b, a],
  ]) {
    for (let side = 0; side < 4 && !piece.isBall; side++) {
      const [face, corner] = [0, 0.5].map((part) => piece.angle + ((side + part) * Math.PI) / 2);
      const reach = piece.half * Math.SQRT2;
      axes.push(
        face,
        Math.atan2(
          other.y - piece.y - reach * Math.sin(corner),
          other.x - piece.x - reach * Math.cos(corner),
        ),
      );
    }
  }
  const extent = ({ half, isBall, angle }: Piece, axis: number): number =>
    half * (isBall ? 1 : Math.abs(Math.cos(axis - angle)) + Math.abs(Math.sin(axis - angle)));
  return Math.min(
    ...axes.map(
      (axis) =>
        extent(a, axis) +
        extent(b, axis) -
        Math.abs((b.x - a.x) * Math.cos(axis) + (b.y - a.y) * Math.sin(axis)),
    ),
  );
}

function deepestOverlap(poses: Piece[]): string {
  const pieces = poses.map(({ x, y, angle }, at) => ({ ...PIECES[at], x, y, angle }));
  const depths = pieces.flatMap((a, at) =>
    pieces
      .slice(at + 1)
      .filter((b) => Math.hypot(a.x - b.x, a.y - b.y) < 43)
      .map((b) => overlapOf(a, b)),
  );
  return `deepest overlap ${Math.max(0, ...depths).toFixed(2)} px`;
}

export async function pileRows(beside?: string): Promise<Row[]> {
  const engines = startEngines(
    'pile',
    {
      Flingbox: 'flingbox',
      'Flingbox, a second pile': 'secondPile',
      'plain planck': 'plainPlanck',
      'matter-js': 'matter',
      Rapier: 'rapier',
      'Box2D v3': 'box2d',
    },
    beside,
  );
  const times = await takeTurns(engines, 300);
  const notes: Record<string, string> = {};
  for (const [name, engine] of Object.entries(engines)) notes[name] = deepestOverlap(await engine.ask(0));

  const ours = engines.Flingbox;
  const moving = async (): Promise<number> =>
    (await ours.ask<Entity[]>(0)).filter(({ vx, vy }) => vx || vy).length;
  let ticks = 300;
  for (; (await moving()) && ticks < LONGEST_SETTLING; ticks += 60) await ours.ask(60);
  const note = `${await moving()} moving after ${ticks} ticks`;
  const { asleep } = await takeTurns({ asleep: ours }, 600);
  for (const { stop } of Object.values(engines)) stop();
  return [
    ...rowsOf('1,000 fall into a pile', times, notes),
    ...rowsOf('the pile', { awake: times.Flingbox, asleep }, { asleep: note }),
  ];
}
