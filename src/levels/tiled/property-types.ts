import type { Json } from '../../encoding/plain-data.js';
import { truthOf } from '../properties.js';
import { isFields, type Item } from '../item.js';
import type { Data } from './marks.js';

/** Values in one class, with those of the classes in it. A few nested classes could otherwise make billions. */
const MAX_MEMBERS = 1000;

type Use = 'map' | 'layer' | 'object' | 'tile';

/** XML gives every value as text, beside its type. */
function typed(value: unknown, type: string): Json {
  if (typeof value !== 'string') return (value ?? null) as Json;
  if (type === 'bool') return truthOf(value) ?? value;
  return ['int', 'float', 'object'].includes(type) && Number.isFinite(Number(value)) ? Number(value) : value;
}

function countOf(value: Json): number {
  if (typeof value !== 'object' || !value) return 1;
  return Object.values(value).reduce((sum: number, one) => sum + countOf(one), 1);
}

/** A class's value holds only the members that were changed, at any depth. */
function overlaid(defaults: Data, changes: Data): Data {
  const changed = Object.entries(changes).map(([name, value]): [string, Json] => {
    const base = Object.hasOwn(defaults, name) ? defaults[name] : undefined;
    return [name, isFields(base) && isFields(value) ? overlaid(base, value) : value];
  });
  return { ...defaults, ...Object.fromEntries(changed) };
}

/** Reads properties with their types, given the classes of a project. */
export class PropertyTypes {
  readonly #classes = new Map<string, { uses: unknown; defaults: Data }>();
  readonly #unread: Map<string, Item>;

  constructor(project?: Item) {
    const classes =
      project?.list('propertyTypes', 'type').filter((one) => one.text('type') === 'class') ?? [];
    this.#unread = new Map(classes.map((one) => [one.text('name'), one]));
    for (const name of this.#unread.keys()) this.#readClass(name);
  }

  /** The properties that a thing of this class has unless it sets them. */
  defaultsOf(className: string, use: Use): Data {
    const known = this.#classes.get(className);
    return known && (!Array.isArray(known.uses) || known.uses.includes(use)) ? known.defaults : {};
  }

  /** What the thing itself sets. Before Tiled 1.2, JSON kept that as an object. */
  dataOf(item: Item, key = 'properties'): Data {
    const properties = item.fields[key];
    if (isFields(properties)) return properties as Data;
    return Object.fromEntries(
      item.list(key, 'property').map((one) => [one.text('name'), this.#valueOf(one)]),
    );
  }

  #valueOf(property: Item): Json {
    const { value } = property.fields;
    const type = property.text('type');
    if (type === 'list') return property.list('value', 'item').map((one) => this.#valueOf(one));
    if (type !== 'class') return typed(value, type);
    // Projects spell it with a capital.
    const className = property.text('propertytype') || property.text('propertyType');
    this.#readClass(className);
    return overlaid(
      this.#classes.get(className)?.defaults ?? {},
      isFields(value) ? (value as Data) : this.dataOf(property),
    );
  }

  /** A class that holds itself finds nothing there. */
  #readClass(name: string): void {
    const item = this.#unread.get(name);
    if (!item) return;
    this.#unread.delete(name);
    const defaults = this.dataOf(item, 'members');
    if (countOf(defaults) > MAX_MEMBERS) throw item.refuse(`more than the limit of ${MAX_MEMBERS} members`);
    this.#classes.set(name, { uses: item.fields.useAs, defaults });
  }
}
