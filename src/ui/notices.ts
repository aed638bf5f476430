import { button, el } from '../dom/elements.js';
import { icon } from './icons.js';

type NoticeKind = 'info' | 'warning' | 'error';
export type NoticeAction = { label: string; run(): void; dismissed?(): void };

/** Milliseconds. Warnings, errors and offers stay until they are dismissed. */
const INFO_LIFETIME = 4000;

/** Messages over the stage. A new one replaces the last of its kind. */
export class Notices {
  readonly root = el('div', 'fb-notices');
  readonly #shown = new Map<NoticeKind, HTMLElement>();

  readonly #progress = el('div', 'fb-card fb-notice');

  constructor() {
    this.root.style.display = 'contents';
  }

  show(kind: NoticeKind, text: string, action?: NoticeAction): HTMLElement {
    this.clear(kind);
    const notice = el('div', {
      class: `fb-card fb-notice fb-${kind}`,
      role: kind === 'error' ? 'alert' : 'status',
    });
    const dismiss = (): void => {
      action?.dismissed?.();
      notice.remove();
    };
    const close = button('', dismiss, {
      class: 'fb-button fb-icon-button',
      'aria-label': 'Dismiss',
      title: 'Dismiss',
    });
    close.append(icon('close'));
    notice.append(el('p', {}, text));
    if (action) notice.append(button(action.label, () => action.run()));
    notice.append(close);
    this.#shown.set(kind, notice);
    this.root.append(notice);
    if (kind === 'info' && !action) setTimeout(() => notice.remove(), INFO_LIFETIME);
    return notice;
  }

  /** Shows how much of a long load is done, from 0 to 1, or with undefined that it is over. */
  progress(share: number | undefined): void {
    if (share === undefined) return this.#progress.remove();
    this.#progress.replaceChildren('Loading', el('progress', { value: share, 'aria-label': 'Loading' }));
    this.root.append(this.#progress);
  }

  clear(...kinds: NoticeKind[]): void {
    for (const kind of kinds) this.#shown.get(kind)?.remove();
  }
}
