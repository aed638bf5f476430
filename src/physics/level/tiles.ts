// A level's tiles and edges, kept solid for every dynamic body of the world, whoever made it.
import { type Body, Settings, type World } from 'planck';
import { clamp, length, type Point, subtract } from '../../math/point.js';
import { centerOf, contains, grow, type Rect } from '../../math/rect.js';
import { saveAll, type SavedPart } from '../../saved-part.js';
import type { Scene } from '../../scene/scene.js';
import { openEdgesOf } from '../../scene/view.js';
import { Cell, cellUnder } from '../../tiles/grid.js';
import type { Terrain } from '../../tiles/terrain.js';
import { type Tiles, tilesOf } from '../adapters/marks.js';
import { MapEdges } from '../map/map-edges.js';
import { STEPS_BETWEEN_DROPS, TerrainColliders } from '../map/terrain-colliders.js';
import type { Site } from '../site.js';
import type { Units } from '../units.js';

/** Up to this many cells are built at once, so that rays find them all. More would weigh on every step and save. */
const SMALL_MAP = 128 * 128;
/** Metres: planck's usual cap on a step's travel, and room for the solver's corrections on top. */
const USUAL_TRAVEL = 2;
const CORRECTION = 1;
/** Metres beyond a body's reach within which built tiles are kept. */
const KEPT_MARGIN = 6;
/** Pixels. Under an open top, the sides go on upwards. */
const SKY = 1e9;

/** In the scene's pixels. */
type Circle = Point & { reach: number };

type TileOptions = { scene: Scene; terrain: Terrain; offset: Point; stream?: boolean };

/** Metres from a body's centre to the furthest corner of its fixtures' boxes. */
function reachOf(body: Body): number {
  const center = body.getWorldCenter();
  let reach = 0;
  for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) {
    for (let child = 0; child < fixture.getShape().getChildCount(); child++) {
      const { lowerBound: low, upperBound: high } = fixture.getAABB(child);
      const x = Math.max(center.x - low.x, high.x - center.x);
      const y = Math.max(center.y - low.y, high.y - center.y);
      reach = Math.max(reach, length(x, y));
    }
  }
  return reach;
}

export class LevelTiles implements Tiles {
  readonly #colliders: TerrainColliders;
  readonly #edges: MapEdges;
  /** Where the edges are. They end at the map's corners, so that they stay out of other levels. */
  readonly #limits: Rect;
  readonly #streams: boolean;
  /** What the caller has asked for since the last step. */
  #asked: readonly Circle[] = [];
  #steps = 0;

  constructor(
    private readonly world: World,
    private readonly units: Units,
    site: Site,
    private readonly options: TileOptions,
  ) {
    const { scene, terrain, stream } = options;
    const { bounds } = scene;
    const { grid } = terrain;
    const createGround = (key: number): Body => {
      const body = site.createGround(key);
      tilesOf.set(body, this);
      return body;
    };
    const open = openEdgesOf(scene);
    this.#limits = open.top ? { ...bounds, y: bounds.y - SKY, height: bounds.height + SKY } : bounds;
    this.#colliders = new TerrainColliders(world, units, terrain, { ...site, createGround });
    const frame = createGround(0);
    this.#edges = new MapEdges(
      world,
      units,
      bounds,
      open,
      { ...site, createGround: () => frame },
      this.#limits,
    );
    this.#streams = stream ?? grid.columns * grid.rows > SMALL_MAP;
    if (this.#streams) return;
    this.#colliders.cover(grid.x, grid.y, Infinity);
    this.#edges.coverAll();
  }

  isTreeAt(point: Point): boolean {
    const { x, y } = this.#toScene(point);
    return cellUnder(this.options.terrain.grid, x, y) === Cell.tree;
  }

  /** `area` is in world pixels. */
  cover(area: Rect): void {
    const reach = Math.max(Math.abs(area.width), Math.abs(area.height)) / 2;
    const circle = { ...subtract(centerOf(area), this.options.offset), reach };
    this.#asked = [...this.#asked, circle];
    this.#makeSolid(circle);
  }

  beforeStep(dt: number): void {
    const circles = [...this.#asked, ...this.#reachOfBodies(dt)];
    this.#asked = [];
    if (this.#streams && ++this.#steps % STEPS_BETWEEN_DROPS === 0)
      this.#colliders.keepOnly(circles, this.units.toPixels(KEPT_MARGIN));
    for (const circle of circles) this.#makeSolid(circle);
  }

  save(): SavedPart {
    const steps = this.#steps;
    const asked = this.#asked;
    const restore = (): void => {
      this.#steps = steps;
      this.#asked = asked;
    };
    return saveAll([this.#colliders.chunks.save(), this.#edges.stretches.save(), { bytes: 0, restore }]);
  }

  #toScene(meters: Point): Point {
    return subtract(this.units.toPixels(meters), this.options.offset);
  }

  #makeSolid(circle: Circle): void {
    const { x, y, reach } = circle;
    if (this.#streams) this.#colliders.cover(x, y, reach);
    if (contains(grow(this.#limits, reach), circle)) this.#edges.cover(x, y, reach);
  }

  /** All that each dynamic body could touch in the step. One at rest may be struck, at up to twice the striker's speed. */
  #reachOfBodies(dt: number): Circle[] {
    const bodies: Body[] = [];
    let fastest = 0;
    for (let body = this.world.getBodyList(); body; body = body.getNext()) {
      if (body.isStatic() || !body.isActive()) continue;
      const { x, y } = body.getLinearVelocity();
      fastest = Math.max(fastest, length(x, y) || 0);
      if (body.isDynamic()) bodies.push(body);
    }
    const travel = clamp(2 * fastest * dt, USUAL_TRAVEL, Math.max(Settings.maxTranslation, USUAL_TRAVEL));
    return bodies.map((body) => ({
      ...this.#toScene(body.getWorldCenter()),
      reach: this.units.toPixels(reachOf(body) + travel + CORRECTION),
    }));
  }
}
