import { Container } from 'pixi.js';
import { litOf } from '../rules/readings.js';
import { Field, Flag, indexOf, type Moment, PAGE, type Snapshot, STRIDE } from '../rules/snapshot.js';
import type { Origin } from '../scene/origin.js';
import type { Scene } from '../scene/scene.js';
import {
  type ActorView,
  createActorView,
  type DrawGroups,
  switchedBetween,
  type Wardrobe,
} from './actor-views.js';
import { lookOf } from './look.js';

/** In a larger crowd shadows hardly show, and they would double the sprites. */
const MOST_WITH_SHADOWS = 400;

/** Ticks for which a world at rest is still drawn, so that the flash of a hit can fade. */
const SETTLE_TICKS = 8;

function styleOf(scene: Scene): string {
  const { player, enemy, bullet, pixelsPerMeter } = scene;
  return [
    player.radius,
    player.hp,
    enemy.radius,
    enemy.hp,
    bullet.radius,
    pixelsPerMeter,
    lookOf(scene).shadows,
    scene.without,
  ].join();
}

/** The shorter way round, since a heading jumps by a whole turn at its back. */
function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn > Math.PI || turn < -Math.PI ? turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI)) : turn;
}

/** Keeps one view for each actor of a moment. */
export class CastView {
  readonly root = new Container();
  readonly groups: DrawGroups = {
    fixed: this.root.addChild(new Container()),
    shadows: this.root.addChild(new Container()),
    props: this.root.addChild(new Container()),
    enemies: this.root.addChild(new Container()),
    // Bullets come and go all the time. In a group of their own they do not make pixi rebatch the rest.
    bullets: this.root.addChild(new Container({ isRenderGroup: true })),
    bars: this.root.addChild(new Container()),
    player: this.root.addChild(new Container()),
  };
  readonly #byOrigin = new Map<Origin, ActorView>();
  /** In the cast's order. */
  #views: ActorView[] = [];
  #cast?: Snapshot['cast'];
  #style = '';
  #drawn?: Moment;
  #restingSince = 0;
  #dress = '';
  #lit: number[] = [];

  /** Returns whether anything moved. */
  update(moment: Moment, wardrobe: Wardrobe): boolean {
    const { before, now, alpha } = moment;
    const drawn = this.#drawn;
    const dress = `${wardrobe.art?.serial},${wardrobe.costumes.version}`;
    if (drawn?.now === now && drawn.before === before && drawn.alpha === alpha && dress === this.#dress)
      return false;
    if (dress !== this.#dress) this.#style = '';
    this.#dress = dress;
    this.#drawn = { ...moment };
    const recast = this.#recast(now, wardrobe);
    const { pages, cast } = now;
    // Snapshots of a world at rest share their numbers.
    const isResting = [before, drawn?.before, drawn?.now].every((one) => one?.pages === pages);
    if (isResting && !recast && this.#restingSince + SETTLE_TICKS < now.tick) return false;
    if (!isResting) this.#restingSince = now.tick;
    // A sleeper stays where it was drawn, unless time or the cast has jumped since.
    const shownPages = !recast && drawn?.before.cast === cast ? drawn.before.pages : undefined;
    let moved = recast;

    for (let index = 0; index < cast.length; index++) {
      const page = Math.floor(index / PAGE);
      const at = (index % PAGE) * STRIDE;
      const [values, shown] = [pages[page], shownPages?.[page]];
      const x = values[at + Field.x];
      const y = values[at + Field.y];
      const angle = values[at + Field.angle];
      const still =
        shown?.[at + Field.x] === x && shown[at + Field.y] === y && shown[at + Field.angle] === angle;
      if (still && values[at + Field.flags] & Flag.resting && cast[index].kind === 'prop') continue;
      const was = before.cast === cast ? index : indexOf(before, cast[index].id);
      const from = was === undefined ? values : before.pages[Math.floor(was / PAGE)];
      const start = was === undefined ? at : (was % PAGE) * STRIDE;
      const back = 1 - alpha;
      this.#views[index].place(
        x + (from[start + Field.x] - x) * back,
        y + (from[start + Field.y] - y) * back,
        angle + turnBetween(angle, from[start + Field.angle]) * back,
        moment,
        index,
      );
      moved = true;
    }
    return moved;
  }

  #recast(now: Snapshot, wardrobe: Wardrobe): boolean {
    const { cast, scene, players } = now;
    const lit = litOf(now);
    const switched = switchedBetween(this.#lit, lit);
    this.#lit = lit;
    const withShadows = lookOf(scene).shadows && scene.bodies.length <= MOST_WITH_SHADOWS;
    const style = `${styleOf(scene)},${withShadows},${players.length > 1}`;
    if (cast === this.#cast && style === this.#style && !switched.length) return false;
    const staying = new Set(style === this.#style ? cast : []);
    for (const [origin, view] of this.#byOrigin) {
      if (staying.has(origin) && !switched.includes(origin.id)) continue;
      for (const sprite of view.sprites) sprite.destroy();
      this.#byOrigin.delete(origin);
    }
    const kit = { ...wardrobe, groups: this.groups, scene, withShadows, lit, players };
    this.#views = cast.map((origin) => {
      const view = this.#byOrigin.get(origin) ?? createActorView(origin, kit);
      this.#byOrigin.set(origin, view);
      return view;
    });
    this.#cast = cast;
    this.#style = style;
    return true;
  }
}
