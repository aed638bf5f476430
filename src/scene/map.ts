// A level that came from Tiled or LDtk, with its art, in a form that needs no other file.
import * as z from 'zod/mini';
import { pictureSchema, shapeSchema } from './body.js';
import {
  between,
  color,
  coordinate,
  data,
  extent,
  flag,
  imageData,
  label,
  listOf,
  MAX_CELLS,
  point,
  rect,
  setting,
  wholeBetween,
  words,
} from './fields.js';
import { choicesSchema, kindChoice, showSchema } from './map-choices.js';
import { MAX_OBJECTS } from './sizes.js';

export { MAX_OBJECTS };

export const MAX_TILE_KINDS = 65_535;
export const MAX_PATCHES = 1000;
export const MAX_LEVELS = 1000;
export const MAX_LAYERS = 1000;
/** Summed over a map's tile layers. */
export const MAX_LAYER_CELLS = 4 * MAX_CELLS * MAX_CELLS;

/** Besides plain covering. The names are those of CSS, but for `add`. */
export const BLENDS = [
  'add',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
] as const;

const index = wholeBetween(0, MAX_TILE_KINDS);
const offset = { x: z._default(coordinate, 0), y: z._default(coordinate, 0) };
/** What a solid thing is, if not a wall. */
const solidType = z.optional(z.enum(['platform', 'tree']));

/** What the map's author wrote on a thing: its class, and its properties with their types. */
const authored = { class: z.optional(label), data: z.optional(data) };

/** What its names suggest, where its properties are silent. A `marker` stands for a character, and is not drawn. */
const guessed = z.optional(z.enum(['solid', 'platform', 'open', 'marker']));
/** What the user has said of all of its kind. It beats its properties and its layer. */
const chosen = z.optional(kindChoice);

const imageSchema = z.strictObject({
  name: z.string(),
  /** Left out if the file was missing. */
  data: z.optional(imageData),
  /** This colour is drawn as clear. */
  transparent: z.optional(color),
});

const cutout = {
  image: z.optional(index),
  /** Left, top, width and height in the image. Left out for a whole image. */
  crop: z.optional(z.tuple([coordinate, coordinate, extent, extent])),
};

/** A part of an image, placed from the top left corner of the tile that it belongs to. */
const patchSchema = z.strictObject({
  image: index,
  crop: z.tuple([coordinate, coordinate, extent, extent]),
  flip: wholeBetween(0, 7),
  ...rect.shape,
  opacity: z.optional(between(0, 1)),
  /** The crop keeps its size, and repeats from the top left corner. */
  repeat: z.optional(z.boolean()),
});

/** One tile in one of its eight flips. */
const tileSchema = z.strictObject({
  ...cutout,
  /** Shown in turn in place of its own picture, each for `duration` seconds of the simulation. */
  frames: z.optional(listOf(z.strictObject({ ...cutout, duration: between(0.001, 1e6) }), 1000)),
  /** 4 flips diagonally, and then 1 horizontally and 2 vertically. */
  flip: z._default(wholeBetween(0, 7), 0),
  /** Where it is drawn, from its cell's top left corner. */
  ...offset,
  width: extent,
  height: extent,
  /** Drawn in this order in place of `image`, for a stack of tiles or a picture made of pieces. */
  patches: z.optional(listOf(patchSchema, MAX_PATCHES)),
  /** All that is drawn of a tile with no `image`. It also stands in for an image that is missing. */
  color: z.optional(color),
  /** Its collision shapes, from the same corner. With none it fills its cell. */
  shapes: z.prefault(
    listOf(
      z.strictObject({
        points: listOf(point, 10_000).check(z.minLength(2)),
        closed: flag(true),
        oneWay: flag(),
      }),
      100,
    ),
    [],
  ),
  /** The outline of its picture, if that is a slope. It serves a solid tile that has no shapes. */
  slope: z.optional(listOf(point, 5).check(z.minLength(3))),
  /** What its own properties say, if anything. */
  solid: z.optional(z.boolean()),
  type: solidType,
  guessed,
  chosen,
  ...authored,
});

const objectSchema = z.strictObject({
  /** The map editor's own id for it, which lasts while the map is edited. */
  key: z.optional(label),
  name: z.optional(label),
  /** Further words to find it by, beside its class and its layer's name. */
  tags: z.optional(words),
  ...authored,
  /** It has no extent, so it is never solid, and its shape only sizes a body made from it. */
  point: z.optional(z.literal(true)),
  /** The body that stands for it, or its own id once it is removed. It is then neither drawn nor solid as a part of the map. */
  body: z.optional(wholeBetween(1, 3e9)),
  x: coordinate,
  y: coordinate,
  angle: setting(0, -1e9, 1e9),
  shape: shapeSchema,
  picture: z.optional(pictureSchema),
  /** A layer's objects are drawn from the least depth up, and in their order where that is equal. */
  depth: z.optional(coordinate),
  solid: z.optional(z.boolean()),
  type: solidType,
  guessed,
  chosen,
  /** It was drawn point by point, as a polygon or a line, or it is a text. */
  form: z.optional(z.enum(['path', 'text'])),
});

const layer = {
  name: label,
  ...authored,
  /**
   * From LDtk. `values`: the cells of one IntGrid value, named "Layer/value". `rules`: art that rules painted
   * over such cells, floors as well as walls, so its name says nothing of solids. `backdrop`: the levels' backgrounds.
   */
  origin: z.optional(z.enum(['values', 'rules', 'backdrop'])),
  /** As the file has it. */
  visible: flag(true),
  /** The levels of an LDtk world that hide it, though others show it. */
  hiddenIn: z.optional(listOf(rect, MAX_LEVELS)),
  /** Chosen or guessed. It beats `visible`, and `front` draws the layer over the actors. */
  show: z.optional(showSchema),
  opacity: setting(1, 0, 1),
  /** Multiplies its colours. */
  tint: z.optional(color),
  blend: z.optional(z.enum(BLENDS)),
  /** The share of the camera's movement that it shows. It moves only the picture, never what is solid. */
  parallax: z.optional(point),
};
const solidity = {
  /** The user's switch. */
  solid: flag(),
  /** What in the layer is solid while the switch is on: all of it, what is marked, also tiles with shapes, or only chosen kinds. */
  which: z._default(z.enum(['all', 'marked', 'shaped', 'chosen']), 'all'),
  /** The user made it solid, which beats what its tiles and objects say. */
  forced: z.optional(z.literal(true)),
  /** Whether all of it is solid from above only, or none. Left out, each tile and object says. */
  oneWay: z.optional(z.boolean()),
  /** What turned the switch on when the map was read. */
  reason: z._default(label, ''),
};

const layerSchema = z.discriminatedUnion('type', [
  /** Each row lists tiles, counted from 1, with 0 for none. `7*3` repeats one. */
  z.strictObject({
    type: z.literal('tiles'),
    ...layer,
    ...solidity,
    ...offset,
    rows: listOf(z.string(), MAX_CELLS),
    /** The rows as the file has them, if bodies have since taken the place of some tiles. */
    fileRows: z.optional(listOf(z.string(), MAX_CELLS)),
    /** Tiles, by their numbers in the rows, that are only drawn here, since bodies act for them. */
    acting: z.optional(listOf(index, MAX_TILE_KINDS)),
  }),
  z.strictObject({
    type: z.literal('objects'),
    ...layer,
    ...solidity,
    objects: listOf(objectSchema, MAX_OBJECTS),
  }),
  z.strictObject({
    type: z.literal('image'),
    ...layer,
    ...offset,
    image: index,
    repeatX: flag(),
    repeatY: flag(),
  }),
]);

export const mapSchema = z.strictObject({
  ...offset,
  columns: wholeBetween(1, MAX_CELLS),
  rows: wholeBetween(1, MAX_CELLS),
  cellWidth: between(1, 4096),
  cellHeight: between(1, 4096),
  /** Pixels. The size of the author's tiles, where the cells are finer. The hero's scale follows it. */
  tileSize: z.optional(between(1, 4096)),
  /** The levels of an LDtk world, in the file's order. Each gets a camera room, and nothing lies between them. */
  levels: z.optional(listOf(z.strictObject({ name: label, ...rect.shape, ...authored }), MAX_LEVELS)),
  /**
   * The parts of an LDtk project that `choices.part` can name, and the one that this map holds.
   * `defined` lists the project's layers and classes, since a choice may be meant for another part.
   */
  parts: z.optional(
    z.strictObject({ names: z.array(z.string()), open: z.string(), defined: z.array(z.string()) }),
  ),
  background: z.optional(color),
  backgroundOpacity: z.optional(between(0, 1)),
  /** While the view is centred here, parallax shifts no layer. Left out, it is (0, 0). */
  parallaxOrigin: z.optional(point),
  /** The order in which cells are drawn, if not to the right and down. */
  renderOrder: z.optional(z.enum(['right-up', 'left-down', 'left-up'])),
  ...authored,
  choices: z.optional(choicesSchema),
  rule: z._default(z.enum(['property', 'layer-name', 'tile-shapes', 'none']), 'none'),
  /** How many non-empty cells and objects the Tiled file had. */
  source: z.optional(z.strictObject({ tiles: z.int(), objects: z.int() })),
  layers: listOf(layerSchema, MAX_LAYERS),
  tiles: z.prefault(listOf(tileSchema, MAX_TILE_KINDS), []),
  images: z.prefault(listOf(imageSchema, MAX_TILE_KINDS), []),
});

export type SceneMap = z.output<typeof mapSchema>;
export type MapTile = z.output<typeof tileSchema>;
export type Patch = z.output<typeof patchSchema>;
export type MapImage = z.output<typeof imageSchema>;
export type MapObject = z.output<typeof objectSchema>;
export type MapLayer = z.output<typeof layerSchema>;
export type TileLayer = Extract<MapLayer, { type: 'tiles' }>;
export type ObjectLayer = Extract<MapLayer, { type: 'objects' }>;
