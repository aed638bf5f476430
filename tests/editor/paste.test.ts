import { expect, test } from 'vitest';
import { emptyScene } from '../../src/editor/scenes.js';
import { boxTool } from '../../src/editor/tools/draw.js';
import { paintTool } from '../../src/editor/tools/paint.js';
import { placeTool } from '../../src/editor/tools/place.js';
import { selectTool } from '../../src/editor/tools/select.js';
import { contains } from '../../src/math/rect.js';
import { click, drag, editorOn, withCar } from '../support/editing.js';

test('copies of a crate stand in view, clear of the floor, a wall and each other', () => {
  const editor = editorOn();
  drag(editor, paintTool(1, 'rectangle'), 520, 600, 600, 890);
  click(editor, boxTool, 480, 872);
  editor.clipboard.copy();
  for (let copies = 0; copies < 30; copies++) editor.clipboard[copies % 2 ? 'paste' : 'duplicate']();
  const { bodies } = editor.scene;
  expect([bodies.length, bodies[1].y]).toEqual([31, 872]);
  for (const one of bodies) {
    expect(contains({ x: 24, y: 424, width: 952, height: 448 }, one)).toBe(true);
    expect(one.x <= 488 || one.x >= 664 || one.y <= 552).toBe(true);
    expect(bodies.filter(({ x, y }) => Math.abs(x - one.x) < 48 && Math.abs(y - one.y) < 48)).toEqual([one]);
  }
});

test('a car’s copy stands beside it, or in view if the view has moved, or in another scene', () => {
  const editor = withCar();
  editor.selectAll();
  editor.clipboard.copy();
  editor.clipboard.duplicate();
  expect(editor.scene.bodies.slice(3).map(({ y }) => y)).toEqual([840, 866, 866]);
  expect(Math.abs(editor.scene.bodies[3].x - 400)).toBeGreaterThanOrEqual(200);
  editor.host.view = { x: 2500, y: 700, width: 600, height: 324 };
  editor.clipboard.paste();
  for (const body of editor.scene.bodies.slice(6))
    expect([contains(editor.host.view, body), body.y <= 866]).toEqual([true, true]);
  editor.host.scene = emptyScene('above');
  editor.host.view = { x: 0, y: 0, width: 500, height: 300 };
  editor.forget();
  editor.clipboard.paste();
  expect(editor.scene.joints).toHaveLength(2);
  expect(
    editor.scene.bodies.map((body) => contains({ x: 94, y: 84, width: 406, height: 216 }, body)),
  ).toEqual([true, true, true]);
});

test('with no room in view, the view goes to the copy', () => {
  const editor = editorOn(undefined, { x: 370, y: 840, width: 60, height: 60 });
  click(editor, boxTool, 400, 872);
  editor.clipboard.duplicate();
  expect(editor.scene.bodies[1].x).toBeGreaterThanOrEqual(448);
  expect(contains(editor.host.view, editor.scene.bodies[1])).toBe(true);
});

test.each([
  ['a joint', 866],
  ['a wheel', 885],
])('cutting and pasting %s puts it back, joined as it was', (_, y) => {
  const editor = withCar();
  const before = editor.scene;
  click(editor, selectTool, 470, y);
  editor.clipboard.cut();
  expect(editor.scene.joints).toHaveLength(1);
  editor.clipboard.paste();
  const wheel = editor.scene.bodies[2];
  expect(wheel).toEqual({ ...before.bodies[2], id: wheel.id });
  expect(editor.scene.joints[1]).toEqual({ ...before.joints[1], id: expect.any(Number), b: wheel.id });
});

test('a paste that can add nothing says why', () => {
  const editor = withCar();
  editor.clipboard.duplicate();
  editor.clipboard.copy();
  editor.forget();
  editor.clipboard.paste();
  click(editor, placeTool('player'), 100, 100);
  for (let copy = 0; copy < 8; copy++) editor.clipboard.duplicate();
  expect(editor.scene.bodies.filter(({ kind }) => kind === 'player')).toHaveLength(8);
  expect(editor.scene.joints).toHaveLength(2);
  expect(editor.host.told.join()).toMatch(/there already.*not here.*at most 8 players/);
});
