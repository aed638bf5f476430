import { expect, test } from 'vitest';
import { Drops } from '../../src/app/editing/drops.js';
import { Editor } from '../../src/editor/editor.js';
import { emptyScene } from '../../src/editor/scenes.js';
import { boxTool } from '../../src/editor/tools/draw.js';
import { emptyTape } from '../../src/replay/tape.js';
import { Timeline } from '../../src/replay/timeline.js';
import { Session } from '../../src/runtime/session.js';
import { click } from '../support/editing.js';

function playing() {
  const session = new Session(emptyScene('above'), { start: (scene) => new Timeline(emptyTape(scene)) });
  const told = [];
  const sendNow = (change) => session.step(() => change);
  const playground = new Drops({ session, sendNow }, (message) => told.push(message));
  const editor = new Editor({ scene: session.scene, playground });
  const rename = (name) => {
    editor.apply({ ...editor.scene, name });
    session.revise(editor.scene);
  };
  const state = () => [editor.scene.name, ...session.simulation.entities().map(({ x }) => Math.round(x))];
  const after = (step) => {
    editor[step]();
    session.revise(editor.scene);
    return state();
  };
  return { session, editor, told, rename, state, after };
}

test('undo and redo take drops and scene edits in the order in which they were made', () => {
  const { editor, rename, state, after } = playing();
  const states = [state()];
  const draw = (x) => () => click(editor, boxTool, x, 300);
  for (const step of [() => rename('a'), draw(200), draw(400), () => rename('b'), draw(600)]) {
    step();
    states.push(state());
  }
  expect(states.at(-1)).toEqual(['b', 200, 400, 600]);
  for (let round = 0; round < 2; round++) {
    for (const wanted of states.slice(0, -1).reverse()) expect(after('undo')).toEqual(wanted);
    expect(editor.canUndo).toBe(false);
    for (const wanted of states.slice(1)) expect(after('redo')).toEqual(wanted);
    expect(editor.canRedo).toBe(false);
  }
});

test('undoing a drop that has gone from the world leaves the scene alone', () => {
  const { session, editor, rename, after } = playing();
  rename('a');
  click(editor, boxTool, 200, 300);
  session.step(() => ({ remove: [session.simulation.entities()[0].id] }));
  expect(after('undo')).toEqual(['a']);
});

test('after a rewind, neither a drop nor its undo cuts off the rest of the run', () => {
  const { session, editor, told, rename, after } = playing();
  rename('a');
  click(editor, boxTool, 200, 300);
  for (let tick = 0; tick < 9; tick++) session.step(() => ({}));
  session.seek(4);
  click(editor, boxTool, 400, 300);
  expect([after('undo'), session.run.length, told.length]).toEqual([['a', 200], 10, 2]);
});
