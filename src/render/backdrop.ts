import { CanvasSource, Container, type Sprite, Texture } from 'pixi.js';
import type { Point } from '../math/point.js';
import { noise } from '../math/random.js';
import type { Rect, Size } from '../math/rect.js';
import { box, type Brush, createBrush, dot, fill } from './art/brush.js';
import { blockSprite } from './sprites.js';

/** `depth` is the share of the camera's movement that a ridge shows. `rise` is in pixels above the floor. */
const RIDGES = [
  { tint: '#a9c6e4', depth: 0.15, rise: 470, width: 1500, height: 260 },
  { tint: '#a3d3c4', depth: 0.3, rise: 350, width: 1150, height: 170 },
  { tint: '#8ccb9c', depth: 0.55, rise: 250, width: 860, height: 110 },
];
const CLOUDS = { depth: 0.4, spacingX: 520, spacingY: 250, lowest: 440 };

function paintTexture(width: number, height: number, paint: (brush: Brush) => void): Texture {
  const brush = createBrush(width, height);
  paint(brush);
  return new Texture({ source: new CanvasSource({ resource: brush.canvas }) });
}

function paintSky(brush: Brush): void {
  const gradient = brush.createLinearGradient(0, 0, 0, 256);
  gradient.addColorStop(0, '#74bdf2');
  gradient.addColorStop(1, '#e6f4fb');
  brush.fillStyle = gradient;
  brush.fillRect(0, 0, 1, 256);
}

/** Whole waves only, so that copies join up. */
function paintRidge(brush: Brush): void {
  brush.moveTo(-4, 256);
  for (let x = -4; x <= 1028; x += 4) {
    const turn = (x / 1024) * 2 * Math.PI;
    brush.lineTo(x, 128 + 70 * Math.sin(turn) + 40 * Math.sin(2 * turn + 1) + 12 * Math.sin(5 * turn));
  }
  brush.lineTo(1028, 256);
  fill(brush, '#fff');
}

function paintCloud(brush: Brush): void {
  box(brush, 4, 64, 248, 52, 26);
  fill(brush, '#fff');
  dot(brush, '#fff', 100, 56, 50);
  dot(brush, '#fff', 166, 68, 38);
}

/** The sky of a side view, in screen pixels: hills and clouds that scroll slower the further off they are. */
export class Backdrop {
  readonly root = new Container({ isRenderGroup: true });
  readonly #sky = paintTexture(1, 256, paintSky);
  readonly #ridge = paintTexture(1024, 256, paintRidge);
  readonly #cloud = paintTexture(256, 120, paintCloud);
  #used = 0;

  /** `scrolled` is how far the view is from the map's bottom left corner, in screen pixels. */
  update({ width, height }: Size, scrolled: Point): void {
    this.#used = 0;
    const tops = RIDGES.map(
      ({ rise, depth }) => height - rise * Math.min(height / 700, 1) + scrolled.y * depth,
    );
    this.#show(this.#sky, '#fff', {
      x: 0,
      y: 0,
      width,
      height: Math.min(tops[0] + RIDGES[0].height, height),
    });
    this.#showClouds(width, height + scrolled.y * CLOUDS.depth, scrolled.x * CLOUDS.depth);
    RIDGES.forEach((ridge, at) => {
      const shift = scrolled.x * ridge.depth + at * 400;
      for (let x = Math.floor(shift / ridge.width) * ridge.width - shift; x < width; x += ridge.width) {
        this.#show(this.#ridge, ridge.tint, { x, y: tops[at], width: ridge.width, height: ridge.height });
      }
      const foot = tops[at] + ridge.height - 1;
      const hiddenFrom = at + 1 < RIDGES.length ? tops[at + 1] + RIDGES[at + 1].height : height;
      if (hiddenFrom > foot)
        this.#show(Texture.WHITE, ridge.tint, { x: 0, y: foot, width, height: hiddenFrom - foot });
    });
    this.root.children.forEach((sprite, at) => (sprite.visible = at < this.#used));
  }

  destroy(): void {
    for (const texture of [this.#sky, this.#ridge, this.#cloud]) texture.destroy(true);
  }

  #showClouds(width: number, floor: number, shift: number): void {
    const { spacingX, spacingY, lowest } = CLOUDS;
    const top = Math.floor((floor - lowest) / spacingY) + 1;
    for (let row = Math.max(top - 8, 0); row <= top; row++) {
      for (let column = Math.floor(shift / spacingX) - 1; column * spacingX - shift < width; column++) {
        const size = 0.45 + 0.5 * noise(1, column, row);
        const x = (column + 0.7 * noise(2, column, row)) * spacingX - shift;
        const y = floor - lowest - (row + 0.6 * noise(3, column, row)) * spacingY;
        this.#show(this.#cloud, '#fbfdff', { x, y, width: 256 * size, height: 120 * size });
      }
    }
  }

  #show(texture: Texture, tint: string, { x, y, width, height }: Rect): void {
    const sprite =
      (this.root.children.at(this.#used++) as Sprite | undefined) ?? this.root.addChild(blockSprite(tint));
    Object.assign(sprite, { texture, tint, x, y }).setSize(width, height);
  }
}
