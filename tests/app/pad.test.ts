import { expect, test } from 'vitest';
import { mergePad, stickAt } from '../../src/runtime/pads/pad.js';

const PLAYER = { x: 100.123, y: 50 };
const MOUSE = { move: { x: 0, y: 0 }, aim: { x: 7, y: 7 }, fire: false };

test('a stick rests in its dead zone and rises from its edge to 1', () => {
  expect([stickAt(0.1, -0.15), stickAt(NaN, 0)]).toEqual([undefined, undefined]);
  expect([stickAt(0.6, 0).x, stickAt(0, -3).y]).toEqual([expect.closeTo(0.5), expect.closeTo(-1)]);
});

test('an idle pad changes nothing', () => {
  expect(mergePad(MOUSE, {}, PLAYER, false)).toEqual(MOUSE);
});

test('the stick adds to the keys, in hundredths', () => {
  const { move } = mergePad({ move: { x: 1, y: 0 } }, { move: { x: 0, y: 1 } }, undefined, false);
  expect(move).toEqual({ x: 0.71, y: 0.71 });
});

test('aiming fires at a point in the world', () => {
  const merged = mergePad(MOUSE, { aim: { x: 0, y: -0.3 } }, PLAYER, false);
  expect(merged).toMatchObject({ fire: true, aim: { x: 100.12, y: -950 } });
});

test('fire with no aim goes the way the player moves or faces, unless a pointer is shooting', () => {
  const pad = { fire: true, move: { x: 0.3, y: 0.4 } };
  expect(mergePad(MOUSE, pad, PLAYER, false).aim).toEqual({ x: 700.12, y: 850 });
  expect(mergePad(MOUSE, pad, PLAYER, true).aim).toEqual({ x: 1100.12, y: 50 });
  expect(mergePad(MOUSE, { fire: true }, PLAYER, false)).toEqual({ move: MOUSE.move, fire: true });
  expect(mergePad({ ...MOUSE, fire: true }, pad, PLAYER, false).aim).toEqual(MOUSE.aim);
});
