import * as z from 'zod/mini';
import { bodySchema } from './body.js';
import { cameraSchema, followSchema } from './camera.js';
import {
  between,
  coordinate,
  data,
  id,
  imageData,
  label,
  listOf,
  MAX_CELLS,
  rect,
  setting,
  wholeBetween,
} from './fields.js';
import { jointSchema, MAX_JOINTS } from './joint.js';
import { mapSchema } from './map.js';
import { settingsSchema } from './settings.js';
import { sheetSchema } from './sheet.js';

const SCENE_FORMAT = 'flingbox-scene';
export const SCENE_VERSION = 1;
export const MAX_BODIES = 50_000;

const tilesSchema = z.strictObject({
  /** Pixels. The first cell lies at the top left of the bounds. A scene with a `map` uses that map's grid instead. */
  size: z._default(between(1, 4096), 64),
  /** `#` wall, `T` tree, `=` platform, `.` ground. A number before one repeats it. */
  rows: listOf(z.string(), MAX_CELLS),
});

const spawnerSchema = z.strictObject({
  id,
  x: coordinate,
  y: coordinate,
  /** Seconds between enemies. */
  every: setting(4, 0.05, 3600),
  /** It rests while this many enemies are alive in the whole scene. */
  limit: z._default(wholeBetween(0, 10_000), 12),
});

const STOCK_RULES = ['walk', 'jump', 'gun', 'chase', 'bite', 'fall', 'spawn', 'slingshot', 'ending'] as const;

const edge = z.enum(['open', 'closed']);

export const sceneSchema = z.strictObject({
  $schema: z.optional(z.string()),
  format: z._default(z.literal(SCENE_FORMAT), SCENE_FORMAT),
  version: z.literal(SCENE_VERSION),
  name: z._default(label, 'Untitled'),
  /** The map. Things leave it only by an open edge. */
  bounds: rect,
  /** Each is closed unless given, except the bottom in side view. */
  edges: z.optional(z.partial(z.strictObject({ top: edge, right: edge, bottom: edge, left: edge }))),
  ...settingsSchema.shape,
  /** The stock rules that do not run. */
  without: z.optional(listOf(z.enum(STOCK_RULES), 100)),
  data: z.optional(data),
  camera: z.prefault(cameraSchema, {}),
  follow: z.prefault(followSchema, []),
  /** What is added gets no lower id, so that it is never taken for a map's body that was deleted. */
  nextId: z.optional(id),
  bodies: z.prefault(listOf(bodySchema, MAX_BODIES), []),
  joints: z.prefault(listOf(jointSchema, MAX_JOINTS), []),
  spawners: z.prefault(listOf(spawnerSchema, 1000), []),
  tiles: z.optional(tilesSchema),
  map: z.optional(mapSchema),
  /** The user's pictures, by the names that bodies give in `image`. */
  images: z.optional(z.record(label, imageData)),
  /** Makes a sprite sheet of the picture with the same name. */
  sheets: z.optional(z.record(label, sheetSchema)),
});

/**
 * TypeScript types an imported `"box"` as any string, `1` as any number, and a tuple as any list.
 * It also gives a record the keys of its neighbours in a list, as undefined.
 */
type AsImported<T> = T extends string
  ? string
  : T extends number
    ? number
    : T extends boolean
      ? boolean
      : T extends readonly (infer Item)[]
        ? readonly AsImported<Item>[]
        : { [Key in keyof T]: AsImported<T[Key]> | (string extends Key ? undefined : never) };

/** What a user edits, saves and shares. It is plain JSON. */
export type Scene = z.output<typeof sceneSchema>;
/** A scene as it may be written, with any default left out. */
export type SceneSource = z.input<typeof sceneSchema>;
/** What is taken as a scene: a `SceneSource`, or one imported from JSON. Either is checked when it is used. */
export type SceneJson = SceneSource | AsImported<SceneSource>;
export type SceneTiles = z.output<typeof tilesSchema>;
export type StockRule = (typeof STOCK_RULES)[number];
export type Spawner = z.output<typeof spawnerSchema>;

/** Bodies and everything else in a scene draw their ids from one run of numbers. */
export function nextIdIn(scene: Scene): number {
  const items = [...scene.bodies, ...scene.joints, ...scene.spawners];
  return items.reduce((next, item) => Math.max(next, item.id + 1), scene.nextId ?? 1);
}

/** A level file knows a map's bodies by their ids, so the id of a deleted one must not be given to a new one. */
export function withIdsReserved(scene: Scene): Scene {
  return { ...scene, nextId: nextIdIn(scene) };
}
