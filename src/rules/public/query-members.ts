// The members of a rule's world that only read.
import { add, type Point, scale } from '../../math/point.js';
import { checkOptions } from '../../options.js';
import type { RayFilter } from '../../physics/queries/queries.js';
import type { Face } from '../../physics/queries/rays.js';
import { shapeSchema } from '../../scene/body.js';
import { checkOutlines } from '../../scene/check-body.js';
import { parseWith } from '../../scene/schema-errors.js';
import { viewOf } from '../../scene/view.js';
import { wordsOf } from '../../scene/words.js';
import { solidTileAt, type Tile, tileAt } from '../../terrain/tile-at.js';
import { pathTo } from '../characters/path-to.js';
import { plannedVelocityOf } from '../characters/top-down.js';
import { entitiesWithIds, type Entity } from '../entity.js';
import type { GameWorld } from '../world.js';
import { checkId, checkList, checkNumber, checkObject, checkPoint, checkText } from './arguments.js';
import type { RayOptions, RuleWorld, Touching } from './rule.js';
import type { Access } from './turn.js';

type Members = Pick<
  RuleWorld,
  'get' | 'find' | 'tileAt' | 'touching' | 'query' | 'isResting' | 'raycast' | 'pathTo'
>;

export function checkedTileAt({ bodies }: GameWorld, point: Point, layer?: string): Tile | undefined {
  if (layer !== undefined) checkText(layer, 'tileAt: the layer');
  return tileAt(bodies.parts.tiles, checkPoint(point, 'tileAt'), layer);
}

function rayFilterOf({ bodies }: GameWorld, options: RayOptions): RayFilter {
  checkOptions('raycast', options, ['ignore', 'only']);
  const [ignore, only] = (['ignore', 'only'] as const).map(
    (name) => options[name] && checkList(options[name], `raycast: ${name}`),
  );
  return (id, what) => {
    const origin = id === undefined ? undefined : bodies.originOf(id);
    const matches = (item: number | string): boolean =>
      item === id ||
      item === what ||
      item === origin?.kind ||
      (!!origin && typeof item === 'string' && wordsOf(origin).includes(item));
    return !ignore?.some(matches) && (only?.some(matches) ?? true);
  };
}

/** Metres behind a tile's face, where a point is surely in its cell. */
const INSIDE = 0.02;
const STILL = { angle: 0, vx: 0, vy: 0, mass: 0, spin: 0 };

/** A tile that presses on a body, as a fixed prop at its cell's centre. The map's edges are none. */
function touchingTile(
  { bodies, physics }: GameWorld,
  { what, normal, at }: Face & { at: Point },
): Touching[] {
  if (what === 'edge' || what === 'body') return [];
  const point = add(at, scale(normal, -physics.units.toPixels(INSIDE)));
  const tile = solidTileAt(bodies.parts.tiles, point);
  const { x, y } = tile ?? point;
  return [
    {
      id: 0,
      kind: 'prop',
      type: what === 'wall' ? 'static' : what,
      x,
      y,
      ...STILL,
      normal,
      ...(tile && { tile }),
    },
  ];
}

export function queryMembers({ world, turn }: Access): Members {
  const { bodies, physics, characters } = world;

  /** In top-down view a rule's `before` sees the step that a character is about to take, and can build on it. */
  function withStep(entity: Entity): Entity {
    const isPlanned =
      entity.mode && turn.phase === 'before' && !turn.isStock && viewOf(world.settings) === 'above';
    const character = isPlanned && characters.get(entity.id);
    if (!character) return entity;
    const { x, y } = plannedVelocityOf(character);
    return Object.assign(entity, { vx: x + 0, vy: y + 0 });
  }

  function entitiesOf(ids: Iterable<number>): Entity[] {
    const entities = entitiesWithIds(world, ids);
    return turn.isStock ? entities : entities.map(withStep);
  }

  return {
    get: (id) => entitiesOf([checkId(id, 'get')]).at(0),
    // Stock rules look in every tick, and a map's objects never act, so only a game's own rules find those.
    find: (word) => entitiesOf(bodies[turn.isStock ? 'find' : 'findAll'](checkText(word, 'find: the word'))),
    tileAt: (point, layer) => checkedTileAt(world, point, layer),
    touching(id): Touching[] {
      const body = bodies.bodyWithId(checkId(id, 'touching'));
      const faces = body ? physics.queries.pressing(body) : [];
      const ids = new Set([...faces.flatMap((face) => face.id ?? []), ...physics.sensors.overlapping(id)]);
      const touching: Touching[] = entitiesOf([...ids].sort((a, b) => a - b));
      for (const one of faces.length ? touching : []) {
        const face = faces.find(({ id }) => id === one.id);
        if (face) one.normal = face.normal;
      }
      return [...touching, ...faces.flatMap((face) => (face.id ? [] : touchingTile(world, face)))];
    },
    query(area): Entity[] {
      checkOptions('query', checkObject(area, 'query: the area'), ['x', 'y', 'shape', 'angle']);
      const shape = parseWith(shapeSchema, area.shape, ['query', 'shape']);
      checkOutlines(shape, ['query', 'shape']);
      const angle = checkNumber(area.angle ?? 0, 'query: angle');
      return entitiesOf(physics.queries.query(shape, { ...checkPoint(area, 'query'), angle }));
    },
    isResting: (id) => !bodies.actors.get(checkId(id, 'isResting'))?.body.awake,
    raycast: (from, to, options) =>
      physics.queries.raycast(
        checkPoint(from, 'raycast'),
        checkPoint(to, 'raycast'),
        options === undefined ? undefined : rayFilterOf(world, options),
      ),
    pathTo(id, point): Point | undefined {
      const goal = checkPoint(point, 'pathTo');
      const character = characters.get(checkId(id, 'pathTo'));
      return character && pathTo(world, character, goal);
    },
  };
}
