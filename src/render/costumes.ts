import { Sprite } from 'pixi.js';
import { wordOf } from '../scene/act-data.js';
import type { SceneBody, SceneProp } from '../scene/body.js';
import { shapeOf } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { unitOf } from '../scene/settings.js';
import type * as ActArt from './art/acts.js';
import { colorOf } from './art/props.js';
import type { Atlas } from './atlas.js';
import { propSprite, stretchedSprite } from './sprites.js';

/** Texels along the longer side of a user's picture. */
const LARGEST_IMAGE = 512;
/** Pictures up to this many pixels are taken for pixel art, and are enlarged without smoothing. */
export const LARGEST_PIXEL_ART = 48;

type Loading<T> = { value?: T; hasFailed?: boolean };
type UserImage = Loading<HTMLImageElement> & { serial: number };

/** What bodies wear in place of their plain shapes: a user's pictures, and the art of the acts. Both load on first use. */
export class Costumes {
  /** Goes up whenever sprites that were made earlier are out of date. */
  version = 0;
  #acts?: Loading<typeof ActArt>;
  #sources: Scene['images'];
  #sheets: Scene['sheets'];
  /** By data URL. */
  readonly #images = new Map<string, UserImage>();
  #serial = 0;

  /** Call before each frame. */
  update({ images, sheets }: Scene): void {
    if (images === this.#sources && sheets === this.#sheets) return;
    this.#sheets = sheets;
    this.#sources = images;
    const kept = new Set(Object.values(images ?? {}));
    for (const source of this.#images.keys()) if (!kept.has(source)) this.#images.delete(source);
    this.version++;
  }

  /** Stretched over the body's bounds. Undefined if it has no picture, or a damaged one, and empty while that loads. */
  imageSprite(atlas: Atlas, body: SceneBody, scene: Scene): Sprite | undefined {
    const source = body.image === undefined ? undefined : scene.images?.[body.image];
    if (typeof source !== 'string') return undefined;
    // `OwnSprites` draws a sheet, and leaves the health bar and the shadow to the caller.
    if (scene.sheets?.[body.image ?? '']) return new Sprite();
    const { value: image, hasFailed, serial } = this.#imageOf(source);
    if (!image) return hasFailed ? undefined : new Sprite();
    const { texture } = atlas.picture(`image,${serial}`, () => {
      const long = Math.max(image.width, image.height, 1);
      const isPixelArt = long <= LARGEST_PIXEL_ART && !source.startsWith('data:image/svg');
      const size = isPixelArt ? 8 : LARGEST_IMAGE / long;
      const [width, height] = [image.width, image.height].map((side) => Math.ceil((side || long) * size));
      return {
        area: { x: 0, y: 0, width, height },
        density: 1,
        paint(brush): void {
          brush.imageSmoothingEnabled = !isPixelArt;
          brush.drawImage(image, 0, 0, width, height);
        },
      };
    });
    return stretchedSprite(texture, shapeOf(body, scene), unitOf(scene));
  }

  /** Undefined for a plain prop, and empty while the art loads. `isOn` lights a checkpoint or a switch. */
  actSprite(atlas: Atlas, prop: SceneProp, scene: Scene, isOn = false): Sprite | undefined {
    if (!prop.acts && prop.type !== 'kinematic') return undefined;
    const { value: art, hasFailed } = (this.#acts ??= this.#load(import('./art/acts.js'), {}));
    if (!art) return hasFailed ? undefined : new Sprite();
    const isFloor = prop.acts === 'conveyor' && prop.sensor;
    const look = { acts: prop.acts, color: this.colorOf(prop), isOn, isFloor };
    return propSprite(atlas, prop.shape, unitOf(scene), {
      key: JSON.stringify(look),
      draw: (shape) => art.drawingOfAct({ ...look, shape }),
    });
  }

  colorOf(prop: SceneProp): string {
    return this.#acts?.value?.colorOfAct({ ...prop, key: wordOf(prop, 'key') }) ?? colorOf(prop);
  }

  #imageOf(source: string): UserImage {
    const known = this.#images.get(source);
    if (known) return known;
    const element = Object.assign(new Image(), { src: source });
    const image: UserImage = { serial: ++this.#serial };
    this.#images.set(source, image);
    this.#load(
      element.decode().then(() => element),
      image,
    );
    return image;
  }

  #load<T>(promise: Promise<T>, into: Loading<T>): Loading<T> {
    void promise
      .then(
        (value) => (into.value = value),
        () => (into.hasFailed = true),
      )
      .then(() => this.version++);
    return into;
  }
}
