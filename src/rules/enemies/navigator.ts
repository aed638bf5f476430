import { distance, length, type Point } from '../../math/point.js';
import { saveAll, type SavedPart, saveMap, saveSet } from '../../saved-part.js';
import type { SimWorld } from '../../sim/world.js';
import { FittedWays } from '../../terrain/fitted-ways.js';
import { RouteField, type Waypoint } from '../../tiles/route-field.js';
import type { Ways } from '../../tiles/ways.js';
import type { Hunter } from './steering.js';
import { TileSurvey } from './tile-survey.js';

/** Ticks between an enemy's looks at whether the way is clear. They take turns, to spread the cost. */
const LOOK_EVERY = 12;
/** Cells. Further off than this, an enemy goes by the route field without looking. */
const LONGEST_LOOK = 128;
/** An enemy that makes less than this share of the speed that it wants may be wedged. planck leaves it much of it. */
const HELD_UP = 0.9;

const isTurnOf = (id: number, tick: number): boolean => (tick + id) % LOOK_EVERY === 0;

/**
 * Finds the way for enemies that are seen from above. They go by the map's cells, which is quick, until
 * that fails them. Then they go by ways that are fitted to their radius.
 */
export class Navigator {
  readonly #world: SimWorld;
  readonly #survey: TileSurvey;
  #fittedWays?: FittedWays;
  /** Each is made when the first enemy needs it. */
  #fields: { standard?: RouteField; fitted?: RouteField } = {};
  #goal: Point = { x: 0, y: 0 };
  /** Whether every enemy goes by the fitted ways. */
  #isFitted: boolean;
  /** By id: whether the straight way was clear when that enemy last looked. */
  readonly #looks = new Map<number, boolean>();
  /** The ids of those for which the standard field has no way. */
  readonly #cutOff = new Set<number>();

  constructor(world: SimWorld) {
    const { cellWidth, cellHeight } = world.physics.terrain.grid;
    this.#world = world;
    this.#survey = new TileSurvey(world);
    this.#isFitted = 2 * world.scene.enemy.radius > Math.min(cellWidth, cellHeight);
  }

  get #ways(): FittedWays {
    const { scene, physics } = this.#world;
    return (this.#fittedWays ??= new FittedWays(scene, physics.terrain, scene.enemy.radius));
  }

  /** Call once a tick. */
  aimAt(goal: Point): void {
    this.#goal = goal;
    this.#fields.standard?.update(goal);
    this.#fields.fitted?.update(goal);
  }

  /** Whether an enemy believes the straight way to be clear. */
  seesWay(enemy: Point & { id: number }, tick: number): boolean {
    const seen = this.#looks.get(enemy.id);
    if (seen !== undefined && !isTurnOf(enemy.id, tick)) return seen;
    const isClear = this.#isWayClear(enemy);
    this.#looks.set(enemy.id, isClear);
    return isClear;
  }

  /** Call with the velocity that the hunter wants. One that is stuck in too narrow a door warns them all. */
  watchForWedge(hunter: Hunter, tick: number): void {
    if (this.#isFitted || !isTurnOf(hunter.id, tick)) return;
    const { body } = hunter.actor;
    if (length(body.vx, body.vy) >= HELD_UP * length(hunter.vx, hunter.vy)) return;
    this.#isFitted = this.#ways.isWedged(hunter, { x: hunter.vx, y: hunter.vy });
  }

  forget(id: number): void {
    this.#looks.delete(id);
    this.#cutOff.delete(id);
  }

  waypointFrom(enemy: Point & { id: number }): Waypoint | undefined {
    if (!this.#isFitted) {
      const field = (this.#fields.standard ??= this.#fieldOver(this.#survey.passages));
      const waypoint = field.waypointFrom(enemy);
      if (waypoint) this.#cutOff.delete(enemy.id);
      else if (field.isExhausted && !this.#survey.isExact) this.#cutOff.add(enemy.id);
      if (!this.#cutOff.has(enemy.id)) return waypoint;
    }
    return (this.#fields.fitted ??= this.#fieldOver(this.#ways)).waypointFrom(enemy);
  }

  /** The survey and the fitted ways follow from the scene, and need no saving. */
  save(): SavedPart {
    const fields = { ...this.#fields };
    const goal = this.#goal;
    const isFitted = this.#isFitted;
    const restore = (): void => {
      this.#fields = { ...fields };
      this.#goal = goal;
      this.#isFitted = isFitted;
    };
    return saveAll([
      { bytes: 0, restore },
      saveMap(this.#looks),
      saveSet(this.#cutOff),
      ...Object.values(fields).map((field) => field.save()),
    ]);
  }

  #fieldOver(ways: Ways): RouteField {
    const field = new RouteField(ways, (from, to) => !this.#world.physics.queries.isBlocked(from, to));
    field.update(this.#goal);
    return field;
  }

  #isWayClear(from: Point): boolean {
    const { scene, physics } = this.#world;
    if (distance(from, this.#goal) > LONGEST_LOOK * physics.terrain.grid.cellWidth) return false;
    if (!this.#isFitted) return this.#survey.isWayClear(from, this.#goal);
    return this.#ways.leadsStraight(from, this.#goal, scene.enemy.radius + scene.player.radius);
  }
}
