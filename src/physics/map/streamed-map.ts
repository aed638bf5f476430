import type { Rect } from '../../math/rect.js';
import type { OpenEdges } from '../../scene/view.js';
import type { Store } from '../../state/store.js';
import type { Terrain } from '../../tiles/terrain.js';
import type { Body } from '../body.js';
import type { EngineWorld } from '../engine/world.js';
import type { Units } from '../units.js';
import { MapEdges } from './map-edges.js';
import { TerrainColliders } from './terrain-colliders.js';

/** Metres: planck's cap of 2 m a step, and room for the solver's corrections on top. */
const STEP_REACH = 3;
/** Metres from any moving body, within which built tiles are kept. */
const KEPT_WITHIN = 9;

/** The simulation's tiles and map edges, which are solid only near bodies. */
export class StreamedMap {
  readonly #tiles: TerrainColliders;
  readonly #edges: MapEdges;

  constructor(
    private readonly world: EngineWorld,
    private readonly units: Units,
    store: Store,
    { terrain, bounds, open }: { terrain: Terrain; bounds: Rect; open: OpenEdges },
  ) {
    this.#tiles = new TerrainColliders(world, units, terrain);
    this.#edges = new MapEdges(world, units, bounds, open);
    this.#tiles.chunks.keepIn(store, 'physics.chunks');
    this.#edges.stretches.keepIn(store, 'physics.edges');
  }

  /** Makes all that a body can reach within one step from its noted place solid. */
  cover({ x, y, reach }: Pick<Body, 'x' | 'y' | 'reach'>): void {
    const far = reach + this.units.toPixels(STEP_REACH);
    this.#tiles.cover(x, y, far);
    this.#edges.cover(x, y, far);
  }

  /** What lay on the old tiles wakes, and finds the new ones built. */
  changeTiles(area: Rect, isRestore: boolean): void {
    const changed = this.#tiles.forget(area);
    if (!isRestore) for (const chunk of changed) this.#tiles.chunks.need(chunk);
  }

  /** Drops the tiles that no moving body is near. */
  dropUnused(): void {
    const { world, units } = this;
    this.#tiles.keepWhere(({ x, y, width, height }) =>
      world.pairs.isAnyMovingIn({
        left: units.toMeters(x) - KEPT_WITHIN,
        top: units.toMeters(y) - KEPT_WITHIN,
        right: units.toMeters(x + width) + KEPT_WITHIN,
        bottom: units.toMeters(y + height) + KEPT_WITHIN,
      }),
    );
  }
}
