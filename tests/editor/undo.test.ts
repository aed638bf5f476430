import { expect, test } from 'vitest';
import { liveChange } from '../../src/editor/live-change.js';
import { boxTool, polygonTool } from '../../src/editor/tools/draw.js';
import { selectTool } from '../../src/editor/tools/select.js';
import { Simulation } from '../../src/index.js';
import { click, editorOn } from '../support/editing.js';

test('undo and redo go corner by corner, and a lost press keeps the corners before it', () => {
  const editor = editorOn();
  click(editor, boxTool, 900, 500);
  for (const x of [100, 200, 300]) click(editor, polygonTool, x, x * x * 0.01);
  const corners = () => editor.sketch.path?.map(({ x }) => x);
  editor.press(polygonTool, { x: 50, y: 800, slack: 5 });
  editor.cancelGesture();
  editor.undo();
  expect(corners()).toEqual([100, 200]);
  for (const act of ['undo', 'undo', 'redo', 'redo', 'redo']) editor[act]();
  expect([corners(), editor.scene.bodies.length]).toEqual([[100, 200, 300], 1]);
});

test('a move that is played in mid-drag, and a change made outside the editor, are each a step', () => {
  const editor = editorOn();
  click(editor, boxTool, 100, 500);
  editor.press(selectTool, { x: 100, y: 500, slack: 5 });
  editor.move({ x: 300, y: 500, slack: 5 });
  const played = editor.scene;
  editor.cancelGesture();
  editor.host.scene = played;
  editor.finish();
  editor.host.scene = { ...played, gravity: 0 };
  editor.undo();
  expect(editor.scene).toEqual(played);
  editor.undo();
  expect(editor.scene.bodies).toMatchObject([{ x: 100 }]);
});

test('undoing a colour while playing reaches the body', () => {
  const editor = editorOn();
  click(editor, boxTool, 100, 500);
  const plain = editor.scene;
  const sim = new Simulation(plain);
  const colorAfter = (before) => {
    sim.step(liveChange(before, editor.scene));
    return sim.snapshot().cast[0].color;
  };
  const red = { ...plain, bodies: [{ ...plain.bodies[0], color: '#ff0000' }] };
  editor.enter(red, true);
  expect(colorAfter(plain)).toBe('#ff0000');
  editor.undo();
  expect(colorAfter(red)).toBeUndefined();
});

test('letting go in mid-drag keeps a move or a new box, each as one step', () => {
  const editor = editorOn();
  for (const [tool, from, to] of [
    [boxTool, { x: 100, y: 500 }, { x: 200, y: 600 }],
    [selectTool, { x: 150, y: 550 }, { x: 350, y: 550 }],
  ]) {
    editor.press(tool, { ...from, slack: 5 });
    editor.move({ ...to, slack: 5 });
    editor.letGo();
    editor.cancelGesture();
  }
  expect(editor.scene.bodies).toMatchObject([{ x: 350, shape: { width: 100, height: 100 } }]);
  editor.undo();
  expect(editor.scene.bodies).toMatchObject([{ x: 150 }]);
});
