// People who come into a running game and leave it. Both are inputs, so they replay.
import { add, distance, type Point, scale } from '../../math/point.js';
import { Category } from '../../physics/filters.js';
import type { SceneCharacter } from '../../scene/body.js';
import { playersOf, settingsOfCharacter } from '../../scene/parts.js';
import { type View, viewOf } from '../../scene/view.js';
import { remove } from '../../sim/edits.js';
import { spawn, startOf } from '../add.js';
import type { PlayerInput } from '../input.js';
import type { GameWorld } from '../world.js';

const LEVEL = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
];
const SIDES: Record<View, Point[]> = {
  side: LEVEL,
  above: [
    ...LEVEL,
    { x: 0, y: 1 },
    { x: 0, y: -1 },
    ...[1, -1].flatMap((y) => [
      { x: 1, y },
      { x: -1, y },
    ]),
  ],
};
/** In radii, between the places that are tried. */
const STRIDE = 2.4;
const MOST_STRIDES = 10;
/** In radii. In side view the ground may be this much further down than under the start. */
const STEP_DOWN = 2;
const GROUND = Category.wall | Category.tree | Category.platform | Category.prop;

function placeBeside(world: GameWorld, first: SceneCharacter): Point {
  const { physics, lookups, settings } = world;
  const { bounds } = world.bodies.parts.base;
  const { radius } = settingsOfCharacter(first, settings);
  const start = startOf(world, first);
  const floor = physics.queries.raycast(start, { x: start.x, y: bounds.y + bounds.height })?.y;
  const isHazard = (id: number): boolean => world.bodies.find('hazard').includes(id);

  function isFree(point: Point): boolean {
    if (
      distance(lookups.freePlace(point, radius), point) > 0.1 * radius ||
      physics.queries.isBlocked(start, point)
    )
      return false;
    const met = physics.queries.query({ type: 'circle', radius }, { ...point, angle: 0 });
    if (met.some((id) => world.bodies.actors.has(id) || isHazard(id))) return false;
    const below = { x: point.x, y: (floor ?? start.y) + STEP_DOWN * radius };
    return (
      viewOf(settings) === 'above' || floor === undefined || physics.queries.isBlocked(point, below, GROUND)
    );
  }

  for (let strides = 1; strides <= MOST_STRIDES; strides++) {
    const free = SIDES[viewOf(settings)]
      .map((side) => add(start, scale(side, strides * STRIDE * radius)))
      .find(isFree);
    if (free) return free;
  }
  return start;
}

/** The slot gets the scene's own body for it, or else one like the first player's, on free ground beside the start. */
function join(world: GameWorld, slot: number): void {
  const players = playersOf(world.bodies.parts.base);
  const [first] = players;
  const own = players.at(slot);
  if (!first || world.characters.inSlot(slot)) return;
  if (own) spawn(world, own, slot);
  else
    spawn(world, { ...first, ...placeBeside(world, first), id: world.newId(), name: '', vx: 0, vy: 0 }, slot);
}

export function joinAndLeave(world: GameWorld, players: readonly PlayerInput[]): void {
  players.forEach((input, slot) => {
    const leaver = input.leave && world.characters.inSlot(slot);
    if (leaver) remove(world, leaver.origin.id);
    if (input.join) join(world, slot);
  });
}
