// The members of a rule's world that only read.
import type { Point } from '../../math/point.js';
import { checkOptions } from '../../options.js';
import type { RayFilter } from '../../physics/queries/queries.js';
import { viewOf } from '../../scene/view.js';
import { wordsOf } from '../../scene/words.js';
import { type Tile, tileAt } from '../../terrain/tile-at.js';
import { pathTo } from '../characters/path-to.js';
import { plannedVelocityOf } from '../characters/top-down.js';
import { entitiesWithIds, type Entity } from '../entity.js';
import type { GameWorld } from '../world.js';
import { checkId, checkList, checkPoint, checkText } from './arguments.js';
import type { RayOptions, RuleWorld } from './rule.js';
import type { Access } from './turn.js';

type Members = Pick<RuleWorld, 'get' | 'find' | 'tileAt' | 'touching' | 'raycast' | 'pathTo'>;

export function checkedTileAt({ bodies }: GameWorld, point: Point, layer?: string): Tile | undefined {
  if (layer !== undefined) checkText(layer, 'tileAt: the layer');
  return tileAt(bodies.parts.map, checkPoint(point, 'tileAt'), layer);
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
      (!!origin && typeof item === 'string' && wordsOf(origin).includes(item));
    return !ignore?.some(matches) && (only?.some(matches) ?? true);
  };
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
    touching(id): Entity[] {
      const body = bodies.bodyWithId(checkId(id, 'touching'));
      const pressing = body ? physics.queries.pressing(body).flatMap((face) => face.id ?? []) : [];
      return entitiesOf(
        [...new Set([...pressing, ...physics.sensors.overlapping(id)])].sort((a, b) => a - b),
      );
    },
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
