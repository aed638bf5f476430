import type { App } from '../app.js';
import { attempt } from '../../dom/attempt.js';
import type { Autosave } from './autosave.js';
import type { DraftEntry } from './draft.js';

/** Holds the times of the latest drafts whose offers were dismissed, with commas between. */
const DISMISSED = 'flingbox-dismissed';
const DISMISSALS_KEPT = 20;
export const OFFER_TOPIC = 'draft';

function dismissals(): string[] {
  return attempt(() => localStorage.getItem(DISMISSED)?.split(',')) ?? [];
}

function dismiss({ savedAt }: DraftEntry): void {
  attempt(() => localStorage.setItem(DISMISSED, [...dismissals(), savedAt].slice(-DISMISSALS_KEPT).join()));
}

/** Offers the newest draft that `fits` and that no tab has open, until another scene is opened or editing begins. */
export async function offerDraft(
  app: App,
  autosave: Autosave,
  fits: (entry: DraftEntry) => boolean,
): Promise<void> {
  const { source } = app.doc;
  const newest = (await autosave.closedDrafts()).find(fits);
  const hasMovedOn = app.doc.source !== source || app.runtime.session.isEditing;
  if (!newest || hasMovedOn || dismissals().includes(String(newest.savedAt))) return;
  const action = {
    label: 'Open them',
    run: (): void => void autosave.open([newest.id]),
    dismissed: (): void => dismiss(newest),
  };
  app.notices.show('info', `“${newest.name}” has autosaved changes.`, action, OFFER_TOPIC);
}

/** From now on, opening a built-in scene offers what the user last made of it. */
export function offerDraftsOfBuiltIns(app: App, autosave: Autosave): void {
  const { doc, toolbox, notices } = app;
  toolbox.editingBegan.listen(() => notices.clear(OFFER_TOPIC));
  doc.opened.listen(() => {
    const { builtIn } = doc;
    notices.clear(OFFER_TOPIC);
    if (builtIn) void offerDraft(app, autosave, (entry) => entry.builtIn === builtIn);
  });
}
