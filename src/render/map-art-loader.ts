import type { SceneMap } from '../scene/map.js';
import type { MapArt } from './terrain/map-art.js';

type Loaded = { map: SceneMap; art?: MapArt; loading?: Promise<unknown> };

function hasSameArt(a: SceneMap, b: SceneMap): boolean {
  const sameImages =
    a.images.length === b.images.length && a.images.every(({ data }, at) => data === b.images[at].data);
  return (
    sameImages &&
    a.cellWidth === b.cellWidth &&
    (a.tiles === b.tiles || JSON.stringify(a.tiles) === JSON.stringify(b.tiles))
  );
}

/** Keeps the art of the map that is showing, and loads it when the map changes. */
export class MapArtLoader {
  #loaded?: Loaded;

  /** Undefined until the code that draws maps has loaded, and the map's images are decoded. */
  artOf(map: SceneMap | undefined): MapArt | undefined {
    const known = this.#loaded?.map;
    // Each start of a simulation copies its scene, so the same map comes as other objects.
    if (map && map !== known && !(known && hasSameArt(map, known))) {
      const wanted: Loaded = (this.#loaded = { map });
      wanted.loading = import('./terrain/map-art.js').then(
        async ({ MapArt }) => (wanted.art = await MapArt.load(map)),
      );
    }
    if (this.#loaded && map) this.#loaded.map = map;
    else this.#loaded = undefined;
    return this.#loaded?.art;
  }

  async load(map: SceneMap | undefined): Promise<void> {
    this.artOf(map);
    await this.#loaded?.loading;
  }
}
