import { Container, type Sprite } from 'pixi.js';
import { litOf } from '../rules/readings.js';
import type { SceneProp } from '../scene/body.js';
import type { Scene } from '../scene/scene.js';
import type { Snapshot } from '../rules/snapshot.js';
import { dressedSprite, switchedBetween, type Wardrobe } from './actor-views.js';
import { isSprite } from './terrain/scenery.js';

/** The fixed bodies that have an act or a picture. As sprites, they come and go without any scenery being painted again. */
export class FixedView {
  readonly root = new Container({ isRenderGroup: true });
  readonly #sprites = new Map<SceneProp, Sprite>();
  #bodies?: Scene['bodies'];
  #lit: number[] = [];
  #style = '';

  /** Returns whether the picture changed. */
  update(now: Snapshot, wardrobe: Wardrobe): boolean {
    const { scene } = now;
    const lit = litOf(now);
    const switched = switchedBetween(this.#lit, lit);
    const style = [wardrobe.costumes.version, wardrobe.art?.serial, scene.pixelsPerMeter].join();
    if (scene.bodies === this.#bodies && !switched.length && style === this.#style) return false;
    const wanted = scene.bodies.filter(isSprite).filter((prop) => !prop.hidden && !wardrobe.isOwn(prop));
    const staying = new Set(style === this.#style ? wanted : []);
    let changed = false;
    for (const [prop, sprite] of this.#sprites) {
      if (staying.has(prop) && !switched.includes(prop.id)) continue;
      sprite.destroy();
      this.#sprites.delete(prop);
      changed = true;
    }
    wanted.forEach((prop, at) => {
      if (this.#sprites.has(prop)) return;
      const sprite = dressedSprite(prop, scene, wardrobe, lit.includes(prop.id));
      Object.assign(sprite, { x: prop.x, y: prop.y, rotation: prop.angle });
      this.#sprites.set(prop, this.root.addChildAt(sprite, Math.min(at, this.root.children.length)));
      changed = true;
    });
    this.#bodies = scene.bodies;
    this.#lit = lit;
    this.#style = style;
    return changed;
  }
}
