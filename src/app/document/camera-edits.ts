import { FlingboxError } from '../../error.js';
import { LEAST_ZOOM, MOST_ZOOM, zoomsOutOfReach } from '../../scene/camera.js';
import { checkChange } from '../../scene/parse.js';
import type { Scene } from '../../scene/scene.js';
import type { OpenDocument } from './open-document.js';

/** The camera is no part of the simulation, so this needs no restart. It throws if the scene cannot hold it. */
export function setCamera(doc: OpenDocument, camera: Scene['camera']): void {
  const fromFile = zoomsOutOfReach(doc.scene.camera);
  const stray = zoomsOutOfReach(camera).find((zoom) => !fromFile.includes(zoom));
  if (stray !== undefined)
    throw new FlingboxError(`a zoom must be from ${LEAST_ZOOM} to ${MOST_ZOOM}, not ${stray}`);
  const scene = { ...doc.scene, camera };
  checkChange(doc.scene, scene);
  doc.revise(scene);
}

/** With some settings changed, or with a room's index some of that room's own. */
export function tuned(camera: Scene['camera'], change: Scene['camera'], room = -1): Scene['camera'] {
  const rooms = camera.rooms?.map((one, at) =>
    at === room ? { ...one, settings: { ...one.settings, ...change } } : one,
  );
  const next = room < 0 ? { ...camera, ...change } : { ...camera, rooms };
  // One limit of the zoom pushes the other along.
  if ((next.minZoom ?? 0) > (next.maxZoom ?? Infinity))
    next.minZoom = next.maxZoom = change.minZoom ?? change.maxZoom;
  return next;
}

export function tuneCamera(doc: OpenDocument, change: Scene['camera'], room?: number): void {
  setCamera(doc, tuned(doc.scene.camera, change, room));
}
