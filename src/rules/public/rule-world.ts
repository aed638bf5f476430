import { checksumOf } from '../../encoding/checksum.js';
import { copyJson, type Json } from '../../encoding/plain-data.js';
import { FlingboxError } from '../../error.js';
import { length, type Point } from '../../math/point.js';
import { noise } from '../../math/random.js';
import { settingsOf } from '../../scene/settings.js';
import { viewOf } from '../../scene/view.js';
import type { Actor } from '../../sim/actor.js';
import { addBody, place, remove } from '../../sim/edits.js';
import type { SimWorld } from '../../sim/world.js';
import { type Tile, tileAt } from '../../terrain/tile-at.js';
import { ACTORS } from '../actor-bodies.js';
import { outcomeIn } from '../ending.js';
import { hurtEnemy } from '../enemies/enemy.js';
import { type Entity, entityWithId } from '../entity.js';
import { setFlying } from '../flight.js';
import { hurtPlayer } from '../player/player.js';
import { checkId, checkJson, checkNewBody, checkNumber, checkPoint, checkText } from './arguments.js';
import type { RuleWorld } from './rule.js';
import type { Turn } from './turn.js';

/** Acts look for bodies in every tick, and a map's objects never act, so only a game's own rules find those. */
export type Search = 'find' | 'findAll';

/** Seen from above, a character sets its own velocity in every tick, so a throw lasts only while it flies. */
function noteThrow(world: SimWorld, actor: Actor): void {
  const { origin, body } = actor;
  if (origin.kind !== 'player' && origin.kind !== 'enemy') return;
  const isThrown = length(body.vx, body.vy) > world.scene[origin.kind].speed;
  if (isThrown && viewOf(world.scene) === 'above') setFlying(world, actor, true);
}

/** An event happens somewhere. A custom one takes its place from its data, if that has one. */
function placeIn(data: Json): Point {
  const { x, y } = (data ?? {}) as Partial<Record<keyof Point, Json>>;
  return typeof x === 'number' && typeof y === 'number' ? { x, y } : { x: 0, y: 0 };
}

export function checkedTileAt({ scene }: SimWorld, point: Point, layer?: string): Tile | undefined {
  if (layer !== undefined) checkText(layer, 'tileAt: the layer');
  return tileAt(scene.map, checkPoint(point, 'tileAt'), layer);
}

/** The world as the rule of this name may use it. Its sequence of random numbers goes by that name. */
export function createRuleWorld(current: SimWorld, name: string, turn: Turn, search: Search): RuleWorld {
  const seed = parseInt(checksumOf(name), 16);
  const { bodies, physics } = current;
  const entitiesOf = (ids: number[]): Entity[] => ids.flatMap((id) => entityWithId(current, id) ?? []);

  /** A change at any other time would be in no recording. */
  function world(): SimWorld {
    if (turn.phase) return current;
    throw new FlingboxError(
      `rule "${name}": its world can be changed only while start, before or after runs`,
    );
  }

  function actorOf(id: number, call: string): Actor | undefined {
    return world().bodies.actors.get(checkId(id, call));
  }

  return {
    get tick() {
      return current.state.tick;
    },
    get score() {
      return current.state.score ?? 0;
    },
    get outcome() {
      return outcomeIn(current);
    },
    get settings() {
      return turn.lend('world.settings', settingsOf(current.scene));
    },
    get data() {
      return turn.lend('world.data', current.scene.data ?? {});
    },
    get: (id) => entityWithId(current, checkId(id, 'get')),
    find: (word) => entitiesOf(bodies[search](checkText(word, 'find: the word'))),
    tileAt: (point, layer) => checkedTileAt(current, point, layer),
    touching(id): Entity[] {
      const body = bodies.bodyWithId(checkId(id, 'touching'));
      const pressing = body ? physics.queries.pressing(body).flatMap((face) => face.id ?? []) : [];
      return entitiesOf(
        [...new Set([...pressing, ...physics.sensors.overlapping(id)])].sort((a, b) => a - b),
      );
    },
    raycast: (from, to) =>
      world().physics.queries.raycast(checkPoint(from, 'raycast'), checkPoint(to, 'raycast')),
    random(): number {
      const draws = (world().state.draws ??= {});
      draws[seed] = (draws[seed] ?? 0) + 1;
      return noise(seed, draws[seed]);
    },
    add(given): number {
      const body = checkNewBody(world(), given);
      addBody(current, body, ACTORS, body.vx !== 0 || body.vy !== 0);
      return current.newId();
    },
    remove: (id) => remove(world(), checkId(id, 'remove')),
    place: (id, point) => place(world(), checkId(id, 'place'), checkPoint(point, 'place'), ACTORS),
    setVelocity(id, velocity): void {
      const { x, y } = checkPoint(velocity, 'setVelocity');
      const actor = actorOf(id, 'setVelocity');
      actor?.body.setVelocity(x, y);
      // Before the physics, it only takes the place of a character's own step.
      if (actor && turn.phase !== 'before') noteThrow(current, actor);
    },
    push(id, impulse): void {
      const checked = checkPoint(impulse, 'push');
      const actor = actorOf(id, 'push');
      actor?.body.push(checked);
      if (actor) noteThrow(current, actor);
    },
    setGravityScale(id, scale): void {
      const gravityScale = checkNumber(scale, 'setGravityScale: the scale', -100, 100);
      const actor = actorOf(id, 'setGravityScale');
      if (!actor || actor.origin.kind === 'bullet' || (actor.origin.gravityScale ?? 1) === gravityScale)
        return;
      const before = ACTORS.specOf(actor, current.scene);
      bodies.setOrigin(actor, { ...actor.origin, gravityScale });
      physics.change(actor.body, before, ACTORS.specOf(actor, current.scene));
    },
    hurt(id, hp): void {
      const damage = checkNumber(hp, 'hurt: hp', 0);
      const actor = actorOf(id, 'hurt');
      if (actor?.origin.kind === 'player') hurtPlayer(current, damage);
      if (actor?.origin.kind === 'enemy' && damage) hurtEnemy(current, actor, damage);
    },
    heal(id, hp): void {
      const gain = checkNumber(hp, 'heal: hp', 0);
      const actor = actorOf(id, 'heal');
      const kind = actor?.origin.kind;
      if (actor && (kind === 'player' || kind === 'enemy'))
        actor.hp = Math.max(Math.min(actor.hp + gain, current.scene[kind].hp), actor.hp);
    },
    emit(event, data = null): void {
      checkJson(data, 'emit: data');
      world().report({
        type: 'custom',
        name: checkText(event, 'emit: the name'),
        data: copyJson(data),
        ...placeIn(data),
      });
    },
    addScore(points): void {
      const { state } = world();
      state.score = (state.score ?? 0) + checkNumber(points, 'addScore: the points');
    },
    end(outcome): void {
      if (outcome !== 'won' && outcome !== 'lost')
        throw new FlingboxError(`end: the outcome must be "won" or "lost"`);
      world().state.outcome ??= outcomeIn(current) ?? outcome;
    },
  };
}
