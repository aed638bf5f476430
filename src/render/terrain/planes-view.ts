import { Container } from 'pixi.js';
import { type Point, subtract } from '../../math/point.js';
import { centerOf, type Rect } from '../../math/rect.js';
import type { Scene } from '../../scene/scene.js';
import { COLORS } from '../art/palette.js';
import { blockSprite } from '../sprites.js';
import { ChunkView, type Painting } from './chunk-view.js';
import type { MapPlanes } from './map-planes.js';

const SPARE_CHUNKS = 12;

/** The planes of a map that lie behind the rest of the scenery, and those in front of the actors. */
export class PlanesView {
  readonly behind = new Container();
  readonly front = new Container();
  /** The map's background colour, which the scenery cannot paint once planes lie behind it. */
  readonly #ground = this.behind.addChild(blockSprite(COLORS.void));
  readonly #views: { chunks: ChunkView; parallax: Point }[] = [];
  #hasPlanesBehind = false;

  /** `changes` are the areas in which they differ from the last planes. */
  setPlanes({ behind, front }: MapPlanes, style: Omit<Painting, 'paint'>, changes: Rect[]): void {
    const planes = [...behind, ...front];
    for (const { chunks } of this.#views.splice(planes.length)) chunks.destroy();
    planes.forEach(({ paint, parallax, blend }, at) => {
      const chunks = this.#views.at(at)?.chunks ?? new ChunkView(SPARE_CHUNKS);
      chunks.setPainting({ ...style, paint }, changes);
      chunks.root.blendMode = blend ?? 'normal';
      (at < behind.length ? this.behind : this.front).addChild(chunks.root);
      this.#views[at] = { chunks, parallax };
    });
    this.#hasPlanesBehind = behind.length > 0;
  }

  get unfinished(): boolean {
    return this.#views.some(({ chunks }) => chunks.unfinished);
  }

  /** `density` is in device pixels a world pixel. */
  show(view: Rect, { map, bounds }: Scene, density: number): void {
    const { background, backgroundOpacity = 1, parallaxOrigin = { x: 0, y: 0 } } = map ?? {};
    const visible = !!background && this.#hasPlanesBehind;
    Object.assign(this.#ground, { ...view, visible, tint: background, alpha: backgroundOpacity });
    const travel = subtract(centerOf(view), parallaxOrigin);
    for (const { chunks, parallax } of this.#views) {
      const shift = { x: travel.x * (1 - parallax.x), y: travel.y * (1 - parallax.y) };
      const inPlane = (area: Rect): Rect => ({ ...area, ...subtract(area, shift) });
      chunks.root.position.copyFrom(shift);
      chunks.show(inPlane(view), inPlane(bounds), density);
    }
  }

  destroy(): void {
    for (const { chunks } of this.#views) chunks.destroy();
    this.behind.destroy({ children: true });
    this.front.destroy({ children: true });
  }
}
