import type { Json } from '../../encoding/plain-data.js';
import { truthOf } from '../properties.js';
import { isFields, Item } from '../item.js';
import type { Data } from './marks.js';

/** Values in one class, with those of the classes in it. A few nested classes could otherwise make billions. */
const MAX_MEMBERS = 1000;

/** The type of a member whose class is not in the project. It may be a reference. */
const UNKNOWN = 'unknown';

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

/** In JSON a class's members are bare values. Only the project has their types. */
function memberOf(holder: Item, name: string, value: unknown, declared?: Item): Item {
  const isList = Array.isArray(value) && value.every(isFields);
  const plain = ['class', 'list'].find((type) => type === declared?.text('type'))
    ? ''
    : declared?.text('type');
  const type = isList ? 'list' : isFields(value) ? 'class' : (plain ?? UNKNOWN);
  return new Item({ ...declared?.fields, name, type, value }, holder.file, holder.place);
}

/** Reads properties with their types, given the classes of a project. */
export class PropertyTypes {
  /** The ids of the objects that the properties read so far refer to. */
  readonly referred = new Set<unknown>();
  readonly #classes = new Map<string, { uses: unknown; defaults: Data; members: Map<string, Item> }>();
  readonly #unread: Map<string, Item>;

  constructor(project?: Item, objectTypes: Item[] = []) {
    const classes =
      project?.list('propertyTypes', 'type').filter((one) => one.text('type') === 'class') ?? [];
    // As in Tiled, an object type replaces the class of its name.
    this.#unread = new Map([...classes, ...objectTypes].map((one) => [one.text('name'), one]));
    for (const name of this.#unread.keys()) this.#readClass(name);
  }

  /** The properties that a thing of this class has unless it sets them, if the class has any of these uses. */
  defaultsOf(className: string, ...wanted: Use[]): Data {
    const { uses, defaults = {} } = this.#classes.get(className) ?? {};
    return !Array.isArray(uses) || wanted.some((use) => uses.includes(use)) ? defaults : {};
  }

  /** What the thing itself sets. Before Tiled 1.2, JSON kept that as an object. */
  dataOf(item: Item, key = 'properties'): Data {
    const properties = item.fields[key];
    if (isFields(properties)) return properties as Data;
    return Object.fromEntries(
      item.list(key, 'property').map((one) => [one.text('name'), this.#valueOf(one)]),
    );
  }

  /** `inherited` is the default that an enclosing class gives it. */
  #valueOf(property: Item, inherited?: Json): Json {
    const type = property.text('type');
    if (type === 'list') return property.list('value', 'item').map((one) => this.#valueOf(one));
    if (type === 'class') return this.#membersOf(property, inherited);
    const value = typed(property.fields.value, type);
    if (type === 'object' && !value) return null;
    if (type === 'object' || type === UNKNOWN) this.referred.add(value);
    return value;
  }

  /** A class's value holds only the members that were changed, at any depth. */
  #membersOf(property: Item, inherited?: Json): Data {
    // Projects spell it with a capital.
    const className = property.text('propertytype') || property.text('propertyType');
    this.#readClass(className);
    const known = this.#classes.get(className);
    const defaults = new Map(Object.entries(isFields(inherited) ? inherited : (known?.defaults ?? {})));
    const { value } = property.fields;
    const changed = isFields(value)
      ? Object.entries(value).map(([name, one]) => memberOf(property, name, one, known?.members.get(name)))
      : property.list('properties', 'property');
    for (const member of changed)
      defaults.set(member.text('name'), this.#valueOf(member, defaults.get(member.text('name'))));
    return Object.fromEntries(defaults);
  }

  /** A class that holds itself finds nothing there. */
  #readClass(name: string): void {
    const item = this.#unread.get(name);
    if (!item) return;
    this.#unread.delete(name);
    const defaults = this.dataOf(item, 'members');
    if (countOf(defaults) > MAX_MEMBERS) throw item.refuse(`more than the limit of ${MAX_MEMBERS} members`);
    const listed = isFields(item.fields.members) ? [] : item.list('members', 'property');
    const members = new Map(listed.map((one) => [one.text('name'), one]));
    this.#classes.set(name, { uses: item.fields.useAs, defaults, members });
  }
}
