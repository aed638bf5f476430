import type { Camera } from '../../camera/camera.js';
import { shapeBounds } from '../../geometry/shape.js';
import { lerp, type Point } from '../../math/point.js';
import type { Peer } from '../../online/index.js';
import { box, type Brush, fill, label, path, stroke } from '../../render/art/brush.js';
import { INK, playerColor } from '../../render/art/palette.js';
import { type Moment, poseAt } from '../../rules/snapshot.js';
import { shapeOf } from '../../scene/parts.js';
import { nameOf } from './roster.js';

/** Seconds. A pointer is reported only every few ticks, so it glides. */
const GLIDE = 0.06;
/** Screen pixels from its tip. */
const ARROW = [
  [0, 0],
  [0, 19],
  [5.5, 14.5],
  [13, 13.5],
].map(([x, y]) => ({ x, y }));
const TAG = { font: 11, height: 18, padding: 6 };

/** `align` is the share of the tag that lies left of the point. */
function drawTag(brush: Brush, peer: Peer, { x, y }: Point, align: number): void {
  const name = nameOf(peer);
  brush.font = `600 ${TAG.font}px Inter, system-ui, sans-serif`;
  const width = brush.measureText(name).width + 2 * TAG.padding;
  const left = x - align * width;
  box(brush, left, y - TAG.height / 2, width, TAG.height, TAG.padding);
  fill(brush, playerColor(peer.slot));
  stroke(brush, INK, 1.5);
  label(brush, name, { x: left + width / 2, y: y + 0.5 }, INK, TAG.font);
}

/** The others' pointers, and their names over their players. */
export class Hands {
  #others: Peer[] = [];

  update(others: Peer[], dt: number): void {
    const share = 1 - Math.exp(-dt / GLIDE);
    this.#others = others.map((peer) => {
      const to = peer.roundTrip === undefined ? undefined : peer.pointer;
      const from = this.#others.find(({ slot }) => slot === peer.slot)?.pointer;
      return {
        ...peer,
        pointer: to && from ? { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) } : to,
      };
    });
  }

  draw(brush: Brush, camera: Camera, moment: Moment): void {
    for (const peer of this.#others) {
      const player = moment.now.players.find(({ state }) => state.slot === peer.slot && state.hp > 0)?.origin;
      const pose = player && poseAt(moment, player.id);
      if (pose) {
        const { height } = shapeBounds(shapeOf(player, moment.now.scene), pose);
        const { x, y } = camera.worldToScreen({ x: pose.x, y: pose.y - 0.8 * height });
        drawTag(brush, peer, { x, y: y - TAG.height }, 0.5);
      }
      if (!peer.pointer) continue;
      brush.save();
      const { x, y } = camera.worldToScreen(peer.pointer);
      brush.translate(x, y);
      path(brush, ARROW, true);
      fill(brush, playerColor(peer.slot));
      stroke(brush, INK, 1.5);
      if (!pose) drawTag(brush, peer, { x: 11, y: 27 }, 0);
      brush.restore();
    }
  }
}
