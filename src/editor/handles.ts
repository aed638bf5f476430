// The grips around a selection, and what dragging each one does.
import { shapeBounds } from '../geometry/shape.js';
import { findOutlineFault, MAX_CORNERS } from '../geometry/validity.js';
import { add, distance, type Point, scale, subtract } from '../math/point.js';
import { type Pose, rotate, toLocal, toWorld } from '../math/pose.js';
import { cornersOf, grow, type Rect } from '../math/rect.js';
import { atan2 } from '../math/trig.js';
import { isSpan } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { changeIn, tidyPoint } from './edits.js';
import { bodyOf, boundsOfFigures, type Figure, selectedFigures, WORLD, endsOf } from './items.js';
import { moveSpanEnd } from './joints.js';
import { place } from './moves.js';
import { MAX_PATH_POINTS, pathOf, withPathPoints } from './paths.js';

/** `drag` gives the scene with the handle at a point, or undefined if it cannot go there. */
export type Handle = Point & {
  kind: 'rotate' | 'resize' | 'corner' | 'split' | 'end' | 'stop';
  drag(to: Point, inSteps: boolean): Scene | undefined;
  /** The scene without this corner or stop. */
  remove?(): Scene | undefined;
};

const TURN_STEP = Math.PI / 12;
/** A selection cannot be squeezed to less than this share in one drag, or turned inside out. */
const LEAST_STRETCH = 0.02;

function cornerHandles(scene: Scene, figure: Figure, slack: number): Handle[] {
  if (figure.shape.type !== 'polygon') return [];
  const { points } = figure.shape;
  const withPoints = (next: Point[]): Scene | undefined =>
    next.length < 3 || findOutlineFault(next)
      ? undefined
      : {
          ...scene,
          bodies: changeIn(scene.bodies, new Set([figure.id]), (body) => ({
            ...body,
            shape: { type: 'polygon', points: next },
          })),
        };
  const local = (point: Point): Point => tidyPoint(toLocal(figure, point));
  return points.flatMap((point, at): Handle[] => {
    const next = points[(at + 1) % points.length];
    const corner: Handle = {
      kind: 'corner',
      ...toWorld(figure, point),
      drag: (to) => withPoints(points.with(at, local(to))),
      remove: () => withPoints(points.toSpliced(at, 1)),
    };
    const split: Handle = {
      kind: 'split',
      ...toWorld(figure, scale(add(point, next), 0.5)),
      drag: (to) => withPoints(points.toSpliced(at + 1, 0, local(to))),
    };
    return distance(point, next) > 6 * slack && points.length < MAX_CORNERS ? [corner, split] : [corner];
  });
}

function pathHandles(scene: Scene, figure: Figure, slack: number): Handle[] {
  const points = pathOf(bodyOf(scene, figure.id))?.points ?? [];
  const withPoints = (next: Point[]): Scene => withPathPoints(scene, figure.id, next);
  return points.flatMap((point, at): Handle[] => {
    const before = at ? points[at - 1] : figure;
    const stop: Handle = {
      kind: 'stop',
      ...point,
      drag: (to) => withPoints(points.with(at, to)),
      remove: () => withPoints(points.toSpliced(at, 1)),
    };
    const split: Handle = {
      kind: 'split',
      ...scale(add(before, point), 0.5),
      drag: (to) => withPoints(points.toSpliced(at, 0, to)),
    };
    return distance(before, point) > 6 * slack && points.length < MAX_PATH_POINTS ? [stop, split] : [stop];
  });
}

function endHandles(scene: Scene, id: number, slack: number): Handle[] {
  const joint = scene.joints.find((one) => one.id === id);
  if (!joint || !isSpan(joint)) return [];
  return endsOf(scene, joint).map((end, which) => ({
    kind: 'end',
    ...end,
    drag: (to) => moveSpanEnd(scene, joint, which, to, slack),
  }));
}

/** `slack` is the world size of a few screen pixels. */
export function handlesOf(scene: Scene, ids: ReadonlySet<number>, slack: number): Handle[] {
  const ends = ids.size === 1 ? endHandles(scene, [...ids][0], slack) : [];
  if (ends.length) return ends;
  const figures = selectedFigures(scene, ids);
  const only = figures.length === 1 ? figures[0] : undefined;
  if (!figures.length || (only && only.id > 0 && bodyOf(scene, only.id)?.kind !== 'prop')) return [];
  const frame: Pose = only ?? WORLD;
  const box: Rect = only ? shapeBounds(only.shape, WORLD) : boundsOfFigures(figures);
  const keepsShape = !only || only.shape.type === 'circle';
  // A polygon's own corners may lie on its box, so its grips stand off.
  const [corners, grips] = [
    cornersOf(box),
    cornersOf(grow(box, only?.shape.type === 'polygon' ? 2.5 * slack : 0)),
  ];

  const resize = corners.map((corner, at): Handle => {
    const fixed = corners[(at + 2) % 4];
    const span = subtract(corner, fixed);
    return {
      kind: 'resize',
      ...toWorld(frame, grips[at]),
      drag(to): Scene | undefined {
        const reach = subtract(subtract(toLocal(frame, to), subtract(grips[at], corner)), fixed);
        const [x, y] = [reach.x / span.x, reach.y / span.y].map((share) =>
          Number.isFinite(share) ? Math.max(share, LEAST_STRETCH) : 1,
        );
        const stretch = keepsShape ? { x: Math.max(x, y), y: Math.max(x, y) } : { x, y };
        const resized = place(scene, ids, (figure) => {
          const offset = subtract(toLocal(frame, figure), fixed);
          return {
            ...toWorld(frame, add(fixed, { x: offset.x * stretch.x, y: offset.y * stretch.y })),
            angle: figure.angle,
            stretch,
          };
        });
        const broken = resized.bodies.some(
          (body) =>
            ids.has(body.id) &&
            body.kind === 'prop' &&
            body.shape.type === 'polygon' &&
            findOutlineFault(body.shape.points),
        );
        return broken ? undefined : resized;
      },
    };
  });

  const pivot = only ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const knob = toWorld(frame, { x: box.x + box.width / 2, y: box.y - 5 * slack });
  const bearing = (point: Point): number => atan2(point.y - pivot.y, point.x - pivot.x);
  const turn: Handle = {
    kind: 'rotate',
    ...knob,
    drag(to, inSteps): Scene {
      const free = frame.angle + bearing(to) - bearing(knob);
      const by = (inSteps ? Math.round(free / TURN_STEP) * TURN_STEP : free) - frame.angle;
      return place(scene, ids, (figure) => ({
        ...add(pivot, rotate(subtract(figure, pivot), by)),
        angle: figure.angle + by,
      }));
    },
  };
  return [
    ...(only ? cornerHandles(scene, only, slack) : []),
    ...(only ? pathHandles(scene, only, slack) : []),
    ...resize,
    ...(only && only.id < 0 ? [] : [turn]),
  ];
}
