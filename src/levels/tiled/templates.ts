// Joins an object, or a tile's collision shape, to its template.
import { Item } from '../item.js';
import type { MapFiles } from './files.js';
import { classOf, type Data } from './marks.js';
import type { PropertyTypes } from './property-types.js';
import { readTilesets, type Tileset } from './tilesets.js';

/** `data` is without the class's defaults, and `tilesets` are those that its `gid` counts in. */
type Merged = { item: Item; data: Data; tilesets: Tileset[] };

/** An object that has any of these takes none of them from its template. */
const SHAPE_KEYS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'];

export class Templates {
  readonly #tilesets = new Map<Item, Tileset[]>();

  constructor(
    private readonly files: MapFiles,
    private readonly types: PropertyTypes,
  ) {}

  /** Defaults apply only after merging, so what a template sets is not lost to them. */
  async merge(item: Item, tilesets: Tileset[] = [], chain: string[] = []): Promise<Merged> {
    if (!item.text('template')) return { item, data: this.types.dataOf(item), tilesets };
    const template = await this.files.document(item, 'template', 'template');
    if (chain.includes(template.file) || chain.length > 16)
      throw template.refuse('the template includes itself');
    const object = template.child('object');
    const reference = template.child('tileset');
    if (!object) throw template.refuse('not a Tiled template: it holds no object');
    const itsTilesets =
      this.#tilesets.get(template) ?? (await readTilesets(reference ? [reference] : [], this.files));
    this.#tilesets.set(template, itsTilesets);
    const base = await this.merge(object, itsTilesets, [...chain, template.file]);
    const hasShape = SHAPE_KEYS.some((key) => item.has(key) && item.fields[key] !== false);
    const inherited = Object.entries(base.item.fields).filter(
      ([key]) => !hasShape || !SHAPE_KEYS.includes(key),
    );
    return {
      item: new Item(
        { ...Object.fromEntries(inherited), ...item.fields, class: classOf(item) || classOf(base.item) },
        item.file,
        item.place,
      ),
      data: { ...base.data, ...this.types.dataOf(item) },
      tilesets: item.has('gid') ? tilesets : base.tilesets,
    };
  }
}
