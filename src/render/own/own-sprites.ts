import { Texture } from 'pixi.js';
import { FlingboxError, messageOf } from '../../error.js';
import type { Entity } from '../../rules/entity.js';
import { entityAt, entityOfFixed } from '../../rules/shown-entity.js';
import type { SceneProp } from '../../scene/body.js';
import { isFixed, shapeOf } from '../../scene/parts.js';
import { objectIdOf, objectWithId } from '../../scene/map-objects.js';
import type { MapLayer, MapObject, ObjectLayer, SceneMap } from '../../scene/map.js';
import type { Scene } from '../../scene/scene.js';
import { unitOf } from '../../scene/settings.js';
import type { Origin } from '../../scene/origin.js';
import { propOfObject } from '../../physics/scene-bodies.js';
import type { Moment, Snapshot } from '../../rules/snapshot.js';
import { TICK } from '../../sim/tick.js';
import { wordsOf } from '../../scene/words.js';
import type { DrawGroups } from '../actor-views.js';
import { type LoadedSprite, loadSprites } from './load-sprites.js';
import { SceneSheets } from './scene-sheets.js';
import { SpriteView } from './sprite-view.js';
import type { Sprites } from './sprites.js';

const GROUPS = { prop: 'props', enemy: 'enemies', bullet: 'bullets', player: 'player' } as const;

/** `still` is the entity of a body that does not move. */
type Wearer = { origin: Origin; sprite: LoadedSprite; view?: SpriteView; still?: Entity };

/** Scenes are never changed in place, so what is worked out from a part holds for as long as that part lives. */
function remembered<Key extends object, Rest extends unknown[], Value>(
  make: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    if (!known.has(key)) known.set(key, make(key, ...rest));
    return known.get(key) as Value;
  };
}

/** A prop that is moved, or given another material, gets another origin and is still the same thing. */
function isSameBody(a: Origin, b: Origin): boolean {
  return a === b || (a.kind === 'prop' && b.kind === 'prop' && a.shape === b.shape && a.data === b.data);
}

/** Draws the bodies that a game has sprites of its own for, and keeps them out of the stock picture. It draws a scene's sheets too. */
export class OwnSprites {
  readonly sheets = new SceneSheets();
  #sprites = new Map<string, LoadedSprite>();
  #sheetsVersion = 0;
  #wearers = new Map<number, Wearer>();
  #cast?: Pick<Snapshot, 'cast' | 'scene'>;
  #sizes = '';
  #drawn?: Moment;
  readonly #failed = new Set<LoadedSprite>();

  /** `onFailure` hears of a sprite that threw. That sprite is then left alone until `clear`. */
  constructor(private readonly onFailure: (error: FlingboxError) => void) {}

  /** Call before the first frame. */
  async load(sprites: Sprites, signal: AbortSignal): Promise<void> {
    this.#sprites = await loadSprites(sprites, signal);
  }

  /** A name counts before a tag, and a tag before an act or a kind. */
  spriteOf(origin: Origin): LoadedSprite | undefined {
    const word = wordsOf(origin).find((one) => this.#sprites.has(one));
    return word === undefined ? undefined : this.#sprites.get(word);
  }

  /** The scene without the fixed bodies and the map's objects that are drawn here. */
  readonly restOf = remembered((scene: Scene): Scene => ({
    ...scene,
    bodies: this.#otherBodies(scene.bodies),
    map: scene.map && this.#otherMap(scene.map),
  }));

  /** Returns whether the picture may have changed. */
  update(moment: Moment, groups: DrawGroups): boolean {
    const { now, before, alpha } = moment;
    this.sheets.load(now.scene)?.catch(this.onFailure);
    const isRecast =
      now.cast !== this.#cast?.cast ||
      now.scene !== this.#cast.scene ||
      this.sheets.version !== this.#sheetsVersion;
    this.#sheetsVersion = this.sheets.version;
    if (isRecast) this.#recast(now);
    const drawn = this.#drawn;
    const hasMoved = drawn?.now !== now || drawn.before !== before || drawn.alpha !== alpha;
    this.#drawn = moment;
    const seconds = (before.tick + (now.tick - before.tick) * alpha) * TICK;
    let changed = isRecast;
    for (const wearer of this.#wearers.values()) {
      // An image changes only with its body, and a sheet with the moment, but a pixi object may at any time.
      const { source } = wearer.sprite;
      const isSame = source instanceof Texture ? wearer.still || !hasMoved : 'dress' in source && !hasMoved;
      if (this.#failed.has(wearer.sprite) || (isSame && !isRecast)) continue;
      this.#show(wearer, moment, seconds, groups);
      changed = true;
    }
    return changed;
  }

  /** The next update makes every sprite anew. */
  clear(): void {
    for (const { view } of this.#wearers.values()) view?.destroy();
    this.#wearers.clear();
    this.#failed.clear();
    this.#cast = undefined;
  }

  readonly #otherBodies = remembered((bodies: Scene['bodies']) =>
    bodies.filter((body) => !this.spriteOf(body)),
  );

  readonly #otherMap = remembered((map: SceneMap): SceneMap => ({
    ...map,
    layers: map.layers.map((layer, at) => this.#otherLayer(layer, at)),
  }));

  readonly #otherLayer = remembered((layer: MapLayer, at: number): MapLayer => {
    if (layer.type !== 'objects') return layer;
    const objects = layer.objects.map((object, index) => {
      const prop = this.#propOf(object, layer, objectIdOf(at, index));
      return prop ? this.#standIn(object, prop.id) : object;
    });
    return { ...layer, objects };
  });

  /** The scenery leaves out an object that a body stands for. */
  readonly #standIn = remembered((object: MapObject, id: number): MapObject => ({ ...object, body: id }));

  /** Undefined unless the object is there, and has a sprite. */
  readonly #propOf = remembered(
    (object: MapObject, layer: ObjectLayer, id: number): SceneProp | undefined => {
      const prop = propOfObject(object, layer, id);
      return !object.body && this.spriteOf(prop) ? prop : undefined;
    },
  );

  readonly #objectsOf = remembered((map: SceneMap): SceneProp[] =>
    map.layers.flatMap((layer, at) =>
      layer.type === 'objects'
        ? layer.objects.flatMap((object, index) => this.#propOf(object, layer, objectIdOf(at, index)) ?? [])
        : [],
    ),
  );

  #recast({ cast, scene }: Snapshot): void {
    const sizes = JSON.stringify([scene.player, scene.enemy, scene.bullet]);
    if (sizes !== this.#sizes) this.clear();
    this.#sizes = sizes;
    this.#cast = { cast, scene };
    const old = this.#wearers;
    this.#wearers = new Map();
    const objects = scene.map ? this.#objectsOf(scene.map) : [];
    for (const origin of [...objects, ...scene.bodies.filter(isFixed), ...cast]) {
      const sprite = this.spriteOf(origin) ?? this.sheets.spriteOf(origin);
      if (!sprite) continue;
      const known = old.get(origin.id);
      const stays = known?.sprite === sprite && isSameBody(known.origin, origin);
      if (stays) old.delete(origin.id);
      const wearer =
        stays && known.origin === origin ? known : { origin, sprite, view: stays ? known.view : undefined };
      this.#wearers.set(origin.id, wearer);
    }
    for (const { view } of old.values()) view?.destroy();
  }

  #show(wearer: Wearer, moment: Moment, seconds: number, groups: DrawGroups): void {
    const { origin, sprite } = wearer;
    const { scene, tick } = moment.now;
    const moves = !isFixed(origin);
    const entity = moves ? entityAt(moment, origin) : (wearer.still ??= entityOfFixed(origin, scene));
    try {
      if (!wearer.view) {
        const isPoint = objectWithId(scene.map, origin.id)?.object.point;
        wearer.view = new SpriteView(
          sprite,
          entity,
          isPoint ? undefined : shapeOf(origin, scene),
          unitOf(scene),
        );
        groups[moves ? GROUPS[origin.kind] : 'fixed'].addChild(wearer.view.root);
      }
      wearer.view.show(entity, seconds, moment.now);
    } catch (cause) {
      this.#failed.add(sprite);
      this.onFailure(
        new FlingboxError(`sprite "${sprite.key}", at tick ${tick}: ${messageOf(cause)}`, { cause }),
      );
    }
  }
}
