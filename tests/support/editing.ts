import { Editor } from '../../src/editor/editor.js';
import { emptyScene } from '../../src/editor/scenes.js';
import { boxTool, circleTool } from '../../src/editor/tools/draw.js';
import { jointTool } from '../../src/editor/tools/joint.js';

export function use(editor, tool, points, { shift = false, cancel = false } = {}) {
  const pointers = points.map(([x, y]) => ({ x, y, shift, slack: 5 }));
  editor.press(tool, pointers[0]);
  for (const pointer of pointers.slice(1)) editor.move(pointer);
  if (cancel) editor.cancel();
  editor.release(pointers.at(-1));
}

export function click(editor, tool, x, y) {
  use(editor, tool, [[x, y]]);
}

export function drag(editor, tool, ...[x, y, toX, toY]) {
  use(editor, tool, [
    [x, y],
    [toX, toY],
  ]);
}

/** Its host keeps what it was told. The empty scene's floor is at y = 896. */
export function editorOn(scene = emptyScene('side'), view = { x: 0, y: 400, width: 1000, height: 624 }) {
  const told = [];
  const host = {
    scene,
    view,
    told,
    tell: (message) => told.push(message),
    lookAt: ({ x, y }) => (host.view = { ...view, x: x - view.width / 2, y: y - view.height / 2 }),
  };
  return new Editor(host);
}

/** Chassis 1 at (400, 840) and wheels 2 and 3 on the floor, with joints 4 and 5. */
export function withCar() {
  const editor = editorOn();
  drag(editor, boxTool, 300, 820, 500, 860);
  for (const x of [330, 470]) drag(editor, circleTool, x, 866, x + 30, 866);
  for (const x of [330, 470]) click(editor, jointTool('wheel'), x, 875);
  return editor;
}
