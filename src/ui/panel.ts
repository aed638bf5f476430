import { button, el, setAttribute, setText } from '../dom/elements.js';
import { icon } from './icons.js';
import type { Shell } from './shell.js';

/** `refresh` runs after every frame while the page is showing. */
export type Page = { content: HTMLElement[]; refresh(): void };

/** A page's code loads when it is first shown. While `whyOff` gives a reason, that shows in its place. */
type Tab = { title: string; tip: string; load(): Promise<Page>; whyOff?(): string | undefined };

type Entry = { root: HTMLElement; page?: Page; hasFailed: boolean };

/** The one collapsible panel beside the stage. */
export class Panel<Name extends string> {
  /** The tab that is showing, if the panel is open. */
  current?: Name;
  readonly #pages = new Map<Name, Entry>();
  readonly #root: HTMLElement;

  constructor(
    shell: Shell,
    private readonly tabs: Record<Name, Tab>,
  ) {
    const names = Object.keys(tabs) as Name[];
    const buttons = names.map((name) =>
      button(tabs[name].title, () => this.show(name), { title: tabs[name].tip }),
    );
    const close = button(
      '',
      () => {
        this.show(undefined);
        shell.stage.focus();
      },
      { class: 'fb-button fb-icon-button', 'aria-label': 'Close the panel', title: 'Close the panel' },
    );
    close.append(icon('close'));
    const header = el('div', 'fb-tabs', ...buttons, el('span', 'fb-spacer'), close);
    const refusal = el('p', { class: 'fb-refusal', hidden: true });
    this.#root = shell.frame.appendChild(
      el('aside', { class: 'fb-panel', 'aria-label': 'Panel', hidden: true }, header, refusal),
    );
    // After a click on a switch, a list or a button, or Enter in a field that was clicked, the keys go back to the game.
    let byPointer = false;
    this.#root.addEventListener('pointerdown', () => (byPointer = true));
    this.#root.addEventListener('keydown', ({ key, target }) => {
      const isTyping = key !== 'Tab' && target instanceof Element && target.matches('[type=text]');
      if (byPointer && isTyping && key === 'Enter') shell.stage.focus();
      byPointer &&= isTyping;
    });
    for (const [type, selector] of [
      ['click', 'button, summary, [type=checkbox]'],
      ['change', 'select'],
      ['pointerup', '.tp-sldv_t'],
    ]) {
      this.#root.addEventListener(type, ({ target }) => {
        if (byPointer && target instanceof Element && target.closest(selector)) shell.stage.focus();
      });
    }
    shell.watch(() => {
      names.forEach((name, at) => setAttribute(buttons[at], 'aria-pressed', String(name === this.current)));
      if (!this.current) return;
      const whyOff = tabs[this.current].whyOff?.();
      setText(refusal, whyOff ?? '');
      refusal.toggleAttribute('hidden', !whyOff);
      this.#pages.get(this.current)?.page?.refresh();
    });
  }

  toggle(name: Name): void {
    this.show(this.current === name ? undefined : name);
  }

  show(name: Name | undefined): void {
    this.current = name;
    this.#root.hidden = !name;
    if (name && this.#pages.get(name)?.hasFailed !== false) this.#load(name);
    for (const [other, { root }] of this.#pages) root.hidden = other !== name;
  }

  #load(name: Name): void {
    this.#pages.get(name)?.root.remove();
    const entry: Entry = { root: this.#root.appendChild(el('div', 'fb-page')), hasFailed: false };
    this.#pages.set(name, entry);
    this.tabs[name].load().then(
      (page) => {
        entry.page = page;
        entry.root.append(...page.content);
      },
      () => {
        entry.hasFailed = true;
        const advice = 'Check the connection, and then open it again or reload.';
        entry.root.append(el('p', { role: 'alert' }, `This panel could not be loaded. ${advice}`));
      },
    );
  }
}
