import { distance, type Point, subtract } from '../../math/point.js';
import { boundsOf } from '../../math/rect.js';
import { nextIdIn, type Scene } from '../../scene/scene.js';
import type { Drag, Editor, Pointer, Tool } from '../editor.js';
import { addBody } from '../edits.js';
import { roomId } from '../items.js';
import { shift } from '../moves.js';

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
        isRoomy ? [roomId(0)] : [],
      );
    },
  };
}

/** The one that a press takes up instead of adding another: the like thing on that very spot, or else the first player. */
function existing(
  scene: Scene,
  what: Placeable,
  at: Point,
  slack: number,
): (Point & { id: number }) | undefined {
  const alike = what === 'spawner' ? scene.spawners : scene.bodies.filter(({ kind }) => kind === what);
  return alike.find((one) => distance(one, at) <= slack) ?? (what === 'player' ? alike.at(0) : undefined);
}

export function placeTool(what: Placeable): Tool {
  if (what === 'room') return drawingRoom;
  return (editor, start) => {
    const { scene } = editor;
    const old = existing(scene, what, editor.snap(start), start.slack);
    const id = old?.id ?? nextIdIn(scene);
    const sceneWith = (at: Point): Scene => {
      if (old) return shift(scene, new Set([id]), subtract(at, old));
      if (what !== 'spawner') return addBody(scene, { kind: what, ...at });
      return { ...scene, spawners: [...scene.spawners, { id, ...at, every: 4, limit: 12 }] };
    };
    const move = (pointer: Pointer): void => editor.change(sceneWith(editor.snap(pointer)), [id]);
    move(start);
    return { move };
  };
}
