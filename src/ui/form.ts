import { type BindingParams, type FolderApi, Pane } from 'tweakpane';
import { addStyles, el } from '../dom/elements.js';
import styles from './form.css?inline';

type Value = number | boolean | string;

/** One row. Its value's type picks the control: a slider, a switch, a colour, a list or text. */
export type Field<T extends Value = Value> = {
  label: string;
  tip?: string;
  get(): T;
  /** `done` is false while a slider is still being dragged. */
  set(value: T, done: boolean): void;
  /** Least, most and step. With no most there is no slider, only a number. */
  range?: [number | undefined, number | undefined, number];
  /** Titles by value. */
  choices?: Record<string, string>;
  isText?: boolean;
};
export type Action = { label: string; run(): void };
/** With no title, its rows always show. */
export type Section = { title?: string; open?: boolean; rows: (Field | Action | false | undefined)[] };

function paramsOf({ label, range, choices, isText }: Field, value: Value): BindingParams {
  if (choices) return { label, options: Object.entries(choices).map(([value, text]) => ({ value, text })) };
  if (!range || typeof value !== 'number') return { label, view: isText ? 'text' : undefined };
  const [min, max, step] = range;
  const digits = Math.max(Math.ceil(-Math.log10(step)), 0);
  // A value from a file may lie beyond the slider's usual reach.
  const limits = {
    ...(min !== undefined && { min: Math.min(min, value) }),
    ...(max !== undefined && { max: Math.max(max, value) }),
  };
  return {
    label,
    ...limits,
    keyScale: step,
    pointerScale: step,
    format: (shown: number) => shown.toFixed(digits),
  };
}

/** Rows of live controls, which read and write the state through their fields. */
export class Form {
  readonly root = el('div', 'fb-form');
  #pane?: Pane;
  #layout?: string;
  #syncs: (() => void)[] = [];
  #syncing = false;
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
    const focused =
      this.root.contains(document.activeElement) && document.activeElement?.getAttribute('aria-label');
    this.#pane?.dispose();
    this.#pane = new Pane({ container: this.root });
    this.#syncs = [];
    for (const { title, open = false, rows } of sections) {
      const folder = title === undefined ? this.#pane : this.#addFolder(this.#pane, title, open);
      for (const row of rows) {
        if (row && 'run' in row) folder.addButton({ title: row.label }).on('click', () => row.run());
        else if (row) this.#addField(folder, row);
      }
    }
    if (focused) this.root.querySelector<HTMLElement>(`[aria-label="${CSS.escape(focused)}"]`)?.focus();
  }

  #addFolder(pane: Pane, title: string, open: boolean): FolderApi {
    const folder = pane.addFolder({ title, expanded: this.#opened.get(title) ?? open });
    // A folded section only clips its rows, so they would still be reached by Tab.
    const fold = (): void =>
      void folder.element.querySelector('.tp-fldv_c')?.toggleAttribute('inert', !folder.expanded);
    fold();
    return folder.on('fold', ({ expanded }) => {
      this.#opened.set(title, expanded);
      fold();
    });
  }

  #addField(folder: FolderApi, field: Field): void {
    let shown = field.get();
    const model = { value: shown };
    const binding = folder.addBinding(model, 'value', paramsOf(field, shown));
    const step = field.range?.[2];
    binding.on('change', ({ value, last }) => {
      if (this.#syncing) return;
      shown = value;
      field.set(
        step && typeof value === 'number' ? Number((Math.round(value / step) * step).toFixed(6)) : value,
        last,
      );
    });
    binding.element.title = field.tip ?? '';
    for (const control of binding.element.querySelectorAll('input, select, button'))
      control.setAttribute('aria-label', field.label);
    // The number beside a slider takes the arrow keys too, so one stop for Tab is enough.
    binding.element.querySelector('.tp-sldv_t')?.setAttribute('tabindex', '-1');
    this.#syncs.push(() => {
      const value = field.get();
      if (value === shown) return;
      model.value = shown = value;
      binding.refresh();
    });
  }
}
