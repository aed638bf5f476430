// The player's full jump from any ground, played by the real simulation.
import { distanceToShape } from '../geometry/shape.js';
import { add, type Point, scale } from '../math/point.js';
import { toLocal } from '../math/pose.js';
import type { Saved } from '../rules/saves/saved.js';
import { Simulation } from '../rules/simulation.js';
import type { SceneBody } from '../scene/body.js';
import { isSensor } from '../scene/parts.js';
import { nextIdIn, type Scene } from '../scene/scene.js';
import { TICKS_PER_SECOND } from '../sim/tick.js';
import { ObstacleIndex } from '../terrain/obstacle-index.js';
import { Cell, cellUnder } from '../tiles/grid.js';

/** The player's centre in each tick, from the take-off on. One that does not land falls out of the scene. */
export type Arc = { points: Point[]; lands: boolean };

const LONGEST_FLIGHT = 10 * TICKS_PER_SECOND;
/** Ticks in which a player that is put on the ground has to find its footing. */
const SETTLING = 10;
/** The most steps in which a point inside the ground is moved up out of it. */
const MOST_STEPS = 2000;

/** The scene as the editor shows it: all that is solid stands still, and only the player acts. */
function stillSceneOf(scene: Scene): Scene {
  const solids = scene.bodies.flatMap((body): SceneBody[] => {
    if (body.kind !== 'prop' || isSensor(body) || body.acts === 'pickup' || body.acts === 'key') return [];
    const isOneWay = body.type === 'platform' || (body.type === 'kinematic' && body.oneWay);
    const type = isOneWay ? 'platform' : 'static';
    return [{ ...body, type, acts: undefined, path: undefined, oneWay: undefined }];
  });
  const { x, y } = scene.bounds;
  const standIn: SceneBody = { id: nextIdIn(scene), kind: 'player', name: '', x, y, angle: 0, vx: 0, vy: 0 };
  const player = scene.bodies.find(({ kind }) => kind === 'player') ?? standIn;
  const bodies = [...solids, { ...player, vx: 0, vy: 0, hp: undefined } as SceneBody];
  return { ...scene, bodies, joints: [], spawners: [], follow: [], without: undefined };
}

/** For one scene in side view. Making it takes as long as starting that scene. */
export class JumpArcs {
  readonly #simulation: Simulation;
  readonly #start: Saved;
  readonly #obstacles: ObstacleIndex;

  constructor(scene: Scene) {
    this.#simulation = new Simulation(stillSceneOf(scene));
    this.#start = this.#simulation.save();
    this.#obstacles = new ObstacleIndex(this.#simulation.scene);
  }

  /** To the left and to the right, from the ground that a point is in or above. None if the player cannot stand there. */
  from(point: Point): Arc[] {
    const simulation = this.#simulation;
    simulation.restore(this.#start);
    if (!this.#standAt(point)) return [];
    const standing = simulation.save();
    return [-1, 1].map((way) => {
      simulation.restore(standing);
      return this.#jump(way);
    });
  }

  get #isGrounded(): boolean {
    return !!this.#simulation.world.characters.inSlot(0)?.state.grounded;
  }

  #isInSolid(point: Point): boolean {
    if (cellUnder(this.#simulation.world.physics.terrain.grid, point.x, point.y) !== Cell.ground) return true;
    const near = this.#obstacles.within({ x: point.x - 1, y: point.y - 1, width: 2, height: 2 });
    return near.some((obstacle) => distanceToShape(obstacle.shape, toLocal(obstacle, point)) <= 0);
  }

  /** Returns whether the player stands. */
  #standAt({ x, y }: Point): boolean {
    const simulation = this.#simulation;
    const { physics, scene } = simulation.world;
    const { bounds, player } = scene;
    const body = simulation.world.characters.inSlot(0)?.body;
    if (!body || x < bounds.x || x > bounds.x + bounds.width) return false;
    // A ray meets the player too, so it waits out of the way.
    physics.teleport(body, { x: x + 2 * player.radius, y: bounds.y });
    const step = Math.max(player.radius / 2, bounds.height / MOST_STEPS);
    // From a little higher, so that a point on a thin ground finds it.
    let top = Math.min(y, bounds.y + bounds.height) - player.radius / 2;
    while (top > bounds.y && this.#isInSolid({ x, y: top })) top -= step;
    if (top <= bounds.y) return false;
    const ground = physics.queries.raycast({ x, y: top }, { x, y: bounds.y + bounds.height + 1 });
    if (!ground) return false;
    physics.teleport(body, add(ground, scale(ground.normal, player.radius)));
    for (let tick = 0; tick < SETTLING; tick++) simulation.step();
    return this.#isGrounded && Math.abs(body.y - ground.y) < 2 * player.radius;
  }

  #jump(way: number): Arc {
    const simulation = this.#simulation;
    const place = (): Point[] => simulation.entities().map(({ x, y }) => ({ x, y }));
    const points = place();
    for (let tick = 0; tick < LONGEST_FLIGHT; tick++) {
      const events = simulation.step({ move: { x: way, y: 0 }, jump: true });
      if (events.some(({ type }) => type === 'fell')) break;
      // The controller finds its footing at the start of a tick, so that tick is already a step of running.
      if (this.#isGrounded) return { points, lands: true };
      points.push(...place());
    }
    return { points, lands: false };
  }
}
