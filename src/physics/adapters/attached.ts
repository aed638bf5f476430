// The adapters that are at work in a caller's world. A save of the world holds their state too.
import type { Contact, ContactImpulse, Joint, World } from 'planck';
import { FlingboxError } from '../../error.js';
import { saveAll, type SavedPart } from '../../saved-part.js';

/** planck publishes the two step events, but its types leave them out. */
type Listeners = {
  'pre-step'?(dt: number): void;
  'post-step'?(dt: number): void;
  'begin-contact'?(contact: Contact): void;
  'end-contact'?(contact: Contact): void;
  'pre-solve'?(contact: Contact): void;
  'post-solve'?(contact: Contact, impulse: ContactImpulse): void;
  'remove-joint'?(joint: Joint): void;
};
type Publisher = Record<'on' | 'off', (name: string, listener: unknown) => void>;

type Adapter = {
  /** For errors: "the level". */
  name: string;
  listeners?: Listeners;
  /** All that the adapter remembers outside planck. */
  save(): SavedPart;
  /** Called when it is destroyed, or when a restore goes back to before it was made. */
  leave?(): void;
};

type Attachment = {
  /** False once it is destroyed. It throws if a restore has gone back to before the adapter was made. */
  isAtWork(): boolean;
  /** Returns whether it was still there. */
  detach(): boolean;
};

/** The lists never change, so saves share them. */
const adaptersOf = new WeakMap<World, readonly Adapter[]>();

function switchListeners(world: World, adapters: readonly Adapter[], state: 'on' | 'off'): void {
  for (const { listeners = {} } of adapters)
    for (const [name, listener] of Object.entries(listeners))
      (world as unknown as Publisher)[state](name, listener);
}

function setAdapters(world: World, next: readonly Adapter[]): void {
  const present = adaptersOf.get(world) ?? [];
  if (next === present) return;
  const leaving = present.filter((adapter) => !next.includes(adapter));
  const coming = next.filter((adapter) => !present.includes(adapter));
  switchListeners(world, leaving, 'off');
  switchListeners(world, coming, 'on');
  for (const adapter of leaving) adapter.leave?.();
  adaptersOf.set(world, next);
}

export function attach(world: World, adapter: Adapter): Attachment {
  const all = (): readonly Adapter[] => adaptersOf.get(world) ?? [];
  let wasDestroyed = false;
  setAdapters(world, [...all(), adapter]);
  return {
    isAtWork(): boolean {
      if (all().includes(adapter)) return true;
      if (wasDestroyed) return false;
      throw new FlingboxError(
        `${adapter.name} was made after the save that the world has gone back to: make it again`,
      );
    },
    detach(): boolean {
      wasDestroyed = true;
      if (!all().includes(adapter)) return false;
      setAdapters(
        world,
        all().filter((other) => other !== adapter),
      );
      return true;
    },
  };
}

/** Restore it before planck's own state, since an adapter that leaves may touch that. */
export function saveAdapters(world: World): SavedPart {
  const adapters = adaptersOf.get(world) ?? [];
  const { bytes, restore } = saveAll(adapters.map((adapter) => adapter.save()));
  return {
    bytes,
    restore(): void {
      setAdapters(world, adapters);
      restore();
    },
  };
}

/** For state whose fields are replaced, and never changed in place. */
export function saveRecord(state: object): SavedPart {
  const copy = { ...state };
  return { bytes: 8 * Object.keys(copy).length, restore: () => Object.assign(state, copy) };
}
