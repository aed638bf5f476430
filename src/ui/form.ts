import { type BindingParams, type FolderApi, Pane } from 'tweakpane';
import { addStyles, el, rootOf } from '../dom/elements.js';
import { FlingboxError, reasonOf } from '../error.js';
import styles from './form.css?inline';
import { roundToStep, typedInput } from './typed-input.js';

type Value = number | boolean | string;

/** One row. Its value's type picks the control: a slider, a switch, a colour, a list or text. */
export type Field<T extends Value = Value> = {
  label: string;
  tip?: string;
  get(): T;
  /** Whether it stands for several things whose values differ. It then shows none of them. */
  isMixed?(): boolean;
  /** `done` is false while a slider is still being dragged. To refuse a value, throw a `FlingboxError`. */
  set(value: T, done: boolean): void;
  /** The slider's least, most and step, which do not bind a typed value. With no most there is no slider. */
  range?: [number | undefined, number | undefined, number];
  /** Titles by value. */
  choices?: Record<string, string>;
  isText?: boolean;
  /** The control gets a line of its own, for long names. */
  isWide?: boolean;
  /** Text that is refused stays in the box, to be mended. */
  keepsRefused?: boolean;
};
export type Action = { label: string; tip?: string; run(): void };
/** With no title, its rows always show. */
export type Section = { title?: string; open?: boolean; rows: (Field | Action | false | undefined)[] };

function paramsOf({ label, range, choices, isText }: Field, value: Value): BindingParams {
  if (choices) return { label, options: Object.entries(choices).map(([value, text]) => ({ value, text })) };
  if (!range || typeof value !== 'number') return { label, view: isText ? 'text' : undefined };
  const [min, max, step] = range;
  return { label, ...(max !== undefined && { min, max }), keyScale: step, pointerScale: step };
}

/** A switch shows a dash and a list nothing, and a slider or a colour is dimmed. */
function showMixed(row: HTMLElement, isMixed: boolean, choice: number): void {
  row.classList.toggle('fb-mixed', isMixed);
  const [box, list] = [
    row.querySelector<HTMLInputElement>('input[type=checkbox]'),
    row.querySelector('select'),
  ];
  if (box) box.indeterminate = isMixed;
  if (list) list.selectedIndex = isMixed ? -1 : choice;
}

/** Rows of live controls, which read and write the state through their fields. */
export class Form {
  readonly root = el('div', 'fb-form');
  #pane?: Pane;
  #layout?: string;
  #syncs: (() => void)[] = [];
  #syncing = false;
  readonly #refusal = el('p', { class: 'fb-refusal', role: 'alert' });
  readonly #opened = new Map<string, boolean>();

  constructor(signal: AbortSignal) {
    addStyles(styles, signal);
    signal.addEventListener('abort', () => this.#pane?.dispose());
  }

  /** Shows the fields' present values. The rows are built anew only when `layout` changes. */
  refresh(layout: string, sections: () => (Section | false | undefined)[]): void {
    if (layout !== this.#layout) this.#build(sections().filter((section) => !!section));
    this.#layout = layout;
    this.#syncing = true;
    for (const sync of this.#syncs) sync();
    this.#syncing = false;
  }

  /** Has the rows built anew at the next refresh. */
  invalidate(): void {
    this.#layout = undefined;
  }

  #build(sections: Section[]): void {
    const { activeElement } = rootOf(this.root);
    const focused = this.root.contains(activeElement) && activeElement?.getAttribute('aria-label');
    this.#refusal.remove();
    this.#pane?.dispose();
    this.#pane = new Pane({ container: this.root });
    // Tweakpane puts its styles in the document, from where they do not reach into a shadow root.
    if (rootOf(this.root) !== document)
      for (const style of document.querySelectorAll('style[data-tp-style]'))
        this.#pane.element.append(style.cloneNode(true));
    this.#syncs = [];
    for (const { title, open = false, rows } of sections) {
      const folder = title === undefined ? this.#pane : this.#addFolder(this.#pane, title, open);
      for (const row of rows) {
        if (row && 'run' in row) this.#addAction(folder, row);
        else if (row) this.#addField(folder, row);
      }
    }
    if (focused) this.root.querySelector<HTMLElement>(`[aria-label="${CSS.escape(focused)}"]`)?.focus();
  }

  #addFolder(pane: Pane, title: string, open: boolean): FolderApi {
    const folder = pane.addFolder({ title, expanded: this.#opened.get(title) ?? open });
    folder.element.querySelector('.tp-fldv_b')?.setAttribute('title', 'Show or hide these settings');
    // A folded section only clips its rows, so they would still be reached by Tab.
    const fold = (): void =>
      void folder.element.querySelector('.tp-fldv_c')?.toggleAttribute('inert', !folder.expanded);
    fold();
    return folder.on('fold', ({ expanded }) => {
      this.#opened.set(title, expanded);
      fold();
    });
  }

  /** Shows the reason under the row if `change` is refused, until the next change. */
  #attempt(row: HTMLElement, change: () => void): void {
    this.#refusal.remove();
    try {
      change();
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
      this.#refusal.textContent = `Not changed: ${reasonOf(error)}.`;
      row.append(this.#refusal);
      this.#refusal.scrollIntoView({ block: 'nearest' });
    }
  }

  #addAction(folder: FolderApi, action: Action): void {
    const button = folder.addButton({ title: action.label });
    button.element.title = action.tip ?? action.label;
    button.on('click', () => this.#attempt(button.element, () => action.run()));
  }

  #addField(folder: FolderApi, field: Field): void {
    let shown = field.get();
    const model = { value: shown };
    const binding = folder.addBinding(model, 'value', paramsOf(field, shown));
    const row = binding.element;
    const step = field.range?.[2];
    binding.on('change', ({ value, last }) => {
      if (this.#syncing) return;
      const isStepped = step && typeof value === 'number' && value !== field.get();
      shown = value;
      this.#attempt(row, () => field.set(isStepped ? roundToStep(value, step) : value, last));
    });
    const choices = Object.keys(field.choices ?? {});
    const list = row.querySelector('select');
    // To choose what the first already has is no change to Tweakpane, but it is one to the others.
    list?.addEventListener(
      'change',
      () => field.isMixed?.() && this.#attempt(row, () => field.set(choices[list.selectedIndex], true)),
    );
    // Tweakpane's own box would clamp what is typed to the slider, and drop what it cannot read.
    const box = row.querySelector('.tp-txtv_i');
    const typed = box && typedInput(field, (change) => this.#attempt(row, change));
    if (typed) box.replaceWith(typed.input);
    row.classList.toggle('fb-wide', !!field.isWide);
    row.title = field.tip ?? field.label;
    for (const control of row.querySelectorAll('input, select, button'))
      control.setAttribute('aria-label', field.label);
    // The number beside a slider takes the arrow keys too, so one stop for Tab is enough.
    row.querySelector('.tp-sldv_t')?.setAttribute('tabindex', '-1');
    this.#syncs.push(() => {
      const value = field.get();
      const isMixed = !!field.isMixed?.();
      typed?.show(value, isMixed);
      if (isMixed !== row.classList.contains('fb-mixed'))
        showMixed(row, isMixed, choices.indexOf(String(value)));
      if (value === shown) return;
      model.value = shown = value;
      binding.refresh();
    });
  }
}
