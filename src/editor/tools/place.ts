import { boundsOf } from '../../math/rect.js';
import { nextIdIn } from '../../scene/scene.js';
import type { Drag, Editor, Pointer, Tool } from '../editor.js';
import { addBody } from '../edits.js';
import { roomId } from '../items.js';

export type Placeable = 'player' | 'enemy' | 'spawner' | 'room';

function drawingRoom(editor: Editor, start: Pointer): Drag {
  const { scene } = editor;
  return {
    move(pointer): void {
      const room = boundsOf([editor.snap(start), editor.snap(pointer)]);
      const isRoomy = Math.min(room.width, room.height) > 2 * pointer.slack;
      // The first room wins where rooms overlap, and the newest is the one that the user means.
      editor.change(
        isRoomy
          ? { ...scene, camera: { ...scene.camera, rooms: [room, ...(scene.camera.rooms ?? [])] } }
          : scene,
      );
      editor.selection = new Set(isRoomy ? [roomId(0)] : []);
    },
  };
}

export function placeTool(what: Placeable): Tool {
  if (what === 'room') return drawingRoom;
  return (editor, start) => {
    const { scene } = editor;
    const id =
      (what === 'player' ? scene.bodies.find(({ kind }) => kind === what)?.id : undefined) ?? nextIdIn(scene);
    const move = (pointer: Pointer): void => {
      const at = editor.snap(pointer);
      const spawners = [...scene.spawners, { id, ...at, every: 4, limit: 12 }];
      editor.change(what === 'spawner' ? { ...scene, spawners } : addBody(scene, { kind: what, ...at }));
    };
    move(start);
    editor.selection = new Set([id]);
    return { move };
  };
}
