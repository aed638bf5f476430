import type { World } from 'planck';
import { FlingboxError } from '../../error.js';
import type { SavedPart } from '../../saved-part.js';
import { saveAdapters } from '../adapters/attached.js';
import { checkUnlocked } from '../checks.js';
import { detachBodies, restoreBodies, saveBodies } from './bodies.js';
import { restoreBroadPhase, saveBroadPhase } from './broad-phase.js';
import { detachContacts, restoreContacts, saveContacts } from './contacts.js';
import { restoreFields, saveFields } from './fields.js';
import type { RawWorld } from './insides.js';
import { detachJoints, restoreJoints, saveJoints } from './joints.js';
import { Ledger } from './ledger.js';

/** A world as it was at one time. It lives in memory, and belongs to the world that it was taken from. */
export type SavedWorld = {
  /** The memory that it takes, apart from destroyed bodies and joints that it keeps alive. */
  readonly bytes: number;
};

/** About as many numbers as a body with one fixture needs, and a contact. */
const ROOM = { body: 45, contact: 10 };

type Content = { world: World; ledger: Ledger; adapters: SavedPart };

const contents = new WeakMap<SavedWorld, Content>();

/** Every setting, count and list head, whichever build of planck it is. The contacts are made anew. */
const isState = (key: string): boolean => key.startsWith('m_') && key !== 'm_contactList';

/** For a world whose insides are known to be those of `RawWorld`. */
export function saveKnownWorld(world: World): SavedWorld {
  const raw = world as unknown as RawWorld;
  checkUnlocked(world, 'save the world');
  const ledger = new Ledger(ROOM.body * raw.m_bodyCount + ROOM.contact * raw.m_contactCount);
  ledger.write(raw.m_contactCount);
  saveFields(ledger, raw, Object.keys(raw).filter(isState));
  saveFields(ledger, raw.s_step);
  saveBodies(ledger, raw);
  saveJoints(ledger, raw);
  saveContacts(ledger, raw);
  saveBroadPhase(ledger, raw.m_broadPhase);
  ledger.close();
  const adapters = saveAdapters(world);
  const saved = { bytes: ledger.bytes + adapters.bytes };
  contents.set(saved, { world, ledger, adapters });
  return saved;
}

export function contentOf(saved: SavedWorld): Content {
  const content = contents.get(saved);
  if (!content) throw new FlingboxError('cannot restore the world: this is not what saveWorld returned');
  return content;
}

export function restoreKnownWorld(saved: SavedWorld): void {
  const { world, ledger, adapters } = contentOf(saved);
  const raw = world as unknown as RawWorld;
  checkUnlocked(world, 'restore the world');
  adapters.restore();
  ledger.startReading();
  const spareContacts = detachContacts(raw, ledger.read());
  detachJoints(raw);
  detachBodies(raw);
  restoreFields(ledger, raw);
  restoreFields(ledger, raw.s_step);
  restoreBodies(ledger, raw);
  restoreJoints(ledger, raw);
  restoreContacts(ledger, raw, spareContacts);
  restoreBroadPhase(ledger, raw.m_broadPhase);
}
