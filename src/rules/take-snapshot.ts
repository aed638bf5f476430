import { copyJson } from '../encoding/plain-data.js';
import { MODES } from '../physics/character/controller.js';
import { isCharacter, isFixed, playersOf, settingsOfCharacter } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import type { Actor } from '../sim/actor.js';
import { indexIn } from '../sim/actors.js';
import { startingCharacter } from './characters/character.js';
import { isAsleep } from './characters/sleep.js';
import { angleOf } from './entity.js';
import { Field, Flag, MODE_SHIFT, PAGE, type Snapshot, STRIDE } from './snapshot.js';
import { type GameWorld, startingState } from './world.js';

function write(world: GameWorld, actor: Actor, values: Float32Array, at: number): void {
  const { body, origin } = actor;
  const character = isCharacter(origin) ? world.characters.get(origin.id) : undefined;
  const state = character?.state;
  values[at + Field.x] = body.x;
  values[at + Field.y] = body.y;
  values[at + Field.angle] = angleOf(actor, character);
  values[at + Field.vx] = body.vx;
  values[at + Field.vy] = body.vy;
  values[at + Field.spin] = state ? state.jumpHeight : body.spin;
  values[at + Field.hp] = state ? state.hp : body.raw.getMass();
  values[at + Field.flags] =
    (state ? MODES.indexOf(state.mode) << MODE_SHIFT : 0) |
    (actor.flung ? Flag.flung : 0) |
    (body.awake ? 0 : Flag.resting) |
    (state?.grounded ? Flag.grounded : 0) |
    (state?.wall ? (state.wall < 0 ? Flag.wallLeft : Flag.wallRight) : 0) |
    (state?.invulnerableTime ? Flag.invulnerable : 0) |
    (character && isAsleep(world.state, character.origin) ? Flag.asleep : 0);
}

/** Takes a world's snapshots. Each costs as much as has changed since the last. */
export class Snapshots {
  readonly #scratch = new Float32Array(PAGE * STRIDE);
  #last?: Snapshot;

  constructor(readonly world: GameWorld) {}

  take(): Snapshot {
    const { state, scene, bodies, characters } = this.world;
    const { cast } = bodies.moving;
    const pages = this.#pages();
    const players = characters.players.map((player) => ({
      origin: player.origin,
      state: { ...player.state },
    }));
    const { hasChangedObjects } = bodies.parts;
    const clips = this.world.clips.save();
    return (this.#last = { ...copyJson(state), clips, scene, hasChangedObjects, cast, pages, players });
  }

  #pages(): Snapshot['pages'] {
    const { bodies, characters } = this.world;
    const { all, cast } = bodies.moving;
    const { pages: old = [], cast: oldCast = [] } = this.#last ?? {};
    const count = Math.ceil(all.length / PAGE);
    const changed = bodies.takeChanged();
    // The actors before this index are where they were in the last snapshot.
    let kept = cast === oldCast ? cast.length : 0;
    while (kept < cast.length && cast[kept] === oldCast[kept]) kept++;
    const isAll = 8 * (changed.length + characters.all.length) > all.length;
    const stale = new Set<number>();
    const from = isAll ? 0 : cast === oldCast ? count : Math.floor(kept / PAGE);
    for (let page = from; page < count; page++) stale.add(page);
    if (!isAll)
      for (const actor of [...changed, ...characters.all.map((one) => one.actor)])
        stale.add(Math.floor(indexIn(all, actor) / PAGE));
    let pages: Float32Array[] | undefined = count === old.length ? undefined : old.slice(0, count);
    for (const page of stale) {
      const values = this.#page(page, old.at(page));
      if (values !== old[page]) (pages ??= old.slice())[page] = values;
    }
    return pages ?? old;
  }

  /** The old one, if it is still right. */
  #page(page: number, old: Float32Array | undefined): Float32Array {
    const { all } = this.world.bodies.moving;
    const values = this.#scratch;
    const length = Math.min(all.length - page * PAGE, PAGE) * STRIDE;
    for (let at = 0, index = page * PAGE; at < length; at += STRIDE)
      write(this.world, all[index++], values, at);
    let same = 0;
    if (old?.length === length) while (same < length && old[same] === values[same]) same++;
    return old && same === length ? old : values.slice(0, length);
  }
}

/** How a scene looks before its first tick, without building a world for it. */
export function snapshotOfScene(scene: Scene): Snapshot {
  const state = startingState(scene);
  const cast = scene.bodies.filter((body): boolean => !isFixed(body));
  const pages = Array.from({ length: Math.ceil(cast.length / PAGE) }, (_, page) => {
    const values = new Float32Array(PAGE * STRIDE);
    cast.slice(page * PAGE, (page + 1) * PAGE).forEach((body, index) => {
      const at = index * STRIDE;
      values.set([body.x, body.y, body.angle, body.vx, body.vy], at);
      if (!isCharacter(body)) return;
      values[at + Field.hp] = body.hp ?? settingsOfCharacter(body, scene).hp;
      values[at + Field.flags] = isAsleep(state, body) ? Flag.asleep : 0;
    });
    return values;
  });
  const players = playersOf(scene).map((origin, slot) => ({
    origin,
    state: startingCharacter(origin, settingsOfCharacter(origin, scene).hp, slot),
  }));
  return { ...state, scene, hasChangedObjects: false, cast, pages, players };
}
