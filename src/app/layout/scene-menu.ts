import { el, setAttribute, setText } from '../../dom/elements.js';
import type { App } from '../app.js';
import { differSlightly } from '../document/compare.js';
import { BUILT_IN_SCENES } from '../files/built-in-scenes.js';

/** The user's own scenes that stay listed after they were left. */
const MOST_LEFT = 5;

/** Opens a scene again as it was left. */
type Way = () => Promise<unknown>;

export function sceneMenu(app: App): HTMLElement {
  const { shell, doc, opener } = app;
  const own = el('option', { value: '' });
  const left = el('optgroup', { label: 'Your scenes', hidden: true });
  const builtIn = BUILT_IN_SCENES.map(({ id, title }) => el('option', { value: id }, title));
  const menu = el(
    'select',
    { class: 'fb-select', 'aria-label': 'Scene', title: 'Scene' },
    own,
    left,
    el('optgroup', { label: 'Built in' }, ...builtIn),
  );
  const ways = new WeakMap<Element, Way>();
  let loading = 0;
  let byKeyboard = false;

  function refresh(): void {
    // An edited built-in is listed as the user's own, so that the original can be chosen again.
    const edited = !!doc.builtIn && doc.isEdited;
    const value = edited ? '' : (doc.builtIn ?? '');
    own.toggleAttribute('hidden', !!value);
    left.hidden = !left.children.length;
    const { name } = doc.scene;
    const title = name === doc.original.name && BUILT_IN_SCENES.find(({ id }) => id === doc.builtIn)?.title;
    setText(own, (title || name) + (edited ? ' (edited)' : ''));
    if (!loading) menu.value = value;
  }

  /** An entry for the open scene, if it holds anything of the user's. */
  function entryOfOpen(): HTMLElement | undefined {
    if (doc.builtIn && differSlightly(doc.original, doc.scene)) return undefined;
    const entry = el('option', { value: 'left' }, own.textContent);
    ways.set(entry, opener.wayBack());
    return entry;
  }

  async function choose(): Promise<void> {
    const [chosen] = menu.selectedOptions;
    const entry = entryOfOpen();
    if (!(await (ways.get(chosen)?.() ?? opener.openBuiltIn(chosen.value)))) return;
    if (ways.has(chosen)) chosen.remove();
    if (entry) left.prepend(entry);
    left.children.item(MOST_LEFT)?.remove();
  }

  menu.addEventListener('keydown', () => (byKeyboard = true));
  menu.addEventListener('pointerdown', () => (byKeyboard = false));
  menu.addEventListener('change', () => {
    // Someone who steps through the list with the arrows needs it to keep the focus.
    if (!byKeyboard) shell.stage.focus();
    loading++;
    void choose().finally(() => {
      loading--;
      refresh();
    });
  });
  shell.watch(() => {
    const whyOff = app.room?.whyNot('opener');
    setAttribute(menu, 'title', whyOff ? `Scene\n${whyOff}` : 'Scene');
    setAttribute(menu, 'aria-disabled', String(!!whyOff));
  });
  menu.addEventListener('mousedown', (event) => app.room?.refuses('opener') && event.preventDefault());
  doc.opened.listen(refresh);
  doc.edited.listen(refresh);
  refresh();
  return menu;
}
