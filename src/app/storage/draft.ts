// The record that autosave keeps for one document.
import { FlingboxError, messageOf } from '../../error.js';
import type { Recording } from '../../replay/write-recording.js';
import { parseScene } from '../../scene/parse.js';
import type { Scene } from '../../scene/scene.js';
import { refuseNewer } from '../../scene/schema-errors.js';
import { loadCodecs } from '../files/lazy-codecs.js';
import { imageWarningsOf } from '../files/missing-images.js';
import type { FileNote, Opened } from '../files/opened.js';

const DRAFT_FORMAT = 'flingbox-autosave';
const DRAFT_VERSION = 1;
/** How many slight drafts are kept. */
export const SLIGHT_KEPT = 10;

export type Draft = {
  format: string;
  version: number;
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** Whether it differs from its source in no more than how the camera follows. */
  slight: boolean;
  scene: Scene;
  /** The id of the built-in scene that it began as. */
  builtIn?: string;
  /** Whether it began as a draft that another tab had open. */
  isCopy?: boolean;
  files?: FileNote;
  /** Whether it was left in the editor. */
  editing?: boolean;
  /** The opened recording that was being watched. */
  recording?: Recording;
};

/** What a list shows of a stored record, which may be damaged or from a newer release. */
export type DraftEntry = Pick<Draft, 'id' | 'savedAt' | 'slight' | 'builtIn'> & {
  name: string;
  editing: boolean;
  isRecording: boolean;
  isCopy: boolean;
  record: unknown;
};

export function createDraft(content: Omit<Draft, 'format' | 'version'>): Draft {
  return { format: DRAFT_FORMAT, version: DRAFT_VERSION, ...content };
}

export function entryOf(id: string, record: unknown): DraftEntry {
  const { version, savedAt, slight, scene, builtIn, editing, recording, isCopy } = (record ??
    {}) as Partial<Draft>;
  return {
    id,
    name: (typeof scene?.name === 'string' && scene.name) || 'Untitled',
    savedAt: typeof savedAt === 'number' ? savedAt : 0,
    slight: version === DRAFT_VERSION && slight === true,
    builtIn: typeof builtIn === 'string' ? builtIn : undefined,
    editing: editing === true,
    isRecording: !!recording,
    isCopy: isCopy === true,
    record,
  };
}

export function sceneOfDraft(record: unknown): Scene {
  refuseNewer(record, 'autosave', DRAFT_VERSION);
  const { format, scene } = (record ?? {}) as Partial<Draft>;
  if (format !== DRAFT_FORMAT) throw new FlingboxError('This autosave is damaged.');
  return parseScene(scene);
}

function filesOfDraft({ files }: Draft): FileNote {
  const { map, otherLevels, tuning, inFile } = files ?? {};
  return {
    map: typeof map === 'string' ? map : undefined,
    otherLevels: typeof otherLevels === 'number' ? otherLevels : undefined,
    // It is checked where it is used.
    tuning,
    inFile: typeof inFile === 'string' ? inFile : undefined,
  };
}

/** A recording that cannot be read gets a warning, since its scene is still of use. */
export async function contentOfDraft(record: unknown): Promise<Opened> {
  const scene = sceneOfDraft(record);
  const { recording } = record as Draft;
  const files = filesOfDraft(record as Draft);
  try {
    const tape = recording && (await loadCodecs()).readRecording(recording);
    return { scene, files, tape, warnings: imageWarningsOf(scene) };
  } catch (error) {
    return {
      scene,
      files,
      warnings: [`Only the scene was opened, since its recording cannot be read: ${messageOf(error)}`],
    };
  }
}

/** The slight drafts past the newest few, of those that no tab has open. `entries` is newest first. */
export function surplusOf(entries: DraftEntry[], open: ReadonlySet<string>): DraftEntry[] {
  return entries.filter(({ id, slight }) => slight && !open.has(id)).slice(SLIGHT_KEPT);
}
