import { el, setText } from '../../dom/elements.js';
import type { App } from '../app.js';
import { BUILT_IN_SCENES } from '../files/built-in-scenes.js';

export function sceneMenu({ shell, doc, opener }: App): HTMLElement {
  const own = el('option', { value: '' });
  const builtIn = BUILT_IN_SCENES.map(({ id, title }) => el('option', { value: id }, title));
  const menu = el('select', { class: 'fb-select', 'aria-label': 'Scene', title: 'Scene' }, own, ...builtIn);
  let loading = 0;
  let byKeyboard = false;

  function refresh(): void {
    // An edited built-in is listed as the user's own, so that the original can be chosen again.
    const edited = !!doc.builtIn && doc.isEdited;
    const value = edited ? '' : (doc.builtIn ?? '');
    own.toggleAttribute('hidden', !!value);
    const { name } = doc.scene;
    const title = name === doc.original.name && BUILT_IN_SCENES.find(({ id }) => id === doc.builtIn)?.title;
    setText(own, (title || name) + (edited ? ' (edited)' : ''));
    if (!loading) menu.value = value;
  }

  menu.addEventListener('keydown', () => (byKeyboard = true));
  menu.addEventListener('pointerdown', () => (byKeyboard = false));
  menu.addEventListener('change', () => {
    // Someone who steps through the list with the arrows needs it to keep the focus.
    if (!byKeyboard) shell.stage.focus();
    loading++;
    void opener.openBuiltIn(menu.value).finally(() => {
      loading--;
      refresh();
    });
  });
  doc.opened.listen(refresh);
  doc.edited.listen(refresh);
  refresh();
  return menu;
}
