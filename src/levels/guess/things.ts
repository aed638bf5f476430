import { add } from '../../math/point.js';
import { readRuns } from '../../scene/map-cells.js';
import {
  type MapLayer,
  type MapObject,
  type MapTile,
  MAX_OBJECTS,
  type SceneMap,
  type TileLayer,
} from '../../scene/map.js';
import { gridPoint } from '../../tiles/grid.js';

/** An object, or a cell that stands for one, with its layer. */
export type Thing = { object: MapObject; layer: MapLayer };
export type Guess<Value> = { value: Value; reason: string };

/** LDtk's backgrounds, and what its rules paint: their names and classes say nothing of the game. */
export function isOnlyArt({ origin }: MapLayer): boolean {
  return origin === 'rules' || origin === 'backdrop';
}

/** The cells of a layer whose tile is wanted, each as a point with the tile's class and properties. */
export function cellThings(map: SceneMap, layer: TileLayer, wanted: (tile: MapTile) => boolean): Thing[] {
  const things: Thing[] = [];
  const kinds = map.tiles.map(wanted);
  const shape = { type: 'circle', radius: map.cellWidth / 2 } as const;
  if (!kinds.includes(true)) return things;
  layer.rows.forEach((text, row) =>
    readRuns(text, (number, from, to) => {
      const tile = map.tiles[number - 1];
      for (let column = from; kinds[number - 1] && column < to && things.length < MAX_OBJECTS; column++) {
        const at = add(gridPoint(map, column + 0.5, row + 0.5), layer);
        things.push({
          layer,
          object: { ...at, angle: 0, shape, point: true, class: tile.class, data: tile.data },
        });
      }
    }),
  );
  return things;
}

/** Every object, and then every cell whose tile is a marker. */
export function thingsOf(map: SceneMap): Thing[] {
  return [
    ...map.layers.flatMap((layer) =>
      layer.type === 'objects' ? layer.objects.map((object) => ({ object, layer })) : [],
    ),
    ...map.layers.flatMap((layer) =>
      layer.type === 'tiles' && !isOnlyArt(layer)
        ? cellThings(map, layer, ({ guessed }) => guessed === 'marker')
        : [],
    ),
  ];
}

/** A map is never changed in place, so each layer's rows are counted only once. */
const countsByRows = new WeakMap<string[], number[]>();

/** How many cells each of a layer's tiles fills. */
export function tileCounts(map: SceneMap, layer: TileLayer): Map<MapTile, number> {
  const counts = countsByRows.get(layer.rows) ?? [];
  const count = (number: number, from: number, to: number): void =>
    void (counts[number] = (counts[number] ?? 0) + to - from);
  if (!counts.length) for (const text of layer.rows) readRuns(text, count);
  countsByRows.set(layer.rows, counts);
  return new Map(map.tiles.flatMap((tile, at) => (counts[at + 1] ? [[tile, counts[at + 1]]] : [])));
}
