// What a project defines once, and its levels refer to by number.
import type { Size } from '../../math/rect.js';
import type { MapImage, MapTile } from '../../scene/map.js';
import type { MapFiles } from '../tiled/files.js';
import { Item } from '../item.js';

/** `image` is set once it is used. `notes` holds what the author wrote on tiles, by their ids. */
type Tileset = Size & { item: Item; image?: number; notes: Map<number, Pick<MapTile, 'class' | 'data'>> };

function byUid(items: Item[]): Map<unknown, Item> {
  return new Map(items.map((item) => [item.fields.uid, item]));
}

/** Each enum tag becomes a property that is true, and the first is also the tile's class. */
function notesOf(tileset: Item): Tileset['notes'] {
  const notes: Tileset['notes'] = new Map();
  for (const tag of tileset.list('enumTags', 'enum tag')) {
    const name = tag.text('enumValueId').slice(0, 200);
    const { tileIds } = tag.fields;
    for (const id of Array.isArray(tileIds) ? (tileIds as number[]) : [])
      notes.set(id, { class: notes.get(id)?.class ?? name, data: { ...notes.get(id)?.data, [name]: true } });
  }
  for (const custom of tileset.list('customData', 'custom data')) {
    const id = custom.count('tileId', 0);
    notes.set(id, { ...notes.get(id), data: { ...notes.get(id)?.data, customData: custom.text('data') } });
  }
  return notes;
}

export class Definitions {
  readonly layers: Map<unknown, Item>;
  readonly entities: Map<unknown, Item>;
  readonly #tilesets = new Map<unknown, Tileset>();
  /** Each is a file's path, or a tileset that has no file. */
  readonly #images: (string | Item)[] = [];

  constructor(
    private readonly project: Item,
    private readonly files: MapFiles,
  ) {
    const defs = project.child('defs');
    if (!defs) throw project.refuse('defs is missing, so this is not a whole LDtk project');
    this.layers = byUid(defs.list('layers', 'layer definition'));
    this.entities = byUid(defs.list('entities', 'entity definition'));
    for (const [uid, item] of byUid(defs.list('tilesets', 'tileset'))) {
      const side = item.count('tileGridSize', 1, undefined, 4096);
      this.#tilesets.set(uid, { item, width: side, height: side, notes: notesOf(item) });
    }
  }

  /** Every layer and class that a level could give a map. */
  names(): string[] {
    const ofLayers = [...this.layers.values()].flatMap((layer) => {
      const name = layer.text('identifier');
      const values = layer.list('intGridValues', 'value');
      const ofValues = values.map((one, at) => one.text('identifier') || `${one.number('value', at + 1)}`);
      return [name, ...ofValues, ...ofValues.map((value) => `${name}/${value}`)];
    });
    const ofEntities = [...this.entities.values()].map((entity) => entity.text('identifier'));
    const ofTiles = [...this.#tilesets.values()].flatMap(({ notes }) =>
      [...notes.values()].flatMap((note) => note.class ?? []),
    );
    return [...new Set([...ofLayers, ...ofEntities, ...ofTiles])];
  }

  /** The one that a field of `user` names. */
  tileset(user: Item, key: string): Tileset {
    const tileset = this.#tilesets.get(user.fields[key]);
    if (tileset) return tileset;
    throw user.refuse(`${key} is ${JSON.stringify(user.fields[key] ?? null)}, and no tileset has that uid`);
  }

  /** One with no file, such as LDtk's built-in icons, gets an image that stays empty. */
  imageOf(tileset: Tileset): number {
    const { item } = tileset;
    return (tileset.image ??= this.image(item.text('relPath')) ?? this.#images.push(item) - 1);
  }

  /** The index of a picture among the map's images. Paths start from the project, also in a level's own file. */
  image(path: string): number | undefined {
    if (!path) return undefined;
    return this.#images.includes(path) ? this.#images.indexOf(path) : this.#images.push(path) - 1;
  }

  /** The map's images, once all that uses them has been read. */
  async loadImages(warnings: Set<string>): Promise<MapImage[]> {
    const { files, project } = this;
    const images: MapImage[] = [];
    for (const image of this.#images) {
      if (typeof image === 'string') {
        const { index } = await files.images.read(new Item({ image }, project.file));
        images.push(files.images.list[index]);
        continue;
      }
      const name = image.text('identifier').slice(0, 200);
      const cause = image.has('embedAtlas') ? 'is built into LDtk' : 'has no picture';
      warnings.add(`The tileset "${name}" ${cause}, so its tiles are drawn as plain colours.`);
      images.push({ name });
    }
    for (const warning of files.warnings.list()) warnings.add(warning);
    return images;
  }

  /** Undefined for a tileset that nothing has used. */
  imageOfUsed(uid: unknown): number | undefined {
    return this.#tilesets.get(uid)?.image;
  }
}
