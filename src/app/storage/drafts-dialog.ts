import { addStyles, button, el } from '../../dom/elements.js';
import { showDialog } from '../../ui/dialog.js';
import type { App } from '../app.js';
import { attempt } from '../../dom/attempt.js';
import { autosaveOf } from './autosave.js';
import { claimedIds } from './claims.js';
import { paintScene } from './draft-picture.js';
import { type DraftEntry, sceneOfDraft, SLIGHT_KEPT } from './draft.js';
import styles from './drafts.css?inline';
import { OFFER_TOPIC } from './offer.js';

/** Twice the size at which it shows, for dense screens. */
const PICTURE = { width: 224, height: 126 };

const RULES =
  'Each scene that you change is kept in this browser until you delete it. ' +
  `Of those that you only opened, or where you only zoomed or switched the camera, the latest ${SLIGHT_KEPT} are kept. ` +
  'A run that you play is not kept here: save its recording.';

/** It is painted once it scrolls into view. A draft that cannot be read stays blank. */
function pictureOf({ name, record }: DraftEntry, signal: AbortSignal): HTMLElement {
  const canvas = el('canvas', { ...PICTURE, role: 'img', 'aria-label': `Picture of ${name}` });
  const observer = new IntersectionObserver((changes) => {
    if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    const scene = attempt(() => sceneOfDraft(record));
    if (scene) void paintScene(canvas, scene);
  });
  observer.observe(canvas);
  signal.addEventListener('abort', () => observer.disconnect());
  return canvas;
}

/** Deleting asks first, since a draft may be the only copy. "Keep" takes the place and the focus of "Delete". */
function rowButtons(open: HTMLElement, remove: () => void, disabled: boolean): HTMLElement[] {
  const ask = (asking: boolean): void => {
    toggle.textContent = asking ? 'Keep' : 'Delete';
    open.hidden = asking;
    confirm.hidden = !asking;
  };
  const confirm = button('Delete for good', remove, { class: 'fb-plain fb-asking', hidden: true });
  const toggle = button('Delete', () => ask(!open.hidden), { disabled });
  return [open, confirm, toggle];
}

export async function showDrafts(app: App): Promise<void> {
  const autosave = autosaveOf(app);
  autosave.save();
  const [entries, claimed] = await Promise.all([autosave.store.list(), claimedIds()]);
  const shown = new AbortController();
  const rowOf = (entry: DraftEntry): HTMLElement => {
    const { id, name, savedAt, isRecording, isCopy } = entry;
    const isHere = id === autosave.ids[0];
    const elsewhere = claimed.has(id) && 'open in another tab';
    const place = isHere ? 'open here' : elsewhere;
    const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const details = [time, isCopy && 'copy from a second tab', isRecording && 'recording', place]
      .filter(Boolean)
      .join(' · ');
    const open = (): void => {
      dialog.close();
      app.shell.stage.focus();
      void autosave.open([id]);
    };
    const remove = async (): Promise<void> => {
      await autosave.store.remove(id);
      // The offer to continue may be about this one, and there may now be room for what was refused.
      app.notices.clear(OFFER_TOPIC);
      void autosave.flush();
      row.remove();
      dialog.querySelector('button')?.focus();
    };
    const row = el(
      'li',
      {},
      pictureOf(entry, shown.signal),
      el('div', {}, el('strong', {}, name), el('small', {}, details)),
      ...rowButtons(button('Open', open, { disabled: isHere }), () => void remove(), !!place),
    );
    return row;
  };
  const list = el('ul', {}, ...entries.map(rowOf));
  // The second click of a double click would land on whatever the first has put under the pointer.
  list.addEventListener('click', (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  addStyles(styles, shown.signal);
  const dialog = showDialog(
    app.shell,
    'Autosaved scenes',
    el('p', {}, RULES),
    list,
    el('p', 'fb-no-drafts', 'Nothing here yet.'),
  );
  dialog.classList.add('fb-drafts');
  dialog.addEventListener('close', () => shown.abort());
}
