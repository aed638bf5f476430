import { copyJson, isSameJson } from '../encoding/plain-data.js';
import type { Rect } from '../math/rect.js';
import type { BodySpec } from '../physics/body-spec.js';
import type { StepNotes } from '../physics/physics-world.js';
import type { SceneProp } from '../scene/body.js';
import type { Origin } from '../scene/origin.js';
import { nextIdIn, type Scene } from '../scene/scene.js';
import type { Settings } from '../scene/settings.js';
import type { Succession } from '../sim/bodies.js';
import type { RuleOver } from '../sim/rule.js';
import { SimWorld } from '../sim/world.js';
import type { Table } from '../state/table.js';
import { Characters } from './characters/characters.js';
import type { ClipState } from './clips.js';
import type { Outcome, SimEvent } from './events.js';
import type { TickInput } from './input.js';
import { specOf } from './kinds.js';
import { Lookups } from './lookups.js';

/** A rule as the tick runs it. */
export type CoreRule<State = unknown> = RuleOver<GameWorld, TickInput, SimEvent, State>;

/** The state that belongs to no body. It is small, so it is copied whole. */
export type GameState = {
  tick: number;
  nextId: number;
  score: number;
  outcome?: Outcome;
  /** Ticks for which the enemies have been awake, or -1 while the scene's setting has them sleep. */
  hunting: number;
  /** Whether a player has moved or an enemy has been hit, which wakes every sleeper. */
  alarm: boolean;
  /** How many random numbers each rule has drawn, by its seed. */
  draws: Record<number, number>;
  /** What blasts have reached since the physics last ran. These are reported with its collisions, so that every rule sees them. */
  blasted?: SimEvent[];
  /** By the name of each of Flingbox's own rules. */
  rules: Record<string, unknown>;
};

export function startingState(scene: Scene): GameState {
  const sleeps = scene.enemy.asleep && scene.bodies.some(({ kind }) => kind === 'player');
  return {
    tick: 0,
    nextId: nextIdIn(scene),
    score: 0,
    hunting: sleeps ? -1 : 0,
    alarm: false,
    draws: {},
    rules: {},
  };
}

/** The core's world with a game in it: characters, a score, and the rules' states. */
export class GameWorld extends SimWorld {
  readonly characters: Characters;
  /** By the body's id. */
  readonly clips: Table<ClipState> = this.store.table('clips');
  readonly lookups = new Lookups(this);
  state: GameState;
  /** The states of the user's rules, in their order. They may be large, so snapshots leave them out. */
  ownStates: unknown[] = [];
  /** This tick's. */
  events: SimEvent[] = [];
  /** What the physics noted in this tick. */
  notes?: StepNotes;
  /** The pairs of shapes that this tick's new bodies have put on top of each other. */
  addedOverlaps = 0;
  /** The id that a body goes by wherever ids only break ties. */
  aliasOf = (id: number): number => id;

  readonly #ownRows: Table<unknown>;

  constructor(base: Scene, succession?: Succession) {
    super(base, succession);
    this.characters = new Characters(this);
    this.state = startingState(base);
    const game: Table<GameState> = this.store.table('game', {
      flush: () => isSameJson(game.get(0), this.state) || game.set(0, copyJson(this.state)),
      restored: ([{ row = this.state }]) => (this.state = copyJson(row)),
    });
    // Unlike `copyJson`, `structuredClone` keeps an object that a state holds twice as one.
    const own: Table<unknown> = (this.#ownRows = this.store.table('rules', {
      flush: () =>
        this.ownStates.forEach(
          (state, at) => isSameJson(own.get(at), state) || own.set(at, structuredClone(state)),
        ),
      restored: (changes) => changes.forEach(({ key, row }) => (this.ownStates[key] = structuredClone(row))),
    }));
  }

  override specOf(origin: Origin, settings: Settings, flung: boolean): BodySpec {
    return specOf(origin, settings, flung);
  }

  override solidChanged(id: number, solid: SceneProp | undefined): void {
    this.lookups.setSolid(id, solid);
  }

  override tilesChanged(area: Rect): void {
    this.lookups.setTiles(area);
  }

  override forget(id: number): void {
    this.characters.delete(id);
    this.clips.delete(id);
  }

  override report(event: SimEvent): void {
    this.events.push(event);
  }

  /** Call before the restore that follows a rule's failure, since it may have left a state that no table can hold. */
  discardOwnStates(): void {
    this.ownStates = this.ownStates.map((_, at) => structuredClone(this.#ownRows.get(at)));
  }

  newId(): number {
    return this.state.nextId++;
  }
}

/** The state of one of Flingbox's own rules, in a world's state or a snapshot. Undefined if it does not run. */
export function stateOf<State>(
  { rules }: Pick<GameState, 'rules'>,
  rule: { name: string; start?(world: never): State },
): State | undefined {
  return rules[rule.name] as State | undefined;
}
