// What the inspector's sections make their rows with.
import type { Editor } from '../../editor/editor.js';
import { changeIn, withField } from '../../editor/edits.js';
import { readData, readWords } from '../../editor/typed-values.js';
import type { SceneBody } from '../../scene/body.js';
import type { Scene } from '../../scene/scene.js';
import type { Field } from '../../ui/form.js';

type Value = number | boolean | string;
export type Extras = Pick<Field, 'range' | 'choices' | 'isText' | 'keepsRefused' | 'tip'>;
export type Row<T> = <V extends Value>(
  label: string,
  get: (item: T) => V,
  set: (item: T, value: V) => T,
  extras?: Extras,
) => Field<V>;

export const DEGREES = 180 / Math.PI;
export const ANY: Extras = { range: [undefined, undefined, 1] };

/** Rows that show what some items have in common, and change them all. `apply` gives the scene with a change made. */
export function rowsOn<T>(
  editor: Editor,
  first: () => T | undefined,
  apply: (change: (item: T) => T) => Scene,
  all: () => T[] = () => [],
): Row<T> {
  const initial = first() as T;
  return (label, get, set, extras) => ({
    label,
    ...extras,
    get: () => get(first() ?? initial),
    isMixed: () => all().some((item, _, [one]) => get(item) !== get(one)),
    set(value, done): void {
      editor.enter(
        apply((item) => set(item, value)),
        done,
      );
    },
  });
}

export function selectionRows<T extends { id: number }>(
  editor: Editor,
  list: 'bodies' | 'joints' | 'spawners',
  accept: (item: T) => boolean = () => true,
): Row<T> | undefined {
  const items = (): T[] => editor.scene[list] as unknown as T[];
  // Every row asks in every frame, and a scene is never changed in place.
  let known: { from: T[]; selection: unknown; chosen: T[] } | undefined;
  const all = (): T[] => {
    const { selection } = editor;
    if (known?.from !== items() || known.selection !== selection)
      known = {
        from: items(),
        selection,
        chosen: items().filter((item) => selection.has(item.id) && accept(item)),
      };
    return known.chosen;
  };
  const first = (): T | undefined => all().at(0);
  const apply = (change: (item: T) => T): Scene => ({
    ...editor.scene,
    [list]: changeIn(items(), editor.selection, (item) => (accept(item) ? change(item) : item)),
  });
  return first() && rowsOn(editor, first, apply, all);
}

export function plain<T extends object>(row: Row<T>, key: keyof T, label: string, extras?: Extras): Field {
  return row(
    label,
    (item) => item[key] as Value,
    (item, value) => ({ ...item, [key]: value }),
    extras,
  );
}

export function wordsRow(row: Row<SceneBody>, key: 'tags' | 'ignores', label: string, tip: string): Field {
  return row(
    label,
    (body) => body[key]?.join(', ') ?? '',
    (body, text) => withField(body, key, readWords(text)),
    { isText: true, keepsRefused: true, tip },
  );
}

export function dataRow<T extends Pick<Scene, 'data'>>(row: Row<T>, label: string): Field {
  return row(
    label,
    ({ data }) => (data ? JSON.stringify(data) : ''),
    (item, text) => withField(item, 'data', readData(text)),
    { isText: true, keepsRefused: true, tip: 'Your own values, for your rules, such as {"lives": 3}' },
  );
}
