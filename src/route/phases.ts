// What tells two visits to one place apart.
import { checksumOf } from '../encoding/checksum.js';
import type { Point } from '../math/point.js';
import { boundsOf } from '../math/rect.js';
import { solidObjectsOf } from '../scene/map-solids.js';
import { isFixed, isSensor } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { isLabelled } from '../scene/words.js';
import type { Actor } from '../sim/actor.js';
import { pressureSwitch } from '../rules/acts/switch.js';
import { type GameWorld, stateOf } from '../rules/world.js';
import { gapToArea, idsActing, nearestOf, placedBodies } from './bodies.js';
import { keysIn, placeSizeOf, playerIn, playerSettings } from './player.js';

/** A field that has shown more values than this is a counter or a timer. */
const MOST_VALUES = 16;
/** In places: how near a loose body has to be to matter, and how near a lift's path. */
const NEAR = { loose: 3, lift: 8 };
/** Radians. */
const TURN_STEP = 0.4;

type Surrounding = { kind: 'lift' | 'loose'; text: string };

/** A phase sums up how far a game has got, apart from the player's place and keys. */
export class Phases {
  /** The values that each field has shown, by its path. */
  readonly #shown = new Map<string, Set<unknown>>();
  readonly #solids = new WeakMap<Scene, { count: number; checksum: string }>();
  /** A tally may have a value for each body of the scene before it counts as a timer. */
  readonly #mostTallies: number;

  constructor(
    start: GameWorld,
    private readonly hasRules: boolean,
  ) {
    this.#mostTallies = MOST_VALUES + start.scene.bodies.length;
  }

  /** Equal wherever one grid serves. */
  layoutOf(world: GameWorld): string {
    return JSON.stringify([keysIn(world).toSorted(), this.#wallsOf(world)]);
  }

  phaseOf(world: GameWorld): string {
    if (!this.hasRules) return this.#wallsOf(world);
    const { state, bodies, ownStates } = world;
    return [
      this.#wallsOf(world),
      this.#field('score', state.score, this.#mostTallies),
      this.#field('fixed', bodies.fixed.size, this.#mostTallies),
      this.#field('enemies', bodies.moving.ofKind('enemy').length, this.#mostTallies),
      this.#field('loose', bodies.moving.ofKind('prop').length, this.#mostTallies),
      ...ownStates.map((own, at) => this.#describe(`rule ${at}`, own)),
    ].join(' ');
  }

  /** The moving bodies that could help or hinder a player at this point. */
  moversNear(world: GameWorld, point: Point): Actor[] {
    const { moving } = world.bodies;
    const size = placeSizeOf(world);
    const isNear = ({ origin, body }: Actor, places: number): boolean => {
      const way = origin.kind === 'prop' && origin.path ? [origin, ...origin.path.points] : [body];
      return gapToArea(boundsOf(way), point) < body.reach + places * size;
    };
    const switches = placedBodies(world, idsActing(world, 'switch'));
    const matters = (actor: Actor): boolean =>
      isNear(actor, NEAR.loose) ||
      !!nearestOf(switches, actor.body, actor.body.reach) ||
      (this.hasRules && isLabelled(actor.origin));
    return [
      ...moving.ofKind('kinematic').filter((actor) => isNear(actor, NEAR.lift)),
      ...moving.ofKind('prop').filter(matters),
      ...world.characters.enemies
        .filter(({ actor, settings }) => settings.behaviour === 'patrol' && isNear(actor, NEAR.loose))
        .map(({ actor }) => actor),
    ];
  }

  /** Roughly where each of those is. For a lift, also which way it goes. To a player who stomps, each enemy is a step. */
  surroundingsOf(world: GameWorld, point: Point): Surrounding[] {
    const size = placeSizeOf(world);
    const movers = this.moversNear(world, point).map(({ body }): Surrounding => {
      const { id, x, y, vx, vy, angle, raw } = body;
      if (raw.isDynamic())
        return { kind: 'loose', text: [id, Math.round(x / size), Math.round(y / size)].join() };
      const turn = Math.floor((angle % (2 * Math.PI)) / TURN_STEP);
      const place = [Math.round(x / size / 2), Math.round(y / size / 2)];
      return { kind: 'lift', text: [id, place, turn, Math.sign(vx), Math.sign(vy)].join() };
    });
    if (playerSettings(world).stomp)
      movers.push({ kind: 'loose', text: `${world.characters.enemies.length} enemies` });
    return movers;
  }

  /** What a grid is made from. Doors are left out, since the keys and the switches stand for them. */
  #wallsOf(world: GameWorld): string {
    const { scene } = world;
    let solids = this.#solids.get(scene);
    if (!solids) {
      const props = scene.bodies
        .filter(isFixed)
        .filter((prop) => !isSensor(prop) && !['door', 'key', 'pickup'].includes(prop.acts ?? ''));
      const places = [...props, ...(scene.map ? solidObjectsOf(scene.map) : [])].map(({ x, y }) => [x, y]);
      this.#solids.set(scene, (solids = { count: places.length, checksum: checksumOf(places.join()) }));
    }
    return [
      this.#field('solids', solids.count, this.#mostTallies),
      this.#field('walls', solids.checksum),
      this.#field('tiles', world.bodies.parts.tilesDigest, this.#mostTallies),
      this.#field('targets', idsActing(world, 'target').length, this.#mostTallies),
      stateOf(world.state, pressureSwitch)?.on.join(),
      this.#field('settings', JSON.stringify(playerIn(world)?.origin.settings)),
    ].join(' ');
  }

  #isFew(path: string, value: unknown, most = MOST_VALUES): boolean {
    const shown = this.#shown.get(path) ?? new Set();
    this.#shown.set(path, shown);
    if (shown.size <= most) shown.add(value);
    return shown.size <= most;
  }

  /** Of a timer, it only matters whether it is running. */
  #field(path: string, value: unknown, most?: number): string {
    if (this.#isFew(path, value, most)) return String(value);
    return typeof value === 'number' && value > 0 ? '+' : '';
  }

  #describe(path: string, value: unknown): string {
    if (typeof value !== 'object' || !value) return this.#field(path, value);
    // A log, or a table by tick, grows without end.
    const entries = Object.entries(value);
    if (!entries.every(([key]) => this.#isFew(`${path} keys`, key, this.#mostTallies))) return '';
    return `{${entries.map(([key, inner]) => `${key}:${this.#describe(`${path}.${key}`, inner)}`).join()}}`;
  }
}
