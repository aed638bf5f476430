import { add, distance, subtract } from '../../math/point.js';
import { boundsOf } from '../../math/rect.js';
import { isFixed } from '../../scene/parts.js';
import type { Drag, Editor, Pointer } from '../editor.js';
import { type Handle, handlesOf } from '../handles.js';
import { bodiesAt, bodyOf, figuresOf, itemAt, itemsIn } from '../items.js';
import { isAxle } from '../joints.js';
import { shift } from '../moves.js';

export function handleAt({ scene, selection }: Editor, pointer: Pointer): Handle | undefined {
  const near = handlesOf(scene, selection, pointer.slack).filter(
    (handle) => distance(handle, pointer) <= 1.3 * pointer.slack,
  );
  return near.sort((a, b) => distance(a, pointer) - distance(b, pointer)).at(0);
}

/** A click that wobbles is still only a click. */
function hasLeft(start: Pointer, pointer: Pointer): boolean {
  return distance(pointer, start) > pointer.slack / 2;
}

function draggingHandle(editor: Editor, handle: Handle, start: Pointer): Drag | undefined {
  if (start.shift && handle.remove) return void editor.change(handle.remove());
  let isMoving = false;
  return {
    move(pointer): void {
      isMoving ||= hasLeft(start, pointer);
      if (!isMoving) return;
      const to = handle.kind === 'rotate' ? pointer : editor.snap(pointer);
      editor.change(handle.drag(to, editor.snapping || pointer.shift));
    },
  };
}

/** A drag moves the selection by `id`, and a click selects `clicked` alone. */
function movingSelection(editor: Editor, id: number, clicked: number, start: Pointer): Drag {
  const { scene, selection } = editor;
  const held = figuresOf(scene).find((figure) => figure.id === id) ?? start;
  let isMoving = false;
  return {
    move(pointer): void {
      isMoving ||= hasLeft(start, pointer);
      if (isMoving)
        editor.change(
          shift(scene, selection, subtract(editor.snap(add(held, subtract(pointer, start))), held)),
        );
    },
    end(): void {
      if (!isMoving && !start.shift) editor.selection = new Set([clicked]);
    },
  };
}

function drawingMarquee(editor: Editor, start: Pointer): Drag {
  const kept = start.shift ? editor.selection : [];
  editor.selection = new Set(kept);
  return {
    move(pointer): void {
      const area = boundsOf([start, pointer]);
      editor.sketch = { area };
      editor.selection = new Set([...kept, ...itemsIn(editor.scene, area)]);
    },
    end: () => (editor.sketch = {}),
  };
}

/** A joint's mark lies on its bodies. A drag there means the body, unless the joint is selected and is no axle. */
function draggedBy({ scene, selection }: Editor, id: number, pointer: Pointer): number {
  const joint = scene.joints.find((one) => one.id === id);
  if (!joint) return id;
  if (isAxle(joint, bodyOf(scene, joint.b))) return joint.b;
  if (selection.has(id)) return id;
  const under = bodiesAt(scene, pointer, 0).filter((body): boolean => !isFixed(body));
  return (under.find((body) => selection.has(body.id)) ?? under.at(0))?.id ?? id;
}

export function selectTool(editor: Editor, pointer: Pointer): Drag | undefined {
  const handle = handleAt(editor, pointer);
  if (handle) return draggingHandle(editor, handle, pointer);
  const clicked = itemAt(editor.scene, pointer, pointer.slack);
  if (clicked === undefined) return drawingMarquee(editor, pointer);
  const id = draggedBy(editor, clicked, pointer);
  const isSelected = editor.selection.has(id);
  if (isSelected && pointer.shift)
    return void (editor.selection = new Set([...editor.selection].filter((other) => other !== id)));
  if (!isSelected) editor.selection = new Set([...(pointer.shift ? editor.selection : []), id]);
  const end = handleAt(editor, pointer);
  return end?.kind === 'end'
    ? draggingHandle(editor, end, pointer)
    : movingSelection(editor, id, clicked, pointer);
}
