import { distanceToShape, shapeBounds } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import { toLocal } from '../../math/pose.js';
import { boundsOf, grow, intersects, type Rect } from '../../math/rect.js';
import type { SceneBody, SceneProp } from '../../scene/body.js';
import { isFixed } from '../../scene/parts.js';
import type { Scene, Spawner } from '../../scene/scene.js';
import { paintedGridOf } from '../../terrain/terrain.js';
import { STANDARD_TILE } from '../../scene/layout.js';
import { regrid } from '../../scene/tiles.js';
import type { Grid } from '../../tiles/grid.js';
import { paintFixed } from '../art/props.js';
import { unitOf } from '../../scene/settings.js';
import { paintSpawner } from '../art/tiles.js';
import { COLORS } from '../art/palette.js';
import type { MapArt } from './map-art.js';
import type { MapPlanes } from './map-planes.js';
import { paintLawn, paintTiles } from './painted-tiles.js';
import { inWorld, type Sheet } from './sheet.js';
import { lookOf } from '../look.js';

type Fixture = SceneProp | Spawner;

const EVERYWHERE: Rect = { x: -1e9, y: -1e9, width: 2e9, height: 2e9 };

/** Whether a fixed body is drawn by itself, and is no part of the scenery. */
export function isSprite(body: SceneBody): body is SceneProp {
  return isFixed(body) && ((body.acts ?? body.image) !== undefined || !!body.hidden);
}

/** All of a scene that never moves, ready to be painted for any area at any size. */
export class Scenery {
  readonly #grid: Grid;
  /** Each with the area that it paints in. */
  readonly #fixtures = new Map<Fixture, Rect>();
  readonly #hasSigns: boolean;
  readonly #waters: SceneProp[];
  readonly planes?: MapPlanes;

  /**
   * `art` is for the scene's map, once its images are ready. What `earlier` has worked out is reused.
   * Signposts help to judge a fling in the sandbox, but in a game they are clutter.
   */
  constructor(
    readonly scene: Scene,
    readonly art?: MapArt,
    earlier?: Scenery,
    mayHaveSigns = false,
  ) {
    const sameMap =
      earlier &&
      earlier.scene.map === scene.map &&
      earlier.art === art &&
      unitOf(earlier.scene) === unitOf(scene);
    this.planes = sameMap ? earlier.planes : scene.map && art?.planesOf(scene.map, unitOf(scene));
    const sameLayout = sameMap || (earlier?.scene.map && this.planes?.changesSince(earlier.scene.map));
    const kept =
      earlier && sameLayout && earlier.scene.bounds === scene.bounds && earlier.#gridWith(scene.tiles);
    this.#grid = kept || paintedGridOf(scene);
    this.#hasSigns =
      mayHaveSigns &&
      !scene.bodies.some(
        (body) => body.kind === 'player' || (body.kind === 'prop' && body.acts === 'target'),
      );
    this.#waters = scene.bodies.filter(isFixed).filter(({ acts }) => acts === 'water');
    const slack = (STANDARD_TILE / 2) * unitOf(scene);
    for (const fixture of [
      ...scene.spawners,
      ...scene.bodies.filter(isFixed).filter((body): boolean => !isSprite(body)),
    ]) {
      const area = 'shape' in fixture ? shapeBounds(fixture.shape, fixture) : boundsOf([fixture]);
      this.#fixtures.set(fixture, grow(area, slack));
    }
  }

  /** Whether a fixed body is painted as a part of it. */
  has(body: SceneProp): boolean {
    return this.#fixtures.has(body);
  }

  /** The areas in which this looks different from `earlier`. */
  changesSince(earlier: Scenery): Rect[] {
    const [now, was] = [this.scene, earlier.scene];
    const inMap = now.map === was.map ? [] : was.map && this.planes?.changesSince(was.map);
    if (
      !inMap ||
      this.art !== earlier.art ||
      now.bounds !== was.bounds ||
      lookOf(now) !== lookOf(was) ||
      unitOf(now) !== unitOf(was) ||
      this.#hasSigns !== earlier.#hasSigns
    ) {
      return [EVERYWHERE];
    }
    const onlyIn = (one: Scenery, other: Scenery): Rect[] => [
      ...[...one.#fixtures].filter(([fixture]) => !other.#fixtures.has(fixture)).map(([, area]) => area),
      ...one.#waters
        .filter((water) => now.tiles && !other.#waters.includes(water))
        .map((water) => grow(shapeBounds(water.shape, water), this.#grid.cellWidth)),
    ];
    return [...inMap, ...this.#changedTiles(earlier), ...onlyIn(this, earlier), ...onlyIn(earlier, this)];
  }

  /** All of it on one sheet, with no parallax. */
  paint(sheet: Sheet): void {
    this.#paintGround(sheet);
    this.planes?.paintAll(sheet);
    this.#paintAdditions(sheet);
  }

  /** What is left when the map's planes behind it and in front of it are drawn by themselves. */
  paintMiddle(sheet: Sheet): void {
    if (!this.planes?.behind.length) this.#paintGround(sheet);
    this.planes?.paintMiddle(sheet);
    this.#paintAdditions(sheet);
  }

  /** Its grid with other rows, if that is quick to work out. */
  #gridWith(tiles: Scene['tiles']): Grid | undefined {
    const old = this.scene.tiles;
    if (tiles === old) return this.#grid;
    return tiles && old?.size === tiles.size ? regrid(this.#grid, old.rows, tiles.rows) : undefined;
  }

  #paintGround(sheet: Sheet): void {
    const { brush } = sheet;
    const { background, backgroundOpacity = 1 } = this.scene.map ?? {};
    const hasLawn = lookOf(this.scene).background === 'lawn';
    const cover = (color: string, opacity: number): void => {
      Object.assign(brush, { fillStyle: color, globalAlpha: opacity });
      brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
      brush.globalAlpha = 1;
    };
    if (hasLawn && (background || this.art?.images.hasAny)) cover(COLORS.void, 1);
    else if (hasLawn) paintLawn(sheet, this.#grid);
    if (background) cover(background, backgroundOpacity);
  }

  #paintAdditions(sheet: Sheet): void {
    const { scene } = this;
    const isUnderWater = (point: Point): boolean =>
      this.#waters.some((water) => distanceToShape(water.shape, toLocal(water, point)) === 0);
    if (scene.tiles)
      paintTiles(sheet, this.#grid, lookOf(scene).walls, { hasSigns: this.#hasSigns, isUnderWater });
    for (const [fixture, area] of this.#fixtures) {
      if (intersects(area, sheet.area)) inWorld(sheet, () => this.#paintFixture(sheet, fixture, area));
    }
  }

  #paintFixture({ brush, frameOf }: Sheet, fixture: Fixture, area: Rect): void {
    const unit = unitOf(this.scene);
    brush.translate(fixture.x, fixture.y);
    if ('shape' in fixture) {
      brush.rotate(fixture.angle);
      const { picture } = fixture;
      const images = this.art?.images;
      const isDrawn =
        picture && images?.drawPicture(brush, picture, frameOf?.(images.map.tiles[picture.tile], area));
      if (!isDrawn) paintFixed(brush, fixture, unit);
    } else {
      brush.scale(unit, unit);
      paintSpawner(brush);
    }
  }

  #changedTiles(earlier: Scenery): Rect[] {
    const [now, was] = [this.#grid, earlier.#grid];
    if (now === was) return [];
    if (now.columns !== was.columns || now.rows !== was.rows || now.cellWidth !== was.cellWidth)
      return [EVERYWHERE];
    const areas: Rect[] = [];
    for (let row = 0; row < now.rows; row++) {
      if (this.scene.tiles?.rows[row] === earlier.scene.tiles?.rows[row]) continue;
      const start = row * now.columns;
      const size = now.cellWidth;
      const differs = (cell: number, column: number): boolean => cell !== was.cells[start + column];
      const cells = now.cells.subarray(start, start + now.columns);
      const [first, last] = [cells.findIndex(differs), cells.findLastIndex(differs)];
      const area = {
        x: now.x + first * size,
        y: now.y + row * size,
        width: (last - first + 1) * size,
        height: size,
      };
      if (first >= 0) areas.push(grow(area, 2 * size));
    }
    return areas;
  }
}
