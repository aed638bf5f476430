// The player's full jump from any ground, played by the real simulation.
import { isSameJson } from '../encoding/plain-data.js';
import { distanceToShape } from '../geometry/shape.js';
import { add, type Point, scale } from '../math/point.js';
import { toLocal } from '../math/pose.js';
import type { Saved } from '../rules/saves/saved.js';
import { Simulation } from '../rules/simulation.js';
import type { SceneBody } from '../scene/body.js';
import { halfHeightOf, isSensor, playersOf } from '../scene/parts.js';
import { nextIdIn, type Scene } from '../scene/scene.js';
import { TICKS_PER_SECOND } from '../sim/tick.js';
import { ObstacleIndex } from '../terrain/obstacle-index.js';
import { Cell, cellUnder } from '../tiles/grid.js';

/** The player's centre in each tick, from the take-off on. One that does not land falls out of the scene. */
export type Arc = { points: Point[]; lands: boolean; usesMoves: boolean };

const LONGEST_FLIGHT = 10 * TICKS_PER_SECOND;
/** Ticks in which a player that is put on the ground has to find its footing. */
const SETTLING = 10;
const MOST_AIR_JUMPS = 5;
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
  const player = playersOf(scene).at(0) ?? standIn;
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

  /** To the left and to the right, from the ground that a point is in or above: a plain jump, and one with all its moves if that
   * differs. None if the player cannot stand there. */
  from(point: Point): Arc[] {
    const simulation = this.#simulation;
    simulation.restore(this.#start);
    if (!this.#standAt(point)) return [];
    const standing = simulation.save();
    return [-1, 1].flatMap((way) => {
      const [plain, full] = [false, true].map((usesMoves) => {
        simulation.restore(standing);
        return this.#jump(way, usesMoves);
      });
      return isSameJson(plain.points, full.points) ? [plain] : [plain, full];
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
    const { bounds } = scene;
    const { body, settings: player } = simulation.world.characters.players[0];
    const half = halfHeightOf(player);
    if (x < bounds.x || x > bounds.x + bounds.width) return false;
    // A ray meets the player too, so it waits out of the way.
    physics.teleport(body, { x: x + 2 * player.radius, y: bounds.y });
    const step = Math.max(player.radius / 2, bounds.height / MOST_STEPS);
    // From a little higher, so that a point on a thin ground finds it.
    let top = Math.min(y, bounds.y + bounds.height) - player.radius / 2;
    while (top > bounds.y && this.#isInSolid({ x, y: top })) top -= step;
    if (top <= bounds.y) return false;
    const ground = physics.queries.raycast({ x, y: top }, { x, y: bounds.y + bounds.height + 1 });
    if (!ground) return false;
    physics.teleport(
      body,
      add(ground, add(scale(ground.normal, player.radius), { x: 0, y: player.radius - half })),
    );
    for (let tick = 0; tick < SETTLING; tick++) simulation.step();
    return this.#isGrounded && Math.abs(body.y - ground.y) < 2 * half;
  }

  /** With its moves, it jumps again at the top of each jump, and off the first wall that it meets, and dashes last. */
  #jump(direction: number, usesMoves: boolean): Arc {
    const simulation = this.#simulation;
    const { body, state, settings } = simulation.world.characters.players[0];
    const points = [{ x: body.x, y: body.y }];
    let way = direction;
    let airJumps = usesMoves ? Math.min(settings.airJumps ?? 0, MOST_AIR_JUMPS) : 0;
    let [mayWallJump, mayDash] = [usesMoves && !!settings.wallJump, usesMoves && !!settings.dash];
    let hasLetGo = false;
    for (let tick = 0; tick < LONGEST_FLIGHT; tick++) {
      const isFalling: boolean = tick > 0 && body.vy >= 0 && !hasLetGo;
      const jumpsOffWall: boolean = isFalling && mayWallJump && state.wall === way;
      // A new jump needs the key to come up for a tick.
      hasLetGo = jumpsOffWall || (isFalling && airJumps-- > 0);
      const dash = isFalling && !hasLetGo && mayDash;
      const events = simulation.step({ move: { x: way, y: 0 }, jump: !hasLetGo, dash });
      if (jumpsOffWall) [way, mayWallJump] = [-way, false];
      mayDash &&= !dash;
      if (events.some(({ type }) => type === 'fell')) break;
      // The controller finds its footing at the start of a tick, so that tick is already a step of running.
      if (this.#isGrounded) return { points, lands: true, usesMoves };
      points.push({ x: body.x, y: body.y });
    }
    return { points, lands: false, usesMoves };
  }
}
