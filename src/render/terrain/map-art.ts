// The way in to all that draws a map. It loads when a scene first has one.
import { Sprite, type Texture } from 'pixi.js';
import type { MapObject, MapTile, SceneMap } from '../../scene/map.js';
import { TICK } from '../../sim/tick.js';
import type { Atlas, Picture } from '../atlas.js';
import type { Painting } from './chunk-view.js';
import { areaOfPicture, MapImages } from './map-images.js';
import { type MapPlanes, planesOf } from './map-planes.js';
import { PlanesView } from './planes-view.js';
import type { Cutout } from './sheet.js';
import { TileClock } from './tile-clock.js';

type Flipbook = { tile: MapTile; frame: Cutout; textureOf: (frame: Cutout) => Texture };

export class MapArt {
  static #count = 0;
  /** Tells this art's pictures from those of a map that was open before. */
  readonly serial = ++MapArt.#count;
  /** Undefined if no tile is animated. */
  readonly animate: Painting['animate'];
  readonly #clock: TileClock;
  /** The sprites of bodies whose tile is animated. */
  readonly #flipbooks = new Map<Sprite, Flipbook>();

  private constructor(readonly images: MapImages) {
    const { tiles, cellWidth, cellHeight } = images.map;
    const clock = (this.#clock = new TileClock(cellWidth * cellHeight));
    if (images.hasAny && tiles.some(({ frames }) => frames)) this.animate = clock.animate.bind(clock);
  }

  static async load(map: SceneMap): Promise<MapArt> {
    return new MapArt(await MapImages.load(map));
  }

  /** `map` has the same tiles and images as the one that was loaded. `unit` is the scene's scale. */
  planesOf(map: SceneMap, unit: number): MapPlanes {
    return planesOf(map, this.images, unit);
  }

  createPlanesView(): PlanesView {
    return new PlanesView();
  }

  /** Undefined if the tile's image is missing. */
  spriteOf(atlas: Atlas, picture: NonNullable<MapObject['picture']>): Sprite | undefined {
    const { images } = this;
    const tile = images.map.tiles[picture.tile];
    if (!images.imageOf(tile)) return undefined;
    const pictureOf = (frame: Cutout): Picture =>
      atlas.picture(JSON.stringify([this.serial, picture, frame.image, frame.crop]), () => ({
        area: areaOfPicture(picture),
        // Pixel art is enlarged here, since the atlas is smoothed when it is drawn.
        density: images.isPixelArt ? 8 : 1,
        paint: (brush) => images.drawPicture(brush, picture, frame),
      }));
    const frame = this.#clock.frameOf(tile);
    const { texture, unit } = pictureOf(frame);
    const sprite = new Sprite({ texture, scale: unit });
    if (tile.frames) this.#flipbooks.set(sprite, { tile, frame, textureOf: (one) => pictureOf(one).texture });
    return sprite;
  }

  /** Brings the animations to a tick of the simulation. Returns whether the picture changed. */
  setTick(tick: number): boolean {
    let changed = this.#clock.setTime(tick * TICK);
    for (const [sprite, book] of this.#flipbooks) {
      const frame = this.#clock.frameOf(book.tile);
      if (sprite.destroyed) this.#flipbooks.delete(sprite);
      else if (frame !== book.frame) {
        book.frame = frame;
        sprite.texture = book.textureOf(frame);
        changed = true;
      }
    }
    return changed;
  }
}
