import { addStyles, button, el } from '../../dom/elements.js';
import { showDialog } from '../../ui/dialog.js';
import type { App } from '../app.js';
import { autosaveOf } from './autosave.js';
import { claimedIds } from './claims.js';
import type { DraftEntry } from './draft.js';
import styles from './drafts.css?inline';

/** It asks first, since a draft may be the only copy. */
function deleteButton(remove: () => void, disabled: boolean): HTMLButtonElement {
  const ask = (asking: boolean): void => {
    element.textContent = asking ? 'Delete for good' : 'Delete';
    element.classList.toggle('fb-asking', asking);
  };
  const press = (): void => (element.classList.contains('fb-asking') ? remove() : ask(true));
  const element = button('Delete', press, { disabled });
  element.addEventListener('blur', () => ask(false));
  return element;
}

export async function showDrafts(app: App): Promise<void> {
  const autosave = autosaveOf(app);
  autosave.save();
  const [entries, claimed] = await Promise.all([autosave.store.list(), claimedIds()]);
  const rowOf = ({ id, name, savedAt }: DraftEntry): HTMLElement => {
    const isHere = id === autosave.currentId;
    const elsewhere = claimed.has(id) ? ' · open in another tab' : '';
    const place = isHere ? ' · open here' : elsewhere;
    const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const open = (): void => {
      dialog.close();
      app.notices.clear('info');
      app.shell.stage.focus();
      void autosave.open([id]);
    };
    const remove = async (): Promise<void> => {
      await autosave.store.remove(id);
      // The offer to continue may be about this one.
      app.notices.clear('info');
      row.remove();
      dialog.querySelector('button')?.focus();
    };
    const row = el(
      'li',
      {},
      el('div', {}, el('strong', { title: name }, name), el('small', {}, time + place)),
      button('Open', open, { disabled: isHere }),
      deleteButton(() => void remove(), !!place),
    );
    return row;
  };
  const shown = new AbortController();
  addStyles(styles, shown.signal);
  const dialog = showDialog(
    app.shell,
    'Autosaved scenes',
    el('p', {}, 'Each scene that you change is kept in this browser until you delete it.'),
    el('ul', {}, ...entries.map(rowOf)),
    el('p', 'fb-no-drafts', 'Nothing here yet.'),
  );
  dialog.classList.add('fb-drafts');
  dialog.addEventListener('close', () => shown.abort());
}
