// Entities, as objects with their class, tags, fields and picture.
import type { Point } from '../../math/point.js';
import type { Size } from '../../math/rect.js';
import { type MapObject, MAX_OBJECTS, type ObjectLayer, type Patch } from '../../scene/map.js';
import type { Item } from '../item.js';
import { lookOf } from './layers.js';
import { tileOf } from './palette.js';
import { fitPicture } from './patches.js';
import { type Instance, NOT_SOLID, type Reading, type WorldLayer } from './reading.js';
import { colorIn, dataOf, numbersOf, type Places, shareIn, solidityOf, wordsIn } from './values.js';

/** The most that a scene allows, less the class and the layer's name. */
const MAX_TAGS = 97;

/** `center` is in world pixels. */
type Entity = { item: Item; instance: Instance; size: Size; pivot: number[]; center: Point };

/** Every entity in the open levels. They are all placed before any is read, so that references can lead anywhere. */
export class Entities {
  readonly #byLayer = new Map<WorldLayer, Entity[]>();
  readonly #centers = new Map<string, Point>();
  readonly #referred = new Set<unknown>();

  constructor(
    layers: WorldLayer[],
    private readonly reading: Reading,
  ) {
    for (const layer of layers)
      this.#byLayer.set(
        layer,
        layer.instances.flatMap((instance) => {
          const items = instance.item.list('entityInstances', 'entity');
          reading.source.objects += items.length;
          if (reading.source.objects > MAX_OBJECTS)
            throw instance.item.refuse(`the levels have more than the limit of ${MAX_OBJECTS} entities`);
          return items.map((item) => this.#place(item, instance));
        }),
      );
  }

  /** For the fields of something whose grid has this corner and step. */
  placesFrom(corner: Point, step: number): Places {
    return {
      cell: (cx, cy) => ({ x: corner.x + (cx + 0.5) * step, y: corner.y + (cy + 0.5) * step }),
      entity: (iid) => this.#centers.get(iid),
    };
  }

  /** Undefined for a layer with none. */
  read(layer: WorldLayer): ObjectLayer | undefined {
    const entities = this.#byLayer.get(layer);
    if (!entities?.length) return undefined;
    return {
      type: 'objects',
      name: layer.name,
      ...lookOf(layer),
      ...NOT_SOLID,
      objects: entities.map((entity) => this.#objectOf(entity)),
    };
  }

  #place(item: Item, instance: Instance): Entity {
    const definition = this.reading.definitions.entities.get(item.fields.defUid);
    const side = (key: string): number => Math.max(item.number(key, definition?.number(key, 1) ?? 1), 1);
    const size = { width: side('width'), height: side('height') };
    const [x, y] = numbersOf(item, 'px', 2);
    const pivot = numbersOf(item, '__pivot', 2, [0, 0]);
    const center = {
      x: instance.corner.x + x + (0.5 - pivot[0]) * size.width,
      y: instance.corner.y + y + (0.5 - pivot[1]) * size.height,
    };
    this.#centers.set(item.text('iid'), center);
    for (const field of item.list('fieldInstances', 'field'))
      for (const value of [field.fields.__value].flat())
        this.#referred.add((value as { entityIid?: unknown } | null | undefined)?.entityIid);
    return { item, instance, size, pivot, center };
  }

  #objectOf(entity: Entity): MapObject {
    const { item, instance, size, center } = entity;
    const definition = this.reading.definitions.entities.get(item.fields.defUid);
    const data = dataOf(item, this.placesFrom(instance.corner, instance.step));
    const name = data?.name ?? data?.Name;
    const iid = item.text('iid').slice(0, 200);
    const own = item.has('__tags') ? wordsIn(item, '__tags') : wordsIn(definition, 'tags');
    // So that `find` leads from a reference to its entity.
    const tags = [...own.slice(0, MAX_TAGS), ...(this.#referred.has(iid) && iid ? [iid] : [])];
    const authored = { class: item.text('__identifier').slice(0, 200) || undefined, data };
    return {
      // Before LDtk 1.0 an entity has no id, and only its place tells it from the others.
      key: iid || `${authored.class} at ${center.x},${center.y}`.slice(-200),
      name: typeof name === 'string' && name ? name.slice(0, 200) : undefined,
      ...authored,
      tags: tags.length ? tags : undefined,
      ...center,
      angle: 0,
      shape: { type: 'box', ...size },
      picture: this.#pictureOf(entity, definition),
      ...solidityOf(authored),
    };
  }

  #pictureOf({ item, size, pivot }: Entity, definition?: Item): MapObject['picture'] {
    const tile = item.child('__tile');
    if (!tile) return undefined;
    const { definitions, palette } = this.reading;
    // Before LDtk 1.0 the four numbers were one list.
    const [left, top, cropWidth, cropHeight] = tile.has('srcRect')
      ? numbersOf(tile, 'srcRect', 4)
      : ['x', 'y', 'w', 'h'].map((key) => tile.number(key));
    const crop: Patch['crop'] = [left, top, Math.max(cropWidth, 1), Math.max(cropHeight, 1)];
    const borders = definition?.fields.nineSliceBorders;
    const patches = fitPicture(definitions.imageOf(definitions.tileset(tile, 'tilesetUid')), crop, size, {
      mode: definition?.text('tileRenderMode') ?? '',
      pivot,
      borders:
        definition && Array.isArray(borders) && borders.length
          ? numbersOf(definition, 'nineSliceBorders', 4)
          : [0, 0, 0, 0],
    });
    // A picture is centred on its object, so it grows on both sides to take in what sticks out.
    const [first] = patches.length ? patches : [{ x: 0, y: 0, ...size }];
    const marginX = Math.max(0, -first.x, first.x + first.width - size.width);
    const marginY = Math.max(0, -first.y, first.y + first.height - size.height);
    const box = { width: size.width + 2 * marginX, height: size.height + 2 * marginY };
    const moved = patches.map((patch) => ({ ...patch, x: patch.x + marginX, y: patch.y + marginY }));
    const color = colorIn(item, '__smartColor') ?? colorIn(definition, 'color');
    const opacity = shareIn(definition, 'tileOpacity', 1);
    return {
      tile: palette.use({ ...tileOf(moved, box), color }, item),
      ...box,
      ...(opacity < 1 && { opacity }),
    };
  }
}
