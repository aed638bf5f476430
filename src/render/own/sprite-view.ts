import { Container, Sprite, Texture } from 'pixi.js';
import { FlingboxError } from '../../error.js';
import type { Shape } from '../../geometry/shape.js';
import { checkOptions } from '../../options.js';
import type { Entity } from '../../rules/entity.js';
import type { Snapshot } from '../../rules/snapshot.js';
import { stretchedSprite } from '../sprites.js';
import type { LoadedSprite } from './load-sprites.js';
import type { SheetObject } from './sheet-art.js';
import type { AnimatedObject } from './sprites.js';

/** With options, pixi frees either no drawing's geometry or also that which others share. Without, it frees the right ones. */
function destroyTree(object: Container): void {
  for (const child of [...object.children]) destroyTree(child);
  object.destroy();
}

function imageObject(texture: Texture, shape: Shape | undefined, unit: number): AnimatedObject {
  const object = shape ? stretchedSprite(texture, shape, unit) : new Sprite({ texture, anchor: 0.5 });
  const { x } = object.scale;
  return { object, update: ({ facing }) => (object.scale.x = facing === 'left' ? -x : x) };
}

/** One of the user's sprites on one body. Its root takes the pose, so that the object's own is the user's to set. */
export class SpriteView {
  readonly root = new Container();
  readonly #made?: AnimatedObject;
  readonly #sheet?: SheetObject;

  /** `shape` is undefined for a point of the map. */
  constructor(
    readonly sprite: LoadedSprite,
    entity: Entity,
    shape: Shape | undefined,
    unit: number,
  ) {
    const { source } = sprite;
    if ('dress' in source) {
      this.#sheet = source.dress(entity, shape);
      this.root.addChild(this.#sheet.object);
      return;
    }
    const made = typeof source === 'function' ? source(entity) : source;
    if (made instanceof Texture) this.#made = imageObject(made, shape, unit);
    else this.#made = made instanceof Container ? { object: made } : made;
    // An instance of a class may keep fields of its own.
    if (this.#made?.constructor === Object) checkOptions('what it returns', this.#made, ['object', 'update']);
    // A program without types may have returned anything.
    const object: unknown = this.#made?.object;
    if (!(object instanceof Container))
      throw new FlingboxError('it must return a pixi object, or { object, update }');
    if (object.destroyed || object.parent)
      throw new FlingboxError(
        'a pixi object serves only one body. Give a function that makes a new one for each',
      );
    this.root.addChild(object);
  }

  show(entity: Entity, seconds: number, now: Snapshot): void {
    const { kind, x, y, angle, jumpHeight = 0 } = entity;
    this.root.position.set(x, y - jumpHeight);
    // The player's angle is where it aims.
    if (kind !== 'player') this.root.rotation = angle;
    this.#made?.update?.(entity, seconds);
    this.#sheet?.show(entity, now);
  }

  destroy(): void {
    if (this.sprite.source instanceof Container) this.root.removeChildren();
    destroyTree(this.root);
  }
}
