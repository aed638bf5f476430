// Puts the player, the enemies and the loose props into a map, at the map's own scale.
import { clamp } from '../../math/point.js';
import { centerOf } from '../../math/rect.js';
import { FreePlaces } from '../../terrain/free-place.js';
import type { SceneMap } from '../../scene/map.js';
import { createScene } from '../../scene/parse.js';
import type { Scene, SceneSource } from '../../scene/scene.js';
import { scaledSettings, sideViewGravity } from '../../scene/settings.js';
import { layoutOf, STANDARD_TILE } from '../../scene/layout.js';
import { terrainOf } from '../../terrain/terrain.js';
import { type Properties, truthOf } from './item.js';
import type { Thing } from './objects.js';

type BodySource = NonNullable<SceneSource['bodies']>[number];

/** `sideways` says that the layers already give a side view away. */
type Population = {
  name: string;
  map: SceneMap;
  things: Thing[];
  properties: Properties;
  sideways: boolean;
};

/** A platformer is wide, open at the top, and has most of its solid cells low down. */
function looksLikeSideView(scene: Scene): boolean {
  const { columns, rows } = layoutOf(scene);
  if (columns < 20 || columns <= rows) return false;
  const { cells } = terrainOf(scene).grid;
  const solidIn = (from: number, to: number): number => {
    let count = 0;
    for (let at = from * columns; at < to * columns; at++) if (cells[at]) count++;
    return count;
  };
  const [high, low] = [solidIn(0, rows >> 1), solidIn(rows >> 1, rows)];
  return solidIn(0, 1) < columns / 4 && low >= columns / 2 && low > 2 * high;
}

function isLoose({ body, dynamic }: Thing): boolean {
  return dynamic && !!body && body.shape.type !== 'line';
}

/** `unit` sizes a point, which has no shape of its own. */
function propOf({ at, body, name, properties, traits }: Thing, id: number, unit: number): BodySource {
  const number = (key: string, least: number, most: number): number | undefined => {
    const value = Number(properties.get(key));
    return Number.isFinite(value) ? clamp(value, least, most) : undefined;
  };
  const { angle, shape = { type: 'circle', radius: 20 * unit } as const, picture } = body ?? {};
  const material = {
    density: number('density', 0.001, 1000),
    friction: number('friction', 0, 10),
    bounce: number('restitution', 0, 1),
  };
  return { id, kind: 'prop', name, ...at, angle, shape, picture, ...material, ...traits };
}

export function populate({ name, map, things, properties, sideways }: Population, warnings: string[]): Scene {
  const start = things.find(({ role }) => role === 'player') ?? things.find(({ role }) => role === 'start');
  // A map made only of objects has a grid of any size, and the hero's picture tells the scale better.
  const hero = map.source?.tiles === 0 ? start?.body?.picture : undefined;
  const unit =
    clamp(hero ? Math.min(hero.width, hero.height) : Math.min(map.cellWidth, map.cellHeight), 1, 4096) /
    STANDARD_TILE;
  const bounds = {
    x: map.x,
    y: map.y,
    width: map.columns * map.cellWidth,
    height: map.rows * map.cellHeight,
  };
  const empty: Scene = { ...createScene({ name, bounds, ...scaledSettings(unit) }), map };
  const isSideView = truthOf(properties.get('sideview')) ?? (sideways || looksLikeSideView(empty));
  const scene = { ...empty, gravity: isSideView ? sideViewGravity(empty) : 0 };

  const free = new FreePlaces(scene);
  const place = (start && free.nudge(start.at)) ?? free.find(start?.at);
  if (!place) warnings.push('The map has no free place for the player.');
  const bodies: BodySource[] = [{ id: 1, kind: 'player', ...(place ?? centerOf(bounds)) }];
  // Recordings name bodies by id, so what only acts is numbered after the enemies and loose props.
  const comesFirst = (thing: Thing): boolean => thing.role === 'enemy' || (isLoose(thing) && thing !== start);
  const acting = things.filter((thing) => thing.traits && !comesFirst(thing));
  for (const thing of [...things.filter(comesFirst), ...acting]) {
    const id = bodies.length + 1;
    if (thing.role === 'enemy' && !thing.traits)
      bodies.push({ id, kind: 'enemy', name: thing.name, ...(free.nudge(thing.at) ?? thing.at) });
    else bodies.push(propOf(thing, id, unit));
  }
  // Pixel art stays even at a whole zoom.
  const zoom = unit < 1 ? Math.round(0.75 / unit + 0.25) : 0.75 / unit;
  const camera = { zoom, margin: '38%', halfLife: 0.08, pixelSnap: true } as const;
  return createScene({ ...scene, bodies, camera });
}
