// The card over the stage that says how a check stands.
import { addStyles, button, el, setAttribute, setText } from '../../dom/elements.js';
import { commandButton } from '../../ui/command.js';
import type { Shell } from '../../ui/shell.js';
import styles from './card.css?inline';
import type { Verdict } from './wording.js';

export type CardAction = { label: string; tip: string; isOffered(): boolean; run(): void };

type CardParts = {
  /** Undefined while no check is shown. `progress` is from 0 to 1, and is left out once the search has stopped. */
  contentNow(): (Verdict & { progress?: number }) | undefined;
  actions: CardAction[];
  close: () => void;
};

function actionButton(shell: Shell, action: CardAction): HTMLElement {
  const press = (): void => {
    // The button may be about to go, and would take the focus with it.
    shell.stage.focus();
    action.run();
  };
  const element = button(action.label, press, { title: action.tip });
  shell.watch(() => element.toggleAttribute('hidden', !action.isOffered()));
  return element;
}

export function addCard(shell: Shell, parts: CardParts): void {
  addStyles(styles, shell.signal);
  const title = el('summary', { 'aria-live': 'polite', title: 'Fold or unfold the check' });
  const detail = el('p');
  const bar = el('progress', { 'aria-label': 'Search budget used', title: 'Search budget used' });
  const close = (): void => {
    shell.stage.focus();
    parts.close();
  };
  const footer = el('footer', {}, bar, ...parts.actions.map((action) => actionButton(shell, action)));
  const card = el(
    'section',
    { class: 'fb-card fb-check', 'aria-label': 'Level check' },
    // Folded, it leaves a phone's stage to the shading.
    el('details', { open: true }, title, detail, footer),
    commandButton(shell, { label: 'Close the check', icon: 'close', run: close }),
  );
  shell.messages.prepend(card);
  shell.watch(() => {
    const content = parts.contentNow();
    card.toggleAttribute('hidden', !content);
    if (!content) return;
    setText(title, content.title);
    setText(detail, content.detail);
    setAttribute(card, 'data-tone', content.tone);
    bar.toggleAttribute('hidden', content.progress === undefined);
    setAttribute(bar, 'value', String(content.progress ?? 0));
  });
}
