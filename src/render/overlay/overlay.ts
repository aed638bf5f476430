import type { Size } from '../../math/rect.js';
import type { Brush } from '../art/brush.js';
import type { Pane } from '../world-renderer.js';
import type { SimEvent } from '../../rules/events.js';
import type { Moment, Snapshot } from '../../rules/snapshot.js';
import type { SceneProp } from '../../scene/body.js';
import type { Origin } from '../../scene/origin.js';
import { isFixed } from '../../scene/parts.js';
import type { Scene } from '../../scene/scene.js';
import type * as JointArt from './joints.js';
import type { MovingArt } from './moving-art.js';

const moving = new WeakMap<readonly Origin[], SceneProp[]>();

/** The water and the conveyors among some bodies, unless they have other art. */
function withMovingArt(bodies: readonly Origin[]): SceneProp[] {
  const props =
    moving.get(bodies) ??
    bodies
      .filter((body) => body.kind === 'prop')
      .filter(({ acts }) => acts === 'water' || acts === 'conveyor')
      .filter(({ hidden, image, picture }) => !hidden && image === undefined && !picture);
  moving.set(bodies, props);
  return props;
}

/** A plain canvas over the picture, for lines, handles and water, which change every frame. */
export class Overlay {
  readonly #brush: Brush;
  #pixelRatio = 1;
  #jointArt?: typeof JointArt;
  #loading?: Promise<unknown>;
  #movingArt?: MovingArt;
  #loadingMovingArt?: Promise<unknown>;

  /** `isOwn` tells the bodies that a game draws with sprites of its own. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly isOwn: (origin: Origin) => boolean,
  ) {
    const brush = canvas.getContext('2d');
    if (!brush) throw new Error('the browser gave no 2D canvas');
    this.#brush = brush;
  }

  resize({ width, height }: Size, pixelRatio: number): void {
    this.canvas.width = Math.round(width * pixelRatio);
    this.canvas.height = Math.round(height * pixelRatio);
    this.#pixelRatio = pixelRatio;
  }

  /** Resolves once a scene's joints, water and belts can be drawn. The code for each loads when a scene first has one. */
  prepare({ joints, bodies }: Scene, props = withMovingArt(bodies)): Promise<unknown> {
    if (joints.length) this.#loading ??= import('./joints.js').then((art) => (this.#jointArt = art));
    if (props.length)
      this.#loadingMovingArt ??= import('./moving-art.js').then(
        ({ MovingArt }) => (this.#movingArt = new MovingArt()),
      );
    return Promise.all([this.#loading, this.#loadingMovingArt]);
  }

  showEvents(events: readonly SimEvent[], snapshot: Snapshot): void {
    this.#movingArt?.notice(events, snapshot);
  }

  /** Draws a moment's water, belts and joints in each pane, and then calls `paint` with the brush in that pane's screen pixels. */
  draw<P extends Pane>(moment: Moment, panes: readonly P[], paint: (brush: Brush, pane: P) => void): void {
    const brush = this.#brush;
    const { scene, cast } = moment.now;
    const props = [
      ...withMovingArt(scene.bodies).filter((prop): boolean => isFixed(prop)),
      ...withMovingArt(cast),
    ].filter((prop) => !this.isOwn(prop));
    void this.prepare(scene, props);
    brush.clearRect(0, 0, this.canvas.width, this.canvas.height);
    for (const pane of panes) {
      const { x, y, width, height } = pane.area;
      brush.save();
      brush.scale(this.#pixelRatio, this.#pixelRatio);
      brush.translate(x, y);
      brush.beginPath();
      brush.rect(0, 0, width, height);
      brush.clip();
      if (props.length) this.#movingArt?.draw(brush, pane.camera, pane.area, moment, props);
      this.#jointArt?.drawJoints(brush, pane.camera, moment);
      paint(brush, pane);
      brush.restore();
    }
  }
}
