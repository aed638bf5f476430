// The view of several players who no longer fit in one. It loads when a camera first follows more than one.
import { Camera } from '../../camera/camera.js';
import { boundaryOf, enclose, zoomToHold } from '../../camera/framing.js';
import type { CameraOptions, Length, Target } from '../../camera/options.js';
import { add, clamp, lerp, type Point, scale, subtract } from '../../math/point.js';
import { centerOf, contains, grow, type Rect } from '../../math/rect.js';
import { type Brush, line, stroke } from '../../render/art/brush.js';
import { INK } from '../../render/art/palette.js';
import type { RigPane } from './pushed-edges.js';

/** Without a `minZoom` in the scene, the view splits rather than zoom out past this share of its zoom. */
const LEAST_SHARE = 0.6;
/** They must fit at this much more than the least zoom before it joins, so that it does not flicker. */
const HYSTERESIS = 1.2;
/** Seconds that splitting or joining takes. */
const TRANSITION = 0.6;
/** A pane that is this many times as long as it is wide is only cut across. */
const THINNEST = 2.4;

type Player = Target & { id: number };
type Framing = { center: Point; zoom: number };
type SplitFrame = {
  dt: number;
  /** Whether the targets are players, for whom the view may split. */
  maySplit: boolean;
  minZoom?: number;
  /** Moves one pane's camera after its targets. */
  follow: (pane: RigPane, targets: Player[]) => void;
};

/** `first` has the ids of those in the left or upper half. `progress` goes from 0, joined, to 1, apart. */
type Cut = {
  axis: keyof Point;
  halves: SplitScreen[];
  first: number[];
  progress: number;
  isJoining: boolean;
};

function halvesOf({ x, y, width, height }: Rect, axis: keyof Point): Rect[] {
  const [dx, dy] = axis === 'x' ? [Math.floor(width / 2), 0] : [0, Math.floor(height / 2)];
  return [
    { x, y, width: dx || width, height: dy || height },
    { x: x + dx, y: y + dy, width: width - dx, height: height - dy },
  ];
}

/** A half has the settings of the whole, with its margins in proportion. */
function optionsOfHalf(whole: Camera, { width, height }: Rect): CameraOptions {
  const { options } = whole.inner;
  const box = boundaryOf({ ...options, mode: 'inner-boundary' }, options.viewport);
  const margins = (axis: keyof Point, side: 'width' | 'height'): Length[] =>
    [box[axis], options.viewport[side] - box[axis] - box[side]].map(
      (pixels): Length => `${Math.max(Math.round((100 * pixels) / options.viewport[side]), 0)}%`,
    );
  const [[left, right], [top, bottom]] = [margins('x', 'width'), margins('y', 'height')];
  return { ...options, viewport: { width, height }, margin: { top, right, bottom, left } };
}

/** The players before the widest gap along an axis. */
function beforeWidestGap(players: Player[], axis: keyof Point): Player[] {
  const sorted = players.toSorted((a, b) => a[axis] - b[axis]);
  const gaps = sorted.slice(1).map((player, at) => player[axis] - sorted[at][axis]);
  return sorted.slice(0, gaps.indexOf(Math.max(...gaps)) + 1);
}

/**
 * A pane that can be cut in two, each half again such a pane. Its own camera goes on following everybody, and a half shows
 * a blend of its own camera and its part of that picture. So at the moments of splitting and joining nothing moves.
 */
export class SplitScreen {
  #cut?: Cut;
  /** Shows the blend. */
  readonly #between = new Camera({ viewport: { width: 1, height: 1 } });
  /** The options of the camera that the halves were last set up from. */
  #options?: CameraOptions;

  constructor(public pane: RigPane) {}

  /** Those of all halves, at every depth. */
  get cameras(): Camera[] {
    return this.#cut?.halves.flatMap((half) => [half.pane.camera, ...half.cameras]) ?? [];
  }

  /** What to draw. `blend` stands in for the pane's own camera. */
  panes(blend?: Framing): RigPane[] {
    const { camera, area } = this.pane;
    if (!this.#cut) return [blend ? this.#showing(blend) : this.pane];
    const { halves, progress } = this.#cut;
    const { center, zoom } = blend ?? camera;
    const eased = progress * progress * (3 - 2 * progress);
    return halves.flatMap((half) => {
      if (progress === 1) return half.panes();
      const own = half.pane.camera;
      const part = add(center, scale(subtract(centerOf(half.pane.area), centerOf(area)), 1 / zoom));
      // The scale is blended as world pixels for each screen pixel, so that what both pictures show stays in view.
      return half.panes({
        center: add(part, scale(subtract(own.center, part), eased)),
        zoom: 1 / lerp(1 / zoom, 1 / own.zoom, eased),
      });
    });
  }

  /** Call after the pane's own camera has moved. */
  update(players: Player[], frame: SplitFrame): void {
    const isApart = frame.maySplit && players.length > 1 && this.#isApart(players, frame.minZoom);
    if (isApart) this.#cut ??= this.#cutBetween(players);
    const cut = this.#cut;
    if (!cut) return;
    const groups = [true, false].map((isFirst) =>
      players.filter(({ id }) => cut.first.includes(id) === isFirst),
    );
    // A half that has lost its players gives way, and those who are left are cut anew.
    cut.isJoining = !isApart || groups.some((group) => !group.length);
    cut.progress = clamp(cut.progress + (cut.isJoining ? -frame.dt : frame.dt) / TRANSITION, 0, 1);
    this.#setUpHalves(cut);
    cut.halves.forEach((half, at) => {
      frame.follow(half.pane, groups[at]);
      half.update(groups[at], frame);
    });
    if (cut.isJoining && !cut.progress && !this.#hasCutHalf(cut)) this.#cut = undefined;
  }

  /** The lines between the halves, in the screen pixels of the pane that has `shown`. */
  drawSeams(brush: Brush, shown: Rect): void {
    if (!this.#cut) return;
    const { axis, halves, progress } = this.#cut;
    const { area } = halves[1].pane;
    const { x, y } = subtract(area, shown);
    brush.globalAlpha = progress;
    line(brush, x, y, axis === 'x' ? x : x + area.width, axis === 'x' ? y + area.height : y);
    stroke(brush, INK, 5);
    brush.globalAlpha = 1;
    for (const half of halves) half.drawSeams(brush, shown);
  }

  #hasCutHalf({ halves }: Cut): boolean {
    return halves.some((half) => half.#cut?.progress);
  }

  #isApart(players: Player[], minZoom: number | undefined): boolean {
    const { camera } = this.pane;
    const isSplit = !!this.#cut && !this.#cut.isJoining;
    if (!camera.following) return isSplit;
    const { rules, room } = camera.inner;
    // A camera keeps to the first player's room.
    const reach = room >= 0 && grow(rules.rooms[room], isSplit ? 0 : rules.roomSlack);
    if (reach && !players.every((player) => contains(reach, player))) return true;
    const least = minZoom ?? Math.max(rules.minZoom, rules.zoom * LEAST_SHARE);
    return zoomToHold(enclose(players), rules) < least * (isSplit ? HYSTERESIS : 1);
  }

  #cutBetween(players: Player[]): Cut {
    const { camera, area } = this.pane;
    const spread = enclose(players);
    const shape = area.width / area.height;
    const isWide = shape > THINNEST || (shape > 1 / THINNEST && spread.width / spread.height > shape);
    const axis = isWide ? 'x' : 'y';
    const first = beforeWidestGap(players, axis);
    const groups = [first, players.filter((player) => !first.includes(player))];
    const halves = halvesOf(area, axis).map((part, at) => {
      const own = new Camera(optionsOfHalf(camera, part));
      own.userZoom = camera.userZoom;
      own.snapTo(enclose(groups[at]));
      return new SplitScreen({ camera: own, area: part, pushed: [0, 0, 0, 0] });
    });
    return { axis, halves, first: first.map(({ id }) => id), progress: 0, isJoining: false };
  }

  /** They follow the whole through a resize, a zoom by hand and a change of settings. */
  #setUpHalves({ axis, halves }: Cut): void {
    const { camera, area } = this.pane;
    const { options } = camera.inner;
    halvesOf(area, axis).forEach((part, at) => {
      const { pane } = halves[at];
      pane.area = part;
      if (options !== this.#options) pane.camera.configure(optionsOfHalf(camera, part));
      const inside = axis === 'x' ? ['right', 'left'] : ['bottom', 'top'];
      pane.camera.userZoom = camera.userZoom;
      pane.camera.covered = { ...camera.covered, [inside[at]]: 0 };
    });
    this.#options = options;
  }

  #showing({ center, zoom }: Framing): RigPane {
    const { viewport, mode, margin } = this.pane.camera.inner.options;
    this.#between.configure({ viewport, mode, margin, zoom });
    this.#between.snapTo(center);
    return { ...this.pane, camera: this.#between };
  }
}
