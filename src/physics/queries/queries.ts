import { Circle, type Fixture, Transform, type World } from 'planck';
import { type Shape, shapeBounds } from '../../geometry/shape.js';
import { add, type Point, scale } from '../../math/point.js';
import type { Pose } from '../../math/pose.js';
import { grow, type Rect } from '../../math/rect.js';
import type { OpenEdges } from '../../scene/view.js';
import { Cell, cellUnder } from '../../tiles/grid.js';
import type { Terrain } from '../../tiles/terrain.js';
import { type Body, idOf } from '../body.js';
import { RESTING_DEPTH } from '../character/hop.js';
import { isPressing } from '../contacts/measures.js';
import { contactsIn, type DebugView, describeFixture } from '../debug-view.js';
import { isEdgeKey } from '../engine/keys.js';
import type { EngineBody } from '../engine/parts.js';
import { Category, isIn } from '../filters.js';
import { planckShapesOf } from '../fixtures.js';
import type { RayHit } from '../ray-hit.js';
import type { Units } from '../units.js';
import { boxOf, fixturesIn, nearestOn, partsIn } from './outlines.js';
import { compareFaces, type Face, faceOf, Ray, type Solid, solidOf } from './rays.js';
import { TileCache } from './tile-cache.js';

/** Whether a ray stops at something. It is asked in no useful order, and may be asked twice. */
export type RayFilter = (id: number | undefined, what: Solid) => boolean;

type Sources = {
  world: World;
  units: Units;
  terrain: Terrain;
  bounds: Rect;
  open: OpenEdges;
  /** Holds the fixed sensors. */
  sensorWorld: World;
  bodyWithId: (id: number) => Body | undefined;
};

/** Metres. Outlines that are nearer than this touch, but for rounding. */
const TOUCHING = 1e-9;

const idOn = (fixture: Fixture): number => idOf(fixture.getBody());

/** Questions about a world, in pixels. None changes it, and no answer depends on which tiles the stepped world has built. */
export class Queries {
  readonly tiles: TileCache;

  constructor(private readonly sources: Sources) {
    this.tiles = new TileCache(sources.units, sources.terrain);
  }

  /** The first solid thing on a line. Of two at one distance it gives the lower id, and a body before a tile. */
  raycast(from: Point, to: Point, accepts: RayFilter = () => true): RayHit | undefined {
    const stops = (fixture: Fixture): boolean =>
      !isIn(fixture, Category.probe) && accepts(idOn(fixture) || undefined, solidOf(fixture));
    const ray = new Ray(this.sources.units, from, to, false);
    this.#cast(ray, stops, accepts(undefined, 'edge'));
    const { face } = ray;
    return face && { ...(face.id && { id: face.id }), ...ray.pointAt(ray.share), normal: face.normal };
  }

  /** Whether something solid of these categories lies between two points. */
  isBlocked(from: Point, to: Point, categories = Category.wall | Category.tree): boolean {
    const ray = new Ray(this.sources.units, from, to, true);
    this.#cast(ray, (fixture) => isIn(fixture, categories), !!(categories & Category.wall));
    return !!ray.face;
  }

  /** The ids of the bodies and sensors that a shape overlaps or touches, from the lowest up. */
  query(shape: Shape, pose: Pose): number[] {
    const { units } = this.sources;
    const area = grow(shapeBounds(shape, pose), 1);
    const parts = planckShapesOf(units, shape);
    const transform = new Transform(units.toMeters(pose), pose.angle);
    const found = [...this.#bodiesIn(area), ...this.#sensorsIn(area)].filter((fixture) =>
      parts.some((part) => nearestOn(fixture, part, transform).gap < TOUCHING),
    );
    return [...new Set(found.map(idOn))].sort((a, b) => a - b);
  }

  /** The ids of the sensors, fixed or moving, whose boxes meet an area, from the lowest up. */
  sensorsIn(area: Rect): number[] {
    const found = [...this.#sensorsIn(area), ...this.#bodiesIn(area).filter((one) => one.isSensor())];
    return [...new Set(found.map((fixture) => idOf(fixture.getBody())))].sort((a, b) => a - b);
  }

  /** The point of a body or a sensor that is nearest to `point`. Inside it, that is `point` itself. */
  nearestPoint(id: number, point: Point): Point | undefined {
    const { units, bodyWithId } = this.sources;
    const [dot, transform] = [new Circle(0), new Transform(units.toMeters(point), 0)];
    let nearest: { at: Point; gap: number } | undefined;
    for (let fixture = bodyWithId(id)?.raw.getFixtureList(); fixture; fixture = fixture.getNext()) {
      const next = nearestOn(fixture, dot, transform);
      if (!nearest || next.gap < nearest.gap) nearest = next;
    }
    return nearest && (nearest.gap < TOUCHING ? { x: point.x, y: point.y } : units.toPixels(nearest.at));
  }

  /** What pressed on a body in the last step: bodies by id, then tiles and edges. Each `normal` points at the body, and `at` is on the other's face. */
  pressing({ raw }: Body): (Face & { at: Point })[] {
    const faces: (Face & { at: Point })[] = [];
    for (let edge = raw.getContactList(); edge; edge = edge.next ?? null) {
      const { contact } = edge;
      const manifold = isPressing(contact) && contact.getWorldManifold(null);
      if (!manifold) continue;
      const isA = contact.getFixtureA().getBody() === raw;
      const other = isA ? contact.getFixtureB() : contact.getFixtureA();
      const what = isEdgeKey((edge.other as EngineBody).key) ? 'edge' : solidOf(other);
      const face = faceOf(idOn(other), what, scale(manifold.normal, isA ? -1 : 1));
      const middle = scale(add(manifold.points[0], manifold.points[manifold.pointCount - 1]), 0.5);
      faces.push({ ...face, at: this.sources.units.toPixels(middle) });
    }
    return faces.sort(compareFaces).filter((face, at) => !at || compareFaces(face, faces[at - 1]));
  }

  /** For a round body. Contacts cannot tell: inside a grove's outline a body touches nothing. */
  isInTree({ x, y, reach, raw }: Body): boolean {
    const { units, terrain } = this.sources;
    if (cellUnder(terrain.grid, x, y) === Cell.tree) return true;
    const radius = units.toMeters(reach);
    const core = new Circle(Math.max(radius - RESTING_DEPTH, radius / 2));
    const area = grow({ x, y, width: 0, height: 0 }, reach);
    return [...this.#bodiesIn(area), ...this.#tilesIn(area)].some(
      (fixture) =>
        isIn(fixture, Category.tree) &&
        !fixture.isSensor() &&
        nearestOn(fixture, core, raw.getTransform()).gap < 0,
    );
  }

  /** How many moving shapes lie in a box, and fixed ones and tiles too if `withFixed`. */
  countIn(area: Rect, withFixed: boolean): number {
    const bodies = this.#bodiesIn(area);
    const box = boxOf(this.sources.units, area);
    const counted = withFixed
      ? [...bodies, ...this.#tilesIn(area)]
      : bodies.filter((fixture) => !fixture.getBody().isStatic());
    return counted.reduce((count, fixture) => count + partsIn(fixture, box), 0);
  }

  /** With `treesAreOpen`, as while a player hops, trees show as sensors. */
  debugView(view: Rect, treesAreOpen: boolean): DebugView {
    const { world, units } = this.sources;
    // A fixed sensor that a joint hangs on is in both worlds.
    const bodies = this.#bodiesIn(view).filter((one) => !one.isSensor() || !one.getBody().isStatic());
    const fixtures = [...this.#tilesIn(view), ...bodies, ...this.#sensorsIn(view)].map((fixture) => {
      const shown = describeFixture(fixture, units);
      if (treesAreOpen && isIn(fixture, Category.tree)) shown.state = 'sensor';
      return { shown, keys: [idOn(fixture), ...shown.points.flatMap(({ x, y }) => [y, x])] };
    });
    fixtures.sort((a, b) => a.keys.reduce((order, key, at) => order || key - (b.keys[at] ?? key), 0));
    return { fixtures: fixtures.map(({ shown }) => shown), contacts: contactsIn(world, units, view) };
  }

  #cast(ray: Ray, stops: (fixture: Fixture) => boolean, stopsAtEdges: boolean): void {
    const { world, bounds, open } = this.sources;
    if (ray.from.x === ray.to.x && ray.from.y === ray.to.y) return;
    if (stopsAtEdges) ray.castAtEdges(bounds, open);
    this.tiles.cast(ray, stops);
    ray.castAt(world, (fixture) => !!idOn(fixture) && stops(fixture));
  }

  #bodiesIn(area: Rect): Fixture[] {
    return fixturesIn(this.sources.world, boxOf(this.sources.units, area)).filter(idOn);
  }

  #sensorsIn(area: Rect): Fixture[] {
    return fixturesIn(this.sources.sensorWorld, boxOf(this.sources.units, area));
  }

  #tilesIn(area: Rect): Fixture[] {
    return fixturesIn(this.tiles.covering(area), boxOf(this.sources.units, area));
  }
}
