import type { SceneBody } from '../scene/body.js';
import type { SceneJoint } from '../scene/joint.js';
import { withObject } from '../scene/map-objects.js';
import type { MapObject, SceneMap } from '../scene/map.js';
import type { Origin } from '../scene/origin.js';
import { isFixed } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { type Settings, settingsIn } from '../scene/settings.js';
import { digestOfRows, entriesOf } from '../state/rows.js';
import type { Store } from '../state/store.js';
import type { Change, Table } from '../state/table.js';
import { LiveTiles, type TilePlace } from '../terrain/live-tiles.js';

/** What a restore changed, for the live objects that follow these tables. */
type Restored = {
  settings(now: Settings, before: Settings): void;
  origins(changes: Change<Origin>[]): void;
  objects(changes: Change<Partial<MapObject>>[]): void;
  anchors(ids: number[]): void;
  joints(changes: Change<SceneJoint>[]): void;
  /** Also called by `setTile`, once `tiles` has the change. */
  tile(place: TilePlace, isRestore: boolean): void;
};

/** The scene's own, in its order and as they are now, and then those that were added. */
function listOf<Item extends { id: number }>(
  own: readonly Item[],
  ids: number[],
  itemOf: (id: number) => Item | undefined,
): Item[] {
  return [...new Set([...own.map(({ id }) => id), ...ids])].flatMap((id) => itemOf(id) ?? []);
}

function copyRows<Row>(from: Table<Row>, to: Table<Row>): void {
  for (const [key, row] of entriesOf(from.save())) to.set(key, row);
}

/** The parts of a scene that a run can change, as tables. They are the first part of a save: what there is. */
export class SceneState {
  /** One row. */
  readonly #settings: Table<Settings>;
  /** By id: every body, moving or fixed. */
  readonly #origins: Table<Origin>;
  readonly #joints: Table<SceneJoint>;
  /** By id: how each of the map's objects that was moved or removed differs. */
  readonly #objects: Table<Partial<MapObject>>;
  /** By id: the fixed bodies that a joint was added to during the run. */
  readonly anchors: Table<true>;
  /** By id: the px/s at which a body's surface runs round it. */
  readonly surfaces: Table<number>;
  /** By `LiveTiles.keyOf`: the value of each cell that has been set. */
  readonly #tiles: Table<number>;
  readonly tiles: LiveTiles;
  settings: Settings;
  /** The scene as it is now, and its parts. Each is dropped by a change, and made again when it is asked for. */
  #known: { scene?: Scene; bodies?: SceneBody[]; joints?: SceneJoint[]; map?: SceneMap } = {};

  /** `base` is the scene that the run began with. It goes on from `old`, for a world that replaces another. */
  constructor(
    readonly base: Scene,
    store: Store,
    private readonly restored: Restored,
    old?: SceneState,
  ) {
    this.#settings = store.table('settings', {
      restored: ([{ row = this.settings }]) => {
        const before = this.settings;
        this.settings = row;
        this.#forget('scene');
        restored.settings(row, before);
      },
    });
    this.#origins = store.table('origins', {
      restored: (changes) => {
        if (changes.some(({ row, old }) => (row && isFixed(row)) || (old && isFixed(old))))
          this.#forget('bodies');
        restored.origins(changes);
      },
    });
    this.#objects = store.table('objects', {
      restored: (changes) => {
        this.#forget('map');
        restored.objects(changes);
      },
    });
    this.tiles = new LiveTiles(base);
    this.#tiles = store.table<number>('tiles', {
      restored: (changes) => {
        this.#forget('map');
        for (const { key, row } of changes) {
          const place = this.tiles.placeOf(key);
          this.tiles.set(place, row);
          restored.tile(place, true);
        }
      },
    });
    this.surfaces = store.table('surfaces');
    this.anchors = store.table('anchors', {
      restored: (changes) => restored.anchors(changes.map(({ key }) => key)),
    });
    this.#joints = store.table('joints', {
      restored: (changes) => {
        this.#forget('joints');
        restored.joints(changes);
      },
    });
    this.#settings.set(0, (this.settings = old?.settings ?? settingsIn(base)));
    if (old) {
      copyRows(old.#origins, this.#origins);
      copyRows(old.#joints, this.#joints);
      copyRows(old.#objects, this.#objects);
      copyRows(old.anchors, this.anchors);
      copyRows(old.surfaces, this.surfaces);
      copyRows(old.#tiles, this.#tiles);
      for (const key of this.#tiles.keys()) this.tiles.set(this.tiles.placeOf(key), this.#tiles.get(key));
      this.#known = old.#known;
      return;
    }
    for (const body of base.bodies) this.#origins.set(body.id, body);
    for (const joint of base.joints) this.#joints.set(joint.id, joint);
    this.#known = { scene: base, bodies: base.bodies, joints: base.joints, map: base.map };
  }

  /** With the settings, fixed bodies, joints, tiles and map's objects as they are now. What moves is where it began. */
  get scene(): Scene {
    const { base } = this;
    const known = this.#known;
    return (known.scene ??= {
      ...base,
      ...this.settings,
      bodies: (known.bodies ??= this.#listBodies()),
      joints: this.joints,
      ...(this.tiles.own && { tiles: this.tiles.own }),
      ...(base.map && { map: this.map }),
    });
  }

  get joints(): SceneJoint[] {
    return (this.#known.joints ??= listOf(this.base.joints, this.#joints.keys(), (id) =>
      this.#joints.get(id),
    ));
  }

  get map(): SceneMap | undefined {
    const change = (map: SceneMap, id: number): SceneMap => withObject(map, id, this.#objects.get(id) ?? {});
    const { map, layers } = this.tiles;
    return (this.#known.map ??=
      map &&
      this.#objects.keys().reduce(change, layers === map.layers ? map : { ...map, layers: [...layers] }));
  }

  /** Whether any of the map's objects has been moved or removed. */
  get hasChangedObjects(): boolean {
    return this.#objects.size > 0;
  }

  get jointCount(): number {
    return this.#joints.size;
  }

  /** The same for two moments that have had the same tiles set. */
  get tilesDigest(): string {
    return digestOfRows(this.#tiles.save()).join();
  }

  originOf(id: number): Origin | undefined {
    return this.#origins.get(id);
  }

  jointWithId(id: number): SceneJoint | undefined {
    return this.#joints.get(id);
  }

  setSettings(settings: Settings): void {
    this.#settings.set(0, (this.settings = settingsIn(settings)));
    this.#forget('scene');
  }

  /** With no origin, the body has gone. */
  setOrigin(id: number, origin: Origin | undefined): void {
    const old = this.#origins.get(id);
    const { bodies } = this.#known;
    if ((origin && isFixed(origin)) || (old && isFixed(old))) {
      this.#forget('bodies');
      // Mending the list is far quicker than making it again.
      const at = old ? (bodies as Origin[] | undefined)?.indexOf(old) : bodies?.length;
      if (at !== undefined)
        this.#known.bodies = bodies?.toSpliced(at, 1, ...(origin ? [origin as SceneBody] : []));
    }
    if (origin) this.#origins.set(id, origin);
    else this.#origins.delete(id);
  }

  setJoint(id: number, joint: SceneJoint | undefined): void {
    if (joint) this.#joints.set(id, joint);
    else this.#joints.delete(id);
    this.#forget('joints');
  }

  setTile(place: TilePlace, value: number): void {
    const { map } = this.#known;
    this.tiles.set(place, value);
    this.#tiles.set(this.tiles.keyOf(place), value);
    const layer = this.tiles.layers[place.layer];
    // Mending the map is far quicker than making it again.
    const mended = map && layer ? { ...map, layers: map.layers.with(place.layer, layer) } : map;
    this.#known = { ...this.#known, scene: undefined, map: mended };
    this.restored.tile(place, false);
  }

  changeObject(id: number, change: Partial<MapObject>): void {
    const { map } = this;
    this.#objects.set(id, { ...this.#objects.get(id), ...change });
    this.#known = { ...this.#known, scene: undefined, map: map && withObject(map, id, change) };
  }

  /** Returns a function for after a restore to this moment. Readers tell scenes apart by identity, so it brings back the same objects. */
  remember(): (parts: SceneState) => void {
    const known = this.#known;
    return (parts) => (parts.#known = known);
  }

  #forget(part: 'scene' | 'bodies' | 'joints' | 'map'): void {
    this.#known = { ...this.#known, scene: undefined, [part]: undefined };
  }

  #listBodies(): SceneBody[] {
    const moving = new Map(
      this.base.bodies.filter((body): boolean => !isFixed(body)).map((body) => [body.id, body]),
    );
    return listOf(this.base.bodies, this.#origins.keys(), (id) => {
      const origin = this.#origins.get(id);
      return moving.get(id) ?? (origin && isFixed(origin) ? origin : undefined);
    });
  }
}
