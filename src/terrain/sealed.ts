// Whether solids shut a body off from a place. It errs towards "no": gravity, trees and doors are no obstacle here.
import { distanceToShape, shapeBounds } from '../geometry/shape.js';
import { distance, type Point } from '../math/point.js';
import { toLocal } from '../math/pose.js';
import { boundsOf, contains, grow } from '../math/rect.js';
import type { SceneBody, SceneProp } from '../scene/body.js';
import { shapeOf } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { openEdgesOf } from '../scene/view.js';
import { Cell, cellUnder, type Grid } from '../tiles/grid.js';
import { ObstacleIndex } from './obstacle-index.js';
import { terrainOf } from './terrain.js';

/** A search gives up after this many places, so that an edit never waits for it. */
const MOST_PLACES = 20_000;
const REMOVED_IN_PLAY: SceneProp['acts'][] = ['door', 'breakable', 'target', 'pickup', 'key', 'goal', 'bomb'];

/** Pixels from a body's centre: the nearest and the furthest that its outline can be. */
function radiiOf(body: SceneBody, scene: Scene): { inner: number; outer: number } {
  const shape = shapeOf(body, scene);
  if (shape.type === 'circle') return { inner: shape.radius, outer: shape.radius };
  if (shape.type !== 'box') return { inner: 0, outer: 0 };
  const { width, height } = shape;
  return { inner: Math.min(width, height) / 2, outer: (width + height) / 2 };
}

export class Enclosures {
  readonly #grid: Grid;
  readonly #obstacles: ObstacleIndex;

  constructor(private readonly scene: Scene) {
    const lasts = (body: SceneBody): boolean =>
      body.kind === 'prop' && !REMOVED_IN_PLAY.includes(body.acts) && !body.ignores?.length;
    this.#grid = terrainOf(scene).grid;
    this.#obstacles = new ObstacleIndex({ ...scene, bodies: scene.bodies.filter(lasts) });
  }

  /** Spreads over a lattice from all places that touch `goal`, until it meets `body` or an open edge. */
  separate(body: SceneBody, goal: SceneProp): boolean {
    const { inner, outer } = radiiOf(body, this.scene);
    // Any free place then has a lattice point within half the radius, which is itself clear by the other half.
    const pitch = Math.min(0.7 * inner, this.#grid.cellWidth, this.#grid.cellHeight);
    const isBlocked = (place: Point): boolean => this.#isBlocked(place, inner / 2);
    const area = grow(shapeBounds(goal.shape, goal), outer + pitch);
    const [columns, rows] = [area.width / pitch, area.height / pitch];
    // One that starts inside a solid is moved out, to a side that is not known here.
    if (!pitch || body.ignores?.length || columns * rows > MOST_PLACES || isBlocked(body)) return false;

    const seen = new Set<string>();
    const pending: Point[] = [];
    const placeOf = ({ x, y }: Point): Point => ({ x: area.x + x * pitch, y: area.y + y * pitch });
    const visit = (node: Point): void => {
      if (seen.has(`${node.x} ${node.y}`)) return;
      seen.add(`${node.x} ${node.y}`);
      if (!isBlocked(placeOf(node))) pending.push(node);
    };
    for (let y = 0; y <= rows; y++)
      for (let x = 0; x <= columns; x++)
        if (distanceToShape(goal.shape, toLocal(goal, placeOf({ x, y }))) <= outer + 0.75 * pitch)
          visit({ x, y });
    for (let node = pending.pop(); node; node = pending.pop()) {
      const place = placeOf(node);
      if (seen.size > MOST_PLACES || distance(place, body) < pitch || !contains(this.scene.bounds, place))
        return false;
      // The steps towards the body come last, and so are taken first.
      const [dx, dy] = [body.x < place.x ? -1 : 1, body.y < place.y ? -1 : 1];
      const { x, y } = node;
      for (const next of [
        { x: x - dx, y },
        { x, y: y - dy },
        { x, y: y + dy },
        { x: x + dx, y },
      ])
        visit(next);
    }
    return true;
  }

  #isBlocked(place: Point, gap: number): boolean {
    const { x, y, width, height } = this.scene.bounds;
    if (!contains(this.scene.bounds, place)) {
      const { left, right, top, bottom } = openEdgesOf(this.scene);
      return !(
        (left && place.x < x) ||
        (right && place.x > x + width) ||
        (top && place.y < y) ||
        (bottom && place.y > y + height)
      );
    }
    return (
      cellUnder(this.#grid, place.x, place.y) === Cell.wall ||
      this.#obstacles
        .within(grow(boundsOf([place]), gap))
        .some(
          (one) =>
            one.type !== 'platform' &&
            one.type !== 'tree' &&
            distanceToShape(one.shape, toLocal(one, place)) < gap,
        )
    );
  }
}
