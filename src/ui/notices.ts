import { button, el } from '../dom/elements.js';
import { messageOf } from '../error.js';
import { icon } from './icons.js';

/** `busy` stays until its topic is cleared. */
type NoticeKind = 'info' | 'busy' | 'warning' | 'error';
export type NoticeAction = { label: string; run(): void; dismissed?(): void };

/** Milliseconds. Warnings, errors and offers stay until they are dismissed. */
const INFO_LIFETIME = 4000;

/** How Chromium, Firefox and Safari word a script that could not be fetched. It has no error type of its own. */
const SCRIPT_NOT_FETCHED = /dynamically imported module|Importing a module script failed/;
const NO_CONNECTION =
  'Part of Flingbox could not be loaded. Check the connection, and then try again or reload.';

/** Messages over the stage. A new one replaces the last on its topic, which is its kind unless it names one. */
export class Notices {
  readonly root = el('div', 'fb-notices');
  readonly #shown = new Map<string, HTMLElement>();

  readonly #progress = el('div', 'fb-card fb-notice');

  constructor() {
    this.root.style.display = 'contents';
  }

  show(kind: NoticeKind, text: string, action?: NoticeAction, topic: string = kind): HTMLElement {
    this.clear(topic);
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
    this.#shown.set(topic, notice);
    this.root.append(notice);
    if (kind === 'info' && !action) setTimeout(() => notice.remove(), INFO_LIFETIME);
    return notice;
  }

  /** Shows an error, in words for the user. */
  fail(error: unknown, action?: NoticeAction): void {
    const message = messageOf(error);
    this.clear('error', 'connection');
    if (SCRIPT_NOT_FETCHED.test(message)) this.show('error', NO_CONNECTION, undefined, 'connection');
    else this.show('error', message, action);
  }

  /** Reports work that has to load code. Its success shows that the connection is back. */
  follow(work: Promise<unknown>): void {
    work.then(
      () => this.clear('connection'),
      (error: unknown) => this.fail(error),
    );
  }

  /** Shows how much of a long load is done, from 0 to 1, or with undefined that it is over. */
  progress(share: number | undefined): void {
    if (share === undefined) return this.#progress.remove();
    this.#progress.replaceChildren('Loading', el('progress', { value: share, 'aria-label': 'Loading' }));
    this.root.append(this.#progress);
  }

  clear(...topics: string[]): void {
    for (const topic of topics) {
      this.#shown.get(topic)?.remove();
      this.#shown.delete(topic);
    }
  }
}
