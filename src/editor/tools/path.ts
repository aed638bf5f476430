import { add, distance, type Point, subtract } from '../../math/point.js';
import type { Drag, Editor, Pointer } from '../editor.js';
import { bodiesAt, bodyOf } from '../items.js';
import { MAX_PATH_POINTS, pathOf, withPathPoints } from '../paths.js';
import { simplify } from './draw.js';

/** A press away from any prop adds a point to the selected one's path. */
function addingPoint(editor: Editor, start: Pointer): Drag | undefined {
  const { scene, selection } = editor;
  const body = selection.size === 1 ? bodyOf(scene, [...selection][0]) : undefined;
  if (body?.kind !== 'prop') return void editor.host.tell?.('Drag from a body to draw its path.');
  const move = (pointer: Pointer): void =>
    editor.change(withPathPoints(scene, body.id, [...(pathOf(body)?.points ?? []), editor.snap(pointer)]));
  move(start);
  return { move };
}

/** A drag from a prop draws the way that it goes, as if it were carried there. */
export function pathTool(editor: Editor, start: Pointer): Drag | undefined {
  const { scene } = editor;
  const body = bodiesAt(scene, start, start.slack).find(({ kind }) => kind === 'prop');
  if (!body) return addingPoint(editor, start);
  const stroke: Point[] = [body];
  editor.change(scene, [body.id]);
  return {
    move(pointer): void {
      if (stroke.length === 1 && distance(pointer, start) <= pointer.slack) return;
      stroke.push(add(body, subtract(pointer, start)));
      const corners = simplify(stroke, 2 * pointer.slack).slice(1, MAX_PATH_POINTS + 1);
      const points = corners.map((corner) => editor.snap(corner));
      editor.change(withPathPoints(scene, body.id, points));
    },
  };
}
