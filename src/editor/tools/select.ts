import { add, distance, subtract } from '../../math/point.js';
import { boundsOf } from '../../math/rect.js';
import type { Drag, Editor, Pointer } from '../editor.js';
import { shift } from '../edits.js';
import { type Handle, handlesOf } from '../handles.js';
import { figuresOf, itemAt, itemsIn } from '../items.js';

export function handleAt({ scene, selection }: Editor, pointer: Pointer): Handle | undefined {
  const near = handlesOf(scene, selection, pointer.slack).filter(
    (handle) => distance(handle, pointer) <= 1.3 * pointer.slack,
  );
  return near.sort((a, b) => distance(a, pointer) - distance(b, pointer)).at(0);
}

function draggingHandle(editor: Editor, handle: Handle, start: Pointer): Drag | undefined {
  if (start.shift && handle.remove) return void editor.change(handle.remove());
  return {
    move: (pointer) =>
      editor.change(
        handle.drag(
          handle.kind === 'rotate' ? pointer : editor.snap(pointer),
          editor.snapping || pointer.shift,
        ),
      ),
  };
}

function movingSelection(editor: Editor, id: number, start: Pointer): Drag {
  const { scene, selection } = editor;
  const held = figuresOf(scene).find((figure) => figure.id === id) ?? start;
  let isMoving = false;
  return {
    move(pointer): void {
      // A click that wobbles is still only a click.
      isMoving ||= distance(pointer, start) > pointer.slack / 2;
      if (isMoving)
        editor.change(
          shift(scene, selection, subtract(editor.snap(add(held, subtract(pointer, start))), held)),
        );
    },
    end(): void {
      if (!isMoving && !start.shift) editor.selection = new Set([id]);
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

export function selectTool(editor: Editor, pointer: Pointer): Drag | undefined {
  const handle = handleAt(editor, pointer);
  if (handle) return draggingHandle(editor, handle, pointer);
  const id = itemAt(editor.scene, pointer, pointer.slack);
  if (id === undefined) return drawingMarquee(editor, pointer);
  const isSelected = editor.selection.has(id);
  if (isSelected && pointer.shift)
    return void (editor.selection = new Set([...editor.selection].filter((other) => other !== id)));
  if (!isSelected) editor.selection = new Set([...(pointer.shift ? editor.selection : []), id]);
  return movingSelection(editor, id, pointer);
}
