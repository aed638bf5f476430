// The record that autosave keeps for one document.
import { FlingboxError } from '../../error.js';
import { parseScene } from '../../scene/parse.js';
import type { Scene } from '../../scene/scene.js';
import { refuseNewer } from '../../scene/schema-errors.js';

const DRAFT_FORMAT = 'flingbox-autosave';
const DRAFT_VERSION = 1;

export type Draft = {
  format: string;
  version: number;
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** Whether it differs from its source only in how the camera follows. */
  slight: boolean;
  scene: Scene;
};

/** What a list shows of a stored record, which may be damaged or from a newer release. */
export type DraftEntry = { id: string; name: string; savedAt: number; slight: boolean; record: unknown };

export function createDraft(id: string, savedAt: number, slight: boolean, scene: Scene): Draft {
  return { format: DRAFT_FORMAT, version: DRAFT_VERSION, id, savedAt, slight, scene };
}

export function entryOf(id: string, record: unknown): DraftEntry {
  const { version, savedAt, slight, scene } = (record ?? {}) as Partial<Draft>;
  return {
    id,
    name: (typeof scene?.name === 'string' && scene.name) || 'Untitled',
    savedAt: typeof savedAt === 'number' ? savedAt : 0,
    slight: version === DRAFT_VERSION && slight === true,
    record,
  };
}

export function sceneOfDraft(record: unknown): Scene {
  refuseNewer(record, 'autosave', DRAFT_VERSION);
  const { format, scene } = (record ?? {}) as Partial<Draft>;
  if (format !== DRAFT_FORMAT) throw new FlingboxError('This autosave is damaged.');
  return parseScene(scene);
}

/** Whether two scenes differ in no more than the mode and zoom of the camera or a room, and whom it follows. */
export function differSlightly(a: Scene, b: Scene): boolean {
  const cameraOf = ({ camera }: Scene): object => ({
    ...camera,
    mode: undefined,
    zoom: undefined,
    rooms: camera.rooms?.map((room) => ({
      ...room,
      settings: { ...room.settings, mode: undefined, zoom: undefined },
    })),
  });
  const same = (x: unknown, y: unknown): boolean => x === y || JSON.stringify(x) === JSON.stringify(y);
  const keys = Object.keys({ ...a, ...b }) as (keyof Scene)[];
  return keys.every(
    (key) => key === 'follow' || (key === 'camera' ? same(cameraOf(a), cameraOf(b)) : same(a[key], b[key])),
  );
}
