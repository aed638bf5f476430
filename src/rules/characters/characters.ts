import type { SceneCharacter } from '../../scene/body.js';
import { settingsOfCharacter } from '../../scene/parts.js';
import type { CharacterSettings, Settings } from '../../scene/settings.js';
import type { Actor } from '../../sim/actor.js';
import type { SimWorld } from '../../sim/world.js';
import type { Change, Table } from '../../state/table.js';
import {
  Character,
  type CharacterRow,
  type CharacterState,
  rowOf,
  startingCharacter,
  stateOfRow,
} from './character.js';
import { Crowd } from './crowd.js';

type Lists = { players: Character[]; enemies: Character[]; all: Character[] };

/** With no second object to look names up in, this is quick enough for a crowd in every tick. */
function hasValues(state: CharacterState, values: readonly unknown[]): boolean {
  let at = 0;
  for (const name in state) if (state[name as keyof CharacterState] !== values[at++]) return false;
  return true;
}

/** A world's players and enemies. */
export class Characters {
  readonly crowd = new Crowd();
  readonly #byId = new Map<number, Character>();
  /** By id. */
  readonly #states: Table<CharacterRow>;
  /** Dropped when one comes or goes. */
  #lists?: Lists;
  /** Each character's settings, by its kind or its own, for as long as the scene's stay the same. */
  #resolved?: { settings: Settings; own: WeakMap<SceneCharacter, CharacterSettings> } & Record<
    SceneCharacter['kind'],
    CharacterSettings
  >;

  constructor(private readonly world: SimWorld) {
    this.#states = world.store.table('characters', {
      flush: () => this.#flush(),
      restored: (changes) => this.#restore(changes),
    });
  }

  /** By slot. */
  get players(): readonly Character[] {
    return this.#listed.players;
  }

  /** In the order of creation. */
  get enemies(): readonly Character[] {
    return this.#listed.enemies;
  }

  /** The players, and then the enemies. */
  get all(): readonly Character[] {
    return this.#listed.all;
  }

  get #listed(): Lists {
    if (this.#lists) return this.#lists;
    const ofKind = (kind: SceneCharacter['kind']): Character[] =>
      this.world.bodies.moving.ofKind(kind).map(({ origin }) => this.#byId.get(origin.id) as Character);
    const players = ofKind('player').sort((a, b) => a.state.slot - b.state.slot);
    const enemies = ofKind('enemy');
    return (this.#lists = { players, enemies, all: [...players, ...enemies] });
  }

  get(id: number): Character | undefined {
    return this.#byId.get(id);
  }

  inSlot(slot: number): Character | undefined {
    return this.players.find(({ state }) => state.slot === slot);
  }

  /** For an actor whose origin is a player or an enemy. A player takes `slot`, or else the lowest that is free. */
  add(actor: Actor, slot?: number): Character {
    const origin = actor.origin as SceneCharacter;
    const state = startingCharacter(
      origin,
      this.#settingsOf(origin).hp,
      origin.kind === 'player' ? (slot ?? this.#freeSlot()) : -1,
    );
    return this.#enlist(actor, state);
  }

  delete(id: number): void {
    if (!this.#byId.delete(id)) return;
    this.#states.delete(id);
    this.#lists = undefined;
  }

  #freeSlot(): number {
    const taken = new Set(
      this.world.bodies.moving.ofKind('player').map(({ origin }) => this.get(origin.id)?.state.slot),
    );
    let slot = 0;
    while (taken.has(slot)) slot++;
    return slot;
  }

  #enlist(actor: Actor, state: CharacterState): Character {
    // V8 gives each object that is spread together a layout of its own, which makes a crowd twice as slow. Parsed ones share one.
    const live = Object.assign(JSON.parse(JSON.stringify(state)) as CharacterState, state);
    const character = new Character(actor, live, this.#settingsOf);
    this.#byId.set(actor.origin.id, character);
    this.#lists = undefined;
    return character;
  }

  readonly #settingsOf = (origin: SceneCharacter): CharacterSettings => {
    const { settings } = this.world;
    if (this.#resolved?.settings !== settings) {
      const [player, enemy] = (['player', 'enemy'] as const).map((kind) =>
        settingsOfCharacter({ kind }, settings),
      );
      this.#resolved = { settings, player, enemy, own: new WeakMap() };
    }
    if (!origin.settings) return this.#resolved[origin.kind];
    const own = this.#resolved.own.get(origin) ?? settingsOfCharacter(origin, settings);
    this.#resolved.own.set(origin, own);
    return own;
  };

  #flush(): void {
    for (const [id, character] of this.#byId) {
      const { state, stored } = character;
      if (stored && hasValues(state, stored)) continue;
      character.stored = Object.values(state);
      this.#states.set(id, rowOf(state));
    }
  }

  #restore(changes: Change<CharacterRow>[]): void {
    for (const { key: id, row } of changes) {
      const [character, actor] = [this.get(id), this.world.bodies.actors.get(id)];
      if (!row || !actor) this.#byId.delete(id);
      else if (character?.actor === actor && character.state.slot === row.slot) {
        character.stored = Object.values(Object.assign(character.state, stateOfRow(row)));
        continue;
      } else this.#enlist(actor, stateOfRow(row));
      this.#lists = undefined;
    }
  }
}
