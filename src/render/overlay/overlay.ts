import type { Size } from '../../math/rect.js';
import type { Brush } from '../art/brush.js';
import type { Pane } from '../world-renderer.js';
import type { Moment } from '../../rules/snapshot.js';
import type { Scene } from '../../scene/scene.js';
import type * as JointArt from './joints.js';

/** A plain canvas over the picture, for lines and handles that change every frame. */
export class Overlay {
  readonly #brush: Brush;
  #pixelRatio = 1;
  #jointArt?: typeof JointArt;
  #loading?: Promise<unknown>;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const brush = canvas.getContext('2d');
    if (!brush) throw new Error('the browser gave no 2D canvas');
    this.#brush = brush;
  }

  resize({ width, height }: Size, pixelRatio: number): void {
    this.canvas.width = Math.round(width * pixelRatio);
    this.canvas.height = Math.round(height * pixelRatio);
    this.#pixelRatio = pixelRatio;
  }

  /** Resolves once a scene's joints can be drawn. That code loads when a scene first has one. */
  prepare({ joints }: Scene): Promise<unknown> | undefined {
    if (joints.length) this.#loading ??= import('./joints.js').then((art) => (this.#jointArt = art));
    return this.#loading;
  }

  /** Draws a moment's joints in each pane, and then calls `paint` with the brush in that pane's screen pixels. */
  draw<P extends Pane>(moment: Moment, panes: readonly P[], paint: (brush: Brush, pane: P) => void): void {
    const brush = this.#brush;
    void this.prepare(moment.now.scene);
    brush.clearRect(0, 0, this.canvas.width, this.canvas.height);
    for (const pane of panes) {
      const { x, y, width, height } = pane.area;
      brush.save();
      brush.scale(this.#pixelRatio, this.#pixelRatio);
      brush.translate(x, y);
      brush.beginPath();
      brush.rect(0, 0, width, height);
      brush.clip();
      this.#jointArt?.drawJoints(brush, pane.camera, moment);
      paint(brush, pane);
      brush.restore();
    }
  }
}
