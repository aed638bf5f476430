import { add, type Point } from '../math/point.js';
import { intersects, type Rect } from '../math/rect.js';
import type { SceneBody } from '../scene/body.js';
import type { SceneJoint } from '../scene/joint.js';
import { isSpan, MAX_PLAYERS, playersOf } from '../scene/parts.js';
import { nextIdIn, type Scene } from '../scene/scene.js';
import { tidyPoint } from './edits.js';
import { freeOffset } from './free-spot.js';
import { storeImage } from './images.js';
import { bodyOf, boundsOfFigures, figuresOf, roomId } from './items.js';
import { rejoin, twinOf } from './joints.js';
import { withPathAlong } from './paths.js';

/** What was copied. `isForeign` once another scene has been opened, whose ids mean other things. */
export type Clip = { scene: Scene; selection: ReadonlySet<number>; wasCut?: boolean; isForeign?: boolean };

/** With no `ids`, nothing was pasted, and `note` says why. */
type Pasted = { scene: Scene; ids: number[]; note?: string };

const NOWHERE: Point = { x: 0, y: 0 };
/** Pixels within which two joints count as one. */
const SAME_PLACE = 1;

function moved<T extends Point>(item: T, by: Point): T {
  return by.x || by.y ? { ...item, ...tidyPoint(add(item, by)) } : item;
}

/** Adds copies of figures, and maps each body's id to its copy's. */
function withFigures(
  scene: Scene,
  source: Scene,
  ids: ReadonlySet<number>,
  by: Point,
): [Pasted, Map<number, number>] {
  let next = nextIdIn(scene);
  const newIds = new Map<number, number>();
  let withImages = scene;
  const bodies = source.bodies
    .filter(({ id }) => ids.has(id))
    .map((body): SceneBody => {
      const copy = { ...withPathAlong(moved(body, by), body), id: next++ };
      if (body.image !== undefined && source.images && source.images !== scene.images)
        [withImages, copy.image] = storeImage(withImages, body.image, {
          data: source.images[body.image],
          sheet: source.sheets?.[body.image],
        });
      newIds.set(body.id, copy.id);
      // A picture is a tile of its own scene's map.
      return copy.kind === 'prop' && copy.picture && source.map?.tiles !== scene.map?.tiles
        ? { ...copy, picture: undefined }
        : copy;
    });
  const spawners = source.spawners
    .filter(({ id }) => ids.has(id))
    .map((one) => ({ ...moved(one, by), id: next++ }));
  const oldRooms = scene.camera.rooms ?? [];
  const rooms = (source.camera.rooms ?? [])
    .filter((_, at) => ids.has(roomId(at)))
    .map((room) => moved(room, by));
  const pasted = {
    ...withImages,
    bodies: [...scene.bodies, ...bodies],
    spawners: [...scene.spawners, ...spawners],
    camera: rooms.length ? { ...scene.camera, rooms: [...oldRooms, ...rooms] } : scene.camera,
  };
  const added = [
    ...[...bodies, ...spawners].map(({ id }) => id),
    ...rooms.map((_, at) => roomId(oldRooms.length + at)),
  ];
  return [{ scene: pasted, ids: added }, newIds];
}

/** The joints between copies, and from a copy to the world. */
function innerJoints({ joints }: Scene, newIds: Map<number, number>, by: Point): SceneJoint[] {
  return joints.flatMap((joint): SceneJoint[] => {
    const b = newIds.get(joint.b);
    if (b === undefined) return [];
    if (joint.a === undefined) return [{ ...joint, b, anchorA: moved(joint.anchorA, by) }];
    return newIds.has(joint.a) ? [{ ...joint, a: newIds.get(joint.a), b }] : [];
  });
}

/** The clip's joints to bodies that were left in the scene, where those are still there and not joined so already. */
function outerJoints(before: Scene, scene: Scene, clip: Clip, newIds: Map<number, number>): SceneJoint[] {
  const isLeft = (id: number): boolean => !newIds.has(id) && !!bodyOf(before, id);
  return clip.scene.joints.flatMap((old): SceneJoint[] => {
    const ends = old.a === undefined ? [old.b] : [old.a, old.b];
    const isWanted = clip.selection.has(old.id) || ends.some((id) => newIds.has(id));
    if (!isWanted || !ends.some(isLeft) || !ends.every((id) => isLeft(id) || newIds.has(id))) return [];
    const [a, b] = [newIds.get(old.a ?? 0) ?? old.a, newIds.get(old.b) ?? old.b];
    // Seen with the copies under their old ids, a joint can be fitted to where its bodies are now.
    const copies = clip.scene.bodies.filter(({ id }) => newIds.has(id));
    const now = copies.length ? { ...before, bodies: [...before.bodies, ...copies] } : before;
    const joint = { ...rejoin(clip.scene, now, old, old), ...(a !== undefined && { a }), b };
    return twinOf(scene, joint, SAME_PLACE) ? [] : [joint];
  });
}

function whyNothing(scene: Scene, { scene: source, selection, isForeign }: Clip): string {
  if (source.bodies.some(({ id }) => selection.has(id))) return `A scene has at most ${MAX_PLAYERS} players.`;
  const hasBodies = source.joints.some(
    ({ id, a, b }) => selection.has(id) && bodyOf(scene, b) && bodyOf(scene, a ?? b),
  );
  return hasBodies && !isForeign
    ? 'That joint is there already. Select its bodies to copy it with them.'
    : 'That joint’s bodies are not here. Copy them, and it comes with them.';
}

/** What was cut goes back where it was, if that is in view. All else goes to the nearest free place. */
export function paste(scene: Scene, clip: Clip, view: Rect, step: number): Pasted {
  const source = clip.scene;
  const players = playersOf(source).filter(({ id }) => clip.selection.has(id));
  const extra = players.slice(MAX_PLAYERS - playersOf(scene).length);
  const figures = figuresOf(source).filter(
    ({ id }) => clip.selection.has(id) && !extra.some((player) => player.id === id),
  );
  const isInPlace =
    !figures.length || (clip.wasCut && !clip.isForeign && intersects(view, boundsOfFigures(figures)));
  const { by, isFree } = isInPlace
    ? { by: NOWHERE, isFree: true }
    : freeOffset(scene, source, figures, { view, step });
  const [copies, newIds] = withFigures(scene, source, new Set(figures.map(({ id }) => id)), by);
  const outer = isInPlace && !clip.isForeign ? outerJoints(scene, copies.scene, clip, newIds) : [];
  const firstId = nextIdIn(copies.scene);
  const joints = [...innerJoints(source, newIds, by), ...outer].map((joint, at) => ({
    ...joint,
    id: firstId + at,
  }));
  // A rope that is selected with its body takes its world end along in the next drag.
  const selected = joints.filter((joint) => !figures.length || (isSpan(joint) && joint.a === undefined));
  const ids = [...copies.ids, ...selected.map(({ id }) => id)];
  if (!ids.length) return { scene, ids, note: whyNothing(scene, clip) };
  const note = isFree ? undefined : 'There is no free room for the copy, so it overlaps other things.';
  return { scene: { ...copies.scene, joints: [...scene.joints, ...joints] }, ids, note };
}
