import { button, el } from './dom.js';
import { icon } from './icons.js';

export type NoticeKind = 'info' | 'warning' | 'error';
export type NoticeAction = { label: string; run(): void };

/** Milliseconds. Warnings, errors and offers stay until they are dismissed. */
const INFO_LIFETIME = 4000;

/** Messages over the stage. A new one replaces the last of its kind. */
export class Notices {
  readonly root = el('div', 'fb-notices');
  readonly #shown = new Map<NoticeKind, HTMLElement>();

  constructor() {
    this.root.style.display = 'contents';
  }

  show(kind: NoticeKind, text: string, action?: NoticeAction): void {
    this.clear(kind);
    const notice = el('div', {
      class: `fb-card fb-notice fb-${kind}`,
      role: kind === 'error' ? 'alert' : 'status',
    });
    const close = button('', () => notice.remove(), {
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
  }

  clear(...kinds: NoticeKind[]): void {
    for (const kind of kinds) this.#shown.get(kind)?.remove();
  }
}
