import type { App } from '../app.js';
import type { Autosave } from './autosave.js';
import { claimedIds } from './claims.js';
import { attempt } from './draft-store.js';

/** Holds the time of the newest draft whose offer was dismissed. */
const DISMISSED = 'flingbox-dismissed';

/** Offers the newest draft that no tab has open, and drops those among them that hold no real work. */
export async function offerDraft({ runtime, doc, toolbox, notices }: App, autosave: Autosave): Promise<void> {
  const { store } = autosave;
  const entries = await store.list();
  const claimed = await claimedIds();
  const left = entries.filter(({ id }) => !claimed.has(id) && id !== autosave.currentId);
  await Promise.all(left.filter(({ slight }) => slight).map(({ id }) => store.remove(id)));
  const newest = left.find(({ slight }) => !slight);
  if (!newest || String(newest.savedAt) === attempt(() => localStorage.getItem(DISMISSED))) return;
  const notice = notices.show('info', `“${newest.name}” has autosaved changes.`, {
    label: 'Open them',
    run: () => void autosave.open([newest.id]),
    dismissed: () => attempt(() => localStorage.setItem(DISMISSED, String(newest.savedAt))),
  });
  if (runtime.session.isEditing) notice.remove();
  doc.opened.listen(() => notice.remove());
  toolbox.editingBegan.listen(() => notice.remove());
}
