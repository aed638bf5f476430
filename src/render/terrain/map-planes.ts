// Sorts a map's layers into as few pictures as can show it. Most maps need one.
import { add, type Point } from '../../math/point.js';
import { boundsOf, grow, type Rect } from '../../math/rect.js';
import { numbersOfRow } from '../../scene/map-cells.js';
import { layerKeys } from '../../scene/map-choices.js';
import { isShown } from '../../scene/map-shown.js';
import type { MapLayer, SceneMap, TileLayer } from '../../scene/map.js';
import { gridPoint } from '../../tiles/grid.js';
import type { MapImages } from './map-images.js';
import { areaOfObject, layerPainter, reachOfTiles } from './map-painter.js';
import type { Painter } from './sheet.js';

/** The graphics card mixes these with all that is behind. Other blends see only their own plane. */
const CARD_BLENDS = ['add', 'multiply', 'screen'] as const;
const FIXED: Point = { x: 1, y: 1 };
/** Behind the actors, and again in front. Each plane takes its own textures. Further layers join the last. */
const MAX_PLANES = 24;

type Motion = { parallax: Point; blend?: (typeof CARD_BLENDS)[number] };
type Run = Motion & { layers: MapLayer[] };

/** Neighbouring layers that move and blend as one. */
type Plane = Motion & { paint: Painter };

/** The middle moves with the world, just behind the actors, and is painted with the rest of the scenery. */
export type MapPlanes = {
  behind: Plane[];
  paintMiddle: Painter;
  front: Plane[];
  paintAll: Painter;
  /** Where the map looks different from an earlier one. Undefined unless only some of its objects or tiles differ. */
  changesSince(earlier: SceneMap): Rect[] | undefined;
};

function isPlain({ parallax, blend }: Motion, other = FIXED): boolean {
  return !blend && parallax.x === other.x && parallax.y === other.y;
}

function runsOf(layers: MapLayer[]): Run[] {
  const runs: Run[] = [];
  for (const layer of layers) {
    const motion = {
      parallax: layer.parallax ?? FIXED,
      blend: CARD_BLENDS.find((one) => one === layer.blend),
    };
    const last = runs.at(-1);
    if (last && ((!last.blend && isPlain(motion, last.parallax)) || runs.length === MAX_PLANES))
      last.layers.push(layer);
    else runs.push({ ...motion, layers: [layer] });
  }
  return runs;
}

/** With no art, the solid layers are all there is to go by, so they show, and on top, unless the user said otherwise. */
function plainLayersOf({ layers, choices }: SceneMap): MapLayer[] {
  const keys = layerKeys(layers);
  const isSolid = (layer: MapLayer): boolean => layer.type !== 'image' && layer.solid;
  return layers
    .map((layer, at) => ({
      ...layer,
      show: choices?.layers?.[keys[at]]?.show,
      visible: isSolid(layer) || isShown(layer),
      hiddenIn: isSolid(layer) ? undefined : layer.hiddenIn,
      parallax: undefined,
      blend: undefined,
    }))
    .sort((a, b) => Number(isSolid(a)) - Number(isSolid(b)));
}

function sharesAllBut<T extends object>(keys: (keyof T)[], a: T, b: T): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof T)[]).every((one) => keys.includes(one) || a[one] === b[one]);
}

/** For each row, from its first changed cell to its last. */
function changedCells(was: TileLayer, now: TileLayer, map: SceneMap): Rect[] {
  const grid = { ...map, ...add(map, now) };
  const areas: Rect[] = [];
  for (let row = 0; row < map.rows; row++) {
    if (was.rows[row] === now.rows[row]) continue;
    const [old, cells] = [was, now].map(({ rows }) => numbersOfRow(rows[row] ?? '', map.columns));
    const differs = (tile: number, column: number): boolean => tile !== old[column];
    const [first, last] = [cells.findIndex(differs), cells.findLastIndex(differs)];
    if (first >= 0) areas.push(boundsOf([gridPoint(grid, first, row), gridPoint(grid, last + 1, row + 1)]));
  }
  const reach = reachOfTiles(map) + 1;
  return areas.map((area) => grow(area, reach));
}

/** A running game changes objects and tiles, and leaves the rest of its map the same. */
function changedAreas(was: SceneMap, now: SceneMap, unit: number): Rect[] | undefined {
  if (!sharesAllBut(['layers'], was, now) || was.layers.length !== now.layers.length) return undefined;
  const areas: Rect[] = [];
  for (const [at, layer] of now.layers.entries()) {
    const old = was.layers[at];
    if (layer === old) continue;
    if (layer.type === 'tiles' && old.type === 'tiles' && sharesAllBut(['rows', 'fileRows'], old, layer)) {
      areas.push(...changedCells(old, layer, now));
      continue;
    }
    if (layer.type !== 'objects' || old.type !== 'objects') return undefined;
    if (!sharesAllBut(['objects'], old, layer) || old.objects.length !== layer.objects.length)
      return undefined;
    layer.objects.forEach((object, index) => {
      if (object !== old.objects[index])
        areas.push(areaOfObject(object, unit), areaOfObject(old.objects[index], unit));
    });
  }
  return areas;
}

/** `unit` is the scene's scale. */
export function planesOf(map: SceneMap, images: MapImages, unit: number): MapPlanes {
  const shown = (images.hasAny ? map.layers : plainLayersOf(map)).filter(isShown);
  const painters = new Map(shown.map((layer) => [layer, layerPainter(layer, map, images, unit)]));
  const painterOf =
    (layers: MapLayer[], ownBlend?: Motion['blend']): Painter =>
    (sheet) => {
      for (const layer of layers) {
        const blend = layer.blend === ownBlend ? undefined : layer.blend;
        sheet.brush.save();
        sheet.brush.globalAlpha = layer.opacity;
        if (blend) sheet.brush.globalCompositeOperation = blend === 'add' ? 'lighter' : blend;
        painters.get(layer)?.(sheet);
        sheet.brush.restore();
      }
    };
  const planeOf = ({ layers, ...motion }: Run): Plane => ({
    ...motion,
    paint: painterOf(layers, motion.blend),
  });
  // A layer of bare shapes, such as zones, would only cost a plane.
  const drawn = shown.filter(
    (layer) => layer.type !== 'objects' || layer.solid || layer.objects.some(({ picture }) => picture),
  );
  const back = drawn.filter(({ show }) => show !== 'front');
  const front = drawn.filter(({ show }) => show === 'front');
  const behind = runsOf(back);
  const last = behind.at(-1);
  const middle = last && isPlain(last) ? behind.pop() : undefined;
  return {
    behind: behind.map(planeOf),
    paintMiddle: painterOf(middle?.layers ?? []),
    front: runsOf(front).map(planeOf),
    changesSince: (earlier) => changedAreas(earlier, map, unit),
    paintAll: painterOf([...back, ...front]),
  };
}
