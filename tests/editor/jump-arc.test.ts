import { expect, test } from 'vitest';
import { JumpArcs } from '../../src/editor/jump-arc.js';
import { Simulation } from '../../src/index.js';
import { drawnFromSide } from '../support/routes.js';

const AIR = '................';
const FLAT = [AIR, AIR, AIR, AIR, AIR, AIR, '........P.......', '################'];
const FLOOR = 7 * 64;

const heightOf = ({ points }) => points[0].y - Math.min(...points.map(({ y }) => y));
const lengthOf = ({ points }) => points.at(-1).x - points[0].x;
const withRows = (changes) => Object.assign([...FLAT], changes);
const feetOf = (scene, point) => new JumpArcs(scene).from(point).map(({ points }) => points[0].y + 22);

test.each([
  [1800, 210, 240],
  [1800, 90, 400],
  [600, 150, 120],
])(
  'under a gravity of %d, a jump of %d px at %d px/s has the size of its parabola',
  (gravity, jumpHeight, speed) => {
    const scene = drawnFromSide(FLAT, {}, { gravity, player: { jumpHeight, speed } });
    const [left, right] = new JumpArcs(scene).from({ x: 500, y: 100 });
    const length = 2 * speed * Math.sqrt((2 * jumpHeight) / gravity);
    expect([left.lands, right.lands]).toEqual([true, true]);
    expect(Math.abs(heightOf(right) - jumpHeight)).toBeLessThan(1);
    expect(Math.abs(lengthOf(right) - length)).toBeLessThan((1.5 * speed) / 60);
    expect(lengthOf(left)).toBeCloseTo(-lengthOf(right), 1);
  },
);

test.each([
  ['in the open', {}, {}],
  ['under a ceiling', { 3: '################' }, {}],
  ['through a one-way platform', { 4: '.....=======....' }, {}],
  ['against walls', { 5: '......#...#.....', 6: '......#.P.#.....' }, {}],
  ['for a light player', {}, { P: { kind: 'player', gravityScale: 0.5 } }],
])('the arcs are the real jumps %s', (_, rows, legend) => {
  const scene = drawnFromSide(withRows(rows), legend);
  const arcs = new JumpArcs(scene).from(scene.bodies[0]);
  expect(arcs).toHaveLength(2);
  arcs.forEach(({ points }, side) => {
    const real = new Simulation(scene);
    for (let tick = 0; tick < 60; tick++) real.step();
    for (const point of points) {
      const [{ x, y }] = real.entities();
      expect(Math.hypot(x - point.x, y - point.y)).toBeLessThan(0.5);
      real.step({ move: { x: side ? 1 : -1, y: 0 }, jump: true });
    }
    expect(real.entities()[0].grounded).toBe(true);
  });
});

test('a point finds the ground that it is above or in', () => {
  const crate = { shape: { type: 'box', width: 64, height: 64 } };
  const rows = withRows({ 3: '.##..==..C......', 4: '.##.............' });
  const scene = drawnFromSide(rows, { C: crate });
  const standing = (y) => [expect.closeTo(y, -0.3), expect.closeTo(y, -0.3)];
  for (const x of [128, 384, 608])
    for (const y of [50, 192, 250]) expect(feetOf(scene, { x, y })).toEqual(standing(192));
  expect(feetOf(scene, { x: 128, y: 310 })).toEqual(standing(192));
  expect(feetOf(scene, { x: 128, y: 380 })).toEqual(standing(FLOOR));
  expect(feetOf(scene, { x: 800, y: FLOOR + 50 })).toEqual(standing(FLOOR));
});

test('a pit has no arc, and a jump into one does not land', () => {
  const jumps = new JumpArcs(drawnFromSide(withRows({ 7: '#########.......' })));
  expect(jumps.from({ x: 800, y: 100 })).toEqual([]);
  expect(jumps.from({ x: -50, y: 100 })).toEqual([]);
  expect(jumps.from({ x: 540, y: 400 }).map(({ lands }) => lands)).toEqual([true, false]);
});

test('goals, hazards and enemies leave the arc alone, and it needs no player', () => {
  const arcsIn = (row) => new JumpArcs(drawnFromSide(withRows({ 6: row }))).from({ x: 544, y: 400 });
  const plain = arcsIn(FLAT[6]).map((arc) => expect.closeTo(lengthOf(arc), 1));
  expect(arcsIn('.....E^XPZo.....').map(lengthOf)).toEqual(plain);
  expect(arcsIn(AIR).map(lengthOf)).toEqual(plain);
});
