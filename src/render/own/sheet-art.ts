import { Sprite, Spritesheet, type SpritesheetFrameData, Texture } from 'pixi.js';
import { Clips } from '../../animation/clips.js';
import { type Figure, figureOf, fitOnCharacter, fitOnProp } from '../../animation/fit.js';
import { framesOf, storedSizeOf } from '../../animation/frames.js';
import { pixelsOf } from '../../dom/pixels.js';
import { FlingboxError, messageOf } from '../../error.js';
import { type Shape, shapeBounds } from '../../geometry/shape.js';
import type { Entity } from '../../rules/entity.js';
import type { Snapshot } from '../../rules/snapshot.js';
import type { SheetFrame, SpriteSheet } from '../../scene/sheet.js';

/** One body's view of a sheet. */
export type SheetObject = { object: Sprite; show(entity: Entity, now: Snapshot): void };

function pixiFrameOf({ x, y, width: w, height: h, rotated, trim }: SheetFrame): SpritesheetFrameData {
  const trimmed = trim && {
    spriteSourceSize: { x: trim.x, y: trim.y, w, h },
    sourceSize: { w: trim.width, h: trim.height },
  };
  return { frame: { x, y, w, h }, rotated, ...trimmed };
}

/** A sprite sheet that is ready to draw. */
export class SheetArt {
  private constructor(
    private readonly sheet: SpriteSheet,
    private readonly clips: Clips,
    private readonly figure: Figure,
    private readonly pixi: Spritesheet,
  ) {}

  /** `name` stands for the picture in a refusal. */
  static async load(sheet: SpriteSheet, url: string, name: string): Promise<SheetArt> {
    const image = Object.assign(new Image(), { crossOrigin: '', src: url });
    await image.decode().catch(() => {
      throw new FlingboxError(`${name} cannot be loaded as an image`);
    });
    let frames: SheetFrame[];
    try {
      frames = framesOf(sheet, image);
    } catch (error) {
      throw new FlingboxError(`${name}: ${messageOf(error)}`);
    }
    const clips = new Clips(sheet, frames);
    const resting = frames[clips.restingFrame];
    const figure = figureOf(resting, pixelsOf(image, { ...resting, ...storedSizeOf(resting) }));
    const { isPixelArt } = figure;
    const options = {
      scaleMode: isPixelArt ? 'nearest' : 'linear',
      autoGenerateMipmaps: !isPixelArt,
    } as const;
    // pixi's cache would share the texture with other games, which outlive this one.
    const pixi = new Spritesheet(Texture.from({ resource: image, ...options }, true), {
      frames: Object.fromEntries(frames.map((frame, at) => [at, pixiFrameOf(frame)])),
      meta: { scale: 1 },
    });
    await pixi.parse();
    return new SheetArt(sheet, clips, figure, pixi);
  }

  /** `shape` is undefined for a point of the map. */
  dress({ mode }: Entity, shape: Shape | undefined): SheetObject {
    const { sheet, clips, figure, pixi } = this;
    const bounds = shape && shapeBounds(shape, { x: 0, y: 0, angle: 0 });
    const isCharacter = !!mode && !!bounds;
    const { scale, anchor, at } = isCharacter
      ? fitOnCharacter(figure, sheet, bounds)
      : fitOnProp(figure, sheet, bounds);
    // Rounding the corners of what turns would make it wobble.
    const object = new Sprite({ position: at, roundPixels: figure.isPixelArt && isCharacter });
    return {
      object,
      show({ id }, now): void {
        const { frame, isMirrored } = clips.shownBy(now, id);
        const { width, height } = (object.texture = pixi.textures[frame]);
        // Frames of different sizes share a character's feet, or a prop's centre.
        const [wider, taller] = [width - figure.size.width, height - figure.size.height];
        object.anchor.set(
          (anchor.x + wider / 2) / width,
          (anchor.y + taller / (isCharacter ? 1 : 2)) / height,
        );
        object.scale.set(isMirrored ? -scale.x : scale.x, scale.y);
      },
    };
  }

  destroy(): void {
    this.pixi.destroy(true);
  }
}
