import { expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { rotate } from '../../src/math/pose.js';
import { ball, crate, sceneWith, slab } from '../support/play.js';
import { diceOf } from './dice.js';
import { sized, TIMEOUT } from './size.js';

/** Each cage is closed around this point. */
const MIDDLE = 288;
const HALF = 150;
/** px/s: planck's cap at 30 px/m. */
const TOP_SPEED = 3600;
const QUARTERS = [0, 1, 2, 3].map((quarter) => (quarter * Math.PI) / 2);

const fromMiddle = (point, angle) => {
  const { x, y } = rotate(point, angle);
  return { x: MIDDLE + x, y: MIDDLE + y };
};
const sidesOf = (turn, side) =>
  QUARTERS.map((quarter) => ({
    ...side,
    ...fromMiddle({ x: 0, y: HALF }, turn + quarter),
    angle: turn + quarter,
  }));
const line = (...pairs) => ({
  type: 'static',
  shape: { type: 'line', points: pairs.map(([x, y]) => ({ x, y })) },
});
const inSquare = (turn, at) => Object.values(rotate(at, -turn)).every((way) => Math.abs(way) <= HALF);
/** Tiles that touch only at their corners. */
const diamond = (symbol) =>
  Array.from({ length: 9 }, (_, row) =>
    Array.from({ length: 9 }, (_, column) =>
      Math.abs(row - 4) + Math.abs(column - 4) === 3 ? symbol : '.',
    ).join(''),
  );
const inDiamond = (_, { x, y }) => Math.abs(Math.round(x / 64)) + Math.abs(Math.round(y / 64)) < 3;

const CAGES = {
  'boxes 1 px thick': { walls: (turn) => sidesOf(turn, slab(0, 0, 2 * HALF, 1)), holds: inSquare },
  'four lines': { walls: (turn) => sidesOf(turn, line([-HALF, 0], [HALF, 0])), holds: inSquare },
  'one bent line': {
    walls: (angle) => [
      {
        ...line([-HALF, -HALF], [HALF, -HALF], [HALF, HALF], [-HALF, HALF], [-HALF, -HALF]),
        x: MIDDLE,
        y: MIDDLE,
        angle,
      },
    ],
    holds: inSquare,
  },
  'diagonal wall tiles': { tiles: { rows: diamond('#') }, holds: inDiamond },
  'diagonal tree tiles': { tiles: { rows: diamond('T') }, holds: inDiamond },
};
const MISSILES = [
  ball(0, 0, { bounce: 1 }),
  ball(0, 0, { shape: { type: 'circle', radius: 2 } }),
  crate(0, 0),
  crate(0, 0, { shape: { type: 'box', width: 80, height: 4 }, spin: 60 }),
  { kind: 'enemy' },
  { kind: 'player' },
];

/** Returns the input of a tick. The missile is entity 1. */
function throwOf(way, start, { x, y }) {
  const along = (pixels) => ({ x: start.x + x * pixels, y: start.y + y * pixels });
  if (way === 'shot') return (tick) => ({ aim: along(1000), fire: !tick });
  if (way === 'launch') return (tick) => (tick ? {} : { launch: [{ entity: 1, vx: x * 1e6, vy: y * 1e6 }] });
  return (tick) => (tick < 6 ? { grabs: [{ id: 1, entity: 1, ...along(tick * 200) }] } : {});
}

test.each(Object.entries(CAGES))(
  'nothing at top speed gets out through %s',
  (_, { walls = () => [], tiles, holds }) => {
    const escapes = [];
    let furthest = 0;
    for (let seed = 0; seed < sized(60, 2000); seed++) {
      const dice = diceOf(seed);
      const way = ['shot', 'launch', 'drag'][seed % 3];
      const turn = dice.pick([0, dice.between(0, Math.PI)]);
      const start = fromMiddle({ x: dice.pick([0, dice.between(0, 30)]), y: 0 }, dice.between(0, 7));
      const corners = tiles
        ? [
            [96, 32],
            [96, 96],
            [32, 96],
            [160, 32],
          ]
        : [[HALF, HALF]];
      const [x, y] = dice.pick(corners);
      const quarter = (tiles ? 0 : turn) + dice.pick(QUARTERS);
      const goal = fromMiddle({ x, y }, dice.chance(0.6) ? quarter : dice.between(0, 7));
      const direction = rotate({ x: 1, y: 0 }, Math.atan2(goal.y - start.y, goal.x - start.x));
      const missile = way === 'shot' ? { kind: 'player' } : dice.pick(MISSILES);
      const bullet = { speed: TOP_SPEED, radius: dice.pick([0.5, 5]) };
      const sim = new Simulation(sceneWith([{ ...missile, ...start }, ...walls(turn)], { tiles, bullet }));
      const inputAt = throwOf(way, start, direction);
      for (let tick = 0; tick < 15; tick++) {
        sim.step(inputAt(tick));
        for (const entity of sim.entities()) {
          const at = { x: entity.x - MIDDLE, y: entity.y - MIDDLE };
          furthest = Math.max(furthest, Math.hypot(at.x, at.y));
          if (!holds(turn, at)) escapes.push(`seed ${seed}, ${way} of ${JSON.stringify(missile)}`);
        }
      }
    }
    expect([...new Set(escapes)]).toEqual([]);
    expect(furthest).toBeGreaterThan(120);
  },
  TIMEOUT,
);
