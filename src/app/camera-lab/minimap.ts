import { zoomToFit } from '../../camera/framing.js';
import { el } from '../../dom/elements.js';
import { shapeBounds } from '../../geometry/shape.js';
import { add, type Point, scale, subtract } from '../../math/point.js';
import { centerOf, type Rect } from '../../math/rect.js';
import { box, createBrush, dot, stroke } from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';
import type { Scenery } from '../../render/terrain/scenery.js';
import { isFixed } from '../../scene/parts.js';
import { Field, valueAt } from '../../rules/snapshot.js';
import type { App } from '../app.js';

const DOT_COLORS = { player: COLORS.player, enemy: COLORS.enemy, prop: '#c9772e', bullet: COLORS.cream };

/** The whole world, with the view, the inner boundary and the target. A click looks there. */
export class Minimap {
  readonly root = el('canvas', {
    class: 'fb-minimap',
    role: 'img',
    'aria-label': 'Minimap',
    title: 'Click to look there',
  });
  #picture?: { scenery: Scenery; zoom: number; canvas: HTMLCanvasElement };
  #zoom = 1;

  constructor(private readonly app: App) {
    const look = (event: MouseEvent): void => {
      const offset = subtract({ x: event.offsetX, y: event.offsetY }, this.#middle());
      app.runtime.rig.lookAt(add(centerOf(app.doc.scene.bounds), scale(offset, 1 / this.#zoom)));
    };
    this.root.addEventListener('click', look);
    // A finger that drags is scrolling the panel.
    this.root.addEventListener(
      'pointermove',
      (event) => event.buttons && event.pointerType !== 'touch' && look(event),
    );
  }

  draw(): void {
    const { rig, follower, session, renderer } = this.app.runtime;
    const { scenery } = renderer;
    const { clientWidth: width, clientHeight: height } = this.root;
    const brush = this.root.getContext('2d');
    if (!brush || !scenery || !width) return;
    const { bounds } = session.scene;
    this.#zoom = zoomToFit(bounds, { width, height }, 5);
    Object.assign(this.root, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    brush.scale(devicePixelRatio, devicePixelRatio);
    const place = (point: Point): Point =>
      add(this.#middle(), scale(subtract(point, centerOf(bounds)), this.#zoom));
    const outline = (area: Rect, color: string, thickness: number, dash?: number[]): void => {
      const { x, y } = place(area);
      box(brush, x, y, area.width * this.#zoom, area.height * this.#zoom);
      stroke(brush, `${INK}90`, thickness + 1.5, dash);
      stroke(brush, color, thickness, dash);
    };

    const corner = place(bounds);
    brush.fillStyle = '#b8dcf6';
    brush.fillRect(corner.x, corner.y, bounds.width * this.#zoom, bounds.height * this.#zoom);
    brush.drawImage(
      this.#pictureOf(scenery),
      corner.x,
      corner.y,
      bounds.width * this.#zoom,
      bounds.height * this.#zoom,
    );
    const { now } = session.moment;
    const { cast, scene } = now;
    for (const body of scene.bodies) {
      if (!isFixed(body) || body.hidden || scenery.has(body)) continue;
      const area = shapeBounds(body.shape, body);
      const { x, y } = place(area);
      brush.fillStyle = body.color ?? (body.acts === 'hazard' ? COLORS.coral : COLORS.amber);
      brush.fillRect(x, y, Math.max(area.width * this.#zoom, 2), Math.max(area.height * this.#zoom, 2));
    }
    cast.forEach(({ kind }, index) => {
      const { x, y } = place({ x: valueAt(now, index, Field.x), y: valueAt(now, index, Field.y) });
      brush.fillStyle = DOT_COLORS[kind];
      brush.fillRect(x - 1, y - 1, 2, 2);
    });
    const { rooms, useRooms } = rig.settings;
    if (useRooms) for (const room of rooms) outline(room, '#ffffff70', 0.5);
    for (const { camera } of [...rig.panes].reverse()) {
      const { boundary, zoom } = camera;
      outline(camera.view, camera === rig.camera ? '#fff' : COLORS.blue, 1.5);
      outline(
        { ...camera.screenToWorld(boundary), width: boundary.width / zoom, height: boundary.height / zoom },
        COLORS.amber,
        1,
        [2, 3],
      );
    }
    if (!follower.subject) return;
    const target = place(follower.subject);
    dot(brush, COLORS.coral, target.x, target.y, 3);
    stroke(brush, '#fff', 1.2);
  }

  #middle(): Point {
    return { x: this.root.clientWidth / 2, y: this.root.clientHeight / 2 };
  }

  #pictureOf(scenery: Scenery): HTMLCanvasElement {
    const old = this.#picture;
    if (old?.zoom === this.#zoom && (old.scenery === scenery || !scenery.changesSince(old.scenery).length)) {
      old.scenery = scenery;
      return old.canvas;
    }
    const { bounds } = scenery.scene;
    const density = this.#zoom * 2;
    const brush = createBrush(Math.ceil(bounds.width * density), Math.ceil(bounds.height * density));
    scenery.paint({ brush, area: bounds, density });
    this.#picture = { scenery, zoom: this.#zoom, canvas: brush.canvas };
    return brush.canvas;
  }
}
